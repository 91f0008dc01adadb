package org.fracgrid.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The Python package, from the checkout's source and the launcher's jar. */
final class PythonSuite {
    private static final List<String> PYTHON = List.of(
            "env",
            "PYTHONPATH=" + Path.of("python/src").toAbsolutePath(),
            "FRACGRID_JAR=" + Path.of(".build/fracgrid.jar").toAbsolutePath(),
            System.getenv().getOrDefault("PYTHON", "/usr/bin/python3"));

    private PythonSuite() {}

    static void run(Bench bench) throws IOException, InterruptedException {
        bench.prepare(Job.fracgrid("--version"));
        String slice = "A 6561x6561 slice of the carpet at depth 1000";
        for (String type : List.of("int64", "uint8")) {
            warm(bench, slice + " as " + type + ", engine warm", "numpy's `kron` for depth 8", 1, "slice", type);
        }
        warm(
                bench,
                "100,000 scattered cells of a word at depth 5*10^16, engine warm",
                "Java hello world",
                20,
                Stream.concat(Stream.of("scattered"), Job.helloWorld().command().stream())
                        .toArray(String[]::new));
        warm(
                bench,
                "A rule from a function of 3,800 states, and its size at depth 75, engine warm",
                "A `Counter` loop",
                10,
                "stones");
        bench.compare(
                program(
                        slice + ", with the start of Python and the engine",
                        "import fracgrid; fracgrid.Fractal('carpet', dtype='uint8').at(1000)[5:6566, 5:6566]"),
                Job.onNumpyCarpet("Python with numpy's `kron` for depth 8", 8, ""),
                Bench.NO_TARGET);
        warm(bench, "A small count, engine warm", "`batch`, a line at a time", 3, "count", "1");
        warm(bench, "A small count, engine warm", "`batch`, 500 lines at a time", 3, "count", "500");
        // With no Java to be found, an import that started one would fail.
        bench.compare(
                program(
                        "`import fracgrid`, with no Java on the path",
                        "import os; os.environ.update(PATH='', JAVA_HOME=''); import fracgrid"),
                program("An empty Python program", "pass"),
                Bench.NO_TARGET);
    }

    private static Job program(String label, String statements) {
        return new Job(label, python("-c", statements));
    }

    private static List<String> python(String... arguments) {
        return Stream.concat(PYTHON.stream(), Stream.of(arguments)).toList();
    }

    private static void warm(Bench bench, String work, String baseline, int mostRatio, String... arguments)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(python("python/benchmark.py"));
        command.addAll(List.of(arguments));
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String[] seconds = new String(process.getInputStream().readAllBytes(), UTF_8).split(" ", -1);
        if (process.waitFor() != 0) {
            throw new IOException(work + " failed");
        }
        double ours = Double.parseDouble(seconds[0]);
        double theirs = Double.parseDouble(seconds[1]);
        bench.row(
                work,
                baseline,
                ours / theirs,
                mostRatio + "x",
                ours <= mostRatio * theirs,
                Bench.plain(ours * 1000) + " ms",
                Bench.plain(theirs * 1000) + " ms");
    }
}
