package org.fracgrid.formats.internal.job;

import org.fracgrid.internal.grid.value.Floats;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.Numbers;

/** Turns exact values into the numbers that files hold, and refuses one that would become another. */
public final class Numeric {
    private Numeric() {}

    /** The value must be whole. */
    public static long toLong(Fraction value) {
        if (value.numerator().bitLength() >= Long.SIZE) {
            throw new LimitException("the value " + Numbers.abbreviate(value.numerator())
                    + " is past the limit on a file's integers, which is -2^63 to 2^63-1; csv has no such limit");
        }
        return value.numerator().longValue();
    }

    public static double toDouble(Fraction value) {
        return Floats.of(value);
    }

    public static float toFloat(double value) {
        float nearest = (float) value;
        if (value != 0 && !(Math.abs(nearest) >= Float.MIN_NORMAL && Float.isFinite(nearest))) {
            throw new LimitException("no 32-bit float, which is what a TIFF has, can hold a cell's value of " + value
                    + "; npy has 64-bit floats");
        }
        return nearest;
    }

    /** Returns a whole number as it is, and another as digits that give the nearest double. */
    public static String toText(Fraction value) {
        return value.isWhole() ? value.toString() : Double.toString(toDouble(value));
    }
}
