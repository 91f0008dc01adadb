package org.fracgrid.internal.sequence;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import org.fracgrid.internal.base.Logarithms;
import org.fracgrid.internal.base.Vectors;
import org.fracgrid.internal.work.Meter;
import org.fracgrid.model.Fraction;
import org.jspecify.annotations.Nullable;

/** How a sequence behaves far out. Both answers need its minimal recurrence. */
public final class Asymptotics {
    private static final int FRACTION_BITS = 112;

    private Asymptotics() {}

    /**
     * Returns the limit of a(n) / base^n for a sequence that is at most a constant times base^n, or null if there is none.
     *
     * <p>The limit fails exactly if a root other than the base is as large. Such a root is the base times a root of unity
     * (Perron-Frobenius), whose order is the period of some class of symbols.
     */
    public static @Nullable Fraction limit(
            Recurrence recurrence, IntegerRoots roots, int base, int longestPeriod, Meter meter) {
        if (roots.multiplicities().containsKey(-base)
                || hasRootOfUnity(Polynomials.scaled(roots.rest(), base), longestPeriod, meter)) {
            return null;
        }
        if (!roots.multiplicities().containsKey(base)) {
            return new Fraction(ZERO, ONE);
        }
        ClosedForm part = ClosedForm.partOf(recurrence, base, 1, meter);
        return new Fraction(requireNonNull(part.polynomials().get(base))[0], part.denominator());
    }

    private static boolean hasRootOfUnity(BigInteger[] polynomial, int longestPeriod, Meter meter) {
        BigInteger[][] cyclotomic = new BigInteger[longestPeriod + 1][];
        for (int period = 1; period <= longestPeriod && polynomial.length > 1; period++) {
            BigInteger[] factor = Vectors.zeros(period + 1);
            factor[0] = ONE.negate();
            factor[period] = ONE;
            for (int divisor = 1; divisor < period; divisor++) {
                if (period % divisor == 0) {
                    factor = requireNonNull(Polynomials.divideExactly(factor, cyclotomic[divisor]));
                }
            }
            cyclotomic[period] = factor;
            BigInteger[] wrapped = Vectors.zeros(period);
            for (int power = 0; power < polynomial.length; power++) {
                Vectors.addTimes(wrapped, power % period, polynomial[power], 1);
            }
            meter.spend((polynomial.length + (long) period * period) * Meter.addition(Vectors.maxBits(wrapped)));
            if (Polynomials.divideExactly(wrapped, factor) != null) {
                return true;
            }
        }
        return false;
    }

    /** Returns the size of the largest root, to 25 decimals or better. */
    public static BigDecimal growthRate(Recurrence recurrence, IntegerRoots roots, boolean signed, Meter meter) {
        int largest = roots.largestSize();
        if (roots.areAll() || largest == recurrence.rootBound()) {
            return BigDecimal.valueOf(largest);
        }
        if (!signed) {
            return largestRealRoot(
                    Polynomials.multiply(roots.rest(), Polynomials.linear(largest)), recurrence.rootBound(), meter);
        }
        // The squared terms are not negative. Their roots are products of two of these.
        int regular = recurrence.order() - recurrence.irregularTerms();
        int count = meter.arrayLength(
                2.0 * recurrence.irregularTerms() + regular * (regular + 1.0), regular * regular + 64);
        BigInteger[] squares = recurrence.terms(count, meter);
        Arrays.setAll(squares, i -> squares[i].pow(2));
        long bound = (long) recurrence.rootBound() * recurrence.rootBound();
        BigInteger[] polynomial = Prover.minimal(squares, (double) bound, Integer.MAX_VALUE, meter)
                .regularPolynomial();
        return largestRealRoot(polynomial, bound, meter).sqrt(Logarithms.PRECISION);
    }

    /**
     * For terms that are not negative, the largest size is itself a root (Pringsheim). To the right of it every root z
     * adds Re 1/(x - z) > 0 to q'/q, so a Newton step never overshoots, and covers at least 1/degree of the way.
     */
    private static BigDecimal largestRealRoot(BigInteger[] polynomial, long bound, Meter meter) {
        int degree = polynomial.length - 1;
        BigInteger point = BigInteger.valueOf(bound).shiftLeft(FRACTION_BITS);
        BigInteger step;
        do {
            BigInteger value = ZERO;
            BigInteger slope = ZERO;
            for (int power = degree; power >= 0; power--) {
                slope = slope.multiply(point).add(value);
                value = value.multiply(point).add(polynomial[power].shiftLeft(FRACTION_BITS * (degree - power)));
            }
            meter.spend((long) (degree * Meter.multiplication(value.bitLength(), point.bitLength())));
            step = value.signum() == 0 ? ZERO : value.divide(slope);
            point = point.subtract(step);
        } while (step.signum() > 0);
        return new BigDecimal(point).divide(new BigDecimal(ONE.shiftLeft(FRACTION_BITS)), Logarithms.PRECISION);
    }
}
