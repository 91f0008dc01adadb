package org.fracgrid.internal.count;

import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.List;
import org.fracgrid.internal.base.Digits;
import org.fracgrid.internal.base.Shape;

/**
 * A layered graph with exactly one path, from its single root to its last layer, for each occurrence of a pattern. The
 * phases along a path are the digits of the occurrence's position, the most significant first.
 *
 * @param layers the seed's layer, one for each level, and perhaps the link
 * @param link the index of the one layer that has no digit, or the number of layers if there is none
 * @param bits a bound on the bits of any count
 */
public record DigitGraph(List<Layer> layers, int link, Shape factors, double bits) {
    /** Returns a coordinate's digit for each layer. */
    public int[] digitsOf(int axis, BigInteger coordinate) {
        int[] rising = Digits.split(coordinate, factors.along(axis), depth());
        int[] digits = new int[layers.size()];
        for (int layer = 0, next = depth(); layer < digits.length; layer++) {
            if (layer != link) {
                digits[layer] = rising[next--];
            }
        }
        return digits;
    }

    /** Undoes {@link #digitsOf}. */
    public BigInteger coordinateOf(int axis, int[] digits) {
        if (factors.along(axis) == 1) {
            return ZERO;
        }
        int[] rising = new int[depth() + 1];
        for (int layer = 0, next = depth(); layer < digits.length; layer++) {
            if (layer != link) {
                rising[next--] = digits[layer];
            }
        }
        return Digits.join(rising, factors.along(axis));
    }

    private int depth() {
        return layers.size() - (link < layers.size() ? 2 : 1);
    }
}
