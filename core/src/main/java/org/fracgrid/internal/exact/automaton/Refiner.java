package org.fracgrid.internal.exact.automaton;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.fracgrid.internal.exact.base.IntList;
import org.fracgrid.internal.exact.base.TupleTable;
import org.fracgrid.internal.exact.work.Meter;
import org.jspecify.annotations.Nullable;

/**
 * Moore's method for finding the states with the same future. They begin in classes, and a class splits while its members' moves
 * lead to different classes. A round costs all the signatures, and a chain of states needs a round for each.
 */
public final class Refiner {
    /** Says where a state's moves lead. */
    @FunctionalInterface
    public interface Signature {
        /** Returns the state's own class and those of its targets, in any fixed layout. The array may be used again. */
        int[] of(int state, int[] classes);
    }

    private Refiner() {}

    /** Returns each state's class. Classes are numbered from 0 in the order of their first members. */
    public static int[] classes(int[] start, Signature signature, Meter meter) {
        return requireNonNull(classesWithin(Integer.MAX_VALUE, start, signature, meter));
    }

    /** Returns the same, or null if classes still split after some rounds. */
    public static int @Nullable [] classesWithin(int rounds, int[] start, Signature signature, Meter meter) {
        int[] classes = start;
        for (int round = 0, count = -1; round < rounds; round++) {
            TupleTable signatures = new TupleTable();
            int[] finer = new int[classes.length];
            for (int state = 0; state < finer.length; state++) {
                finer[state] = Automaton.intern(signatures, signature.of(state, classes), meter);
            }
            meter.hold(-(double) signatures.bytes());
            if (signatures.size() == count || signatures.size() == finer.length || Arrays.equals(finer, classes)) {
                return finer;
            }
            classes = finer;
            count = signatures.size();
        }
        return null;
    }

    /** Returns the first member of each class. */
    public static int[] firstMembers(int[] classes) {
        IntList firsts = new IntList();
        for (int state = 0; state < classes.length; state++) {
            if (classes[state] == firsts.size()) {
                firsts.add(state);
            }
        }
        return firsts.toArray();
    }
}
