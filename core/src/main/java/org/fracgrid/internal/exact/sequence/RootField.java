package org.fracgrid.internal.exact.sequence;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.LimitValue;
import org.jspecify.annotations.Nullable;

/**
 * Exact arithmetic with the growth rate r of a positive sequence. An <em>element</em> is an integer polynomial in r of
 * lower degree than r's minimal polynomial, so it is 0 only if all its coefficients are. For one thread.
 */
final class RootField {
    private final Polynomial minimal;
    private final Meter meter;
    private LargestRoot root;
    // Bounds on the powers of r, in the units of the root's enclosure.
    private BigInteger[] lowerPowers = {};
    private BigInteger[] upperPowers = {};
    private BigInteger latestRadicand = ZERO;

    RootField(Recurrence positive, Meter meter) {
        this.meter = meter;
        IntegerRoots roots = IntegerRoots.of(positive, meter);
        BigInteger bound = positive.rootBound();
        minimal = roots.areAll() || roots.largestSize().equals(bound)
                ? Polynomial.withRoots(roots.largestSize())
                : minimalPolynomial(roots, bound, meter);
        root = LargestRoot.of(minimal, bound, meter);
        if (degree() == 2) {
            latestRadicand = Surd.rootOf(minimal.coefficients(), ZERO).radicand();
        }
    }

    private static Polynomial minimalPolynomial(IntegerRoots roots, BigInteger bound, Meter meter) {
        Polynomial simple = Prover.withoutRepeatedRoots(roots.rest(), bound, meter);
        Polynomial largestInteger = Polynomial.withRoots(roots.largestSize());
        List<Polynomial> candidates = new ArrayList<>(Factoring.irreducibleFactors(simple, meter));
        candidates.add(largestInteger);
        for (LargestRoot root = LargestRoot.of(simple.times(largestInteger), bound, meter);
                ;
                root = root.refined(meter)) {
            LargestRoot enclosed = root;
            candidates.removeIf(factor -> !enclosed.mayBeRootOf(factor, meter));
            if (candidates.size() == 1) {
                return candidates.get(0);
            }
        }
    }

    Polynomial minimalPolynomial() {
        return minimal;
    }

    int degree() {
        return minimal.degree();
    }

    /** Returns r to a power. */
    BigInteger[] power(int exponent) {
        return minimal.remainderOfPower(exponent, null, meter);
    }

    BigInteger[] multiply(BigInteger[] left, BigInteger[] right) {
        meter.spend((long)
                (2.0 * degree() * degree() * Meter.multiplication(Vectors.maxBits(left), Vectors.maxBits(right))));
        return minimal.remainderOf(Polynomial.convolved(left, right, 2 * degree() - 1));
    }

    /** Returns the ratio of two elements, of which the second is not 0, in each form that it has. */
    LimitValue ratio(BigInteger[] above, BigInteger[] below) {
        int pivot = firstNonzero(below);
        if (Vectors.isZero(eliminate(above, below, pivot))) {
            return LimitValue.of(new Fraction(above[pivot], below[pivot]));
        }
        Surd quadratic = degree() % 2 == 0 ? quadratic(above, below) : null;
        return new LimitValue(
                Optional.empty(), Optional.ofNullable(quadratic).map(Surd::toString), irrationalDecimal(above, below));
    }

    private static int firstNonzero(BigInteger[] element) {
        int index = 0;
        while (element[index].signum() == 0) {
            index++;
        }
        return index;
    }

    /** Returns other[pivot] * element - element[pivot] * other, which is 0 at the pivot. */
    private static BigInteger[] eliminate(BigInteger[] element, BigInteger[] other, int pivot) {
        return combine(other[pivot], element, element[pivot].negate(), other);
    }

    private static BigInteger[] combine(BigInteger a, BigInteger[] left, BigInteger b, BigInteger[] right) {
        BigInteger[] sum = new BigInteger[left.length];
        Arrays.setAll(sum, i -> a.multiply(left[i]).add(b.multiply(right[i])));
        return sum;
    }

    /** An irrational u/v is quadratic exactly if a u^2 + b uv + c v^2 = 0 for some integers. */
    private @Nullable Surd quadratic(BigInteger[] u, BigInteger[] v) {
        BigInteger[] uu = multiply(u, u);
        BigInteger[] uv = multiply(u, v);
        BigInteger[] vv = multiply(v, v);
        int first = firstNonzero(vv);
        BigInteger[] squareLeft = eliminate(uu, vv, first);
        BigInteger[] productLeft = eliminate(uv, vv, first);
        int second = firstNonzero(productLeft);
        if (!Vectors.isZero(eliminate(squareLeft, productLeft, second))) {
            return null;
        }
        BigInteger a = productLeft[second].multiply(vv[first]);
        BigInteger b = squareLeft[second].multiply(vv[first]).negate();
        BigInteger c = squareLeft[second].multiply(uv[first]).subtract(productLeft[second].multiply(uu[first]));
        BigInteger common = a.gcd(b).gcd(c);
        Surd plus =
                Surd.rootOf(new BigInteger[] {c.divide(common), b.divide(common), a.divide(common)}, latestRadicand);
        latestRadicand = plus.radicand();
        // The square root in the quadratic formula is 2a u/v + b.
        return signum(combine(a.shiftLeft(1), u, b, v)) == signum(v) ? plus : plus.conjugate();
    }

    private int signum(BigInteger[] nonzero) {
        return encloseAwayFromZero(nonzero)[0].signum();
    }

    private BigInteger[] encloseAwayFromZero(BigInteger[] element) {
        BigInteger[] bounds = enclose(element);
        while (bounds[0].signum() * bounds[1].signum() <= 0) {
            refine();
            bounds = enclose(element);
        }
        return bounds;
    }

    /** An irrational number is no tie, so all numbers near enough to it round alike. */
    private BigDecimal irrationalDecimal(BigInteger[] above, BigInteger[] below) {
        while (true) {
            List<BigDecimal> corners = new ArrayList<>();
            BigInteger[] divisors = encloseAwayFromZero(below);
            for (BigInteger dividend : enclose(above)) {
                for (BigInteger divisor : divisors) {
                    corners.add(new BigDecimal(dividend)
                            .divide(new BigDecimal(divisor), LimitValue.DECIMALS, RoundingMode.HALF_EVEN));
                }
            }
            if (corners.stream().distinct().count() == 1) {
                return corners.get(0);
            }
            refine();
        }
    }

    private void refine() {
        root = root.refined(meter);
        lowerPowers = new BigInteger[0];
    }

    /** Returns a lower and an upper bound on an element. */
    private BigInteger[] enclose(BigInteger[] element) {
        if (lowerPowers.length == 0) {
            lowerPowers = powers(root.lower(), ZERO);
            upperPowers = powers(root.upper(), ONE);
        }
        BigInteger[] bounds = {ZERO, ZERO};
        for (int i = 0; i < element.length; i++) {
            boolean positive = element[i].signum() > 0;
            bounds[0] = bounds[0].add(element[i].multiply((positive ? lowerPowers : upperPowers)[i]));
            bounds[1] = bounds[1].add(element[i].multiply((positive ? upperPowers : lowerPowers)[i]));
        }
        meter.spend((long) (2 * degree() * Meter.multiplication(Vectors.maxBits(element), root.bits())));
        return bounds;
    }

    private BigInteger[] powers(BigInteger base, BigInteger rounding) {
        BigInteger[] powers = new BigInteger[degree()];
        powers[0] = ONE.shiftLeft(root.bits());
        for (int i = 1; i < powers.length; i++) {
            powers[i] = powers[i - 1].multiply(base).shiftRight(root.bits()).add(rounding);
        }
        return powers;
    }
}
