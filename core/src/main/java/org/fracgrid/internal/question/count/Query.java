package org.fracgrid.internal.question.count;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Rule;

/**
 * A weighted sum of pattern counts.
 *
 * @param sets the sets of uncoded symbols that the patterns' cells index
 */
public record Query(List<BitSet> sets, List<Term> terms) {
    /** Counts the cells whose symbol is in a set. */
    public static Query cellsOf(BitSet symbols) {
        return new Query(List.of(symbols), List.of(new Term(Shape.CELL, new int[1], 1)));
    }

    /** Takes this query's sets for sets of codes, and returns it with the symbols that show as those. */
    public Query inSymbols(Rule rule) {
        List<BitSet> symbols = new ArrayList<>(sets.size());
        for (BitSet codes : sets) {
            symbols.add(rule.symbolsCodedAs(codes));
        }
        return new Query(symbols, terms);
    }

    /**
     * A pattern and the weight of each occurrence. Its slices need not be neighbours: whatever lies between them is free.
     *
     * @param coordinates for each axis where each slice lies, rising from 0; or nothing if they are side by side
     */
    public record Term(Shape shape, int[] cells, long weight, BigInteger[][] coordinates) {
        public Term(Shape shape, int[] cells, long weight) {
            this(shape, cells, weight, new BigInteger[Shape.AXES][0]);
        }

        /** Returns the term whose slices lie at these coordinates, one for each. */
        public static Term spaced(BigInteger[][] coordinates, int[] cells, long weight) {
            Shape shape = new Shape(coordinates[0].length, coordinates[1].length, coordinates[2].length);
            BigInteger[][] gapped = new BigInteger[Shape.AXES][0];
            for (int axis = 0; axis < Shape.AXES; axis++) {
                gapped[axis] = Spacing.isContiguous(coordinates[axis]) ? gapped[axis] : coordinates[axis];
            }
            return new Term(shape, cells, weight, gapped);
        }

        public BigInteger coordinate(int axis, int slice) {
            return coordinates[axis].length == 0 ? BigInteger.valueOf(slice) : coordinates[axis][slice];
        }

        /** Returns the length of the box that holds the pattern. */
        public BigInteger length(int axis) {
            return coordinate(axis, shape.along(axis) - 1).add(ONE);
        }
    }
}
