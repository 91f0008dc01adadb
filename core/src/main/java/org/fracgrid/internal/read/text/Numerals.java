package org.fracgrid.internal.read.text;

import java.util.HashMap;
import java.util.Map;
import org.fracgrid.internal.grid.rule.Alphabet;
import org.fracgrid.internal.grid.rule.Definition;
import org.fracgrid.internal.grid.rule.Values;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.UserText;

/** The symbols that stand for numbers, in {@code pascal:P}, in lists of numbers and in Walnut's files. */
public final class Numerals {
    private static final String PLAIN = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    // Latin Extended has enough letters in a row for any rule, and none needs a combining mark.
    private static final int FIRST_EXTENDED = 0x100;

    // From -1 down: a dash, and then the numbers in black circles.
    private static final String NEGATIVE = "-❷❸❹❺❻❼❽❾❿⓫⓬⓭⓮⓯⓰⓱⓲⓳⓴";

    /** The least number that has a symbol. */
    public static final int LEAST = -NEGATIVE.length();

    /** The largest number whose symbol is a digit or an English letter. */
    public static final int LARGEST_PLAIN = PLAIN.length() - 1;

    private Numerals() {}

    /** Returns {@code -} for -1, a digit up to 9, {@code a} for 10, and so on up to 255. */
    public static int symbol(int number) {
        return number < 0
                ? NEGATIVE.charAt(-1 - number)
                : number <= LARGEST_PLAIN ? PLAIN.charAt(number) : FIRST_EXTENDED + number - PLAIN.length();
    }

    /** Undoes {@link #symbol(int)}. */
    public static int number(int symbol) {
        int plain = PLAIN.indexOf(symbol);
        int negative = NEGATIVE.indexOf(symbol);
        return plain >= 0 ? plain : negative >= 0 ? -1 - negative : symbol - FIRST_EXTENDED + PLAIN.length();
    }

    /** Returns the values of symbols that all stand for numbers. */
    public static Values values(Alphabet numerals) {
        Map<Integer, Fraction> numbers = new HashMap<>();
        for (int symbol : numerals.characters()) {
            numbers.put(symbol, Fraction.of(number(symbol)));
        }
        return Values.written(numbers);
    }

    /**
     * Refuses cells side by side that spell the number of a symbol, such as {@code 10} where {@code a} is 10.
     *
     * @param before with the next two, how the cells can be written apart
     */
    public static void refuseSpelled(
            Source source, int from, int to, Values values, String before, String between, String after) {
        if (values.numbers().isEmpty()) {
            return;
        }
        String text = source.trimmed(from, to);
        for (Map.Entry<Integer, Fraction> number : values.numbers().entrySet()) {
            if (text.length() > 1
                    && number.getValue().isWhole()
                    && !Character.isDigit(number.getKey())
                    && text.equals(number.getValue().toString())) {
                throw source.error(
                        source.skipSpaces(from, to),
                        UserText.quote(text) + " is ambiguous in this rule: write "
                                + UserText.quote(Character.toString(number.getKey())) + " for the number, or '" + before
                                + String.join(between, text.split("", 0)) + after + "' for the symbols");
            }
        }
    }

    /** As {@link #symbol(int)}, for a number that stands at an offset and may be out of range. */
    public static int symbol(long number, int largest, Source source, int offset) {
        if (number < LEAST || number > largest) {
            throw source.error(
                    offset,
                    "no symbol stands for " + number + "; the numbers from " + LEAST + " to " + largest + " have one");
        }
        return symbol((int) number);
    }

    /** Returns a rule whose shown symbols all stand for numbers, with those as its values. */
    public static Definition valued(Definition rule) {
        return rule.withValues(values(rule.coding().codes()));
    }
}
