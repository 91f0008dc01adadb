package org.fracgrid.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Formulas, searches, patches, measures, boxes and batches. */
final class QuestionSuite {
    private static final String SIZES = "2,3,4,6,8,12,16,32,64";
    private static final int BATCH_LINES = 10_000;

    private QuestionSuite() {}

    /** A second Java, which NEWER_JAVA_HOME names, must start no more slowly than this one. */
    static void startUp(Bench bench) throws IOException, InterruptedException {
        String arguments = "count carpet -f " + CountSuite.carpetWindow(bench, 5) + " -d 1000";
        Job count = Job.fracgrid(arguments).named("`count carpet`, depth 1000, a 5x5 window");
        bench.compare(count, Job.helloWorld(), 2);
        String newer = System.getenv("NEWER_JAVA_HOME");
        if (newer != null) {
            bench.compare(
                    onJava(count, newer).named("The same on a newer Java"),
                    onJava(count, System.getProperty("java.home")),
                    1);
        }
    }

    private static Job onJava(Job job, String home) {
        return new Job(
                job.label(),
                Stream.concat(Stream.of("env", "JAVA_HOME=" + home), job.command().stream())
                        .toList());
    }

    static void everyDepth(Bench bench) throws IOException, InterruptedException {
        bench.compare(
                Job.fracgrid("count carpet XX -d 10^6"),
                Job.java("Java printing 9^(10^6)", Baselines.Power.class),
                2.5);
        bench.compare(
                Job.fracgrid("formula carpet -f " + CountSuite.carpetWindow(bench, 700))
                        .named("`formula carpet`, the 700x700 window"),
                Job.helloWorld(),
                9);
        bench.compare(Job.fracgrid("find carpet XX/X. -d 1000 --skip 10^800"), Job.helloWorld(), 10);
        bench.compare(Job.fracgrid("patches carpet --size 100"), Job.helloWorld(), 25);
        bench.compare(Job.fracgrid("patches carpet --size 1000"), Job.helloWorld(), 500, 2048);
    }

    static void measures(Bench bench) throws IOException, InterruptedException {
        bench.compare(Job.fracgrid("measure menger -d 1000"), Job.helloWorld(), 15);
        bench.compare(Job.fracgrid("boxes carpet -d 100 --sizes " + SIZES), Job.helloWorld(), 50);
        bench.compare(
                Job.fracgrid("boxes carpet -d 9 --sizes " + SIZES),
                Job.onNumpyCarpet("numpy on the built grid, occupied boxes only", 9, """
                for size in (%s):
                    padded = numpy.pad(grid, (0, -len(grid) %% size))
                    rows = padded.reshape(-1, size, len(padded)).max(axis=1)
                    print(size, numpy.count_nonzero(numpy.maximum.reduce([rows[:, i::size] for i in range(size)])))
                """.formatted(SIZES)),
                Bench.NO_TARGET);
    }

    static void batch(Bench bench) throws IOException, InterruptedException {
        Random random = new Random(1);
        StringBuilder lines = new StringBuilder();
        for (int line = 0; line < BATCH_LINES; line++) {
            String cells =
                    random.ints(4, 0, 3).mapToObj(cell -> cell == 0 ? "." : "X").collect(Collectors.joining());
            lines.append("[\"count\", \"%s\", \"%s/%s\", \"-d\", \"%d\"]\n"
                    .formatted(
                            random.nextBoolean() ? "carpet" : "dust",
                            cells.substring(2),
                            cells.substring(0, 2),
                            1 + random.nextInt(50)));
        }
        Files.writeString(bench.file("queries"), lines);
        bench.compare(
                Job.fracgrid("batch")
                        .followedBy("< queries")
                        .named("`batch` of 10,000 counts of random 2x2 patterns, depths 1 to 50"),
                Job.helloWorld(),
                100);
    }
}
