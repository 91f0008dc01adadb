package org.fracgrid.internal.sequence;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import org.fracgrid.internal.base.Vectors;
import org.fracgrid.internal.work.Meter;
import org.jspecify.annotations.Nullable;

/**
 * A sum of polynomials in n times integers to the n, over one denominator.
 *
 * @param polynomials by root, in rising powers of n
 */
public record ClosedForm(Map<Integer, BigInteger[]> polynomials, BigInteger denominator) {
    /** Returns the form of the terms after the irregular ones, or null if some root is not an integer. */
    public static @Nullable ClosedForm of(Recurrence recurrence, IntegerRoots roots, Meter meter) {
        if (!roots.areAll()) {
            return null;
        }
        ClosedForm sum = new ClosedForm(Map.of(), ONE);
        for (Map.Entry<Integer, Integer> root : roots.multiplicities().entrySet()) {
            sum = sum.plus(partOf(recurrence, root.getKey(), root.getValue(), meter));
        }
        return sum;
    }

    /**
     * Returns the part p(n) r^n that belongs to one root r of multiplicity m.
     *
     * <p>Let g be the polynomial without that root, and E the shift. g(E) removes all other parts, and leaves
     * r^n g(rE) p(n). In the difference D = E - 1 that is a triangular system for the differences of p, and Newton's
     * formula gives p. Everything is scaled so that each division is exact.
     */
    static ClosedForm partOf(Recurrence recurrence, int root, int multiplicity, Meter meter) {
        int from = recurrence.irregularTerms();
        BigInteger bigRoot = BigInteger.valueOf(root);
        BigInteger[] others = recurrence.regularPolynomial();
        for (int i = 0; i < multiplicity; i++) {
            others = requireNonNull(Polynomials.divideExactly(others, Polynomials.linear(root)));
        }
        BigInteger[] scaled = Polynomials.scaled(others, root);
        BigInteger[] inDifferences = Vectors.zeros(multiplicity);
        for (int i = scaled.length - 1; i >= 0; i--) {
            inDifferences = Polynomials.multiply(inDifferences, Polynomials.linear(-1), multiplicity);
            inDifferences[0] = inDifferences[0].add(scaled[i]);
        }
        BigInteger scale = inDifferences[0].pow(multiplicity);
        BigInteger[] differences = new BigInteger[multiplicity];
        for (int i = 0; i < multiplicity; i++) {
            BigInteger[] terms = Arrays.copyOfRange(recurrence.first(), from + i, from + i + others.length);
            differences[i] = Vectors.dot(others, terms)
                    .multiply(bigRoot.pow(multiplicity - 1 - i))
                    .multiply(scale);
            meter.spend((long) (others.length * Meter.multiplication(scale.bitLength(), Vectors.maxBits(terms))));
        }
        for (int order = 1; order < multiplicity; order++) {
            for (int i = multiplicity - 1; i >= order; i--) {
                differences[i] = differences[i].subtract(differences[i - 1]);
            }
        }
        for (int order = multiplicity - 1; order >= 0; order--) {
            for (int i = 1; order + i < multiplicity; i++) {
                differences[order] = differences[order].subtract(inDifferences[i].multiply(differences[order + i]));
            }
            differences[order] = differences[order].divide(inDifferences[0]);
        }
        return newton(root, differences, from, scale.multiply(bigRoot.pow(from + multiplicity - 1)));
    }

    private static ClosedForm newton(int root, BigInteger[] differences, int from, BigInteger denominator) {
        BigInteger[] polynomial = {differences[differences.length - 1]};
        BigInteger factorial = ONE;
        for (int order = differences.length - 2; order >= 0; order--) {
            factorial = factorial.multiply(BigInteger.valueOf(order + 1L));
            polynomial = Polynomials.multiply(polynomial, Polynomials.linear((long) from + order));
            polynomial[0] = polynomial[0].add(differences[order].multiply(factorial));
        }
        BigInteger whole = denominator.multiply(factorial);
        BigInteger common = whole.abs();
        for (BigInteger coefficient : polynomial) {
            common = common.gcd(coefficient);
        }
        common = whole.signum() < 0 ? common.negate() : common;
        for (int i = 0; i < polynomial.length; i++) {
            polynomial[i] = polynomial[i].divide(common);
        }
        return new ClosedForm(Map.of(root, polynomial), whole.divide(common));
    }

    private ClosedForm plus(ClosedForm other) {
        BigInteger common =
                denominator.divide(denominator.gcd(other.denominator)).multiply(other.denominator);
        Map<Integer, BigInteger[]> both = new LinkedHashMap<>();
        for (ClosedForm form : new ClosedForm[] {this, other}) {
            BigInteger[] factor = {common.divide(form.denominator)};
            for (Map.Entry<Integer, BigInteger[]> part : form.polynomials.entrySet()) {
                both.put(part.getKey(), Polynomials.multiply(part.getValue(), factor));
            }
        }
        return new ClosedForm(both, common);
    }

    BigInteger at(int index, Meter meter) {
        double[] costs = new double[polynomials.size()];
        double total = 0;
        int next = 0;
        for (int root : polynomials.keySet()) {
            double half = index * Math.log(Math.abs(root)) / Math.log(2) / 2;
            costs[next] = Meter.multiplication(half, half);
            total += costs[next++];
        }
        meter.expect(total);
        BigInteger sum = ZERO;
        next = 0;
        for (Map.Entry<Integer, BigInteger[]> part : polynomials.entrySet()) {
            sum = sum.add(BigInteger.valueOf(part.getKey())
                    .pow(index)
                    .multiply(Polynomials.evaluate(part.getValue(), BigInteger.valueOf(index))));
            meter.spend((long) costs[next++]);
        }
        return sum.divide(denominator);
    }
}
