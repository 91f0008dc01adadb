package org.fracgrid.internal.count;

import java.util.BitSet;
import java.util.List;
import org.fracgrid.internal.base.Shape;

/**
 * A weighted sum of pattern counts.
 *
 * @param sets the sets of uncoded symbols that the patterns' cells index
 */
public record Query(List<BitSet> sets, List<Term> terms) {
    /** A pattern and the weight of each occurrence. */
    public record Term(Shape shape, int[] cells, long weight) {}

    /** Counts the cells whose symbol is in a set. */
    public static Query cellsOf(BitSet symbols) {
        return new Query(List.of(symbols), List.of(new Term(Shape.CELL, new int[1], 1)));
    }
}
