package org.fracgrid.internal.read.algebra;

import java.util.stream.IntStream;
import org.fracgrid.internal.grid.cells.Shape;

/** The first coefficients of a series in a box, by schoolbook arithmetic. Index {@code [z][y][x]} is flattened. */
final class NaiveSeries {
    final Shape box;
    final int modulus;
    final int[] values;

    NaiveSeries(Shape box, int modulus) {
        this.box = box;
        this.modulus = modulus;
        values = new int[box.cells()];
    }

    void add(int coefficient, int x, int y, int z) {
        if (x < box.columns() && y < box.rows() && z < box.layers()) {
            int index = box.index(z, y, x);
            values[index] = Math.floorMod(values[index] + coefficient, modulus);
        }
    }

    NaiveSeries times(NaiveSeries other) {
        NaiveSeries product = new NaiveSeries(box, modulus);
        for (int j = 0; j < values.length; j++) {
            for (int i = 0; other.values[j] != 0 && i < values.length; i++) {
                product.addAtSum(values[i] * other.values[j], i, j);
            }
        }
        return product;
    }

    /** Long division, lowest terms first. */
    NaiveSeries over(NaiveSeries divisor) {
        int[] terms = IntStream.range(0, values.length)
                .filter(j -> divisor.values[j] != 0)
                .toArray();
        NaiveSeries rest = new NaiveSeries(box, modulus);
        System.arraycopy(values, 0, rest.values, 0, values.length);
        NaiveSeries quotient = new NaiveSeries(box, modulus);
        for (int i = 0; i < values.length; i++) {
            while (rest.values[i] != 0) {
                quotient.values[i]++;
                for (int j : terms) {
                    rest.addAtSum(-divisor.values[j], i, j);
                }
            }
        }
        return quotient;
    }

    private void addAtSum(int coefficient, int i, int j) {
        add(
                coefficient,
                box.coordinate(i, 2) + box.coordinate(j, 2),
                box.coordinate(i, 1) + box.coordinate(j, 1),
                box.coordinate(i, 0) + box.coordinate(j, 0));
    }
}
