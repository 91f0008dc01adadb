package org.fracgrid.internal.read.algebra;

import java.util.ArrayDeque;
import java.util.List;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Closure;
import org.fracgrid.internal.grid.rule.Definition;
import org.fracgrid.internal.read.text.Numerals;
import org.fracgrid.model.Limit;

/** Finds the rule with the fewest symbols for a series. A state is a cell's coefficient in each generator of the span. */
final class SeriesRule extends Closure.Shown {
    private static final String WHAT = "the smallest rule for this series";
    private static final int STEPS_PER_PRODUCT = 1;

    private final Modulus modulus;
    private final Shape shape;
    private final int[][][] childNames;
    private final int[] shown;
    private final int[] seed;

    SeriesRule(Ratio series, int axes, Modulus modulus, Meter meter) {
        super(WHAT, meter);
        this.modulus = modulus;
        shape = new Shape(axes > 2 ? modulus.prime() : 1, axes > 1 ? modulus.prime() : 1, modulus.prime());
        Sections sections = new Sections(series, axes, modulus, meter);
        Span span = spanOfSections(sections, meter);
        childNames = childNames(sections, span, meter);
        shown = span.coordinates(sections.numerator());
        seed = span.generators().stream().mapToInt(sections::constantTerm).toArray();
    }

    Definition definition() {
        return Numerals.valued(definition(Cells.of(number(seed))));
    }

    @Override
    protected Cells blockOf(int[] parent) {
        short[] block = new short[shape.cells()];
        meter.spend(STEPS_PER_PRODUCT * (long) block.length * parent.length * parent.length);
        int[] child = new int[parent.length];
        for (int digit = 0; digit < block.length; digit++) {
            for (int i = 0; i < child.length; i++) {
                child[i] = dot(childNames[i][digit], parent);
            }
            block[digit] = (short) number(child);
        }
        return new Cells(shape, block);
    }

    @Override
    protected int character(int[] state) {
        return Numerals.symbol(dot(shown, state));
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
                    // A member of the span has a residue for each symbol, so modulo p^a it grows at most a times each.
                    Limit.HIDDEN_SYMBOLS.check(++growths / modulus.exponent(), WHAT);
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

    /** There are at most 32,000 * 5 generators, and each product is below 61^2, so the sum fits an int. */
    private int dot(int[] left, int[] right) {
        int sum = 0;
        for (int i = 0; i < left.length; i++) {
            sum += left[i] * right[i];
        }
        return sum % modulus.value();
    }
}
