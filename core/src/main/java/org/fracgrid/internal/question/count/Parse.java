package org.fracgrid.internal.question.count;

/**
 * One way in which parents lie under a pattern along one axis.
 *
 * @param starts the slice of the pattern at which each parent's block starts, and then the one at which the last has ended. With
 *     gaps, that is the first slice inside the block; without, it may lie outside the pattern.
 * @param types each parent's type
 * @param places with gaps, each slice's place in its parent's block; without, nothing
 * @param spacing the parents' own
 */
record Parse(int[] starts, int[] types, int[] places, int spacing) {
    private static final int[] NO_GAPS = {};

    Parse(int[] starts, int[] types) {
        this(starts, types, NO_GAPS, Spacings.CONTIGUOUS);
    }

    /** Takes, for each slice, the number of its parent. A parent may have none. */
    static Parse withGaps(int[] parentOf, int[] types, int[] places, int spacing) {
        int[] starts = new int[types.length + 1];
        for (int parent : parentOf) {
            starts[parent + 1]++;
        }
        for (int parent = 0; parent < types.length; parent++) {
            starts[parent + 1] += starts[parent];
        }
        return new Parse(starts, types, places, spacing);
    }

    boolean hasGaps() {
        return places.length > 0;
    }

    int place(int parent, int slice) {
        return hasGaps() ? places[slice] : slice - starts[parent];
    }

    int phase() {
        return place(0, 0);
    }

    int parents() {
        return types.length;
    }
}
