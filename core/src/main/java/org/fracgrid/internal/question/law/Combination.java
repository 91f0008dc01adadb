package org.fracgrid.internal.question.law;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.Arrays;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.exact.work.Meter;

/** Rational coefficients, over one positive denominator. Those past the array's end are 0. */
record Combination(BigInteger[] numerators, BigInteger denominator) {
    /** Returns the combination that takes one item once. */
    static Combination unit(int index) {
        BigInteger[] numerators = Vectors.zeros(index + 1);
        numerators[index] = ONE;
        return new Combination(numerators, ONE);
    }

    /** Returns this combination of some numbers, which must be an integer. */
    BigInteger of(BigInteger[] values, Meter meter) {
        BigInteger sum = ZERO;
        long terms = 0;
        for (int i = 0; i < numerators.length; i++) {
            if (numerators[i].signum() != 0) {
                sum = sum.add(numerators[i].multiply(values[i]));
                terms++;
            }
        }
        meter.spend(numerators.length + 2 * terms * Meter.addition(sum.bitLength()));
        return denominator.equals(ONE) ? sum : Vectors.exactQuotient(sum, denominator);
    }

    /** Returns this combination of other combinations. */
    Combination of(Combination[] others, Meter meter) {
        BigInteger common = ONE;
        for (int i = 0; i < numerators.length; i++) {
            if (numerators[i].signum() != 0) {
                common = common.multiply(others[i].denominator.divide(others[i].denominator.gcd(common)));
            }
        }
        BigInteger[] sum = Vectors.zeros(others.length + 1);
        for (int i = 0; i < numerators.length; i++) {
            if (numerators[i].signum() != 0) {
                Elimination.addTimes(
                        sum, others[i].numerators, numerators[i].multiply(common.divide(others[i].denominator)), meter);
            }
        }
        sum[others.length] = common.multiply(denominator);
        Elimination.divideByGcd(sum, meter);
        return new Combination(Arrays.copyOf(sum, others.length), sum[others.length]);
    }
}
