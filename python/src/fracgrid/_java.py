"""Finds Java and the jar."""

from __future__ import annotations

import os
import sys

from ._errors import EngineError

INSTALL = "install Java 17 or newer (Debian: apt install default-jre-headless; macOS: brew install openjdk)"
_PACKAGE = os.path.dirname(os.path.abspath(__file__))
_CHECKOUT = os.path.normpath(os.path.join(_PACKAGE, "..", "..", ".."))
# A wheel holds the distribution archive's files. An editable installation uses those of its checkout.
if os.path.isdir(os.path.join(_PACKAGE, "dist")):
    _DIST = os.path.join(_PACKAGE, "dist")
    _JAR, _LAUNCHER = os.path.join(_DIST, "lib", "fracgrid.jar"), os.path.join(_DIST, "bin", "fracgrid")
else:
    _DIST = os.path.join(_CHECKOUT, "cli", "src", "dist")
    _JAR, _LAUNCHER = os.path.join(_CHECKOUT, ".build", "fracgrid.jar"), os.path.join(_CHECKOUT, "fracgrid")


def command(main_class: str) -> list[str]:
    """Return the command that runs a class of the jar: with JAVA_HOME, or else a wheel's own Java, or the PATH's."""
    import shutil

    home = os.environ.get("JAVA_HOME")
    java = shutil.which("java", path=os.path.join(home or os.path.join(_DIST, "runtime"), "bin"))
    if java is None and home:
        raise EngineError(f"JAVA_HOME is {home}, which has no bin/java; correct it, or {INSTALL}")
    java = java or shutil.which("java")
    if java is None:
        raise EngineError(f"Java is not installed; {INSTALL}")
    jar = os.environ.get("FRACGRID_JAR") or _JAR
    if not os.path.exists(jar):
        raise EngineError(f"there is no {jar}; install the package with pip, or set FRACGRID_JAR to a built jar")
    options = os.path.join(_DIST, "lib", "java-options")
    return [java, f"@{options}", *os.environ.get("JAVA_OPTS", "").split(), "-cp", jar, main_class]


def main() -> None:
    """Run the command line."""
    # The launcher keeps a class archive, which halves the start-up, but it needs the system's own tools.
    has_tools = os.name == "posix" and "/usr/bin" in os.get_exec_path()
    if has_tools and os.path.exists(_LAUNCHER) and not os.environ.get("FRACGRID_JAR"):
        os.execv("/bin/sh", ["sh", _LAUNCHER, *sys.argv[1:]])
    try:
        arguments = [*command("org.fracgrid.cli.Main"), *sys.argv[1:]]
    except EngineError as error:
        print(f"fracgrid: {error}", file=sys.stderr)
        sys.exit(2)
    if os.name == "posix":
        # Java takes this process's place, so that a signal to it stops Java.
        os.execv(arguments[0], arguments)
    import subprocess

    sys.exit(subprocess.call(arguments))
