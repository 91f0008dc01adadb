package org.fracgrid.model;

import java.math.BigInteger;

/** The fixed limits on input. Unlike a {@link Budget}, they cannot be raised. */
public enum Limit {
    /** The depth of a whole-grid count or measure. */
    EXACT_DEPTH("the depth of an exact whole-grid count or measure", 6),
    /** The depth of any grid, which reading a window and counting modulo a number both reach. */
    DEPTH("depth", 18),
    /** The depth of work whose cost is quadratic in it: a window's count, a search, patches, boxes, a spectrum, a range. */
    WALK_DEPTH("the depth of a range, a window's count, a search, patches or boxes", 4),
    /** The different symbols that show. */
    SYMBOLS("symbols that show", 256, "256"),
    /** The cells of a block or a seed. */
    BLOCK_CELLS("cells in a block or seed", 6),
    /** The cells of a pattern. */
    PATTERN_CELLS("cells in a pattern", 1 << 24, "2^24"),
    /** The side of a window that is read cell by cell. */
    WINDOW_SIDE("the side of a window that is read", 18),
    /** The side of the patches that are counted. */
    PATCH_SIDE("the side of a patch", 9),
    /** The decimal digits of a typed number. */
    NUMBER_DIGITS("digits in a number", 6),
    /** The nesting of brackets and powers in a typed number. */
    NUMBER_NESTING("nested brackets and powers in a number", 100, "100"),
    /** The bytes of an input file. */
    FILE_BYTES("the size of an input file", 64 << 20, "64 MiB"),
    /** The depth of a window, when the rule is not uniform. */
    UNEVEN_DEPTH("the depth of a window when blocks differ in shape", 4),
    /** All symbols of a rule. With steps, each counts once for every place in the order that it reaches. */
    HIDDEN_SYMBOLS("symbols, hidden ones included", 32_000, "32,000"),
    /** The lags or waves in one table. */
    LAGS("lags or waves in a table", 1 << 24, "2^24");

    private final String subject;
    private final long max;
    private final String maxText;

    Limit(String subject, int powerOfTen) {
        this(subject, BigInteger.TEN.pow(powerOfTen).longValueExact(), "10^" + powerOfTen);
    }

    Limit(String subject, long max, String maxText) {
        this.subject = subject;
        this.max = max;
        this.maxText = maxText;
    }

    /** {@return the largest value allowed} */
    public long max() {
        return max;
    }

    /**
     * Refuses a value past this limit.
     *
     * @param value the value to test
     * @param what how the message names the input
     * @throws LimitException if the value is larger than {@link #max()}
     */
    public void check(long value, String what) {
        if (value > max) {
            throw new LimitException(what + " is past the limit on " + subject + ", which is " + maxText, this);
        }
    }
}
