package org.fracgrid.internal.question.box;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * Rows of huge counts in arrays of longs. A count is a run of limbs, the least first, so adding two rows is one plain loop.
 *
 * <p>In a <em>carried</em> row every limb is below 2^bits. Sums of up to 2^(62 - bits) such rows then stay below 2^62.
 *
 * @param count the limbs of each count
 */
record Limbs(int bits, int count) {
    private static final int SHORTEST_COPIED_ROW = 64;

    /** Returns one limb that leaves room for so many additions. */
    static Limbs forSumsOf(long rows) {
        return new Limbs(Long.numberOfLeadingZeros(rows) - 2, 1);
    }

    /** Returns how many carried rows may be added up. */
    double room() {
        return Math.scalb(1.0, Long.SIZE - 2 - bits);
    }

    static void add(long[] source, long[] target) {
        for (int i = 0; i < target.length; i++) {
            target[i] += source[i];
        }
    }

    /**
     * Adds a row with its counts moved to later columns, around the end.
     *
     * @param spare as long as a row. Java 17 adds arrays in vectors only at equal indexes, so a long row is turned into it first.
     */
    void addTurned(long[] source, int columns, long[] target, long[] spare) {
        int shift = columns * count;
        if (shift == 0) {
            add(source, target);
        } else if (source.length < SHORTEST_COPIED_ROW) {
            addRange(source, 0, target, shift, source.length - shift);
            addRange(source, source.length - shift, target, 0, shift);
        } else {
            copyTurned(source, columns, spare);
            add(spare, target);
        }
    }

    void copyTurned(long[] source, int columns, long[] target) {
        int shift = columns * count;
        System.arraycopy(source, 0, target, shift, source.length - shift);
        System.arraycopy(source, source.length - shift, target, 0, shift);
    }

    private static void addRange(long[] source, int from, long[] target, int to, int length) {
        for (int i = 0; i < length; i++) {
            target[to + i] += source[from + i];
        }
    }

    /** Carries into each count's top limb, and says whether the row is then carried. If not, it must be widened. */
    boolean carry(long[] row) {
        long mask = (1L << bits) - 1;
        long tops = 0;
        for (int top = count - 1; top < row.length; top += count) {
            long carry = 0;
            for (int limb = top - count + 1; limb < top; limb++) {
                long sum = row[limb] + carry;
                row[limb] = sum & mask;
                carry = sum >> bits;
            }
            row[top] += carry;
            tops |= row[top];
        }
        return tops <= mask;
    }

    /** Carries some tables of rows, widens them in place if need be, and returns the limbs that they then have. */
    Limbs carryAll(long[] @Nullable [][] tables) {
        boolean carried = true;
        for (long[] @Nullable [] table : tables) {
            for (long[] row : table) {
                carried &= row == null || carry(row);
            }
        }
        if (carried) {
            return this;
        }
        Limbs wider = wider();
        for (long[] @Nullable [] table : tables) {
            for (int line = 0; line < table.length; line++) {
                long[] row = table[line];
                table[line] = row == null ? null : wider.widened(row, this);
            }
        }
        return wider;
    }

    long leastTop(long[] row) {
        long least = Long.MAX_VALUE;
        for (int top = count - 1; top < row.length; top += count) {
            least = Math.min(least, row[top]);
        }
        return least;
    }

    BigInteger valueOfTop(long limb) {
        return BigInteger.valueOf(limb).shiftLeft(bits * (count - 1));
    }

    /** Subtracts from each top limb, and says whether those then fit. */
    boolean lowerTops(long[] row, long by) {
        long tops = 0;
        for (int top = count - 1; top < row.length; top += count) {
            row[top] -= by;
            tops |= row[top];
        }
        return tops >> bits == 0;
    }

    /** Returns a carried row with one count in every column. */
    long[] row(BigInteger value, int columns) {
        long[] row = new long[columns * count];
        for (int limb = 0; limb < row.length; limb++) {
            row[limb] =
                    limb < count ? value.shiftRight(bits * limb).longValue() & ((1L << bits) - 1) : row[limb - count];
        }
        return row;
    }

    /** Returns enough limbs for a carried count plus a number of so many bits. */
    Limbs withRoomToAdd(int otherBits) {
        return new Limbs(bits, Math.max(count, otherBits / bits + 1) + 1);
    }

    /** Returns enough limbs for a top one that has outgrown its bits. */
    Limbs wider() {
        return new Limbs(bits, count + (Long.SIZE - 2) / bits);
    }

    /** Returns a carried row with the counts of one that has fewer limbs. */
    long[] widened(long[] row, Limbs narrow) {
        int columns = row.length / narrow.count;
        long[] wide = new long[columns * count];
        for (int column = 0; column < columns; column++) {
            System.arraycopy(row, column * narrow.count, wide, column * count, narrow.count);
        }
        carry(wide);
        return wide;
    }

    /** Returns some totals, all 0. Each has a spare limb on top, which an addition raises by at most 1. */
    long[] totals(int totals) {
        return new long[totals * (count + 1)];
    }

    /** Adds a column of a carried row to one of the totals. */
    void addTo(long[] totals, int total, long[] row, int column) {
        long carry = 0;
        int at = total * (count + 1);
        for (int limb = 0; limb < count; limb++) {
            long sum = totals[at + limb] + row[column * count + limb] + carry;
            totals[at + limb] = sum & ((1L << bits) - 1);
            carry = sum >> bits;
        }
        totals[at + count] += carry;
    }

    BigInteger value(long[] totals, int total) {
        BigInteger value = BigInteger.ZERO;
        for (int limb = count; limb >= 0; limb--) {
            value = value.shiftLeft(bits).add(BigInteger.valueOf(totals[total * (count + 1) + limb]));
        }
        return value;
    }
}
