package org.fracgrid.internal.read.text;

/** The symbols that stand for numbers, in {@code pascal:P}, in lists of numbers and in Walnut's files. */
public final class Numerals {
    private static final String PLAIN = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    // Latin Extended has enough letters in a row for any rule, and none needs a combining mark.
    private static final int FIRST_EXTENDED = 0x100;

    /** The largest number whose symbol is a digit or an English letter. */
    public static final int LARGEST_PLAIN = PLAIN.length() - 1;

    private Numerals() {}

    /** Returns {@code -} for -1, a digit up to 9, {@code a} for 10, and so on up to 255. */
    public static int symbol(int number) {
        return number < 0
                ? '-'
                : number <= LARGEST_PLAIN ? PLAIN.charAt(number) : FIRST_EXTENDED + number - PLAIN.length();
    }

    /** As {@link #symbol(int)}, for a number that stands at an offset and may be out of range. */
    public static int symbol(long number, int largest, Source source, int offset) {
        if (number < -1 || number > largest) {
            throw source.error(
                    offset, "no symbol stands for " + number + "; the numbers from -1 to " + largest + " have one");
        }
        return symbol((int) number);
    }
}
