package org.fracgrid.internal.read.algebra;

import java.math.BigInteger;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.model.UserText;
import org.jspecify.annotations.Nullable;

/**
 * Reads an expression by recursive descent, and works out its value as it goes. After an error, {@link #place} is where
 * the cause stands.
 *
 * <pre>
 * sum      = product (("+" | "-") product)*
 * product  = signed (("*" | "/" | nothing) signed)*
 * signed   = ("+" | "-")* atom [("^" | "**") exponent | superscript]
 * atom     = number | "x" | "y" | "z" | "(" sum ")"
 * exponent = [sign] (number | "n" | "(" a sum of numbers and multiples of n ")")
 * </pre>
 */
final class ExpressionParser extends MathScanner {
    private static final String VARIABLES = "xyz";

    private final Meter meter;
    private int variables;

    ExpressionParser(String text, Meter meter) {
        super(text);
        this.meter = meter;
    }

    Expression parse() {
        Expression value = sum();
        expectEnd();
        return value;
    }

    /** Returns 1 if the text names at most x, 2 if it names y but not z, and else 3. */
    int variables() {
        return Math.max(1, variables);
    }

    private Expression sum() {
        Expression sum = product();
        while (peek() == '+' || peek() == '-') {
            int operator = next;
            Expression term = product();
            blamed = operator;
            sum = sum.plus(term, meter);
            blamed = -1;
        }
        return sum;
    }

    private Expression product() {
        Expression product = signed();
        boolean divides = false;
        while (peek() == '*' || peek() == '/' || startsAtom()) {
            int operator = next;
            if (atDigit()) {
                throw error("a number needs an operator before it, such as ^ or *");
            }
            if (divides && startsAtom()) {
                throw error("it is ambiguous whether this is part of the denominator; "
                        + "put the whole denominator in brackets, or write * here");
            }
            divides = take('/');
            if (!divides) {
                take('*');
            }
            Expression factor = signed();
            blamed = operator;
            product = product.times(divides ? factor.power(0, -1, meter) : factor, meter);
            blamed = -1;
        }
        return product;
    }

    private Expression signed() {
        boolean negative = sign() < 0;
        Expression value = atom();
        int operator = next;
        if (take('^')) {
            int[] exponent = exponent();
            if (peek() == '^') {
                throw error("a power of a power is ambiguous; use brackets, as in (x^2)^3");
            }
            blamed = operator;
            value = value.power(exponent[0], exponent[1], meter);
            blamed = -1;
        }
        return negative ? value.negated(meter) : value;
    }

    private Expression atom() {
        int variable = VARIABLES.indexOf(peek());
        if (variable >= 0) {
            next++;
            variables = Math.max(variables, variable + 1);
            return Expression.of(Polynomial.powerOf(variable, 1));
        }
        if (atDigit()) {
            return Expression.of(Polynomial.constant(number()));
        }
        if (!atOpening()) {
            throw expected("a number, x, y, z or an opening bracket");
        }
        int opening = open();
        Expression inside = sum();
        close(opening);
        return inside;
    }

    /** Returns the multiple of n, and the constant. */
    private int[] exponent() {
        int[] exponent = new int[2];
        int sign = sign();
        if (!atOpening()) {
            addTerm(exponent, sign, false);
            return exponent;
        }
        int opening = open();
        do {
            addTerm(exponent, sign * sign(), true);
        } while (peek() == '+' || peek() == '-');
        if (!atEnd() && !atClosing()) {
            throw error("a power must be an integer, n, or like (2n+1)");
        }
        close(opening);
        return exponent;
    }

    private void addTerm(int[] exponent, int sign, boolean bracketed) {
        long size = 1;
        boolean timesN = take('n');
        if (!timesN) {
            if (!atDigit()) {
                throw expected("an integer or n as the power");
            }
            size = number().min(BigInteger.valueOf(Integer.MAX_VALUE)).longValue();
            timesN = bracketed && (take("*n") || take('n'));
        }
        int part = timesN ? 0 : 1;
        Polynomial.checkPower(exponent[part] + sign * size);
        exponent[part] += (int) (sign * size);
    }

    private boolean startsAtom() {
        return atDigit() || VARIABLES.indexOf(peek()) >= 0 || atOpening();
    }

    @Override
    protected @Nullable String misplaced(int typed) {
        if (peek() == 'n') {
            return "n may only be a power, as in (1+x)^n or (1+x)^(2n+1)";
        }
        if (Character.isLetter(typed) && !startsAtom()) {
            return UserText.quote(Character.toString(typed)) + " is no variable; x counts columns, y rows and z layers";
        }
        return peek() == '.' ? "coefficients must be integers" : null;
    }
}
