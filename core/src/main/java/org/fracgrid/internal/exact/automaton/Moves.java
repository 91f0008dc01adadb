package org.fracgrid.internal.exact.automaton;

/** Describes a machine whose states are tuples of ints, so that those which can be reached may be explored. */
public interface Moves {
    /** Tells the sink of each move out of a state, which must not be changed. */
    void from(int[] state, Sink sink);

    /** Returns the value of a word that ends in a state. A word that is rejected has the value 0. */
    int output(int[] state);

    /** Hears of moves. */
    @FunctionalInterface
    interface Sink {
        /** The target is copied, so the caller may use its array again. */
        void move(int letter, int[] target);
    }
}
