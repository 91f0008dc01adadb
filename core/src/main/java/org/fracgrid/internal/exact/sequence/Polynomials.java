package org.fracgrid.internal.exact.sequence;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collections;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.exact.work.Meter;
import org.jspecify.annotations.Nullable;

/** Integer polynomials as arrays of coefficients in rising powers. */
final class Polynomials {
    private Polynomials() {}

    static BigInteger evaluate(BigInteger[] polynomial, BigInteger point) {
        BigInteger value = ZERO;
        for (int i = polynomial.length - 1; i >= 0; i--) {
            value = value.multiply(point).add(polynomial[i]);
        }
        return value;
    }

    static BigInteger[] linear(BigInteger root) {
        return new BigInteger[] {root.negate(), ONE};
    }

    static void addMultiple(BigInteger[] sum, BigInteger factor, BigInteger[] vector, Meter meter) {
        if (factor.signum() != 0) {
            for (int i = 0; i < sum.length; i++) {
                sum[i] = sum[i].add(factor.multiply(vector[i]));
            }
            meter.spend((long) (sum.length * Meter.multiplication(factor.bitLength(), Vectors.maxBits(vector))));
        }
    }

    /** Returns the lowest coefficients of a product. */
    static BigInteger[] multiply(BigInteger[] left, BigInteger[] right, int length) {
        BigInteger[] product = Vectors.zeros(length);
        for (int i = 0; i < left.length; i++) {
            for (int j = 0; j < right.length && i + j < length; j++) {
                product[i + j] = product[i + j].add(left[i].multiply(right[j]));
            }
        }
        return product;
    }

    static BigInteger[] multiply(BigInteger[] left, BigInteger[] right) {
        return multiply(left, right, left.length + right.length - 1);
    }

    /** Returns the quotient by a monic polynomial, or null if there is a remainder. */
    static BigInteger @Nullable [] divideExactly(BigInteger[] dividend, BigInteger[] divisor) {
        int degree = divisor.length - 1;
        BigInteger[] work = dividend.clone();
        divideInPlace(work, divisor, null);
        int split = Math.min(degree, work.length);
        return Vectors.isZero(Arrays.copyOf(work, split)) ? Arrays.copyOfRange(work, split, work.length) : null;
    }

    /** Returns the remainder by a monic polynomial, with as many coefficients as its degree; the dividend has no fewer. */
    static BigInteger[] remainder(BigInteger[] dividend, BigInteger[] divisor) {
        BigInteger[] work = dividend.clone();
        divideInPlace(work, divisor, null);
        return Arrays.copyOf(work, divisor.length - 1);
    }

    /** Returns how often a monic polynomial of positive degree divides another. */
    static int multiplicity(BigInteger[] polynomial, BigInteger[] factor) {
        int times = 0;
        for (BigInteger[] rest = divideExactly(polynomial, factor); rest != null; rest = divideExactly(rest, factor)) {
            times++;
        }
        return times;
    }

    /** Leaves the remainder in the low coefficients, and the quotient above it. */
    private static void divideInPlace(BigInteger[] work, BigInteger[] divisor, @Nullable BigInteger modulus) {
        int degree = divisor.length - 1;
        for (int top = work.length - 1; top >= degree; top--) {
            work[top] = Vectors.reduce(work[top], modulus);
            for (int i = 0; i < degree; i++) {
                work[top - degree + i] = work[top - degree + i].subtract(work[top].multiply(divisor[i]));
            }
        }
    }

    /** Returns x^exponent modulo a monic polynomial of positive degree. */
    static BigInteger[] powerOfX(long exponent, BigInteger[] monic, @Nullable BigInteger modulus, Meter meter) {
        int degree = monic.length - 1;
        BigInteger[] divisor = Vectors.reduce(monic.clone(), modulus);
        BigInteger[] power = Vectors.zeros(degree);
        power[0] = ONE;
        for (long bit = Long.highestOneBit(exponent); bit != 0; bit >>= 1) {
            int shift = (exponent & bit) != 0 ? 1 : 0;
            BigInteger[] square = Vectors.zeros(2 * degree);
            for (int i = 0; i < degree; i++) {
                square[2 * i + shift] = square[2 * i + shift].add(power[i].multiply(power[i]));
                BigInteger doubled = power[i].shiftLeft(1);
                for (int j = 0; j < i; j++) {
                    square[i + j + shift] = square[i + j + shift].add(doubled.multiply(power[j]));
                }
                meter.spend((long) (i * Meter.multiplication(doubled.bitLength(), doubled.bitLength())));
            }
            divideInPlace(square, divisor, modulus);
            power = Vectors.reduce(Arrays.copyOf(square, degree), modulus);
        }
        return power;
    }

    static BigInteger[] reversed(BigInteger[] polynomial) {
        BigInteger[] result = polynomial.clone();
        Collections.reverse(Arrays.asList(result));
        return result;
    }
}
