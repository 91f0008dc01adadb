# shellcheck shell=sh disable=SC2154,SC3013
# What both launchers share. They set $lib to this folder, $jar, and $cache for the class-data archive,
# and then call start.

fail() {
  printf 'fracgrid: %s\n' "$1" >&2
  exit 2
}

install_java="install Java 17 or newer (Debian: apt install default-jdk-headless; macOS: brew install openjdk)"
if [ -n "${JAVA_HOME:-}" ]; then
  java=$JAVA_HOME/bin/java
  [ -x "$java" ] || fail "JAVA_HOME is $JAVA_HOME, which has no bin/java; correct it, or $install_java"
elif [ -x "${lib%/*}/runtime/bin/java" ]; then
  java=${lib%/*}/runtime/bin/java
else
  java=$(command -v java) || fail "Java is not installed; $install_java"
fi

require_java_17() {
  version=$(JDK_JAVA_OPTIONS='' JAVA_TOOL_OPTIONS='' _JAVA_OPTIONS='' "$java" -version 2>&1 | sed -n 's/.* version "\([0-9]*\).*/\1/p')
  [ "${version:-0}" -ge 17 ] || fail "$java is too old or does not run; $install_java"
}

same_time() {
  [ -e "$2" ] && [ ! "$1" -nt "$2" ] && [ ! "$1" -ot "$2" ]
}

# An archive of the classes that a run loads halves the start-up. A stale one costs more than none,
# so two empty files keep the times of the Java and the jar that it was made with.
# Java 25 lists constants too, on lines that start with @cp, and one of them makes the dump skip a whole library.
make_archive() {
  require_java_17
  mkdir -p "$cache" 2>/dev/null && [ -w "$cache" ] || return 0
  if "$java" -XX:DumpLoadedClassList="$archive.$$.list" -cp "$jar" org.fracgrid.cli.Rehearsal &&
    sed '/^@cp /d' "$archive.$$.list" >"$archive.$$.classes" &&
    "$java" -Xshare:dump -XX:SharedClassListFile="$archive.$$.classes" -XX:SharedArchiveFile="$archive.$$" -cp "$jar"; then
    mv -f "$archive.$$" "$archive"
  else
    rm -f "$archive" "$archive.$$"
  fi </dev/null >/dev/null 2>&1
  rm -f "$archive.$$.list" "$archive.$$.classes" "$archive.options"
  touch -r "$java" "$archive.java" || :
  touch -r "$jar" "$archive.jar" || :
}

# Java exits with 1 for a bad option, which here would mean "nothing found". So new options are tried once first.
# Some are good but clash with the archive, which is then left out.
try_options() {
  sharing=yes
  options="${JAVA_OPTS:-} ${JDK_JAVA_OPTIONS:-} ${JAVA_TOOL_OPTIONS:-} ${_JAVA_OPTIONS:-}"
  [ "$options" != '   ' ] || return 0
  if [ -f "$archive.options" ] && IFS='' read -r tried <"$archive.options" && [ "${tried#* }" = "$options" ]; then
    sharing=${tried%% *}
    return 0
  fi
  # shellcheck disable=SC2086 # JAVA_OPTS is a list of words.
  if ! "$java" -XX:SharedArchiveFile="$archive" ${JAVA_OPTS:-} -cp "$jar" -version </dev/null >/dev/null 2>&1; then
    sharing=no
    complaint=$("$java" ${JAVA_OPTS:-} -version 2>&1 </dev/null) || fail "Java does not start with these JAVA_OPTS:
$complaint"
  fi
  { printf '%s %s\n' "$sharing" "$options" >"$archive.options"; } 2>/dev/null || :
}

start() {
  set -f
  key=$(printf '%s\n' "$java" "$jar" | cksum)
  archive=$cache/classes-${key%% *}.jsa
  if ! same_time "$java" "$archive.java" || ! same_time "$jar" "$archive.jar"; then make_archive; fi

  try_options

  # Moving the archive to a random address takes a tenth of a small question. Only the server, which others can reach, pays for it.
  relocate=0
  [ "${1:-}" != explore ] || relocate=1

  terminals=
  [ ! -t 1 ] || terminals=out
  [ ! -t 2 ] || terminals=$terminals,err
  set -- -Dfracgrid.terminals="$terminals" -Dfracgrid.locale="${LC_ALL:-}" -cp "$jar" org.fracgrid.cli.Main "$@"
  # shellcheck disable=SC2086 # JAVA_OPTS is a list of words.
  set -- ${JAVA_OPTS:-} "$@"
  if [ "$sharing" = yes ] && [ -f "$archive" ] && same_time "$jar" "$archive.jar"; then
    set -- -XX:SharedArchiveFile="$archive" -XX:+UnlockDiagnosticVMOptions -XX:ArchiveRelocationMode="$relocate" "$@"
  fi

  # Java decodes arguments by the locale.
  LC_ALL=C.UTF-8 exec "$java" "@$lib/java-options" "$@"
}
