package org.fracgrid.internal.grid.view;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Kron;
import org.fracgrid.internal.grid.rule.Region;
import org.fracgrid.model.Budget;
import org.fracgrid.model.Fraction;

/**
 * The cells of a Kronecker power as signs and logarithms, which no depth takes out of a double's range.
 *
 * @param signs -1, 0 or 1 for each cell, in reading order
 * @param logs log10 of each cell's absolute value, where that is not 0
 */
public record Magnitudes(byte[] signs, double[] logs) {
    private static final int KEPT_BITS = 64;

    /** Returns those of the matrix itself. */
    public static Magnitudes of(List<Fraction> entries) {
        Magnitudes matrix = new Magnitudes(new byte[entries.size()], new double[entries.size()]);
        for (int i = 0; i < entries.size(); i++) {
            matrix.signs[i] = (byte) entries.get(i).signum();
            matrix.logs[i] = matrix.signs[i] == 0 ? 0 : log(entries.get(i));
        }
        return matrix;
    }

    /** Returns log10 of the absolute value. */
    public static double log(Fraction number) {
        return log(number.numerator().abs()) - log(number.denominator());
    }

    private static double log(BigInteger number) {
        int dropped = Math.max(0, number.bitLength() - KEPT_BITS);
        return Math.log10(number.shiftRight(dropped).doubleValue()) + dropped * Math.log10(2);
    }

    /** Returns those of a window. Its cover shrinks to a cell or two at a lower depth, from which it is grown again. */
    public static Magnitudes in(Kron kron, long depth, Region window, Budget budget) {
        Shape factors = kron.shape();
        Shape[] covers = new Shape[(int) depth + 1];
        int[][] skipped = new int[covers.length][Shape.AXES];
        BigInteger[] start = window.start().clone();
        covers[0] = Shape.of(
                Arrays.stream(window.size()).mapToInt(BigInteger::intValueExact).toArray());
        for (int level = 0; level < depth; level++) {
            int[] lengths = new int[Shape.AXES];
            for (int axis = 0; axis < Shape.AXES; axis++) {
                BigInteger[] split = start[axis].divideAndRemainder(BigInteger.valueOf(factors.along(axis)));
                start[axis] = split[0];
                skipped[level][axis] = split[1].intValue();
                lengths[axis] = (skipped[level][axis] + covers[level].along(axis) - 1) / factors.along(axis) + 1;
            }
            covers[level + 1] = Shape.of(lengths);
        }
        Magnitudes matrix = of(kron.entries());
        Magnitudes cells = new Magnitudes(new byte[] {1}, new double[1]);
        for (int level = (int) depth - 1; level >= 0; level--) {
            budget.requireWanted();
            cells = cells.grown(covers[level + 1], matrix, factors, covers[level], skipped[level]);
        }
        return cells;
    }

    private Magnitudes grown(Shape shape, Magnitudes matrix, Shape factors, Shape wanted, int[] skipped) {
        Magnitudes next = new Magnitudes(new byte[wanted.cells()], new double[wanted.cells()]);
        int cell = 0;
        for (int layer = skipped[0]; layer < skipped[0] + wanted.layers(); layer++) {
            for (int row = skipped[1]; row < skipped[1] + wanted.rows(); row++) {
                int parents = shape.index(layer / factors.layers(), row / factors.rows(), 0);
                int entries = factors.index(layer % factors.layers(), row % factors.rows(), 0);
                for (int column = skipped[2]; column < skipped[2] + wanted.columns(); column++, cell++) {
                    int parent = parents + column / factors.columns();
                    int entry = entries + column % factors.columns();
                    next.signs[cell] = (byte) (signs[parent] * matrix.signs[entry]);
                    next.logs[cell] = logs[parent] + matrix.logs[entry];
                }
            }
        }
        return next;
    }
}
