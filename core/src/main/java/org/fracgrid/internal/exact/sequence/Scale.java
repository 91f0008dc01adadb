package org.fracgrid.internal.exact.sequence;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.model.Fraction;

/**
 * The denominators {@code first * ratio^n} under which whole terms stand for fractions. So all proofs stay in integers, and each
 * root of the fractions' recurrence is one of the whole terms' over the ratio. Both numbers are positive.
 */
public record Scale(BigInteger first, BigInteger ratio) {
    public static final Scale WHOLE = new Scale(ONE, ONE);

    public boolean isWhole() {
        return first.equals(ONE) && ratio.equals(ONE);
    }

    /** Returns the steps of bringing a term to lowest terms, which takes a subtraction for each bit. */
    public double cost(long index) {
        double bits = first.bitLength() + (double) index * ratio.subtract(ONE).bitLength();
        return bits * (double) Meter.addition(bits);
    }

    public Fraction term(BigInteger whole, long index) {
        return new Fraction(whole, ratio.equals(ONE) ? first : first.multiply(ratio.pow(Math.toIntExact(index))));
    }

    /** Returns the fractions for the terms from 0 on, or for the coefficients of a generating function's numerator. */
    public List<Fraction> terms(BigInteger[] whole) {
        List<Fraction> terms = new ArrayList<>();
        for (BigInteger term : whole) {
            terms.add(term(term, terms.size()));
        }
        return Collections.unmodifiableList(terms);
    }

    /** Returns the monic polynomial whose roots are another's over the ratio. It is in rising powers. */
    public List<Fraction> polynomial(Polynomial monic) {
        List<Fraction> coefficients = new ArrayList<>(denominator(monic));
        Collections.reverse(coefficients);
        return Collections.unmodifiableList(coefficients);
    }

    /** Returns the same in falling powers, which is a generating function's denominator in rising ones. */
    public List<Fraction> denominator(Polynomial monic) {
        return new Scale(ONE, ratio).terms(monic.falling());
    }

    /** Returns the recurrence of the whole terms that stand for another's terms. */
    public Recurrence times(Recurrence recurrence) {
        BigInteger[] polynomial = recurrence.polynomial().coefficients().clone();
        BigInteger[] terms = recurrence.first().clone();
        for (int i = 0; i < terms.length; i++) {
            polynomial[i] = polynomial[i].multiply(ratio.pow(terms.length - i));
            terms[i] = terms[i].multiply(first).multiply(ratio.pow(i));
        }
        return new Recurrence(
                new Polynomial(polynomial), terms, recurrence.rootBound().multiply(ratio));
    }
}
