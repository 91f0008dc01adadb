package org.fracgrid.internal.exact.sequence;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.fracgrid.internal.exact.base.IntList;
import org.fracgrid.internal.exact.base.SparseMatrix;
import org.fracgrid.internal.exact.base.TupleTable;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.exact.work.Meter;

/**
 * Merges the states of a {@link LinearSystem} that are worth the same at every level. For {@code 11} in Pascal's triangle
 * modulo 61 it leaves about 60 of 3,700.
 *
 * <p>States start in one class for each weight. A round splits each class by how many children its states have in each
 * class. Once a round splits nothing, induction on the level shows that the states of a class are worth the same.
 */
final class EqualFutures {
    // A smaller system is quicker to use than to merge.
    private static final int FEWEST_ENTRIES = 2000;
    // A long chain of states needs a round for each, and then merges nothing.
    private static final int MOST_ROUNDS = 64;
    private static final long STEPS_PER_ENTRY = 8;

    private final LinearSystem system;
    private final SparseMatrix matrix;
    // The entries from state s are those at the places from rowStart[s] to before rowStart[s + 1] in byRow.
    private final int[] rowStart;
    private final int[] byRow;
    private final int[] childrenIn;
    private int[] classOf;
    private int classes;

    private EqualFutures(LinearSystem system) {
        this.system = system;
        matrix = system.matrix();
        int states = system.start().length;
        rowStart = new int[states + 1];
        for (int from : matrix.from()) {
            rowStart[from + 1]++;
        }
        for (int state = 0; state < states; state++) {
            rowStart[state + 1] += rowStart[state];
        }
        int[] next = rowStart.clone();
        byRow = new int[matrix.entries()];
        for (int entry = 0; entry < byRow.length; entry++) {
            byRow[next[matrix.from()[entry]]++] = entry;
        }
        childrenIn = new int[states];
        classOf = new int[states];
        Map<BigInteger, Integer> byWeight = new HashMap<>();
        for (int state = 0; state < states; state++) {
            classOf[state] = byWeight.computeIfAbsent(system.weights()[state], weight -> byWeight.size());
        }
        classes = byWeight.size();
    }

    /** Returns a system with the same sequence and no more states. */
    static LinearSystem merged(LinearSystem system, Meter meter) {
        return system.matrix().entries() < FEWEST_ENTRIES ? system : mergedAnyway(system, meter);
    }

    static LinearSystem mergedAnyway(LinearSystem system, Meter meter) {
        EqualFutures futures = new EqualFutures(system);
        for (int round = 0; round < MOST_ROUNDS && futures.classes < system.start().length; round++) {
            meter.spend(STEPS_PER_ENTRY * system.matrix().entries());
            if (!futures.split()) {
                return futures.quotient();
            }
        }
        return system;
    }

    private boolean split() {
        TupleTable signatures = new TupleTable();
        int[] finer = new int[classOf.length];
        Arrays.setAll(finer, state -> signatures.intern(signature(state)));
        if (signatures.size() == classes) {
            return false;
        }
        classOf = finer;
        classes = signatures.size();
        return true;
    }

    /** Returns a state's class, and then pairs of a class and the children in it, by rising class. */
    private int[] signature(int state) {
        IntList met = new IntList();
        for (int place = rowStart[state]; place < rowStart[state + 1]; place++) {
            int child = classOf[matrix.to()[byRow[place]]];
            if (childrenIn[child] == 0) {
                met.add(child);
            }
            childrenIn[child] = Math.addExact(childrenIn[child], matrix.times()[byRow[place]]);
        }
        int[] sorted = met.toArray();
        Arrays.sort(sorted);
        int[] signature = new int[1 + 2 * sorted.length];
        signature[0] = classOf[state];
        for (int i = 0; i < sorted.length; i++) {
            signature[1 + 2 * i] = sorted[i];
            signature[2 + 2 * i] = childrenIn[sorted[i]];
            childrenIn[sorted[i]] = 0;
        }
        return signature;
    }

    private LinearSystem quotient() {
        BigInteger[] start = Vectors.zeros(classes);
        BigInteger[] weights = new BigInteger[classes];
        SparseMatrix.Builder smaller = new SparseMatrix.Builder();
        for (int state = 0; state < classOf.length; state++) {
            int merged = classOf[state];
            Vectors.addTimes(start, merged, system.start()[state], 1);
            if (weights[merged] == null) {
                weights[merged] = system.weights()[state];
                int[] signature = signature(state);
                for (int i = 1; i < signature.length; i += 2) {
                    smaller.put(merged, signature[i], signature[i + 1]);
                }
            }
        }
        return new LinearSystem(start, smaller.build(), weights, system.rootBound());
    }
}
