package org.fracgrid.internal.exact.sequence;

import java.util.List;
import org.fracgrid.internal.exact.automaton.PathCounter;
import org.fracgrid.internal.exact.work.Meter;

/**
 * Merges the states of a {@link LinearSystem} that are worth the same at every level. For {@code 11} in Pascal's triangle
 * modulo 61 it leaves about 60 of 3,700.
 */
final class EqualFutures {
    // A smaller system is quicker to use than to merge.
    private static final int FEWEST_ENTRIES = 2000;
    // A long chain of states needs a round for each, and then merges nothing.
    private static final int MOST_ROUNDS = 64;

    private EqualFutures() {}

    /** Returns a system with the same sequence and no more states. */
    static LinearSystem merged(LinearSystem system, Meter meter) {
        return system.matrix().entries() < FEWEST_ENTRIES ? system : mergedAnyway(system, meter);
    }

    static LinearSystem mergedAnyway(LinearSystem system, Meter meter) {
        PathCounter lumped = new PathCounter(system.start(), List.of(system.matrix()), system.weights())
                .lumpedWithin(MOST_ROUNDS, meter);
        return new LinearSystem(lumped.start(), lumped.moves().get(0), lumped.end(), system.rootBound());
    }
}
