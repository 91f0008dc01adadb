package org.fracgrid.internal.question.count;

/**
 * The depths that a count is for.
 *
 * @param last the greatest, or {@link Long#MAX_VALUE} for no end
 * @param andBelow whether all smaller ones are wanted too
 */
record Depths(long last, boolean andBelow) {
    static final Depths ALL = upTo(Long.MAX_VALUE);

    static Depths only(long depth) {
        return new Depths(depth, false);
    }

    static Depths upTo(long last) {
        return new Depths(last, true);
    }
}
