package org.fracgrid.internal.count;

import java.math.BigInteger;
import org.fracgrid.internal.base.SparseMatrix;
import org.fracgrid.internal.work.Meter;

/** A finite set of states that is the same at every level. A cell that is in a state passes states on to its children. */
interface States {
    /** Returns how many cells of the seed are in each state. */
    BigInteger[] seedCounts();

    SparseMatrix matrix(Meter meter);

    Layer seedLayer(Meter meter);

    Layer layer(Meter meter);

    /** Returns the states in which a small pattern, the one at that index of its {@link Shrinking}, occurs. */
    int[] matching(int index, SetPattern pattern, SymbolSets sets, Meter meter);
}
