package org.fracgrid.internal.question.count;

import java.math.BigInteger;
import org.fracgrid.internal.exact.base.SparseMatrix;
import org.fracgrid.internal.exact.work.Meter;
import org.jspecify.annotations.Nullable;

/** A finite set of states that is the same at every level. A cell that is in a state passes states on to its children. */
interface States {
    /** Returns how many cells of the seed are in each state. */
    BigInteger[] seedCounts();

    /** Returns how many cells of a depth are in each state, or null unless that is kept for all queries to share. */
    default BigInteger @Nullable [] keptCounts(long depth) {
        return null;
    }

    SparseMatrix matrix(Meter meter);

    Stage seedStage(Meter meter);

    Stage stage(Meter meter);

    /** Returns the states in which a small pattern, the one at that index of its {@link Shrinking}, occurs. */
    int[] matching(int index, SetPattern pattern, SymbolSets sets, Meter meter);
}
