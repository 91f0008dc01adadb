package org.fracgrid.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Collectors;

/** Uneven rules, ranges and large patterns, each of which should cost about what its plainest neighbour does. */
final class CliffSuite {
    private static final int CHAIN = 100;
    private static final int PLAIN_SYMBOLS = 40;
    private static final int BLOCK = 24;
    private static final int FIRST_SYMBOL = 0x4E00;
    private static final List<String> STEPS = List.of("a->ab,b->ba", "a->ab,b->aa", "a->ba,b->ab", "a->abb,b->a");

    private CliffSuite() {}

    static void run(Bench bench) throws IOException, InterruptedException {
        within(bench, 10, "patches tribonacci --size 10^100");
        within(bench, 10, "formula fibonacci --of patches");
        bench.compare(Job.fracgrid("patches a->abbb,b->a --size 10^1000"), Job.helloWorld(), Bench.NO_TARGET);
        within(bench, 40, "correlate fibonacci --solid a --lags 0..10000");
        within(bench, 40, "correlate fibonacci-2d --solid a -d 100 --lags 0..99,0..99");
        within(bench, 100, "correlate a->aab,b->b --solid a --lags 0..300");
        within(bench, 20, "boxes fibonacci-2d --solid a -d 100 --sizes 2,5");
        within(bench, 40, "boxes carpet -d 1000 --sizes 64");
        within(bench, 20, "count carpet XX -d 10..10^4 --size 100");
        within(bench, 5, "count fibonacci a --and=10^3000=a -d 3..4");
        within(bench, 5, "count a->aab,b->b a --and=300=a -d 8..9");
        within(bench, 5, "show N->A,A->NA -d 99999 --at 10^18-1 --size 1");
        Files.writeString(bench.file("long-chain.rule"), longChain());
        within(bench, 40, "patches long-chain.rule --size 2 -d 1000 --list");
        bench.compare(CountSuite.countWindow(bench, 700, 1000), Job.helloWorld(), 3);
        bench.compare(ShapeSuite.countWord(bench, 100_000, 100), Job.helloWorld(), 4);
        longProofs(bench);
    }

    private static void longProofs(Bench bench) throws IOException, InterruptedException {
        Job hello = Job.helloWorld();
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

    private static void within(Bench bench, int helloWorlds, String arguments)
            throws IOException, InterruptedException {
        bench.compare(Job.fracgrid(arguments), Job.helloWorld(), helloWorlds);
    }

    /** Each link of a chain leaves a row of plain symbols, which only repeat themselves. So about 1,500 pairs last for ever. */
    private static String longChain() {
        List<Integer> plain = new ArrayList<>();
        for (int symbol = CHAIN + 1; symbol <= CHAIN + PLAIN_SYMBOLS; symbol++) {
            plain.add(symbol);
        }
        Random random = new Random(1);
        StringBuilder rule = new StringBuilder();
        for (int symbol = 0; symbol <= CHAIN + PLAIN_SYMBOLS; symbol++) {
            Collections.shuffle(plain, random);
            rule.appendCodePoint(FIRST_SYMBOL + symbol).append("->");
            for (int cell = 0; cell < BLOCK; cell++) {
                int child = symbol >= CHAIN ? symbol : cell == 0 ? symbol + 1 : plain.get(cell);
                rule.appendCodePoint(FIRST_SYMBOL + child);
            }
            rule.append('\n');
        }
        return rule.toString();
    }
}
