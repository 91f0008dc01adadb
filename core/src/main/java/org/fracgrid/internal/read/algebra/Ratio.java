package org.fracgrid.internal.read.algebra;

import java.math.BigInteger;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.model.InvalidInputException;

/** A ratio of polynomials, not in lowest terms. The denominator is not 0. */
record Ratio(Polynomial numerator, Polynomial denominator) {
    static final Ratio ONE = of(Polynomial.ONE);
    static final Ratio MINUS_ONE = of(Polynomial.constant(BigInteger.ONE.negate()));

    static Ratio of(Polynomial polynomial) {
        return new Ratio(polynomial, Polynomial.ONE);
    }

    Ratio plus(Ratio other, Meter meter) {
        if (denominator.sameAs(other.denominator)) {
            return new Ratio(numerator.plus(other.numerator, meter), denominator);
        }
        return new Ratio(
                numerator.times(other.denominator, meter).plus(other.numerator.times(denominator, meter), meter),
                denominator.times(other.denominator, meter));
    }

    Ratio times(Ratio other, Meter meter) {
        return new Ratio(numerator.times(other.numerator, meter), denominator.times(other.denominator, meter));
    }

    Ratio power(int exponent, Meter meter) {
        if (exponent >= 0) {
            return new Ratio(numerator.power(exponent, meter), denominator.power(exponent, meter));
        }
        if (numerator.terms() == 0) {
            throw new InvalidInputException("this divides by 0");
        }
        return new Ratio(denominator.power(-exponent, meter), numerator.power(-exponent, meter));
    }

    /**
     * Returns this as a power series: with no negative power, and a constant term in the denominator. A sum such as
     * 1/x + 1 + x is shifted by the least powers that do that. Any other ratio that lacks a series is refused.
     */
    Ratio asSeries(boolean shiftOneTerm, Meter meter) {
        boolean shifts = denominator.terms() == 1 && (shiftOneTerm || numerator.terms() > 1);
        Polynomial top = numerator;
        Polynomial bottom = denominator;
        for (int variable = 0; variable < Polynomial.VARIABLES; variable++) {
            int common = top.terms() == 0
                    ? bottom.lowest(variable)
                    : Math.min(top.lowest(variable), bottom.lowest(variable));
            top = top.times(Polynomial.powerOf(variable, -common), meter);
            bottom = bottom.times(Polynomial.powerOf(variable, shifts ? -bottom.lowest(variable) : -common), meter);
        }
        if (bottom.constantTerm().signum() == 0) {
            throw new InvalidInputException("there is no power series, because the denominator's constant term is 0");
        }
        return new Ratio(top, bottom);
    }
}
