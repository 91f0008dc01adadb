package org.fracgrid.internal.question.box;

import java.util.Arrays;
import java.util.BitSet;
import org.fracgrid.internal.exact.base.SparseMatrix;
import org.fracgrid.internal.question.measure.Silhouette;

/**
 * What each symbol's tile of some level holds.
 *
 * @param anySolid the symbols whose tile has a solid cell
 * @param anyGap the symbols whose tile has a cell that is not solid
 */
record Shades(BitSet anySolid, BitSet anyGap) {
    static final int SOLID = 1;
    static final int GAP = 2;

    static Shades ofCells(Silhouette silhouette) {
        BitSet gaps = (BitSet) silhouette.solid().clone();
        gaps.flip(0, silhouette.rule().symbolCount());
        return new Shades(silhouette.solid(), gaps);
    }

    /** Returns the shades of the next larger tiles. */
    Shades coarser(SparseMatrix children) {
        return new Shades(Silhouette.parentsOf(anySolid, children), Silhouette.parentsOf(anyGap, children));
    }

    /** Returns {@link #SOLID} and {@link #GAP} as bits for each symbol. */
    int[] bits(int symbols) {
        int[] bits = new int[symbols];
        Arrays.setAll(bits, symbol -> (anySolid.get(symbol) ? SOLID : 0) | (anyGap.get(symbol) ? GAP : 0));
        return bits;
    }

    boolean hasMixedTiles() {
        return anySolid.intersects(anyGap);
    }
}
