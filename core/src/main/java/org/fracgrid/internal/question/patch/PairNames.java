package org.fracgrid.internal.question.patch;

import org.fracgrid.internal.exact.work.Meter;

/**
 * Numbers distinct pairs of names from 0.
 *
 * <p>Most names have only a few partners, and names come up in about the order in which they were given. So each keeps
 * its first partners in a row of its own, which the cache reads ahead, and only further ones go to a hash table.
 */
final class PairNames {
    private static final int PARTNERS_IN_ROW = 4;
    private static final int ROW = 2 * PARTNERS_IN_ROW;
    // A slot's three ints lie together, so a look-up costs one cache miss.
    private static final int SLOT = 3;

    private final Meter meter;
    // Rows hold partners and slots hold pairs, each followed by the pair's name plus one, so that 0 is empty.
    private final int[] rows;
    private int[] slots = new int[SLOT << 4];
    private int bits = 4;
    private int hashed;
    private int size;

    /** The names that are paired must be less than the bound. */
    PairNames(int bound, Meter meter) {
        this.meter = meter;
        rows = new int[meter.arrayLength((double) ROW * bound, Integer.BYTES)];
        meter.hold(bytes());
    }

    int nameOf(int first, int second) {
        for (int at = ROW * first; at < ROW * (first + 1); at += 2) {
            if (rows[at + 1] == 0) {
                rows[at] = second;
                rows[at + 1] = ++size;
            }
            if (rows[at] == second) {
                return rows[at + 1] - 1;
            }
        }
        return hashedNameOf(first, second);
    }

    private int hashedNameOf(int first, int second) {
        int slot = slotOf(first, second);
        if (slots[slot + 2] != 0) {
            return slots[slot + 2] - 1;
        }
        put(slot, first, second, ++size);
        if (++hashed > 3L << (bits - 2)) {
            grow();
        }
        return size - 1;
    }

    int size() {
        return size;
    }

    double bytes() {
        return (double) Integer.BYTES * rows.length + (double) Integer.BYTES * slots.length;
    }

    private int slotOf(int first, int second) {
        long hash = ((long) first << Integer.SIZE | second) * 0x9E3779B97F4A7C15L;
        hash = (hash ^ (hash >>> Integer.SIZE)) * 0x9E3779B97F4A7C15L;
        int slot = SLOT * (int) (hash >>> (Long.SIZE - bits));
        while (slots[slot + 2] != 0 && (slots[slot] != first || slots[slot + 1] != second)) {
            slot = slot + SLOT == slots.length ? 0 : slot + SLOT;
        }
        return slot;
    }

    private void put(int slot, int first, int second, int namePlusOne) {
        slots[slot] = first;
        slots[slot + 1] = second;
        slots[slot + 2] = namePlusOne;
    }

    private void grow() {
        int[] old = slots;
        slots = new int[meter.arrayLength(2.0 * old.length, Integer.BYTES)];
        meter.hold((double) Integer.BYTES * old.length);
        bits++;
        for (int slot = 0; slot < old.length; slot += SLOT) {
            if (old[slot + 2] != 0) {
                put(slotOf(old[slot], old[slot + 1]), old[slot], old[slot + 1], old[slot + 2]);
            }
        }
    }
}
