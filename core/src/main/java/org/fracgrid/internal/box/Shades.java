package org.fracgrid.internal.box;

import java.util.BitSet;
import org.fracgrid.internal.base.SparseMatrix;

/**
 * What each symbol's tile of some level holds.
 *
 * @param anySolid the symbols whose tile has a solid cell
 * @param allSolid the symbols whose tile has nothing else
 */
record Shades(BitSet anySolid, BitSet allSolid) {
    /** Returns the shades of the next larger tiles. */
    Shades coarser(SparseMatrix children, int symbols) {
        BitSet all = new BitSet();
        all.set(0, symbols);
        for (int i = 0; i < children.entries(); i++) {
            if (!allSolid.get(children.to()[i])) {
                all.clear(children.from()[i]);
            }
        }
        return new Shades(parentsOf(anySolid, children), all);
    }

    /** Returns the symbols that have a solid descendant at some depth, or are solid themselves. */
    BitSet everSolid(SparseMatrix children) {
        BitSet ever = (BitSet) anySolid.clone();
        for (int before = -1; before != ever.cardinality(); ) {
            before = ever.cardinality();
            ever.or(parentsOf(ever, children));
        }
        return ever;
    }

    private static BitSet parentsOf(BitSet symbols, SparseMatrix children) {
        BitSet parents = new BitSet();
        for (int i = 0; i < children.entries(); i++) {
            if (symbols.get(children.to()[i])) {
                parents.set(children.from()[i]);
            }
        }
        return parents;
    }
}
