package org.fracgrid.internal.exact.base;

import java.util.Arrays;

/** Numbers distinct tuples of ints from 0, in the order in which they are first seen. Equality is exact. */
public final class TupleTable {
    /** What an entry costs beyond its ints. */
    private static final int ENTRY_BYTES = 48;

    private int[][] tuples = new int[8][];
    private int[] hashes = new int[8];
    // Each slot holds an id plus one, so that 0 is empty.
    private int[] slots = new int[16];
    private int size;
    private long bytes;

    /** Returns the tuple's id, keeping a copy of the tuple if it is new. */
    public int intern(int[] tuple) {
        int hash = hash(tuple);
        int slot = slotOf(tuple, hash);
        if (slots[slot] != 0) {
            return slots[slot] - 1;
        }
        tuples[size] = tuple.clone();
        hashes[size] = hash;
        slots[slot] = ++size;
        bytes += ENTRY_BYTES + (long) Integer.BYTES * tuple.length;
        if (size == tuples.length) {
            grow();
        }
        return size - 1;
    }

    /** Returns the tuple's id, or -1. Unlike {@link #intern} it is safe on a table that threads share. */
    public int find(int[] tuple) {
        return slots[slotOf(tuple, hash(tuple))] - 1;
    }

    /** Returns the table's own array, which must not be changed. */
    public int[] get(int id) {
        return tuples[id];
    }

    public int size() {
        return size;
    }

    public long bytes() {
        return bytes;
    }

    private int slotOf(int[] tuple, int hash) {
        int slot = hash & (slots.length - 1);
        while (slots[slot] != 0
                && !(hashes[slots[slot] - 1] == hash && Arrays.equals(tuples[slots[slot] - 1], tuple))) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }

    private void grow() {
        tuples = Arrays.copyOf(tuples, 2 * size);
        hashes = Arrays.copyOf(hashes, 2 * size);
        slots = new int[4 * size];
        for (int id = 0; id < size; id++) {
            slots[slotOf(tuples[id], hashes[id])] = id + 1;
        }
    }

    // The rotation matters: purely polynomial hashes collide on Thue-Morse words.
    private static int hash(int[] tuple) {
        long hash = tuple.length;
        for (int value : tuple) {
            hash = (Long.rotateLeft(hash, 29) + value) * 0x9E3779B97F4A7C15L;
        }
        return (int) (hash >>> Integer.SIZE);
    }
}
