package org.fracgrid.bench;

import java.io.IOException;
import java.nio.file.Files;

/** Expected values and samples of random rules. */
final class RandomSuite {
    private static final int MOST_MEBIBYTES = 128;
    private static final String PERCOLATION = """
            random = numpy.random.default_rng(0)
            grid = numpy.ones((1, 1), bool)
            for _ in range(14):
                grid = grid.repeat(2, 1).repeat(2, 0)
                grid &= random.random(grid.shape, numpy.float32) < 0.9
            numpy.save('numpy.npy', grid)
            """;

    private RandomSuite() {}

    static void run(Bench bench) throws IOException, InterruptedException {
        Job hello = Job.helloWorld();
        bench.compare(Job.fracgrid("formula menger --keep 9/10 --of euler"), hello, 40);
        // Percolation has died out at nearly every place of this depth, so it would draw nothing.
        Files.writeString(bench.file("tiles.rule"), "a->ab/ba or ba/ab,b->bb/ab or aa/ba");
        bench.compare(
                Job.fracgrid("show tiles.rule -d 1000 --at 2^999,3^600 --size 1000")
                        .named("A 1000x1000 window of a sample at depth 1000"),
                hello,
                10);
        bench.compare(
                Job.fracgrid("export XX/XX --keep 0.9 -d 14 -o s.npy").followedBy("&& rm s.npy"),
                Job.onNumpyCarpet("numpy, level by level", 0, PERCOLATION).followedBy("&& rm numpy.npy"),
                1,
                MOST_MEBIBYTES);
    }
}
