package org.fracgrid.internal.grid.value;

import java.math.BigDecimal;
import java.math.MathContext;
import org.fracgrid.internal.exact.base.Logarithms;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.LimitException;

/** Turns exact values into doubles, and never into 0 or infinity unless they are that. */
public final class Floats {
    private Floats() {}

    /** Below the normal doubles digits are lost, so there a value must fit exactly. */
    public static double of(Fraction value) {
        double nearest = value.doubleValue();
        if (Double.isFinite(nearest)
                && (Math.abs(nearest) >= Double.MIN_NORMAL
                        || Fraction.of(new BigDecimal(nearest, MathContext.UNLIMITED))
                                .equals(value))) {
            return nearest;
        }
        double digits = (Logarithms.approximate(value.numerator().abs()) - Logarithms.approximate(value.denominator()))
                / Math.log(10);
        throw new LimitException("no float can hold a cell's value of about 10^" + Math.round(digits)
                + ", since floats reach from 10^-308 to 10^308 in size; show gives exact values");
    }
}
