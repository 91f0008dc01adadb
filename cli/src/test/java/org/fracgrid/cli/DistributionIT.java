package org.fracgrid.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.fracgrid.cli.command.Commands;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DistributionIT {
    private static final String COUNT = "fracgrid count dust .. -d 2";

    @TempDir
    Path folder;

    private Shell shell;

    @BeforeEach
    void openShell() {
        shell = new Shell(folder);
    }

    @Test
    void runsThroughALinkFromAReadOnlyFolderAndWritesOnlyToTheCache() {
        // Root may write anywhere, so the listing is the proof that nothing tried to.
        Outcome outcome = shell.with(
                        "XDG_CACHE_HOME", folder.resolve("my cache").toString())
                .run("""
                mkdir locked && tar -xzf "$1" -C locked && chmod -R a-w locked
                trap 'chmod -R u+w .' EXIT
                ln -s "$PWD"/locked/*/bin/fracgrid link
                ls -lR --full-time locked > before
                ./link count dust .. -d 2
                JAVA_OPTS='-Xshare:on -Xlog:class+load:file=classes' ./link count dust .. -d 2
                ls -lR --full-time locked | cmp - before && ls 'my cache'/fracgrid/*.jsa | wc -l
                """, Shell.ARCHIVE);
        assertThat(outcome).isEqualTo(new Outcome(0, "48\n48\n1\n", ""));
        assertThat(shell.run("grep ' org.fracgrid.Fractal ' classes").answer()).contains("shared objects file");
    }

    /** The first use of a record's own {@code equals} or {@code hashCode} makes a small question a third slower. */
    @ParameterizedTest
    @CsvSource({"show carpet -d 1", "count carpet XX -d 1000", "export carpet -d 1 -o a.npy"})
    void aSmallQuestionGeneratesNoMethodsOfRecords(String question) {
        shell.with("JAVA_OPTS", "-Xlog:class+load:file=classes")
                .run("\"$1/bin/fracgrid\" $2", Shell.installed(), question)
                .answer();
        assertThat(shell.run("cat classes").answer())
                .contains("org.fracgrid.Fractal")
                .doesNotContain("runtime.ObjectMethods");
    }

    @Test
    void runsWithoutACache() {
        assertThat(shell.with("XDG_CACHE_HOME", "/dev/null").run(COUNT)).isEqualTo(new Outcome(0, "48\n", ""));
    }

    @Test
    void runsOnEveryInstalledJavaFrom17() {
        String homes = shell.run(
                        "grep -lE '^JAVA_VERSION=\"(1[7-9]|[2-9][0-9])' /usr/lib/jvm/*/release \"$JAVA_HOME/release\" | xargs -d '\\n' readlink -f | sort -u")
                .out();
        assertThat(homes.lines())
                .isNotEmpty()
                .allSatisfy(release -> assertThat(
                                shell.with(
                                                "JAVA_HOME",
                                                Path.of(release).getParent().toString())
                                        .run(
                                                COUNT
                                                        + " && fracgrid export dust -d 1 -o a.png && fracgrid count dust -f a.png -d 2"))
                        .isEqualTo(new Outcome(0, "48\n4\n", "")));
    }

    @Test
    void symbolsSurviveTheCLocale() {
        assertThat(shell.with("LC_ALL", "C").run("""
                        echo '█.█' > ü.rule
                        fracgrid show ü.rule -d 1 --chars '.->😀' && fracgrid count hilbert ─┐ -d 0
                        """)).isEqualTo(new Outcome(0, "█😀█\n0\n", ""));
    }

    @Test
    void anArgumentWithAnAtSignIsNoFile() {
        assertThat(shell.run("echo wrong > .@; fracgrid count @.@ @.@ -d 2").out())
                .isEqualTo("2\n");
    }

    @Test
    void aClosedPipeEndsTheProgramQuietly() {
        assertThat(shell.run("fracgrid show carpet -d 11 | head -c 3")).isEqualTo(new Outcome(0, "XXX", ""));
    }

    @Test
    void aClosedPipeIsKnownInAnyLanguage() {
        Shell spanish = shell.with("LANGUAGE", "es");
        String fullDisk = spanish.run("fracgrid count carpet X -d 1 >/dev/full").refusal();
        assumeTrue(
                System.getenv("CI") != null || !fullDisk.contains("No space"), "SKIPPED: libc-l10n is not installed");
        assertThat(fullDisk).doesNotContain("No space");
        assertThat(spanish.run("fracgrid show carpet -d 9 | head -c 3")).isEqualTo(new Outcome(0, "XXX", ""));
    }

    @Test
    void aRangePrintsEachLineAsItIsFinished() {
        // Later sizes would take hours or be refused, long before the lines fill a buffer.
        assertThat(shell.run("fracgrid boxes menger -d 100 --sizes 1..10000 | head -n 2")
                        .answer())
                .contains("\n1,");
    }

    @Test
    void aBadJavaOptionIsBadInputEachTime() {
        for (int run = 0; run < 2; run++) {
            assertThat(shell.with("JAVA_OPTS", "-Xmx8gb").run(COUNT).refusal()).contains("JAVA_OPTS", "-Xmx8gb");
        }
    }

    /** Such options are good by themselves. A stand-in for Java refuses them beside the archive, as Java 25 does. */
    @Test
    void anOptionThatClashesWithTheArchiveTakesItsPlace() {
        Outcome outcome = shell.with("XDG_CACHE_HOME", folder.toString()).run("""
                mkdir -p jdk/bin && cat > jdk/bin/java <<END && chmod +x jdk/bin/java
                #!/bin/sh
                case "\\$*" in *SharedArchiveFile*-Dclash*) exit 1 ;; esac
                exec "$JAVA_HOME/bin/java" "\\$@"
                END
                for run in 1 2; do JAVA_HOME=$PWD/jdk JAVA_OPTS=-Dclash fracgrid count carpet X -d 1; done
                """);
        assertThat(outcome).isEqualTo(new Outcome(0, "8\n8\n", ""));
    }

    @Test
    void aBrowserGetsTheUsersLocaleAndItsFailureIsReported() {
        assertThat(shell.with("LC_ALL", "POSIX").run("""
                        printf '#!/bin/sh\\necho "$LC_ALL" > locale; exit 3\\n' > xdg-open && chmod +x xdg-open
                        coproc { PATH=$PWD:$PATH exec fracgrid explore --port 0 2>&1; }
                        grep -m 1 browser <&"${COPROC[0]}" && cat locale
                        kill "$COPROC_PID"
                        """).answer())
                .contains("cannot start a browser")
                .endsWith("\nPOSIX\n");
    }

    @Test
    void aBatchAnswersEachLineBeforeTheNextComes() {
        assertThat(shell.run("""
                        coproc fracgrid batch
                        for depth in 1 2; do
                          echo '["count", "cantor", "X", "-d", '$depth']' >&"${COPROC[1]}"
                          read -r answer <&"${COPROC[0]}" && echo "$answer"
                        done
                        """).answer()).isEqualTo("{\"count\":\"2\"}\n{\"count\":\"4\"}\n");
    }

    @Test
    void theExplorerPrintsItsAddressFirst() {
        assertThat(shell.run("""
                        coproc { exec fracgrid explore --port 0 --no-open; }
                        read -r address <&"${COPROC[0]}" && echo "$address"
                        kill "$COPROC_PID"
                        """).answer()).startsWith("http://127.0.0.1:");
    }

    @Test
    void theManPageHasEveryCommandAndNoWarning() {
        shell.require("man");
        Outcome page = shell.with("MANWIDTH", "120")
                .run("man --warnings -l \"$1/share/man/man1/fracgrid.1\"", Shell.installed());
        assertThat(page.err()).isEmpty();
        for (String name : Commands.names()) {
            assertThat(page.answer()).contains(Commands.form(name).exampleLines());
        }
    }

    @ParameterizedTest
    @CsvSource({
        "fo, formula fourier",
        "show carp, carpet",
        "boxes carpet --gl, --gliding",
        "boxes carpet --edges c, clip"
    })
    void bashCompletes(String typed, String word) {
        assertThat(shell.run("""
                        . "$1/share/bash-completion/completions/fracgrid"
                        COMP_LINE="fracgrid $2"; COMP_WORDS=($COMP_LINE); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
                        _complete_fracgrid 2>/dev/null; echo "${COMPREPLY[@]}"
                        """, Shell.installed(), typed).answer().strip()).isEqualTo(word);
    }

    @Test
    void theWindowsLauncherHasWindowsLineEndsAndNamesTheJar() throws IOException {
        assertThat(Files.readString(Shell.installed().resolve("bin/fracgrid.cmd")))
                .contains("..\\lib\\fracgrid.jar", Main.class.getName())
                .doesNotContainPattern("[^\r]\n");
    }

    @ParameterizedTest
    @CsvSource({"core, Fractal", "formats, formats/Export"})
    void aLibraryHasSourcesAndJavadoc(String module, String type) {
        String jar = Shell.ROOT.resolve(module) + "/target/fracgrid-" + module + "-" + Shell.VERSION;
        String list = "\"$JAVA_HOME/bin/jar\" tf \"$1\"";
        assertThat(shell.run(list, jar + "-sources.jar").answer()).contains("org/fracgrid/" + type + ".java");
        assertThat(shell.run(list, jar + "-javadoc.jar").answer())
                .contains("org/fracgrid/" + type + ".html")
                .doesNotContain("/internal/");
    }
}
