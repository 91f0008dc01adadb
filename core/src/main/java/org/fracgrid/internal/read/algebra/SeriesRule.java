package org.fracgrid.internal.read.algebra;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import org.fracgrid.internal.exact.base.IntList;
import org.fracgrid.internal.exact.base.TupleTable;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.model.Limit;

/** The rule with the fewest symbols for a series. Symbols are numbered in the order in which they appear; the seed is 0. */
public final class SeriesRule {
    private static final int STEPS_PER_PRODUCT = 1;
    private static final int STEPS_PER_CELL = 50;

    private final Modulus modulus;
    private final int axes;
    private final List<int[]> blocks = new ArrayList<>();
    private final IntList residues = new IntList();

    SeriesRule(Ratio series, int axes, Modulus modulus, Meter meter) {
        this.modulus = modulus;
        this.axes = axes;
        Sections sections = new Sections(series, axes, modulus, meter);
        Span span = spanOfSections(sections, meter);
        List<int[]> generators = span.generators();
        int[][][] childNames = childNames(sections, span, meter);
        int[] shown = span.coordinates(sections.numerator());
        int[] name = new int[generators.size()];
        for (int i = 0; i < name.length; i++) {
            name[i] = sections.constantTerm(generators.get(i));
        }
        TupleTable symbols = new TupleTable();
        symbols.intern(name);
        for (int symbol = 0; symbol < symbols.size(); symbol++) {
            int[] parent = symbols.get(symbol);
            int[] block = new int[sections.digits()];
            meter.hold((double) Integer.BYTES * block.length);
            meter.spend(block.length * (STEPS_PER_CELL + STEPS_PER_PRODUCT * (long) name.length * name.length));
            for (int digit = 0; digit < block.length; digit++) {
                for (int i = 0; i < name.length; i++) {
                    name[i] = dot(childNames[i][digit], parent);
                }
                block[digit] = symbols.intern(name);
                checkSymbols(symbols.size());
            }
            blocks.add(block);
            residues.add(dot(shown, parent));
        }
    }

    private Span spanOfSections(Sections sections, Meter meter) {
        Span span = new Span(modulus, meter);
        ArrayDeque<int[]> unexplored = new ArrayDeque<>();
        int growths = 0;
        int[][] found = {sections.numerator()};
        while (true) {
            for (int[] vector : found) {
                if (span.add(vector)) {
                    meter.hold((double) Integer.BYTES * vector.length);
                    unexplored.add(vector);
                    // A member of the span has one residue for each symbol, so modulo p^a it grows at most a times a
                    // symbol.
                    checkSymbols(++growths / modulus.exponent());
                }
            }
            if (unexplored.isEmpty()) {
                return span;
            }
            found = sections.of(unexplored.remove());
        }
    }

    /** Returns, for each generator and digit, the section as a combination of generators. */
    private static int[][][] childNames(Sections sections, Span span, Meter meter) {
        List<int[]> generators = span.generators();
        int arrayHeader = 6;
        meter.hold((double) Integer.BYTES * generators.size() * sections.digits() * (generators.size() + arrayHeader));
        int[][][] combinations = new int[generators.size()][][];
        for (int i = 0; i < combinations.length; i++) {
            combinations[i] = sections.of(generators.get(i));
            for (int digit = 0; digit < sections.digits(); digit++) {
                combinations[i][digit] = span.coordinates(combinations[i][digit]);
            }
        }
        return combinations;
    }

    private static void checkSymbols(int atLeast) {
        Limit.SYMBOLS.check(atLeast, "the smallest rule for this series");
    }

    private int dot(int[] left, int[] right) {
        int sum = 0;
        for (int i = 0; i < left.length; i++) {
            sum += left[i] * right[i];
        }
        return sum % modulus.value();
    }

    /** Returns the side of a block, which is the modulus's prime. */
    public int factor() {
        return modulus.prime();
    }

    public int axes() {
        return axes;
    }

    public int modulus() {
        return modulus.value();
    }

    public int symbols() {
        return blocks.size();
    }

    /** Returns the symbols of a block in reading order. The array must not be changed. */
    public int[] block(int symbol) {
        return blocks.get(symbol);
    }

    public int residue(int symbol) {
        return residues.get(symbol);
    }
}
