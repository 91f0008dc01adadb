package org.fracgrid.model;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.fracgrid.internal.exact.base.Digits;
import org.fracgrid.internal.exact.base.Logarithms;

/** Recursive descent over the grammar that {@link Numbers} describes. Sizes are checked before the work is done. */
final class NumberParser {
    private static final double BITS_PER_DIGIT = Math.log(10) / Math.log(2);
    // Steps on the way may pass the limit a little, so that 10^(10^6)-1 can be typed.
    private static final double SPARE_DIGITS = 20;
    // Many huge steps would take minutes although each is allowed.
    private static final long TOTAL_BITS = 40_000_000;
    private static final char END = 0;

    // Reducing a fraction is quadratic in its digits.
    private static final int FRACTION_DIGITS = 10_000;

    private final String text;
    private final boolean fractions;
    private int offset;
    private int nesting;
    private long bitsMade;

    /** Without fractions, every step is whole and division rounds down. */
    NumberParser(String text, boolean fractions) {
        this.fractions = fractions;
        this.text = text;
    }

    Fraction parse() {
        Fraction value = item();
        expectEnd();
        return value;
    }

    List<BigInteger> parseList() {
        List<BigInteger> values = new ArrayList<>();
        values.add(item().numerator());
        while (take(',')) {
            if (text.startsWith("0", offset) && isDigit(offset + 1) && isDigit(offset + 2) && !isDigit(offset + 3)) {
                throw error(
                        "this comma may group thousands or end a number; write 1_000 for a thousand, and no leading 0 otherwise");
            }
            values.add(item().numerator());
        }
        expectEnd();
        return values;
    }

    private Fraction item() {
        Fraction item = sum();
        BigInteger value = item.numerator();
        long limit = Limit.NUMBER_DIGITS.max();
        if (value.bitLength() > limit * BITS_PER_DIGIT - 1
                && value.abs().compareTo(BigInteger.TEN.pow((int) limit)) >= 0) {
            Limit.NUMBER_DIGITS.check(limit + 1, UserText.quote(text));
        }
        return item;
    }

    private void expectEnd() {
        char next = peek();
        if (offset < text.length()) {
            throw error(
                    next == '.' && !fractions
                            ? "only whole numbers are allowed"
                            : next == ')' ? "this ')' closes nothing" : "expected an operator or the end");
        }
    }

    private Fraction sum() {
        Fraction value = product();
        while (true) {
            if (take('+')) {
                value = made(value.add(product()));
            } else if (take('-')) {
                value = made(value.subtract(product()));
            } else {
                return value;
            }
        }
    }

    private Fraction product() {
        Fraction value = signed();
        while (true) {
            if (take('*')) {
                value = times(value, signed());
            } else if (take('/')) {
                value = divided(made(value), signed());
            } else {
                return value;
            }
        }
    }

    private Fraction times(Fraction value, Fraction factor) {
        checkBits((double) value.numerator().bitLength() + factor.numerator().bitLength());
        return made(value.multiply(factor));
    }

    private Fraction divided(Fraction value, Fraction divisor) {
        if (divisor.signum() == 0) {
            throw error("division by 0");
        }
        if (fractions) {
            return made(value.divide(divisor));
        }
        BigInteger[] result = value.numerator().divideAndRemainder(divisor.numerator());
        return Fraction.of(result[1].signum() * divisor.signum() < 0 ? result[0].subtract(ONE) : result[0]);
    }

    private Fraction signed() {
        boolean negative = false;
        for (char sign = peek(); sign == '-' || sign == '+'; sign = peek()) {
            negative ^= sign == '-';
            offset++;
        }
        Fraction value = atom();
        if (takePowerSign()) {
            nest();
            value = power(value, signed());
            nesting--;
        }
        return negative ? value.negate() : value;
    }

    private Fraction power(Fraction base, Fraction power) {
        if (!power.isWhole()) {
            throw error("a power must be a whole number, or the value is not exact");
        }
        if (power.signum() < 0) {
            if (!fractions) {
                throw error("a negative power is not a whole number");
            }
            return divided(Fraction.ONE, power(base, power.negate()));
        }
        BigInteger exponent = power.numerator();
        BigInteger larger = base.numerator().abs().max(base.denominator());
        if (larger.equals(ONE)) {
            return exponent.signum() == 0 ? Fraction.ONE : exponent.testBit(0) ? base : base.abs();
        }
        checkBits(Logarithms.approximate(larger) / Math.log(2) * exponent.doubleValue());
        return made(base.pow(exponent.intValueExact()));
    }

    private Fraction atom() {
        if (take('(')) {
            nest();
            Fraction value = sum();
            if (!take(')')) {
                throw error("expected ')'");
            }
            nesting--;
            return value;
        }
        Fraction value = decimal();
        if (text.regionMatches(true, offset, "e", 0, 1)) {
            boolean negative = fractions && text.startsWith("-", offset + 1);
            offset += negative || text.startsWith("+", offset + 1) ? 2 : 1;
            Fraction scale = power(Fraction.of(10), digits());
            return negative ? divided(value, scale) : times(value, scale);
        }
        return fractions && take('%') ? divided(value, Fraction.of(100)) : value;
    }

    /** As programs print them, {@code 1.} and {@code .5} are decimals too. */
    private Fraction decimal() {
        boolean pointFirst = fractions && text.startsWith(".", offset) && isDigit(offset + 1);
        Fraction whole = pointFirst ? Fraction.ZERO : digits();
        if (!fractions || !text.startsWith(".", offset)) {
            return whole;
        }
        int start = ++offset;
        if (!isDigit(offset)) {
            return whole;
        }
        Fraction tail = digits();
        int places = text.substring(start, offset).replace("_", "").length();
        return made(whole.add(tail.divide(Fraction.of(BigInteger.TEN.pow(places)))));
    }

    private Fraction digits() {
        if (!isDigit(offset)) {
            throw error("expected a number");
        }
        int start = offset;
        while (isDigit(offset) || (text.startsWith("_", offset) && isDigit(offset + 1))) {
            offset++;
        }
        String digits = text.substring(start, offset).replace("_", "");
        checkBits(digits.length() * BITS_PER_DIGIT);
        return made(Fraction.of(Digits.parseDecimal(digits)));
    }

    private void nest() {
        if (++nesting > Limit.NUMBER_NESTING.max()) {
            Limit.NUMBER_NESTING.check(nesting, UserText.quote(text));
        }
    }

    private void checkBits(double bits) {
        long digits = (long) (bits / BITS_PER_DIGIT - SPARE_DIGITS);
        if (fractions && digits > FRACTION_DIGITS) {
            throw new LimitException(UserText.quote(text) + " is past the limit on digits in a value, which is 10^4");
        }
        if (digits > Limit.NUMBER_DIGITS.max()) {
            Limit.NUMBER_DIGITS.check(digits, UserText.quote(text));
        }
    }

    private Fraction made(Fraction value) {
        int bits = Math.max(value.numerator().bitLength(), value.denominator().bitLength());
        if (fractions) {
            checkBits(bits);
        }
        bitsMade += bits + Long.SIZE;
        if (bitsMade > TOTAL_BITS) {
            throw new LimitException(UserText.quote(text)
                    + " is past the limit on the digits of all steps of an expression, which is 12 million");
        }
        return value;
    }

    private boolean isDigit(int at) {
        return at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9';
    }

    /** Takes {@code ^} or {@code **}. The second is for cmd.exe, which removes the first. */
    private boolean takePowerSign() {
        if (peek() == '*' && text.startsWith("**", offset)) {
            offset += 2;
            return true;
        }
        return take('^');
    }

    private boolean take(char expected) {
        boolean found = peek() == expected;
        if (found) {
            offset++;
        }
        return found;
    }

    private char peek() {
        while (offset < text.length() && UserText.isSpace(text.charAt(offset))) {
            offset++;
        }
        if (offset == text.length()) {
            return END;
        }
        char next = text.charAt(offset);
        return next == '−' ? '-' : next;
    }

    private InvalidInputException error(String cause) {
        return new InvalidInputException(
                "bad number " + UserText.quote(text) + " at character " + (offset + 1) + ": " + cause);
    }
}
