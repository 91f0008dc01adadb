package org.fracgrid.internal.exact.sequence;

import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.Arrays;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.exact.work.Meter;
import org.jspecify.annotations.Nullable;

/**
 * A sequence given by a monic polynomial q of the shift, with {@code sum q[i] a(n+i) = 0} for all n from 0.
 *
 * @param polynomial a factor x^t means that the first t terms follow no law
 * @param first as many terms as the polynomial's degree
 * @param rootBound no root is larger
 */
public record Recurrence(Polynomial polynomial, BigInteger[] first, BigInteger rootBound) {
    private static final double PRODUCTS_PER_SQUARE = 1.5;
    private static final double PRODUCTS_PER_REMAINDER = 4;
    // A power, its square of twice the length, and the middle terms.
    private static final double NUMBERS_PER_COEFFICIENT = 4;

    public int order() {
        return first.length;
    }

    /** Returns how many first terms follow no law. */
    public int irregularTerms() {
        int count = 0;
        while (polynomial.coefficient(count).signum() == 0) {
            count++;
        }
        return count;
    }

    /** Returns the polynomial without its roots at 0. */
    public Polynomial regularPolynomial() {
        return new Polynomial(Arrays.copyOfRange(polynomial.coefficients(), irregularTerms(), order() + 1));
    }

    /** Returns the numerator of the generating function whose denominator is the reversed {@link #regularPolynomial}. Zero is one 0. */
    public BigInteger[] numerator() {
        BigInteger[] product = Polynomial.convolved(first, regularPolynomial().falling(), Math.max(1, order()));
        int length = product.length;
        while (length > 1 && product[length - 1].signum() == 0) {
            length--;
        }
        return Arrays.copyOf(product, length);
    }

    Recurrence after(BigInteger[] earlier) {
        return new Recurrence(
                new Polynomial(Vectors.concat(Vectors.zeros(earlier.length), polynomial.coefficients())),
                Vectors.concat(earlier, first),
                rootBound);
    }

    public BigInteger[] terms(int count, Meter meter) {
        return terms(count, null, meter);
    }

    private BigInteger[] terms(int count, @Nullable BigInteger modulus, Meter meter) {
        BigInteger[] terms = Vectors.reduce(Arrays.copyOf(first, Math.min(count, order())), modulus);
        terms = Arrays.copyOf(terms, count);
        BigInteger[] law = Vectors.reduce(polynomial.coefficients().clone(), modulus);
        int lawBits = Vectors.maxBits(law);
        for (int index = order(); index < count; index++) {
            BigInteger sum = ZERO;
            for (int i = 0; i < order(); i++) {
                sum = sum.subtract(law[i].multiply(terms[index - order() + i]));
            }
            terms[index] = Vectors.reduce(sum, modulus);
            meter.spend((long) (order() * Meter.multiplication(lawBits, sum.bitLength())));
        }
        return terms;
    }

    /** Returns some consecutive terms, no fewer than the order, moved on by one. */
    BigInteger[] slide(BigInteger[] window, Meter meter) {
        BigInteger[] next = Arrays.copyOfRange(window, 1, window.length + 1);
        next[window.length - 1] = Vectors.dot(
                        Arrays.copyOfRange(window, window.length - order(), window.length), polynomial.coefficients())
                .negate();
        meter.spend((long) (order() * Meter.multiplication(polynomial.bits(), Vectors.maxBits(window))));
        return next;
    }

    /** Returns the minimal recurrence of what a polynomial of the shift leaves of this sequence. */
    Recurrence leftBy(Polynomial shifts, Meter meter) {
        BigInteger[] other = shifts.coefficients();
        BigInteger[] terms = terms(order() + other.length, meter);
        BigInteger[] left = new BigInteger[order()];
        Arrays.setAll(left, index -> Vectors.dot(other, Arrays.copyOfRange(terms, index, index + other.length)));
        return Prover.minimal(new Recurrence(polynomial, left, rootBound), meter);
    }

    /** Returns the steps of {@link #at}. A round squares a polynomial, for half of order^2 products, and then divides it. */
    double cost(long index, @Nullable BigInteger modulus) {
        double squares = (double) order() * order();
        if (modulus != null) {
            double rounds = Long.SIZE - Long.numberOfLeadingZeros(index);
            return rounds
                    * (PRODUCTS_PER_SQUARE * squares + PRODUCTS_PER_REMAINDER * order())
                    * Meter.multiplication(modulus.bitLength(), modulus.bitLength());
        }
        double bits = bitsAt(index);
        return squares
                        * (Meter.multiplication(bits / 4, bits / 4)
                                + 2 * Meter.multiplication(bits / 2, polynomial.bits()))
                + order() * Meter.multiplication(bits / 2, bits / 2);
    }

    private double bitsAt(long index) {
        return (double) index * Prover.bits(rootBound);
    }

    /**
     * Returns a far term. With r = x^h mod q, a(h + j) is the sum of r[i] a(i + j). Using that twice with half the index
     * spares the last squaring, which would cost more than all the others. q is monic, so any modulus works.
     */
    BigInteger at(long index, @Nullable BigInteger modulus, Meter meter) {
        if (order() == 0) {
            return ZERO;
        }
        meter.expect(cost(index, modulus));
        meter.hold(NUMBERS_PER_COEFFICIENT
                * order()
                * (modulus == null ? bitsAt(index) / 2 : 2.0 * modulus.bitLength())
                / Byte.SIZE);
        BigInteger[] half = polynomial.remainderOfPower(index / 2, modulus, meter);
        BigInteger[] terms = terms(2 * order(), modulus, meter);
        BigInteger[] middle = new BigInteger[order()];
        for (int j = 0; j < order(); j++) {
            int from = j + (int) (index % 2);
            middle[j] = Vectors.reduce(Vectors.dot(half, Arrays.copyOfRange(terms, from, from + order())), modulus);
            meter.spend(order() * Meter.addition(middle[j].bitLength()));
        }
        return Vectors.reduce(Vectors.dot(half, middle), modulus);
    }
}
