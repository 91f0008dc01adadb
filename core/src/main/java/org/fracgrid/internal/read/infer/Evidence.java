package org.fracgrid.internal.read.infer;

import java.util.Arrays;
import org.fracgrid.internal.grid.cells.Shape;

/** Decides whether the data is enough to believe a rule. */
final class Evidence {
    /** Random cells fit some rule that saves this many bits with a chance of about 2^-15. */
    private static final int BITS_SAVED = 15;
    /** The shares of the data's changes that a search is shown, in eighths, before it must predict the rest. */
    private static final int[] SHOWN_EIGHTHS = {2, 4, 6, 7};

    private static final int CELLS_PER_BLOCK_CELL = 4;
    private static final int FEWEST_HELD_CHANGES = 3;

    private final Sample sample;
    private final int kinds;
    private final double dataBits;

    /** Searches the first slices across an axis, and says whether its rule predicts the others. */
    interface Trial {
        boolean predictsFrom(int axis, int slices);
    }

    Evidence(Sample sample) {
        this.sample = sample;
        int present = 0;
        double entropy = 0;
        for (int count : sample.census()) {
            if (count > 0) {
                present++;
                entropy += count * bits((double) sample.cells().length / count);
            }
        }
        kinds = present;
        dataBits = entropy;
    }

    static double bits(double choices) {
        return Math.log(choices) / Math.log(2);
    }

    /** Returns the bits that are saved because the order of so many names does not matter. */
    static double orderBits(int names) {
        double bits = 0;
        for (int name = 2; name <= names; name++) {
            bits += bits(name);
        }
        return bits;
    }

    /** Returns how many kinds of cell occur. */
    int kinds() {
        return kinds;
    }

    double ruleBits(int symbols, long blockCells) {
        return (double) blockCells * bits(symbols) + symbols * bits(kinds) - orderBits(symbols - 1);
    }

    boolean isMuchSmaller(double ruleBits) {
        return dataBits >= ruleBits + Math.max(ruleBits, BITS_SAVED);
    }

    /** Returns the most symbols with which a rule of this block shape is still much smaller than the data. */
    int mostSymbols(Shape factors) {
        int symbols = 0;
        int most = Math.min(Sample.MOST_KINDS, sample.cells().length / CELLS_PER_BLOCK_CELL / factors.cells());
        while (symbols < most && isMuchSmaller(ruleBits(symbols + 1, (symbols + 1L) * factors.cells()))) {
            symbols++;
        }
        return symbols;
    }

    /**
     * Returns the most cells that were hidden from a trial that succeeded, or 0. The data is divided by its changes, not its
     * cells, since predicting a blank end proves nothing.
     */
    long heldOutCells(Trial trial) {
        long[][] changes = sample.changes();
        long total = Arrays.stream(changes[0]).sum();
        for (int eighths : SHOWN_EIGHTHS) {
            for (int axis = 0; axis < Shape.AXES; axis++) {
                int slices = 0;
                long shown = 0;
                while (slices < changes[axis].length && 8 * (shown + changes[axis][slices]) <= eighths * total) {
                    shown += changes[axis][slices++];
                }
                if (slices > 0 && total - shown >= FEWEST_HELD_CHANGES && trial.predictsFrom(axis, slices)) {
                    return (long) sample.cells().length / changes[axis].length * (changes[axis].length - slices);
                }
            }
        }
        return 0;
    }
}
