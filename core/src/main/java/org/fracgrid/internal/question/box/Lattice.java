package org.fracgrid.internal.question.box;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import org.fracgrid.internal.grid.cells.Shape;

/**
 * Boxes laid over a grid.
 *
 * @param lengths the grid's, on each axis
 * @param offsets where a box starts, from 0 to less than its side
 */
record Lattice(BigInteger[] lengths, BigInteger[] sides, BigInteger[] offsets) {
    BigInteger firstStart(int axis) {
        return offsets[axis].signum() == 0 ? ZERO : offsets[axis].subtract(sides[axis]);
    }

    BigInteger boxes(int axis) {
        return lengths[axis]
                .subtract(firstStart(axis))
                .subtract(ONE)
                .divide(sides[axis])
                .add(ONE);
    }

    /** Returns the least length that a box has inside the grid. */
    BigInteger thinnestBox(int axis) {
        BigInteger first = firstStart(axis).add(sides[axis]).min(lengths[axis]);
        BigInteger last = lengths[axis]
                .subtract(offsets[axis])
                .subtract(ONE)
                .mod(sides[axis])
                .add(ONE);
        return first.min(last);
    }

    BigInteger boxes() {
        return boxes(0).multiply(boxes(1)).multiply(boxes(2));
    }

    BigInteger wholeBoxes() {
        BigInteger product = ONE;
        for (int axis = 0; axis < Shape.AXES; axis++) {
            product = product.multiply(
                    lengths[axis].subtract(offsets[axis]).max(ZERO).divide(sides[axis]));
        }
        return product;
    }

    Shape box() {
        return new Shape(sides[0].intValueExact(), sides[1].intValueExact(), sides[2].intValueExact());
    }
}
