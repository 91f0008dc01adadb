package org.fracgrid.internal.read.derive;

import java.math.BigInteger;
import java.util.Arrays;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.grid.cells.Shape;

/** A sum of whole multiples of a cell's layer, row and column, of N, and of 1, in that order. */
record LinearSum(BigInteger[] multiples) {
    static final int SIDE = Shape.AXES;
    static final int ONE = SIDE + 1;

    static LinearSum of(int term, BigInteger multiple) {
        BigInteger[] multiples = Vectors.zeros(ONE + 1);
        multiples[term] = multiple;
        return new LinearSum(multiples);
    }

    BigInteger constant() {
        return multiples[ONE];
    }

    boolean isConstant() {
        return Arrays.stream(multiples, 0, ONE).allMatch(multiple -> multiple.signum() == 0);
    }

    LinearSum plus(LinearSum other) {
        return new LinearSum(Vectors.sum(multiples, other.multiples));
    }

    LinearSum times(BigInteger factor) {
        return new LinearSum(Arrays.stream(multiples).map(factor::multiply).toArray(BigInteger[]::new));
    }

    LinearSum negated() {
        return times(BigInteger.ONE.negate());
    }

    /** Returns the share of the axes, for a cell of a box. */
    BigInteger at(Shape box, int cell) {
        BigInteger value = BigInteger.ZERO;
        for (int axis = 0; axis < Shape.AXES; axis++) {
            value = value.add(multiples[axis].multiply(BigInteger.valueOf(box.coordinate(cell, axis))));
        }
        return value;
    }
}
