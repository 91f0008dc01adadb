package org.fracgrid.internal.exact.base;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;

/** Natural logarithms and their inverse, to more digits than a double has, so that twelve decimals round correctly. */
public final class Logarithms {
    public static final MathContext PRECISION = new MathContext(50);

    private Logarithms() {}

    /** Returns the logarithm of a positive integer of any size, to double precision. */
    public static double approximate(BigInteger value) {
        int dropped = Math.max(0, value.bitLength() - Long.SIZE);
        return Math.log(value.shiftRight(dropped).doubleValue()) + dropped * Math.log(2);
    }

    public static BigDecimal log(long value) {
        return log(BigDecimal.valueOf(value));
    }

    /** Newton's method on {@link #exp}; each round doubles the 15 digits of the first guess. */
    public static BigDecimal log(BigDecimal value) {
        BigDecimal result = BigDecimal.valueOf(Math.log(value.doubleValue()));
        for (int round = 0; round < 2; round++) {
            result = result.add(value.divide(exp(result), PRECISION).subtract(BigDecimal.ONE), PRECISION);
        }
        return result;
    }

    /** The power series, for an exponent from about 0 to 50. */
    public static BigDecimal exp(BigDecimal exponent) {
        BigDecimal negligible = BigDecimal.ONE.movePointLeft(PRECISION.getPrecision());
        BigDecimal sum = BigDecimal.ONE;
        BigDecimal term = BigDecimal.ONE;
        for (int index = 1; term.abs().compareTo(negligible) > 0; index++) {
            term = term.multiply(exponent).divide(BigDecimal.valueOf(index), PRECISION);
            sum = sum.add(term, PRECISION);
        }
        return sum;
    }
}
