package org.fracgrid.internal.exact.sequence;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import org.fracgrid.internal.exact.base.Logarithms;
import org.fracgrid.internal.exact.work.Meter;

/** How fast a sequence grows. */
public final class Asymptotics {
    private Asymptotics() {}

    /** Returns the size of a minimal recurrence's largest root: with no decimals if it is an integer, or else to 25 or more. */
    public static BigDecimal growthRate(Recurrence recurrence, IntegerRoots roots, boolean signed, Meter meter) {
        BigInteger largest = roots.largestSize();
        if (roots.areAll() || largest.equals(recurrence.rootBound())) {
            return new BigDecimal(largest);
        }
        if (!signed) {
            return LargestRoot.of(roots.rest().times(Polynomial.withRoots(largest)), recurrence.rootBound(), meter)
                    .toDecimal();
        }
        // The squared terms are not negative. Their roots are products of two of these.
        int regular = recurrence.order() - recurrence.irregularTerms();
        int count = meter.arrayLength(
                2.0 * recurrence.irregularTerms() + regular * (regular + 1.0),
                regular * regular + LinearSystem.BYTES_PER_NUMBER);
        BigInteger[] squares = recurrence.terms(count, meter);
        Arrays.setAll(squares, i -> squares[i].pow(2));
        BigInteger bound = recurrence.rootBound().pow(2);
        Polynomial polynomial = Prover.minimal(squares, bound, meter).regularPolynomial();
        return LargestRoot.of(polynomial, bound, meter).toDecimal().sqrt(Logarithms.PRECISION);
    }
}
