package org.fracgrid.internal.question.fourier;

import java.math.BigInteger;

/** A fraction of a full turn, in 128 bits. Whole turns overflow and are gone. */
record Turn(long high, long low) {
    static final Turn NONE = new Turn(0, 0);

    private static final int KEPT_BITS = 3 * Long.SIZE;
    private static final int QUARTER_BITS = Long.SIZE - 2;
    private static final double RADIANS_PER_UNIT = Math.scalb(Math.PI / 2, -QUARTER_BITS);

    /** The residue is from 0 to less than the period. */
    static Turn of(BigInteger residue, BigInteger period) {
        int dropped = Math.max(0, period.bitLength() - KEPT_BITS);
        BigInteger bits = residue.shiftRight(dropped).shiftLeft(2 * Long.SIZE).divide(period.shiftRight(dropped));
        return new Turn(bits.shiftRight(Long.SIZE).longValue(), bits.longValue());
    }

    Turn plus(Turn other) {
        long sum = low + other.low;
        return new Turn(high + other.high + (Long.compareUnsigned(sum, low) < 0 ? 1 : 0), sum);
    }

    /** The factor is not negative. */
    Turn times(long factor) {
        long carry = Math.multiplyHigh(low, factor) + (low < 0 ? factor : 0);
        return new Turn(high * factor + carry, low * factor);
    }

    /** Stores exp(-2 pi i this). Quarter turns are taken out first, so they give exactly 0 and 1. */
    void store(Row row, int index) {
        long rounded = high + (low < 0 ? 1 : 0);
        int quarters = (int) ((rounded + (1L << (QUARTER_BITS - 1))) >>> QUARTER_BITS);
        double angle = RADIANS_PER_UNIT * (double) (rounded - ((long) quarters << QUARTER_BITS));
        double cos = Math.cos(angle);
        double sin = Math.sin(angle);
        double sign = quarters < 2 ? 1 : -1;
        row.real[index] = sign * (quarters % 2 == 0 ? cos : -sin);
        row.imaginary[index] = -sign * (quarters % 2 == 0 ? sin : cos);
    }
}
