package org.fracgrid.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;

/** Expected values and samples of random rules, and proofs that must end soon. */
final class RandomSuite {
    private static final int MOST_MEBIBYTES = 128;
    private static final List<String> STEPS = List.of("a->ab,b->ba", "a->ab,b->aa", "a->ba,b->ab", "a->abb,b->a");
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

        Files.writeString(
                bench.file("steps.rule"),
                new SplittableRandom(1)
                        .ints(1000, 0, STEPS.size())
                        .mapToObj(STEPS::get)
                        .collect(Collectors.joining(" then ")));
        bench.compare(Job.fracgrid("info steps.rule").named("`info` of 1,000 steps"), hello, 100);
        for (String law : List.of(
                "formula thue-morse 1 --and 10^4=1 --by size",
                "formula menger X --and 1,2,4=X --by size --up-to symmetry")) {
            bench.compare(
                    Job.fracgrid(law).followedBy("|| test $? = 2").named("`" + law + "`, answered or refused"),
                    hello,
                    100);
        }
    }
}
