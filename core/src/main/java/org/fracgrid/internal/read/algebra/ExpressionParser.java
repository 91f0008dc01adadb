package org.fracgrid.internal.read.algebra;

import java.math.BigInteger;
import org.fracgrid.internal.exact.base.IntList;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Limit;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.UserText;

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
final class ExpressionParser {
    private static final char END = '\0';
    private static final String VARIABLES = "xyz";
    private static final String OPENING = "([{";
    private static final String CLOSING = ")]}";
    private static final String SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻ⁿ";
    private static final String UNDER_SUPERSCRIPTS = "0123456789-n";
    private static final String VARIANTS = "−–‐·⋅×∗⁄∕÷XYZN";
    private static final String PLAIN = "---****///xyzn";
    private static final int MOST_DIGITS = 10_000;

    private final String text;
    private final Meter meter;
    // The text in plain characters and without spaces, and where each character stands in the text.
    private final StringBuilder plain = new StringBuilder();
    private final IntList places = new IntList();
    private int next;
    private int blamed = -1;
    private int nesting;
    private int variables;

    ExpressionParser(String text, Meter meter) {
        this.text = text;
        this.meter = meter;
        boolean raised = false;
        for (int place = 0; place <= text.length(); place++) {
            char typed = place < text.length() ? text.charAt(place) : END;
            int superscript = SUPERSCRIPTS.indexOf(typed);
            int variant = VARIANTS.indexOf(typed);
            if (raised != superscript >= 0) {
                raised = !raised;
                append(raised ? "^(" : ")", place);
            }
            if (typed == '*' && text.startsWith("**", place)) {
                append("^", place++);
            } else if (!UserText.isSpace(typed)) {
                char character =
                        raised ? UNDER_SUPERSCRIPTS.charAt(superscript) : variant >= 0 ? PLAIN.charAt(variant) : typed;
                append(String.valueOf(character), place);
            }
        }
    }

    private void append(String characters, int place) {
        plain.append(characters);
        while (places.size() < plain.length()) {
            places.add(place);
        }
    }

    Expression parse() {
        Expression value = sum();
        if (next < plain.length() - 1) {
            throw CLOSING.indexOf(peek()) >= 0 ? error("this bracket closes none") : expected("an operator");
        }
        return value;
    }

    /** Returns 1 if the text names at most x, 2 if it names y but not z, and else 3. */
    int variables() {
        return Math.max(1, variables);
    }

    int place() {
        return places.get(blamed >= 0 ? blamed : next);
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
            if (isDigit(peek())) {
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
        if (isDigit(peek())) {
            return Expression.of(Polynomial.constant(number()));
        }
        int opening = next;
        if (OPENING.indexOf(peek()) < 0) {
            throw expected("a number, x, y, z or an opening bracket");
        }
        Limit.NUMBER_NESTING.check(++nesting, "this bracket");
        next++;
        Expression inside = sum();
        close(opening);
        nesting--;
        return inside;
    }

    /** Returns the multiple of n, and the constant. */
    private int[] exponent() {
        int[] exponent = new int[2];
        int sign = sign();
        int opening = next;
        if (OPENING.indexOf(peek()) < 0) {
            addTerm(exponent, sign, false);
            return exponent;
        }
        next++;
        do {
            addTerm(exponent, sign * sign(), true);
        } while (peek() == '+' || peek() == '-');
        if (peek() != END && CLOSING.indexOf(peek()) < 0) {
            throw error("a power must be an integer, n, or like (2n+1)");
        }
        close(opening);
        return exponent;
    }

    private void addTerm(int[] exponent, int sign, boolean bracketed) {
        long size = 1;
        boolean timesN = take('n');
        if (!timesN) {
            if (!isDigit(peek())) {
                throw expected("an integer or n as the power");
            }
            size = number().min(BigInteger.valueOf(Integer.MAX_VALUE)).longValue();
            if (bracketed && plain.indexOf("*n", next) == next) {
                next++;
            }
            timesN = bracketed && take('n');
        }
        int part = timesN ? 0 : 1;
        Polynomial.checkPower(exponent[part] + sign * size);
        exponent[part] += (int) (sign * size);
    }

    private int sign() {
        int sign = 1;
        for (; peek() == '+' || peek() == '-'; next++) {
            sign = peek() == '-' ? -sign : sign;
        }
        return sign;
    }

    private BigInteger number() {
        int start = next++;
        while (isDigit(peek()) && places.get(next) == places.get(next - 1) + 1) {
            next++;
        }
        if (next - start > MOST_DIGITS) {
            next = start;
            throw new LimitException("this number is past the limit on digits in a series, which is 10^4");
        }
        return new BigInteger(plain.substring(start, next));
    }

    private void close(int opening) {
        char closing = CLOSING.charAt(OPENING.indexOf(plain.charAt(opening)));
        if (next == plain.length() - 1) {
            next = opening;
            throw error("this bracket is never closed");
        }
        if (!take(closing)) {
            throw expected("an operator or '" + closing + "'");
        }
    }

    private boolean startsAtom() {
        return isDigit(peek()) || VARIABLES.indexOf(peek()) >= 0 || OPENING.indexOf(peek()) >= 0;
    }

    private static boolean isDigit(char character) {
        return character >= '0' && character <= '9';
    }

    private char peek() {
        return plain.charAt(next);
    }

    private boolean take(char character) {
        boolean found = peek() == character;
        next += found ? 1 : 0;
        return found;
    }

    private InvalidInputException expected(String what) {
        if (next == plain.length() - 1) {
            return error("the expression ends where " + what + " should follow");
        }
        int typed = text.codePointAt(Math.min(places.get(next), text.length() - 1));
        String found = UserText.quote(Character.toString(typed));
        if (peek() == 'n') {
            return error("n may only be a power, as in (1+x)^n or (1+x)^(2n+1)");
        }
        if (Character.isLetter(typed) && !startsAtom()) {
            return error(found + " is no variable; x counts columns, y rows and z layers");
        }
        return error(peek() == '.' ? "coefficients must be integers" : "expected " + what + ", not " + found);
    }

    private static InvalidInputException error(String message) {
        return new InvalidInputException(message);
    }
}
