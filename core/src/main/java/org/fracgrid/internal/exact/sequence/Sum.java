package org.fracgrid.internal.exact.sequence;

import java.math.BigInteger;
import org.fracgrid.model.Fraction;

/** Writes a sum such as {@code 3*x - y}. An empty factor stands for 1. */
public final class Sum {
    private final StringBuilder text = new StringBuilder();
    private int terms;

    public void add(BigInteger coefficient, String factor) {
        add(coefficient.signum(), coefficient.abs().toString(), factor);
    }

    public void add(Fraction coefficient, String factor) {
        add(
                coefficient.numerator().signum(),
                new Fraction(coefficient.numerator().abs(), coefficient.denominator()).toString(),
                factor);
    }

    private void add(int sign, String size, String factor) {
        if (sign == 0) {
            return;
        }
        boolean negative = sign < 0;
        text.append(terms++ > 0 ? (negative ? " - " : " + ") : (negative ? "-" : ""));
        text.append(factor.isEmpty() ? size : size.equals("1") ? factor : size + "*" + factor);
    }

    /** The coefficient has no denominator. */
    void add(Surd coefficient, String factor) {
        if (coefficient.hasTwoTerms()) {
            int sign = coefficient.whole().signum();
            add(sign, "(" + (sign < 0 ? coefficient.negate() : coefficient) + ")", factor);
        } else if (coefficient.isRational()) {
            add(coefficient.whole(), factor);
        } else {
            add(coefficient.roots(), Notation.product("sqrt(" + coefficient.radicand() + ")", factor));
        }
    }

    public String bracketed() {
        return terms > 1 ? "(" + text + ")" : toString();
    }

    @Override
    public String toString() {
        return terms == 0 ? "0" : text.toString();
    }
}
