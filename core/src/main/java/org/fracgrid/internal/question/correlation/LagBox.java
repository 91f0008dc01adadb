package org.fracgrid.internal.question.correlation;

import java.math.BigInteger;
import java.util.Arrays;
import org.fracgrid.internal.grid.cells.Shape;

/** A box of lags, which may start at any distance from 0. */
public record LagBox(BigInteger[] first, Shape shape) {
    public BigInteger[] lag(int index) {
        BigInteger[] lag = new BigInteger[Shape.AXES];
        for (int axis = 0; axis < Shape.AXES; axis++) {
            lag[axis] = first[axis].add(BigInteger.valueOf(shape.coordinate(index, axis)));
        }
        return lag;
    }

    BigInteger last(int axis) {
        return first[axis].add(BigInteger.valueOf(shape.along(axis) - 1L));
    }

    /** Returns the greatest size of a lag along an axis. */
    BigInteger reach(int axis) {
        return first[axis].abs().max(last(axis).abs());
    }

    /** Returns the box of the lags between the parents of two cells whose own lag is in this one. */
    LagBox above(Shape factors) {
        BigInteger[] parent = new BigInteger[Shape.AXES];
        int[] lengths = new int[Shape.AXES];
        int[] remainders = remainders(factors);
        for (int axis = 0; axis < Shape.AXES; axis++) {
            int factor = factors.along(axis);
            int remainder = remainders[axis];
            parent[axis] = first[axis].subtract(BigInteger.valueOf(remainder)).divide(BigInteger.valueOf(factor));
            lengths[axis] = (remainder + shape.along(axis) + factor - 2) / factor + 1;
        }
        return new LagBox(parent, Shape.of(lengths));
    }

    /** Returns the first lag modulo the factors. */
    int[] remainders(Shape factors) {
        int[] remainders = new int[Shape.AXES];
        Arrays.setAll(
                remainders,
                axis -> first[axis].mod(BigInteger.valueOf(factors.along(axis))).intValue());
        return remainders;
    }

    boolean sameAs(LagBox other) {
        return Arrays.equals(first, other.first) && shape.sameAs(other.shape);
    }
}
