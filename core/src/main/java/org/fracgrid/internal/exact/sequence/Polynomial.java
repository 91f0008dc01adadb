package org.fracgrid.internal.exact.sequence;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collections;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.exact.work.Meter;
import org.jspecify.annotations.Nullable;

/**
 * A monic polynomial with integer coefficients. What a division by it leaves is a plain vector of {@link #degree} numbers.
 *
 * @param coefficients in rising powers; the array is never changed
 */
public record Polynomial(BigInteger[] coefficients) {
    public Polynomial {
        assert coefficients[coefficients.length - 1].equals(ONE);
    }

    static Polynomial withRoots(BigInteger... roots) {
        BigInteger[] product = {ONE};
        for (BigInteger root : roots) {
            product = convolved(product, new BigInteger[] {root.negate(), ONE}, product.length + 1);
        }
        return new Polynomial(product);
    }

    public int degree() {
        return coefficients.length - 1;
    }

    BigInteger coefficient(int power) {
        return coefficients[power];
    }

    BigInteger[] falling() {
        BigInteger[] falling = coefficients.clone();
        Collections.reverse(Arrays.asList(falling));
        return falling;
    }

    int bits() {
        return Vectors.maxBits(coefficients);
    }

    BigInteger at(BigInteger point) {
        BigInteger value = ZERO;
        for (int power = degree(); power >= 0; power--) {
            value = value.multiply(point).add(coefficients[power]);
        }
        return value;
    }

    BigInteger slopeAt(BigInteger point) {
        BigInteger slope = ZERO;
        for (int power = degree(); power > 0; power--) {
            slope = slope.multiply(point).add(coefficients[power].multiply(BigInteger.valueOf(power)));
        }
        return slope;
    }

    boolean hasRoot(BigInteger point) {
        return at(point).signum() == 0;
    }

    Polynomial times(Polynomial other) {
        return new Polynomial(convolved(coefficients, other.coefficients, degree() + other.degree() + 1));
    }

    /** Returns the lowest coefficients of the product of any two lists of coefficients. */
    static BigInteger[] convolved(BigInteger[] left, BigInteger[] right, int length) {
        BigInteger[] product = Vectors.zeros(length);
        for (int i = 0; i < left.length; i++) {
            for (int j = 0; j < right.length && i + j < length; j++) {
                product[i + j] = product[i + j].add(left[i].multiply(right[j]));
            }
        }
        return product;
    }

    /** Returns the quotient, or null if there is a remainder. */
    @Nullable
    Polynomial dividedBy(Polynomial divisor) {
        BigInteger[] work = coefficients.clone();
        divisor.divideInPlace(work, null);
        int split = Math.min(divisor.degree(), work.length);
        return Vectors.isZero(Arrays.copyOf(work, split))
                ? new Polynomial(Arrays.copyOfRange(work, split, work.length))
                : null;
    }

    /** Returns how often a factor of positive degree divides this. */
    int multiplicity(Polynomial factor) {
        int times = 0;
        for (Polynomial rest = dividedBy(factor); rest != null; rest = rest.dividedBy(factor)) {
            times++;
        }
        return times;
    }

    /** Returns what this leaves of a list of no fewer coefficients than its degree. */
    BigInteger[] remainderOf(BigInteger[] dividend) {
        BigInteger[] work = dividend.clone();
        divideInPlace(work, null);
        return Arrays.copyOf(work, degree());
    }

    /** Leaves the remainder in the low coefficients, and the quotient above it. */
    private void divideInPlace(BigInteger[] work, @Nullable BigInteger modulus) {
        int degree = degree();
        BigInteger[] divisor = Vectors.reduce(coefficients.clone(), modulus);
        for (int top = work.length - 1; top >= degree; top--) {
            work[top] = Vectors.reduce(work[top], modulus);
            for (int i = 0; i < degree; i++) {
                work[top - degree + i] = work[top - degree + i].subtract(work[top].multiply(divisor[i]));
            }
        }
    }

    /** Returns what this leaves of x^exponent. The degree must be positive. */
    BigInteger[] remainderOfPower(long exponent, @Nullable BigInteger modulus, Meter meter) {
        int degree = degree();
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
            divideInPlace(square, modulus);
            power = Vectors.reduce(Arrays.copyOf(square, degree), modulus);
        }
        return power;
    }
}
