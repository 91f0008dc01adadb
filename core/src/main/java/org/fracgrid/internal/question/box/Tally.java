package org.fracgrid.internal.question.box;

import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import org.fracgrid.model.BoxCount;
import org.fracgrid.model.Edges;

/** The boxes of one size and offset, by what their cells inside the grid hold and by whether the grid's edge cuts them. */
public final class Tally {
    static final int EMPTY = 0;
    static final int MIXED = 1;
    static final int FULL = 2;
    /** Added to the kind of a box that sticks out. */
    static final int CUT = 3;

    static final int KINDS = 6;

    private final BigInteger[] counts;

    /** The empty boxes are whatever is left, so no method needs to visit them. */
    Tally(BigInteger[] found, BigInteger whole, BigInteger all, boolean allAreCut) {
        counts = found.clone();
        counts[EMPTY] = whole.subtract(found[MIXED]).subtract(found[FULL]);
        counts[CUT + EMPTY] = all.subtract(whole).subtract(found[CUT + MIXED]).subtract(found[CUT + FULL]);
        for (int kind = 0; allAreCut && kind < CUT; kind++) {
            counts[CUT + kind] = counts[CUT + kind].add(counts[kind]);
            counts[kind] = ZERO;
        }
    }

    static int kind(boolean anySolid, boolean anyGap, boolean cut) {
        return (!anySolid ? EMPTY : anyGap ? MIXED : FULL) + (cut ? CUT : 0);
    }

    /** Inverting swaps solid and background first, so padding is then the new background. */
    public BoxCount count(BigInteger size, Edges edges, boolean inverted) {
        int full = inverted ? EMPTY : FULL;
        BigInteger cutOccupied = edges == Edges.DROP ? ZERO : counts[CUT + MIXED].add(counts[CUT + full]);
        BigInteger cutFull = edges == Edges.CLIP ? counts[CUT + full] : ZERO;
        return new BoxCount(size, counts[MIXED].add(counts[full]).add(cutOccupied), counts[full].add(cutFull));
    }
}
