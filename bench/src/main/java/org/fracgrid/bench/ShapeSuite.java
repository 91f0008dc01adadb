package org.fracgrid.bench;

import java.io.IOException;
import java.util.List;

/** Rules of any shape, and how their cost grows. */
final class ShapeSuite {
    private ShapeSuite() {}

    static Job countWord(Bench bench, int length, int depth) throws IOException, InterruptedException {
        String name = "word-" + length;
        bench.prepare(Job.fracgrid("show fibonacci --at 12345 --size " + length).followedBy("> " + name));
        return Job.fracgrid("count fibonacci -f " + name + " -d " + depth)
                .named("`count fibonacci`, depth " + depth + ", a word of " + length + " cells");
    }

    private static Job countWindow(Bench bench, int side, int depth) throws IOException, InterruptedException {
        String name = "fibonacci-window-" + side;
        bench.prepare(
                Job.fracgrid("show fibonacci-2d -d 20 --at 5,7 --size " + side).followedBy("> " + name));
        return Job.fracgrid("count fibonacci-2d -f " + name + " -d " + depth)
                .named("`count fibonacci-2d`, depth " + depth + ", the " + side + "x" + side + " window at 5,7");
    }

    static void run(Bench bench) throws IOException, InterruptedException {
        bench.compare(Job.fracgrid("count fibonacci abaab --size 10^18"), Job.helloWorld(), 3);

        bench.compare(countWindow(bench, 300, 1000), Job.helloWorld(), 12);
        bench.compare(
                new Job(
                        "`count 'carpet then vicsek' XX -d 1000`",
                        List.of(Job.LAUNCHER, "count", "carpet then vicsek", "XX", "-d", "1000")),
                Job.helloWorld(),
                4);
        bench.compare(
                Job.fracgrid("show fibonacci --size 2*10^9").intoPipe(),
                new Job(
                                "`dd` of as many bytes",
                                List.of("dd", "if=/dev/zero", "bs=64K", "count=2000000001", "iflag=count_bytes"))
                        .intoPipe(),
                1.3,
                128);
        bench.compare(
                countWord(bench, 1_000_000, 100),
                countWord(bench, 100_000, 100).named("A tenth of the word"),
                Bench.NO_TARGET);
        bench.compare(
                countWindow(bench, 949, 1000),
                countWindow(bench, 300, 1000).named("A tenth of the area"),
                Bench.NO_TARGET);
        bench.compare(
                countWindow(bench, 300, 10_000),
                countWindow(bench, 300, 1000).named("A tenth of the depth"),
                Bench.NO_TARGET);
        bench.compare(
                Job.fracgrid("count fibonacci-2d ab -d 10000 --at 5,7 --size 10^2000"),
                Job.fracgrid("count fibonacci-2d ab -d 1000 --at 5,7 --size 10^200")
                        .named("A tenth of the depth and digits"),
                Bench.NO_TARGET);
    }
}
