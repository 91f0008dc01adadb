package org.fracgrid.internal.box;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import org.fracgrid.internal.base.Digits;
import org.fracgrid.internal.base.Shape;
import org.fracgrid.internal.rule.Rule;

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

    /** Returns the least level whose tiles are so long that a box meets at most two on each axis. */
    int tileLevel(Rule rule) {
        int level = 0;
        for (int axis : rule.growingAxes()) {
            BigInteger factor = BigInteger.valueOf(rule.factors().along(axis));
            int enough = Math.max(0, Digits.enoughFor(sides[axis], factor.intValue()) - 3);
            while (factor.pow(enough).compareTo(sides[axis].subtract(ONE)) < 0) {
                enough++;
            }
            level = Math.max(level, enough);
        }
        return level;
    }

    Shape box() {
        return new Shape(sides[0].intValueExact(), sides[1].intValueExact(), sides[2].intValueExact());
    }
}
