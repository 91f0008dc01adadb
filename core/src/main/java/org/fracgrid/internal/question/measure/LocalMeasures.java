package org.fracgrid.internal.question.measure;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.question.count.Query;
import org.fracgrid.model.Touch;

/**
 * Writes each local measure as a signed sum of counts of <em>figures</em>: sets of cells that must all be solid. No figure
 * asks for an empty cell, so by inclusion and exclusion the grid's edge needs no treatment of its own.
 *
 * <p>A figure is a bit for each cell of a 3x3x3 box.
 */
public final class LocalMeasures {
    private static final Shape BOX = new Shape(3, 3, 3);
    private static final int[] STRIDES = {9, 3, 1};
    private static final int SOLID = 1;

    private final int axes;
    private final List<BitSet> sets;

    public LocalMeasures(Rule rule, BitSet solid) {
        axes = rule.axes();
        BitSet any = new BitSet();
        any.set(0, rule.symbolCount());
        sets = List.of(any, solid);
    }

    public Query cells() {
        return new Sum().add(1, 1).toQuery();
    }

    /** A pair in any direction, moved into the corner, is the far cells of two bricks that span no axis in common. */
    public Query bonds(Touch touch) {
        if (touch == Touch.FACE) {
            return addBonds(new Sum(), 1).toQuery();
        }
        Sum sum = new Sum();
        for (int first = 0; first < 1 << axes; first++) {
            for (int second = first + 1; second < 1 << axes; second++) {
                if ((first & second) == 0) {
                    sum.add(Integer.highestOneBit(brick(first)) | Integer.highestOneBit(brick(second)), 1);
                }
            }
        }
        return sum.toQuery();
    }

    /** Each cell has two faces an axis, and each bond hides two. */
    public Query boundary() {
        return addBonds(new Sum().add(1, 2L * axes), -2).toQuery();
    }

    /** Counts the cells that have no solid neighbour after them on one of the internal three axes. */
    Query runsAlong(int axis) {
        return new Sum().add(1, 1).add(1 | 1 << STRIDES[axis], -1).toQuery();
    }

    public Query vertices() {
        return addTouched(new Sum(), brick((1 << axes) - 1), 1).toQuery();
    }

    /**
     * Cells joined by faces are the vertices of a complex whose edges, squares and cubes are solid bricks. Cells joined by
     * corners are closed cubes, and a piece of their complex is there if any cell of the brick around it is solid.
     */
    public Query euler(Touch touch) {
        Sum sum = new Sum();
        for (int spanned = 0; spanned < 1 << axes; spanned++) {
            if (touch == Touch.FACE) {
                sum.add(brick(spanned), sign(Integer.bitCount(spanned)));
            } else {
                addTouched(sum, brick(spanned), sign(axes - Integer.bitCount(spanned)));
            }
        }
        return sum.toQuery();
    }

    public Query neighbours(int exactly) {
        int centre = BOX.index(1, 1, 1);
        int around = 0;
        for (int axis = Shape.AXES - axes; axis < Shape.AXES; axis++) {
            around |= 1 << (centre - STRIDES[axis]) | 1 << (centre + STRIDES[axis]);
        }
        Sum sum = new Sum().add(1 << centre, binomial(0, exactly));
        for (int some = around; some != 0; some = (some - 1) & around) {
            int size = Integer.bitCount(some);
            sum.add(some | 1 << centre, sign(size - exactly) * binomial(size, exactly));
        }
        return sum.toQuery();
    }

    private Sum addBonds(Sum sum, long weight) {
        for (int axis = 0; axis < axes; axis++) {
            sum.add(brick(1 << axis), weight);
        }
        return sum;
    }

    /** Adds the places, also across the grid's edge, at which some cell of a figure is solid. */
    private static Sum addTouched(Sum sum, int figure, long weight) {
        for (int some = figure; some != 0; some = (some - 1) & figure) {
            sum.add(some, -sign(Integer.bitCount(some)) * weight);
        }
        return sum;
    }

    /** Returns the figure that is two cells long on the given axes, bit 0 being the columns. */
    private static int brick(int spanned) {
        int figure = 1;
        for (int axis = 0; axis < Shape.AXES; axis++) {
            if ((spanned >> axis & 1) != 0) {
                figure |= figure << STRIDES[Shape.AXES - 1 - axis];
            }
        }
        return figure;
    }

    private static long sign(int exponent) {
        return (exponent & 1) == 0 ? 1 : -1;
    }

    private static long binomial(int n, int k) {
        return k == 0 ? 1 : n < k ? 0 : binomial(n - 1, k - 1) * n / k;
    }

    private final class Sum {
        private final Map<Integer, Long> weights = new TreeMap<>();

        /** Moves the figure into the corner, so that equal figures meet and often cancel. */
        Sum add(int figure, long weight) {
            int[] least = {2, 2, 2};
            for (int rest = figure; rest != 0; rest &= rest - 1) {
                for (int axis = 0; axis < Shape.AXES; axis++) {
                    least[axis] = Math.min(least[axis], BOX.coordinate(Integer.numberOfTrailingZeros(rest), axis));
                }
            }
            int moved = figure >> BOX.index(least[0], least[1], least[2]);
            weights.put(moved, weights.getOrDefault(moved, 0L) + weight);
            return this;
        }

        Query toQuery() {
            List<Query.Term> terms = new ArrayList<>();
            for (Map.Entry<Integer, Long> entry : weights.entrySet()) {
                if (entry.getValue() != 0) {
                    terms.add(term(entry.getKey(), entry.getValue()));
                }
            }
            return new Query(sets, terms);
        }

        private Query.Term term(int figure, long weight) {
            Shape shape = Shape.CELL;
            for (int rest = figure; rest != 0; rest &= rest - 1) {
                int cell = Integer.numberOfTrailingZeros(rest);
                shape = shape.max(new Shape(
                        BOX.coordinate(cell, 0) + 1, BOX.coordinate(cell, 1) + 1, BOX.coordinate(cell, 2) + 1));
            }
            int[] cells = new int[shape.cells()];
            for (int cell = 0; cell < cells.length; cell++) {
                cells[cell] = figure
                                >> BOX.index(
                                        shape.coordinate(cell, 0), shape.coordinate(cell, 1), shape.coordinate(cell, 2))
                        & SOLID;
            }
            return new Query.Term(shape, cells, weight);
        }
    }
}
