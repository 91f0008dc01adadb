package org.fracgrid.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.fracgrid.cli.command.Commands;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the examples of the README, the docs and the help, and holds the docs' links to files that exist. */
class DocsIT {
    private static final String JAVA_PROGRAM = """
            import java.math.*; import java.nio.file.*; import java.util.*;
            import org.fracgrid.*; import org.fracgrid.formats.*; import org.fracgrid.model.*;
            %s
            class Example { public static void main(String[] args) throws Exception {
            %s
            } }
            """;

    @TempDir
    Path folder;

    static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(Shell.ROOT.resolve("docs"))) {
            return Stream.concat(Stream.of(Shell.ROOT.resolve("README.md")), docs.sorted())
                    .filter(page -> page.toString().endsWith(".md"))
                    .toList();
        }
    }

    /** A page's blocks run in order in one folder. */
    @ParameterizedTest
    @MethodSource("pages")
    void examplesPrintWhatThePageSays(Path page) throws IOException {
        Matcher block = Pattern.compile("(?ms)^```(\\w*)\n(.*?)^```$").matcher(Files.readString(page));
        while (block.find()) {
            switch (block.group(1)) {
                case "console" -> runConsole(block.group(2));
                case "java" -> runJava(block.group(2));
                case "python" -> runPython(block.group(2));
                default -> {}
            }
        }
    }

    /** A command follows "$ " and goes on after "> ". All other lines are its standard output. */
    private void runConsole(String block) {
        for (String step : block.substring("$ ".length()).split("(?m)^\\$ ", -1)) {
            Matcher parts = Pattern.compile("(.*\n(?:>.*\n)*)((?s).*)").matcher(step);
            assertThat(parts.matches()).isTrue();
            String command = parts.group(1).replaceAll("\n> ?", "\n");
            Outcome outcome = new Shell(folder).run(command);
            assertThat(outcome.out()).as("%s%s", command, outcome.err()).isEqualTo(parts.group(2));
            assertThat(outcome.status()).as("%s%s", command, outcome.err()).isLessThan(2);
        }
    }

    private void runJava(String block) throws IOException {
        Map<Boolean, String> byImport =
                block.lines().collect(Collectors.partitioningBy(line -> line.startsWith("import "), joining("\n")));
        Path source = Files.writeString(
                folder.resolve("Example.java"), JAVA_PROGRAM.formatted(byImport.get(true), byImport.get(false)));
        String jar = Shell.installed().resolve("lib/fracgrid.jar").toString();
        Shell shell = new Shell(folder);
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler()
                .run(null, null, errors, "-encoding", "UTF-8", "-proc:none", "-cp", jar, source.toString());
        assertThat(status).as(errors.toString(UTF_8)).isZero();
        requireComments(block, "//", shell.run("\"$JAVA_HOME/bin/java\" -cp \"$1:.\" Example", jar));
    }

    private void runPython(String block) throws IOException {
        // Debian's, which has Debian's numpy.
        String python = "/usr/bin/python3";
        Shell shell = new Shell(folder)
                .with("PYTHONPATH", Shell.ROOT.resolve("python/src").toString())
                .with(
                        "FRACGRID_JAR",
                        Shell.installed().resolve("lib/fracgrid.jar").toString());
        shell.require(python);
        Files.writeString(folder.resolve("example.py"), block);
        Outcome outcome = shell.run(python + " example.py");
        assumeTrue(
                System.getenv("CI") != null || !outcome.err().matches("(?s).*No module named '(?!fracgrid).*"),
                "SKIPPED: a Python package is not installed");
        requireComments(block, "#", outcome);
    }

    /** A comment after a statement that prints is a line of its output. */
    private static void requireComments(String block, String comment, Outcome outcome) {
        String[] promised = Pattern.compile("(?m)print(?:ln)?\\(.*\\);? +" + comment + " (.*)$")
                .matcher(block)
                .results()
                .map(line -> line.group(1))
                .toArray(String[]::new);
        String printed = outcome.answer();
        if (promised.length > 0) {
            assertThat(printed.lines().toList()).containsSubsequence(promised);
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void linksLeadSomewhere(Path page) throws IOException {
        Matcher link = Pattern.compile("]\\((?!https?:)([^)#]*)#?([^)]*)\\)")
                .matcher(Files.readString(page).replaceAll("(?s)```.*?```|`[^`]*`", ""));
        while (link.find()) {
            Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
            assertThat(target).exists();
            if (!link.group(2).isEmpty()) {
                assertThat(Files.readAllLines(target).stream()
                                .filter(line -> line.startsWith("#"))
                                .map(line -> line.toLowerCase(Locale.ROOT)
                                        .replaceAll("^#+ |[^\\w -]", "")
                                        .replace(' ', '-')))
                        .contains(link.group(2));
            }
        }
    }

    @Test
    void theHelpsExamplesWork() throws IOException {
        Files.writeString(folder.resolve("Results.csv"), "C2,C3\n82680,32768\n");
        new Shell(folder).require("pnmtojpeg");
        new Shell(folder).run("""
                fracgrid export carpet -d 3 --scale 4 -o picture.png &&
                fracgrid show rudin-shapiro --size 300 | fold -w 1 | sed 's/+/1/; s/-$/-1/' | nl -v 0 > b020985.txt &&
                fracgrid export carpet -d 3 --scale 20 -o - --format png | pngtopnm | pnmpad -white -top 60 -left 80 | pnmtojpeg > plot.jpg
                """).answer();
        for (String name : Commands.names()) {
            // The explorer runs until it is stopped.
            if (!name.equals("explore")) {
                String examples = String.join(" &&\n", Commands.form(name).exampleLines());
                assertThat(new Shell(folder).run(examples).answer())
                        .as(examples)
                        .isNotEmpty();
            }
        }
    }
}
