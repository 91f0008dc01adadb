package org.fracgrid.bench;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * A process to time.
 *
 * @param label how the table names it, in Markdown
 * @param command the program and its arguments
 */
record Job(String label, List<String> command) {
    static final String LAUNCHER = Path.of("fracgrid").toAbsolutePath().toString();
    /** Debian's, which has Debian's numpy. */
    private static final String PYTHON = System.getenv().getOrDefault("PYTHON", "/usr/bin/python3");

    /** The arguments are separated by single spaces. */
    static Job fracgrid(String arguments) {
        return new Job("`" + arguments + "`", concat(List.of(LAUNCHER), List.of(arguments.split(" ", -1))));
    }

    static Job java(String label, Class<?> main, String... arguments) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return new Job(
                label,
                concat(
                        List.of(
                                java,
                                "-cp",
                                Path.of("bench/target/classes").toAbsolutePath().toString(),
                                main.getName()),
                        List.of(arguments)));
    }

    static Job helloWorld() {
        return java("Java hello world", Baselines.Hello.class);
    }

    /** Runs Python statements with the carpet of a depth built by numpy's {@code kron}, as the byte array {@code grid}. */
    static Job onNumpyCarpet(String label, int depth, String statements) {
        return new Job(label, List.of(PYTHON, "-c", """
                import sys, numpy
                block = numpy.array([[1, 1, 1], [1, 0, 1], [1, 1, 1]], numpy.uint8)
                grid = numpy.ones((1, 1), numpy.uint8)
                for _ in range(%d): grid = numpy.kron(block, grid)
                """.formatted(depth) + statements));
    }

    Job named(String newLabel) {
        return new Job(newLabel, command);
    }

    /** Adds the rest of a shell line, such as a redirection. */
    Job followedBy(String shellText) {
        return new Job(label, concat(List.of("bash", "-o", "pipefail", "-c", "\"$@\" " + shellText, "bash"), command));
    }

    Job intoPipe() {
        return followedBy("| cat >/dev/null");
    }

    private static List<String> concat(List<String> first, List<String> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
