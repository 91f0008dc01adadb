package org.fracgrid.formats.internal.picture;

import java.util.BitSet;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Limit;

/** A decoded picture. Bit {@code row * columns + column} is set for a dark pixel. */
public record DarkPixels(int rows, int columns, BitSet dark, boolean blackAndWhite) {
    public static String describe(String name, long columns, long rows) {
        return name + ", a picture of " + columns + " by " + rows + " pixels,";
    }

    /** Refuses a size from a header, before anything is allocated for it. */
    static void requireSize(String name, long columns, long rows) {
        if (columns == 0 || rows == 0) {
            throw new InvalidInputException(describe(name, columns, rows) + " has no cell");
        }
        Limit.PATTERN_CELLS.check((long) ((double) columns * (double) rows), describe(name, columns, rows));
    }
}
