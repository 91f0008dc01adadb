package org.fracgrid.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Random;
import java.util.StringJoiner;

/** Counting: the targets, and how the cost grows. */
final class CountSuite {
    private static final int SYMBOLS = 32;

    private CountSuite() {}

    /** Writes the carpet's window of a side at 5,7 to a file, and returns the file's name. */
    static String carpetWindow(Bench bench, int side) throws IOException, InterruptedException {
        String name = "window-" + side;
        bench.prepare(Job.fracgrid("show carpet -d 10 --at 5,7 --size " + side).followedBy("> " + name));
        return name;
    }

    static Job countWindow(Bench bench, int side, int depth) throws IOException, InterruptedException {
        return Job.fracgrid("count carpet -f " + carpetWindow(bench, side) + " -d " + depth)
                .named("`count carpet`, depth " + depth + ", the " + side + "x" + side + " window at 5,7");
    }

    static void targets(Bench bench) throws IOException, InterruptedException {

        Files.writeString(bench.file("blank"), (".".repeat(1000) + "\n").repeat(1000));
        bench.compare(
                Job.fracgrid("count dust -f blank -d 1000")
                        .named("`count dust`, depth 1000, a blank 1000x1000 pattern"),
                Job.helloWorld(),
                8);
        bench.compare(
                Job.fracgrid("count carpet XX -d 9"),
                Job.java("Java filling the whole array, then scanning it", Baselines.WholeArray.class, "9", "count"),
                Bench.NO_TARGET);
        Files.writeString(bench.file("random.rule"), randomCodedRule());
        bench.prepare(Job.fracgrid("show random.rule -d 10 --at 5,7 --size 5").followedBy("> random-window"));
        bench.compare(
                Job.fracgrid("count random.rule -f random-window -d 1000")
                        .named("`count`, depth 1000, a 5x5 window of a random coded 2x2 rule of 32 symbols"),
                Job.helloWorld(),
                Bench.NO_TARGET);
    }

    static void growth(Bench bench) throws IOException, InterruptedException {
        bench.compare(
                countWindow(bench, 2214, 1000),
                countWindow(bench, 700, 1000).named("A tenth of the area"),
                Bench.NO_TARGET);
        bench.compare(
                countWindow(bench, 700, 10_000),
                countWindow(bench, 700, 1000).named("A tenth of the depth"),
                Bench.NO_TARGET);
        bench.compare(
                Job.fracgrid("count carpet XX -d 10^6"),
                Job.fracgrid("count carpet XX -d 10^5").named("A tenth of the depth"),
                Bench.NO_TARGET);
        bench.compare(
                Job.fracgrid("count carpet XX -d 10000 --at 5,7 --size 2^15000"),
                Job.fracgrid("count carpet XX -d 1000 --at 5,7 --size 2^1500").named("A tenth of the depth and digits"),
                Bench.NO_TARGET);
    }

    private static String randomCodedRule() {
        String symbols = "abcdefghijklmnopqrstuvwxyzABCDEF";
        Random random = new Random(1);
        StringJoiner coding = new StringJoiner(",", "coding: ", "\n");
        StringBuilder entries = new StringBuilder();
        for (int symbol = 0; symbol < SYMBOLS; symbol++) {
            coding.add(symbols.charAt(symbol) + (random.nextBoolean() ? "->X" : "->."));
            entries.append(symbols.charAt(symbol)).append(" -> ");
            for (int cell = 0; cell < 4; cell++) {
                entries.append(symbols.charAt(random.nextInt(SYMBOLS))).append(cell == 1 ? "/" : cell == 3 ? "\n" : "");
            }
        }
        return coding + entries.toString();
    }
}
