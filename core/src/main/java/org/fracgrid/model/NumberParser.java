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

    private final String text;
    private int offset;
    private int nesting;
    private long bitsMade;

    NumberParser(String text) {
        this.text = text;
    }

    BigInteger parse() {
        BigInteger value = item();
        expectEnd();
        return value;
    }

    List<BigInteger> parseList() {
        List<BigInteger> values = new ArrayList<>();
        values.add(item());
        while (take(',')) {
            if (text.startsWith("0", offset) && isDigit(offset + 1) && isDigit(offset + 2) && !isDigit(offset + 3)) {
                throw error(
                        "this comma may group thousands or end a number; write 1_000 for a thousand, and no leading 0 otherwise");
            }
            values.add(item());
        }
        expectEnd();
        return values;
    }

    private BigInteger item() {
        BigInteger value = sum();
        long limit = Limit.NUMBER_DIGITS.max();
        if (value.bitLength() > limit * BITS_PER_DIGIT - 1
                && value.abs().compareTo(BigInteger.TEN.pow((int) limit)) >= 0) {
            Limit.NUMBER_DIGITS.check(limit + 1, UserText.quote(text));
        }
        return value;
    }

    private void expectEnd() {
        char next = peek();
        if (offset < text.length()) {
            throw error(
                    next == '.'
                            ? "only whole numbers are allowed"
                            : next == ')' ? "this ')' closes nothing" : "expected an operator or the end");
        }
    }

    private BigInteger sum() {
        BigInteger value = product();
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

    private BigInteger product() {
        BigInteger value = signed();
        while (true) {
            if (take('*')) {
                BigInteger factor = signed();
                checkBits((double) value.bitLength() + factor.bitLength());
                value = made(value.multiply(factor));
            } else if (take('/')) {
                value = floorDivide(made(value), signed());
            } else {
                return value;
            }
        }
    }

    private BigInteger floorDivide(BigInteger value, BigInteger divisor) {
        if (divisor.signum() == 0) {
            throw error("division by 0");
        }
        BigInteger[] result = value.divideAndRemainder(divisor);
        return result[1].signum() * divisor.signum() < 0 ? result[0].subtract(ONE) : result[0];
    }

    private BigInteger signed() {
        boolean negative = false;
        for (char sign = peek(); sign == '-' || sign == '+'; sign = peek()) {
            negative ^= sign == '-';
            offset++;
        }
        BigInteger value = atom();
        if (takePowerSign()) {
            nest();
            value = power(value, signed());
            nesting--;
        }
        return negative ? value.negate() : value;
    }

    private BigInteger power(BigInteger base, BigInteger exponent) {
        if (exponent.signum() < 0) {
            throw error("a negative power is not a whole number");
        }
        if (base.abs().compareTo(ONE) <= 0) {
            return exponent.signum() == 0 ? ONE : exponent.testBit(0) ? base : base.abs();
        }
        checkBits(Logarithms.approximate(base.abs()) / Math.log(2) * exponent.doubleValue());
        return made(base.pow(exponent.intValueExact()));
    }

    private BigInteger atom() {
        if (take('(')) {
            nest();
            BigInteger value = sum();
            if (!take(')')) {
                throw error("expected ')'");
            }
            nesting--;
            return value;
        }
        BigInteger value = digits();
        if (text.regionMatches(true, offset, "e", 0, 1)) {
            offset += text.startsWith("+", offset + 1) ? 2 : 1;
            BigInteger scale = power(BigInteger.TEN, digits());
            checkBits((double) value.bitLength() + scale.bitLength());
            return value.multiply(scale);
        }
        return value;
    }

    private BigInteger digits() {
        if (!isDigit(offset)) {
            throw error("expected a number");
        }
        int start = offset;
        while (isDigit(offset) || (text.startsWith("_", offset) && isDigit(offset + 1))) {
            offset++;
        }
        String digits = text.substring(start, offset).replace("_", "");
        checkBits(digits.length() * BITS_PER_DIGIT);
        return made(Digits.parseDecimal(digits));
    }

    private void nest() {
        if (++nesting > Limit.NUMBER_NESTING.max()) {
            Limit.NUMBER_NESTING.check(nesting, UserText.quote(text));
        }
    }

    private void checkBits(double bits) {
        long digits = (long) (bits / BITS_PER_DIGIT - SPARE_DIGITS);
        if (digits > Limit.NUMBER_DIGITS.max()) {
            Limit.NUMBER_DIGITS.check(digits, UserText.quote(text));
        }
    }

    private BigInteger made(BigInteger value) {
        bitsMade += value.bitLength() + Long.SIZE;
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
