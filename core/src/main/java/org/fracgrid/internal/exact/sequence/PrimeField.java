package org.fracgrid.internal.exact.sequence;

import java.math.BigInteger;
import java.util.Arrays;
import org.fracgrid.internal.exact.base.Primes;
import org.fracgrid.internal.exact.work.Meter;

/**
 * Polynomials modulo a prime below 2^31, in rising powers. Coefficients lie from 0 to less than the prime, so a product of
 * two is below 2^62. The top coefficient is never 0, and zero is the empty array.
 */
final class PrimeField {
    static final long[] X = {0, 1};

    private static final int STEPS_PER_PRODUCT = 2;
    private static final int STEPS_PER_REMAINDER = 8;

    private final int prime;
    private final long square;
    private final Meter meter;

    PrimeField(int prime, Meter meter) {
        this.prime = prime;
        this.meter = meter;
        square = (long) prime * prime;
    }

    int prime() {
        return prime;
    }

    long power(long value, long exponent) {
        return Primes.power(value, exponent, prime);
    }

    /** Fermat's little theorem. */
    static long inverse(long value, int prime) {
        return Primes.power(value, prime - 2L, prime);
    }

    /** Returns the residue of each number, zeros at the top included. */
    long[] residues(BigInteger[] numbers) {
        BigInteger modulus = BigInteger.valueOf(prime);
        long[] residues = new long[numbers.length];
        for (int i = 0; i < residues.length; i++) {
            residues[i] = numbers[i].mod(modulus).longValue();
            meter.spend(STEPS_PER_REMAINDER * Meter.addition(numbers[i].bitLength()));
        }
        return residues;
    }

    long[] reduce(Polynomial polynomial) {
        return residues(polynomial.coefficients());
    }

    static long[] trimmed(long[] polynomial) {
        int length = polynomial.length;
        while (length > 0 && polynomial[length - 1] == 0) {
            length--;
        }
        return length == polynomial.length ? polynomial : Arrays.copyOf(polynomial, length);
    }

    /** Returns p(scale * x), for a scale that is not 0. */
    long[] scaled(long[] polynomial, long scale) {
        long[] result = new long[polynomial.length];
        long power = 1;
        for (int i = 0; i < result.length; i++) {
            result[i] = polynomial[i] * power % prime;
            power = power * scale % prime;
        }
        meter.spend(2L * STEPS_PER_REMAINDER * result.length);
        return result;
    }

    long evaluate(long[] polynomial, long point) {
        long value = 0;
        for (int i = polynomial.length - 1; i >= 0; i--) {
            value = (value * point + polynomial[i]) % prime;
        }
        meter.spend((long) STEPS_PER_REMAINDER * polynomial.length);
        return value;
    }

    long[] derivative(long[] polynomial) {
        long[] result = new long[polynomial.length - 1];
        for (int i = 0; i < result.length; i++) {
            result[i] = polynomial[i + 1] * (i + 1) % prime;
        }
        return trimmed(result);
    }

    long[] subtract(long[] left, long[] right) {
        long[] difference = Arrays.copyOf(left, Math.max(left.length, right.length));
        for (int i = 0; i < right.length; i++) {
            difference[i] = Math.floorMod(difference[i] - right[i], prime);
        }
        return trimmed(difference);
    }

    long[] multiply(long[] left, long[] right) {
        long[] product = new long[left.length == 0 || right.length == 0 ? 0 : left.length + right.length - 1];
        for (int i = 0; i < left.length; i++) {
            addTimes(product, i, right, right.length, left[i]);
        }
        reduceInPlace(product);
        return product;
    }

    /** Adds a multiple of a source's first entries to a range. Sums stay below the prime's square, and are not reduced. */
    void addTimes(long[] sums, int from, long[] source, int count, long factor) {
        for (int i = 0; i < count; i++) {
            long sum = sums[from + i] + factor * source[i] - square;
            sums[from + i] = sum + (sum >> (Long.SIZE - 1) & square);
        }
        meter.spend((long) STEPS_PER_PRODUCT * count + STEPS_PER_REMAINDER);
    }

    void reduceInPlace(long[] sums) {
        for (int i = 0; i < sums.length; i++) {
            sums[i] %= prime;
        }
        meter.spend((long) STEPS_PER_REMAINDER * sums.length);
    }

    long[] remainder(long[] dividend, long[] divisor) {
        return trimmed(Arrays.copyOf(divide(dividend, divisor), Math.min(dividend.length, divisor.length - 1)));
    }

    long[] quotient(long[] dividend, long[] divisor) {
        return Arrays.copyOfRange(
                divide(dividend, divisor), Math.min(dividend.length, divisor.length - 1), dividend.length);
    }

    /** Returns the remainder in the low coefficients, and the quotient above it. */
    private long[] divide(long[] dividend, long[] divisor) {
        int degree = divisor.length - 1;
        long inverse = divisor[degree] == 1 ? 1 : inverse(divisor[degree], prime);
        long[] work = dividend.clone();
        for (int top = work.length - 1; top >= degree; top--) {
            work[top] = work[top] % prime * inverse % prime;
            addTimes(work, top - degree, divisor, degree, prime - work[top]);
        }
        reduceInPlace(work);
        return work;
    }

    /** Returns the monic greatest common divisor of two polynomials that are not both zero. */
    long[] gcd(long[] left, long[] right) {
        long[] larger = left;
        long[] smaller = right;
        while (smaller.length > 0) {
            long[] rest = remainder(larger, smaller);
            larger = smaller;
            smaller = rest;
        }
        return monic(larger);
    }

    long[] monic(long[] polynomial) {
        return quotient(polynomial, new long[] {polynomial[polynomial.length - 1]});
    }

    /** Returns the inverse of a polynomial modulo one that is prime to it, by Euclid's algorithm. */
    long[] inverse(long[] value, long[] modulus) {
        long[] larger = modulus;
        long[] smaller = remainder(value, modulus);
        long[] largerMultiple = {};
        long[] smallerMultiple = {1};
        while (smaller.length > 1) {
            long[] multiple = subtract(largerMultiple, multiply(quotient(larger, smaller), smallerMultiple));
            long[] rest = remainder(larger, smaller);
            larger = smaller;
            largerMultiple = smallerMultiple;
            smaller = rest;
            smallerMultiple = multiple;
        }
        return quotient(smallerMultiple, smaller);
    }

    long[] power(long[] base, BigInteger exponent, long[] modulus) {
        long[] result = remainder(new long[] {1}, modulus);
        for (int bit = exponent.bitLength() - 1; bit >= 0; bit--) {
            result = remainder(multiply(result, result), modulus);
            if (exponent.testBit(bit)) {
                result = remainder(multiply(base, result), modulus);
            }
        }
        return result;
    }
}
