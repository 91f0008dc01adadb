package org.fracgrid.internal.exact.transform;

import java.math.BigInteger;
import java.util.Arrays;

/**
 * Multiplies polynomials by a fixed one with a number-theoretic transform. The result is exact while its coefficients are below
 * the prime, about 4*10^18. Roots of unity are kept times 2^64, so that Montgomery's product with one is a plain residue.
 */
public final class Convolution {
    private static final long PRIME = (29L << 57) + 1;
    private static final BigInteger BIG_PRIME = BigInteger.valueOf(PRIME);
    private static final BigInteger PRIMITIVE_ROOT = BigInteger.valueOf(3);
    // The inverse of 1 + t modulo 2^64 is 1 - t, since t^2 is 0 there.
    private static final long PRIME_INVERSE = 2 - PRIME;

    // Entry h + i is the i-th power of a root of unity of order 2h.
    private final long[] roots;
    private final long[] transformed;

    /** The factor's length is a power of 2. */
    public Convolution(long[] factor) {
        this(factor, 2 * factor.length);
    }

    private Convolution(long[] factor, int length) {
        roots = new long[length];
        long root = shifted(PRIMITIVE_ROOT.modPow(BigInteger.valueOf((PRIME - 1) / length), BIG_PRIME));
        roots[length / 2] = shifted(BigInteger.ONE);
        for (int i = length / 2 + 1; i < length; i++) {
            roots[i] = multiply(roots[i - 1], root);
        }
        for (int i = length / 2 - 1; i > 0; i--) {
            roots[i] = roots[2 * i];
        }
        transformed = Arrays.copyOf(factor, length);
        forward(transformed);
        // This undoes both the length that going back multiplies by, and the two products' divisions by 2^64.
        long scale = shifted(BigInteger.valueOf(length).modInverse(BIG_PRIME).shiftLeft(Long.SIZE));
        for (int i = 0; i < length; i++) {
            transformed[i] = multiply(transformed[i], scale);
        }
    }

    /**
     * Returns the product modulo x^n - 1 of two polynomials of length n, a power of 2 from 2 on. Coefficients may be negative, and
     * the product's must be smaller in size than 2^60.
     */
    public static long[] cyclic(long[] left, long[] right) {
        long[] product = new Convolution(residues(left), left.length).of(residues(right));
        for (int i = 0; i < product.length; i++) {
            product[i] -= product[i] > PRIME / 2 ? PRIME : 0;
        }
        return product;
    }

    private static long[] residues(long[] values) {
        long[] residues = new long[values.length];
        for (int i = 0; i < values.length; i++) {
            residues[i] = residue(values[i]);
        }
        return residues;
    }

    private static long shifted(BigInteger value) {
        return value.shiftLeft(Long.SIZE).mod(BIG_PRIME).longValue();
    }

    /** Returns the product with a polynomial that is no longer than the factor, in twice the factor's length. */
    public long[] of(long[] other) {
        long[] values = Arrays.copyOf(other, transformed.length);
        forward(values);
        for (int i = 0; i < values.length; i++) {
            values[i] = multiply(values[i], transformed[i]);
        }
        // The same roots again give the inverse transform in reverse order.
        for (int half = 1; half < values.length; half *= 2) {
            for (int start = 0; start < values.length; start += 2 * half) {
                joinHalves(values, start, half);
            }
        }
        for (int i = 1, j = values.length - 1; i < j; i++, j--) {
            long swapped = values[i];
            values[i] = values[j];
            values[j] = swapped;
        }
        return values;
    }

    /** Leaves the values in the order of their reversed bits, which is what going back takes. */
    private void forward(long[] values) {
        for (int half = values.length / 2; half > 0; half /= 2) {
            for (int start = 0; start < values.length; start += 2 * half) {
                splitHalves(values, start, half);
            }
        }
    }

    private void splitHalves(long[] values, int start, int half) {
        for (int i = 0; i < half; i++) {
            long low = values[start + i];
            long high = values[start + half + i];
            values[start + i] = residue(low + high - PRIME);
            values[start + half + i] = multiply(low - high, roots[half + i]);
        }
    }

    private void joinHalves(long[] values, int start, int half) {
        for (int i = 0; i < half; i++) {
            long low = values[start + i];
            long high = multiply(values[start + half + i], roots[half + i]);
            values[start + i] = residue(low + high - PRIME);
            values[start + half + i] = residue(low - high);
        }
    }

    /** Returns left * right / 2^64 modulo the prime, for factors smaller in size than it. */
    private static long multiply(long left, long right) {
        return residue(Math.multiplyHigh(left, right) - Math.multiplyHigh(left * right * PRIME_INVERSE, PRIME));
    }

    /** The value is from minus the prime to less than it. */
    private static long residue(long value) {
        return value + (value >> (Long.SIZE - 1) & PRIME);
    }
}
