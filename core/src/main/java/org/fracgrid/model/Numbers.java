package org.fracgrid.model;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.List;

/**
 * Reads integers as people type them: {@code 1_000}, {@code 1e9}, {@code (3^100-1)/2}. The operators are
 * {@code + - * / ^}, and {@code **} is {@code ^}. Division rounds down. A power binds to the right, and tighter than a minus sign.
 */
public final class Numbers {
    private static final int FULL_BITS = 132;
    private static final int LEADING_DIGITS = 8;

    private Numbers() {}

    /**
     * {@return the value of an expression}
     *
     * @param text the expression
     * @throws InvalidInputException if it is malformed or divides by 0
     * @throws LimitException past {@link Limit#NUMBER_DIGITS} or {@link Limit#NUMBER_NESTING}
     */
    public static BigInteger parse(String text) {
        return new NumberParser(text, false).parse().numerator();
    }

    /**
     * {@return the values of expressions separated by commas}
     *
     * @param text the list
     * @throws InvalidInputException if an item is malformed, or looks like a group of thousands as in {@code 1,000}
     * @throws LimitException past {@link Limit#NUMBER_DIGITS} or {@link Limit#NUMBER_NESTING}
     */
    public static List<BigInteger> parseList(String text) {
        return new NumberParser(text, false).parseList();
    }

    /**
     * {@return a number for a message: whole up to about 40 digits, else as in {@code about 1.3220708e477}}
     *
     * @param number any integer
     */
    public static String abbreviate(BigInteger number) {
        if (number.bitLength() <= FULL_BITS) {
            return number.toString();
        }
        int dropped = number.bitLength() - FULL_BITS;
        MathContext working = MathContext.DECIMAL128;
        BigDecimal rounded = new BigDecimal(number.shiftRight(dropped))
                .multiply(BigDecimal.valueOf(2).pow(dropped, working), working)
                .round(new MathContext(LEADING_DIGITS))
                .stripTrailingZeros();
        return "about " + rounded.toString().replace("E+", "e");
    }
}
