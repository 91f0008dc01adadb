package org.fracgrid.internal.read.derive;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * A test of one sum: of its sign, or of its remainder's.
 *
 * @param signs the signs for which it holds, as a sum of {@link #NEGATIVE}, {@link #ZERO} and {@link #POSITIVE}
 * @param place where it starts in the text
 */
record Comparison(LinearSum sum, @Nullable BigInteger modulus, int signs, int place) {
    static final int NEGATIVE = 1;
    static final int ZERO = 2;
    static final int POSITIVE = 4;

    /** The value is that of the sum without its constant. */
    boolean holdsAt(BigInteger value) {
        BigInteger total = value.add(sum.constant());
        int sign = (modulus == null ? total : total.mod(modulus)).signum();
        return (signs & (NEGATIVE << (sign + 1))) != 0;
    }
}
