package org.fracgrid.internal.read.algebra;

import org.fracgrid.internal.exact.base.IntList;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.grid.cells.Shape;

/** A polynomial's coefficients modulo a number, in reading order: the power of x is the column, of y the row, of z the layer. */
final class Residues {
    private static final int STEPS_PER_PRODUCT = 1;
    private static final int STEPS_PER_CELL = 8;
    // Each left term adds at most one product, below 61^2, to a sum; so this many of them fit an int.
    private static final int TERMS_PER_SUM = 500_000;

    private final Shape box;
    private final int[] values;

    Residues(Shape box, int[] values) {
        this.box = box;
        this.values = values;
    }

    /** Returns 0, with room for these degrees. */
    static Residues zero(int xDegree, int yDegree, int zDegree, Meter meter) {
        int cells = meter.arrayLength((xDegree + 1.0) * (yDegree + 1.0) * (zDegree + 1.0), Integer.BYTES);
        meter.spend(STEPS_PER_CELL * (long) cells);
        return new Residues(new Shape(zDegree + 1, yDegree + 1, xDegree + 1), new int[cells]);
    }

    Shape box() {
        return box;
    }

    int[] values() {
        return values;
    }

    Residues times(Residues other, int modulus, Meter meter) {
        Residues product = zero(
                box.columns() + other.box.columns() - 2,
                box.rows() + other.box.rows() - 2,
                box.layers() + other.box.layers() - 2,
                meter);
        int[] left = termsIn(product.box);
        int[] right = other.termsIn(product.box);
        meter.expect(STEPS_PER_PRODUCT * (left.length / 2.0) * right.length);
        int[] sums = product.values;
        for (int i = 0; i < left.length; i += 2) {
            meter.spend(STEPS_PER_PRODUCT * (long) right.length);
            for (int j = 0; j < right.length; j += 2) {
                sums[left[i] + right[j]] += left[i + 1] * right[j + 1];
            }
            if (i / 2 % TERMS_PER_SUM == TERMS_PER_SUM - 1) {
                reduce(sums, modulus);
            }
        }
        reduce(sums, modulus);
        return product;
    }

    private static void reduce(int[] sums, int modulus) {
        for (int i = 0; i < sums.length; i++) {
            sums[i] %= modulus;
        }
    }

    /** Multiplies by a factor again and again, which beats squaring where the factor has few terms. */
    Residues timesPower(Residues factor, int exponent, int modulus, Meter meter) {
        Residues product = this;
        for (int i = 0; i < exponent; i++) {
            product = product.times(factor, modulus, meter);
        }
        return product;
    }

    /** Returns the coefficients at the powers {@code step * i + start}, for each i in a box. */
    int[] sample(int step, int startLayer, int startRow, int startColumn, Shape into) {
        int[] sample = new int[into.cells()];
        for (int layer = 0, z = startLayer; layer < into.layers() && z < box.layers(); layer++, z += step) {
            for (int row = 0, y = startRow; row < into.rows() && y < box.rows(); row++, y += step) {
                for (int column = 0, x = startColumn;
                        column < into.columns() && x < box.columns();
                        column++, x += step) {
                    sample[into.index(layer, row, column)] = values[box.index(z, y, x)];
                }
            }
        }
        return sample;
    }

    /** Returns each term that is not 0 as two numbers: its index in a larger box, and its coefficient. */
    private int[] termsIn(Shape larger) {
        IntList terms = new IntList();
        for (int i = 0; i < values.length; i++) {
            if (values[i] != 0) {
                terms.add(larger.index(box.coordinate(i, 0), box.coordinate(i, 1), box.coordinate(i, 2)));
                terms.add(values[i]);
            }
        }
        return terms.toArray();
    }
}
