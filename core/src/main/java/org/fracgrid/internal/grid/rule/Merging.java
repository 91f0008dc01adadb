package org.fracgrid.internal.grid.rule;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.fracgrid.internal.exact.automaton.Refiner;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.grid.cells.Cells;

/** Finds the rule with the fewest symbols that draws the same cells, when only a class of each cell matters. */
public final class Merging {
    // A long chain of symbols needs a round for each, and then merges nothing.
    private static final long MOST_CELLS_SIGNED = 50_000_000;
    private static final int CELLS_PER_LOOKUP = 16;
    private static final int FEWEST_ROUNDS = 8;
    // These symbols are never shown, so any run of numbers will do.
    private static final int FIRST_NAME = 0x4E00;

    private Merging() {}

    /**
     * Merges the symbols with the same future. Steps are compiled away, so
     * a finite order's last grid stays for ever.
     *
     * @param codes for each symbol, the code from 0 that it has in the result
     */
    public static Rule of(Rule rule, int[] codes, int codeCount, Meter meter) {
        Cells[] shown = new Cells[rule.blockCount()];
        Arrays.setAll(
                shown,
                symbol ->
                        (rule.geometry().codingLevels() > 0 ? rule.block(1, symbol) : Cells.of(symbol)).renamed(codes));
        Cells[] own = new Cells[shown.length];
        Arrays.setAll(own, rule::block);
        Map<Cells, Integer> looks = new HashMap<>();
        int[] byLook = Arrays.stream(shown)
                .mapToInt(cells -> looks.computeIfAbsent(cells, key -> looks.size()))
                .toArray();
        int[] classes = classes(own, byLook, meter);
        int count = Refiner.firstMembers(classes).length;
        Cells[] blocks = new Cells[count];
        Cells[] coding = new Cells[count];
        for (int symbol = 0; symbol < classes.length; symbol++) {
            blocks[classes[symbol]] = rule.block(symbol).renamed(classes);
            coding[classes[symbol]] = shown[symbol];
        }
        return new Rule(Definition.of(names(count), blocks, rule.seed().renamed(classes))
                .withCoding(new Coding(names(codeCount), coding)));
    }

    /** Returns each symbol's class: first by its look, and then by its block's shape and classes. */
    static int[] classes(Cells[] blocks, int[] looks, Meter meter) {
        long cells = Arrays.stream(blocks)
                .mapToLong(block -> block.cells().length + CELLS_PER_LOOKUP)
                .sum();
        int[] classes = Refiner.classesWithin(
                (int) Math.max(FEWEST_ROUNDS, MOST_CELLS_SIGNED / cells),
                looks,
                (symbol, known) -> {
                    Cells block = blocks[symbol];
                    int[] signature = new int[block.cells().length + 3];
                    signature[0] = known[symbol];
                    signature[1] = block.shape().rows();
                    signature[2] = block.shape().columns();
                    for (int cell = 3; cell < signature.length; cell++) {
                        signature[cell] = known[block.at(cell - 3)];
                    }
                    return signature;
                },
                meter);
        return classes != null ? classes : IntStream.range(0, blocks.length).toArray();
    }

    private static Alphabet names(int count) {
        return new Alphabet(IntStream.range(FIRST_NAME, FIRST_NAME + count).toArray());
    }
}
