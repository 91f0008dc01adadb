package org.fracgrid.bench;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Times jobs against baselines in alternating runs, and prints a table row for each. Jobs run in a scratch folder. */
final class Bench {
    /** Stands for a figure that is reported and has no target. */
    static final double NO_TARGET = Double.POSITIVE_INFINITY;

    private static final int FEWEST_PAIRS = 3;
    private static final int MOST_PAIRS = 21;
    private static final double ENOUGH_SECONDS = 6;

    private final Path scratch = Files.createTempDirectory("fracgrid-bench");
    private boolean missedAny;

    /** A group of rows. */
    @FunctionalInterface
    interface Suite {
        void run(Bench bench) throws Exception;
    }

    private record Run(double seconds, double mebibytes) {}

    Bench() throws IOException {}

    Path file(String name) {
        return scratch.resolve(name);
    }

    void startTable(String name) {
        System.out.println("\n### " + name
                + "\n\n| Work | Baseline | Ratio | Target | Ours | Baseline's |\n|---|---|---|---|---|---|");
    }

    void compare(Job ours, Job baseline, double mostRatio) throws IOException, InterruptedException {
        compare(ours, baseline, mostRatio, NO_TARGET);
    }

    /** The ratio is that of the median times, after one run of each that fills the caches. */
    void compare(Job ours, Job baseline, double mostRatio, double mostMebibytes)
            throws IOException, InterruptedException {
        double pairSeconds = run(ours).seconds() + run(baseline).seconds();
        int pairs = Math.max(FEWEST_PAIRS, Math.min(MOST_PAIRS, (int) (ENOUGH_SECONDS / pairSeconds))) | 1;
        List<Run> ourRuns = new ArrayList<>();
        List<Run> baselineRuns = new ArrayList<>();
        for (int pair = 0; pair < pairs; pair++) {
            ourRuns.add(run(ours));
            baselineRuns.add(run(baseline));
        }
        Run our = summary(ourRuns);
        Run their = summary(baselineRuns);
        double ratio = our.seconds() / their.seconds();
        String target = (mostRatio == NO_TARGET ? "" : plain(mostRatio) + "x")
                + (mostMebibytes == NO_TARGET
                        ? ""
                        : (mostRatio == NO_TARGET ? "" : ", ") + (long) mostMebibytes + " MiB");
        row(
                ours.label(),
                baseline.label(),
                ratio,
                target,
                ratio <= mostRatio && our.mebibytes() <= mostMebibytes,
                describe(our),
                describe(their));
    }

    /** Prints a row that a suite measured by itself. The target is empty if there is none. */
    void row(
            String work,
            String baseline,
            double ratio,
            String target,
            boolean met,
            String ourFigure,
            String baselineFigure) {
        missedAny |= !met;
        System.out.println("| "
                + String.join(
                        " | ",
                        work,
                        baseline,
                        plain(ratio) + "x",
                        target + (met ? "" : " MISSED"),
                        ourFigure,
                        baselineFigure)
                + " |");
    }

    /** Returns a number to three digits. */
    static String plain(double number) {
        return BigDecimal.valueOf(number)
                .round(new MathContext(3))
                .stripTrailingZeros()
                .toPlainString();
    }

    /** Runs a job once, to make a file for others. */
    void prepare(Job job) throws IOException, InterruptedException {
        run(job);
    }

    private Run run(Job job) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of("/usr/bin/time", "-f", "%M", "-o", "peak"));
        command.addAll(job.command());
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(scratch.toFile())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(file("errors").toFile());
        long start = System.nanoTime();
        int status = builder.start().waitFor();
        double seconds = (double) (System.nanoTime() - start) / 1e9;
        if (status != 0) {
            throw new IOException(
                    job.label() + " ended with status " + status + ": " + Files.readString(file("errors")));
        }
        return new Run(
                seconds, Double.parseDouble(Files.readString(file("peak")).strip()) / 1024);
    }

    private static Run summary(List<Run> runs) {
        return new Run(
                runs.stream().mapToDouble(Run::seconds).sorted().toArray()[runs.size() / 2],
                runs.stream().mapToDouble(Run::mebibytes).max().orElseThrow());
    }

    private static String describe(Run run) {
        return plain(run.seconds()) + " s, " + Math.round(run.mebibytes()) + " MiB";
    }

    boolean missedAny() {
        return missedAny;
    }

    void cleanUp() throws IOException {
        try (Stream<Path> files = Files.walk(scratch)) {
            for (Path path : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        }
    }
}
