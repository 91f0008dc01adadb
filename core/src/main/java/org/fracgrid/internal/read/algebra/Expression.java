package org.fracgrid.internal.read.algebra;

import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.model.InvalidInputException;
import org.jspecify.annotations.Nullable;

/** The value {@code factor * base^n}, or the factor alone if no power is n. */
record Expression(Ratio factor, @Nullable Ratio base) {
    static Expression of(Polynomial polynomial) {
        return new Expression(Ratio.of(polynomial), null);
    }

    Expression plus(Expression other, Meter meter) {
        if (base != null || other.base != null) {
            throw new InvalidInputException("a power n may be multiplied or divided, but not added to; "
                    + "to raise a sum, put it in brackets, as in (1+x)^n");
        }
        return new Expression(factor.plus(other.factor, meter), null);
    }

    Expression times(Expression other, Meter meter) {
        Ratio bases = base == null ? other.base : other.base == null ? base : base.times(other.base, meter);
        return new Expression(factor.times(other.factor, meter), bases);
    }

    Expression negated(Meter meter) {
        return new Expression(factor.times(Ratio.MINUS_ONE, meter), base);
    }

    /** Raises this to the power {@code perRow * n + constant}. */
    Expression power(int perRow, int constant, Meter meter) {
        if (base == null) {
            return new Expression(factor.power(constant, meter), perRow == 0 ? null : factor.power(perRow, meter));
        }
        if (perRow != 0) {
            throw new InvalidInputException("a power n cannot be raised to n again");
        }
        return new Expression(factor.power(constant, meter), base.power(constant, meter));
    }

    /** Returns the series, in which the powers of one further variable count n. */
    Ratio series(int furtherVariable, Meter meter) {
        Ratio start = factor.asSeries(base != null, meter);
        if (base == null) {
            return start;
        }
        Ratio step = base.asSeries(true, meter).times(Ratio.of(Polynomial.powerOf(furtherVariable, 1)), meter);
        Ratio geometric =
                Ratio.ONE.plus(step.times(Ratio.MINUS_ONE, meter), meter).power(-1, meter);
        return start.times(geometric, meter);
    }
}
