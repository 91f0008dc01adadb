package org.fracgrid.internal.exact.sequence;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import org.fracgrid.internal.exact.work.Meter;

/**
 * Encloses a real root of a polynomial that has no root of a larger size. The recurrence of terms that are not negative
 * has such a root (Pringsheim).
 *
 * <p>To the right of it every root z adds Re 1/(x - z) &gt; 0 to q'/q, so a Newton step never overshoots, and covers at
 * least 1/degree of the way. Once a step rounds to 0, the root is therefore less than degree units away.
 *
 * @param upper no less than the root, in units of 2^-bits
 */
record LargestRoot(Polynomial polynomial, BigInteger upper, int bits) {
    private static final int FIRST_BITS = 160;
    private static final int DECIMALS = 40;

    static LargestRoot of(Polynomial polynomial, BigInteger bound, Meter meter) {
        return approach(polynomial, bound.shiftLeft(FIRST_BITS), FIRST_BITS, meter);
    }

    /** Returns the root to twice as many bits. */
    LargestRoot refined(Meter meter) {
        return approach(polynomial, upper.shiftLeft(bits), 2 * bits, meter);
    }

    private static LargestRoot approach(Polynomial polynomial, BigInteger start, int bits, Meter meter) {
        BigInteger point = start;
        BigInteger step;
        do {
            step = newtonStep(polynomial, point, bits, meter);
            point = point.subtract(step);
        } while (step.signum() > 0);
        return new LargestRoot(polynomial, point, bits);
    }

    private static BigInteger newtonStep(Polynomial polynomial, BigInteger point, int bits, Meter meter) {
        int degree = polynomial.degree();
        BigInteger value = ZERO;
        BigInteger slope = ZERO;
        for (int power = degree; power >= 0; power--) {
            slope = slope.multiply(point).add(value);
            value = value.multiply(point).add(polynomial.coefficient(power).shiftLeft(bits * (degree - power)));
        }
        meter.spend((long) (degree * Meter.multiplication(value.bitLength(), point.bitLength())));
        return value.signum() == 0 ? ZERO : value.divide(slope);
    }

    /** Returns no more than the root, in the units of {@link #upper}. */
    BigInteger lower() {
        return upper.subtract(BigInteger.valueOf(polynomial.degree() + 1L));
    }

    /** Returns false only if the root is none of a factor's, since a Newton step on that would overshoot it. */
    boolean mayBeRootOf(Polynomial factor, Meter meter) {
        return upper.subtract(newtonStep(factor, upper, bits, meter)).compareTo(lower()) >= 0;
    }

    /** Returns the root to 40 decimals, or with no decimals if it is an integer. */
    BigDecimal toDecimal() {
        BigInteger floor = upper.shiftRight(bits);
        return floor.shiftLeft(bits).compareTo(lower()) >= 0 && polynomial.hasRoot(floor)
                ? new BigDecimal(floor)
                : new BigDecimal(upper).divide(new BigDecimal(ONE.shiftLeft(bits)), DECIMALS, RoundingMode.HALF_EVEN);
    }
}
