package org.fracgrid.internal.grid.geometry;

import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.Arrays;
import org.fracgrid.internal.exact.base.Digits;
import org.fracgrid.internal.exact.base.SparseMatrix;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.model.Budget;

/**
 * Converts between positions and digits along one axis of a grid. Digits are in rising order: digit k picks a tile of level
 * k inside its parent, and the last picks a slice of the seed.
 */
public final class Ruler {
    private static final Work MEASURING = new Work("measuring tiles", 2e10, 1024);
    private static final int BYTES_PER_NUMBER = 64;

    private final Axis axis;
    private final int levels;
    // By level and type. An axis with a factor needs none.
    private final BigInteger[][] lengths;
    private final long bytes;

    Ruler(Axis axis, int levels, Budget budget) {
        this.axis = axis;
        this.levels = levels;
        lengths = new BigInteger[axis.factor() > 0 ? 0 : levels + 1][];
        bytes = lengths.length == 0 ? 0 : measure(MEASURING.start(budget));
    }

    private long measure(Meter meter) {
        long children = 0;
        int[][] lowest = new int[axis.typeCount()][];
        for (int type = 0; type < lowest.length; type++) {
            lowest[type] = axis.children(1, type);
            children += axis.growth()[type].length;
        }
        SparseMatrix above = SparseMatrix.counting(axis.growth());
        lengths[0] = axis.cellLengths();
        long total = 0;
        for (int level = 1; level <= levels; level++) {
            lengths[level] = (level == 1 ? SparseMatrix.counting(lowest) : above).pull(lengths[level - 1]);
            long row = 0;
            for (BigInteger length : lengths[level]) {
                row += BYTES_PER_NUMBER + length.bitLength() / Byte.SIZE;
            }
            meter.hold((double) row);
            // Finding a digit later takes an addition for each child.
            meter.spend(children * Meter.addition(Vectors.maxBits(lengths[level])));
            total += row;
        }
        return total;
    }

    public int levels() {
        return levels;
    }

    long bytes() {
        return bytes;
    }

    public BigInteger length() {
        return axis.factor() > 0 ? axis.length(levels) : Axis.sum(lengths[levels], axis.seed(), axis.seed().length);
    }

    public BigInteger tileLength(int level, int type) {
        return axis.factor() > 0 ? BigInteger.valueOf(axis.factor()).pow(level) : lengths[level][type];
    }

    /** The position must lie inside the grid. */
    public int[] digits(BigInteger position) {
        if (axis.factor() > 0) {
            return Digits.split(position, axis.factor(), levels);
        }
        int[] digits = new int[levels + 1];
        BigInteger rest = position;
        int[] word = axis.seed();
        for (int level = levels; level >= 0; level--) {
            for (; rest.compareTo(lengths[level][word[digits[level]]]) >= 0; digits[level]++) {
                rest = rest.subtract(lengths[level][word[digits[level]]]);
            }
            word = axis.children(level, word[digits[level]]);
        }
        return digits;
    }

    /** Undoes {@link #digits}. */
    public BigInteger position(int[] digits) {
        return offsetInTile(digits, levels + 1);
    }

    /** Returns how far inside its tile of a level the position with these digits lies. */
    public BigInteger offsetInTile(int[] digits, int level) {
        if (axis.factor() > 0) {
            return level == 0 || (axis.factor() == 1 && level <= levels)
                    ? ZERO
                    : axis.factor() == 1
                            ? BigInteger.valueOf(digits[levels])
                            : Digits.join(Arrays.copyOf(digits, level), axis.factor());
        }
        int[] types = types(digits);
        BigInteger offset = ZERO;
        for (int below = 0; below < level; below++) {
            if (digits[below] > 0) {
                offset = offset.add(Axis.sum(lengths[below], siblings(types, below), digits[below]));
            }
        }
        return offset;
    }

    /** Returns, for each level, the type of the tile that holds the position with these digits. */
    public int[] types(int[] digits) {
        int[] types = new int[levels + 1];
        for (int level = levels; level >= 0; level--) {
            types[level] = siblings(types, level)[digits[level]];
        }
        return types;
    }

    /** Returns, for each of these digits, the number of values that it could have. */
    public int[] bases(int[] digits) {
        int[] types = types(digits);
        int[] bases = new int[levels + 1];
        for (int level = 0; level <= levels; level++) {
            bases[level] = siblings(types, level).length;
        }
        return bases;
    }

    private int[] siblings(int[] types, int level) {
        return level == levels ? axis.seed() : axis.children(level + 1, types[level + 1]);
    }
}
