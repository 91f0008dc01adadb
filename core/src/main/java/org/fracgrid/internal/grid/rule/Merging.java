package org.fracgrid.internal.grid.rule;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.grid.cells.Cells;

/** Finds the rule with the fewest symbols that draws the same cells, when only a class of each cell matters. */
public final class Merging {
    private static final long STEPS_PER_CELL = 6;
    // These symbols are never shown, so any run of characters will do.
    private static final int FIRST_NAME = 0x4E00;

    private Merging() {}

    /**
     * Merges symbols by Moore's refinement: first by how they show, and then by their blocks' classes. Steps are compiled away, so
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
        int[] classes = new int[shown.length];
        int count = split(classes, symbol -> shown[symbol], meter);
        for (int before = 0; before < count && count < classes.length; ) {
            int[] names = classes.clone();
            before = count;
            count = split(classes, symbol -> rule.block(symbol).renamed(names), meter);
        }
        Cells[] blocks = new Cells[count];
        Cells[] coding = new Cells[count];
        for (int symbol = 0; symbol < classes.length; symbol++) {
            blocks[classes[symbol]] = rule.block(symbol).renamed(classes);
            coding[classes[symbol]] = shown[symbol];
        }
        return new Rule(Definition.of(names(count), blocks, rule.seed().renamed(classes))
                .withCoding(new Coding(names(codeCount), coding)));
    }

    private static int split(int[] classes, IntFunction<Cells> feature, Meter meter) {
        Map<List<Object>, Integer> finer = new HashMap<>();
        for (int symbol = 0; symbol < classes.length; symbol++) {
            Cells cells = feature.apply(symbol);
            meter.spend(Meter.addition(0) + STEPS_PER_CELL * cells.cells().length);
            classes[symbol] = finer.computeIfAbsent(List.of(classes[symbol], cells), key -> finer.size());
        }
        return finer.size();
    }

    private static Alphabet names(int count) {
        return new Alphabet(IntStream.range(FIRST_NAME, FIRST_NAME + count).toArray());
    }
}
