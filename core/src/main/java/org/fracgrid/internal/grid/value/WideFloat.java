package org.fracgrid.internal.grid.value;

import java.math.BigInteger;

/**
 * The number (high + low) * 2^exponent, to 79 bits and at any size. Unless it is 0, high is from 1 to 2 in size. It has 26 bits, so the
 * product of two is exact, and a product of wide floats is rounded only once that matters.
 */
record WideFloat(double high, double low, int exponent) {
    private static final int HIGH_BITS = 26;
    private static final int QUOTIENT_BITS = 100;
    private static final int KEPT_BITS = 160;

    /** The denominator is positive. */
    static WideFloat of(BigInteger numerator, BigInteger denominator) {
        if (numerator.signum() == 0) {
            return new WideFloat(0, 0, 0);
        }
        BigInteger size = numerator.abs();
        int up = KEPT_BITS + QUOTIENT_BITS - size.bitLength();
        int down = KEPT_BITS - denominator.bitLength();
        BigInteger quotient = size.shiftLeft(up).divide(denominator.shiftLeft(down));
        int lead = quotient.bitLength() - 1;
        BigInteger high = quotient.shiftRight(lead + 1 - HIGH_BITS).shiftLeft(lead + 1 - HIGH_BITS);
        double unit = Math.scalb((double) numerator.signum(), -lead);
        return new WideFloat(high.doubleValue() * unit, quotient.subtract(high).doubleValue() * unit, lead - up + down);
    }

    /** Multiplies two numbers, each given by its halves. Adding 0 turns -0 into 0. */
    static double product(double high, double low, double otherHigh, double otherLow) {
        return high * otherHigh + (high * otherLow + low * (otherHigh + otherLow)) + 0.0;
    }
}
