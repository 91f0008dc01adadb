package org.fracgrid.internal.exact.automaton;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.ToIntFunction;
import org.fracgrid.internal.exact.base.IntList;
import org.fracgrid.internal.exact.base.TupleTable;
import org.fracgrid.internal.exact.work.Meter;

/**
 * A deterministic automaton with an output for each state, and any number of start states. States and letters are
 * numbered from 0. A missing move leads to {@link #DEAD}, where every word has the output 0.
 */
public final class Automaton {
    public static final int DEAD = -1;

    private static final int STEPS_PER_LOOKUP = 40;
    private static final int STEPS_PER_INT = 3;
    private static final int ROW_BYTES = 32;

    private final int letters;
    private final int[][] next;
    private final int[] outputs;
    private final int[] starts;

    private Automaton(int letters, int[][] next, int[] outputs, int[] starts) {
        this.letters = letters;
        this.next = next;
        this.outputs = outputs;
        this.starts = starts;
    }

    /** Returns the automaton of the tuples that the moves reach from some start states. */
    public static Automaton explore(List<int[]> starts, int letters, Moves moves, Meter meter) {
        TupleTable states = new TupleTable();
        Automaton automaton = explore(starts, letters, moves, states, meter);
        meter.hold(-(double) states.bytes());
        return automaton;
    }

    /** Explores likewise, and leaves the tuple of each state in a table that was empty. */
    public static Automaton explore(List<int[]> starts, int letters, Moves moves, TupleTable states, Meter meter) {
        int[] startIds = new int[starts.size()];
        for (int i = 0; i < startIds.length; i++) {
            startIds[i] = intern(states, starts.get(i), meter);
        }
        List<int[]> rows = new ArrayList<>();
        IntList outputs = new IntList();
        for (int state = 0; state < states.size(); state++) {
            rows.add(rowOf(states.get(state), letters, moves, target -> intern(states, target, meter), meter));
            outputs.add(moves.output(states.get(state)));
        }
        return new Automaton(letters, rows.toArray(new int[0][]), outputs.toArray(), startIds);
    }

    /** Returns the numbers of a state's targets, by letter. */
    static int[] rowOf(int[] state, int letters, Moves moves, ToIntFunction<int[]> numbering, Meter meter) {
        meter.hold(rowBytes(letters));
        meter.spend(letters);
        int[] row = new int[letters];
        Arrays.fill(row, DEAD);
        moves.from(state, (letter, target) -> row[letter] = numbering.applyAsInt(target));
        return row;
    }

    /** Numbers a tuple, and charges for it. */
    static int intern(TupleTable table, int[] tuple, Meter meter) {
        meter.spend(STEPS_PER_LOOKUP + (long) STEPS_PER_INT * tuple.length);
        return meter.intern(table, tuple);
    }

    private static double rowBytes(int letters) {
        return ROW_BYTES + (double) Integer.BYTES * letters;
    }

    public int size() {
        return next.length;
    }

    public int letters() {
        return letters;
    }

    public int startCount() {
        return starts.length;
    }

    /** Returns the state for one of the starts, in the order in which they were given. It may be {@link #DEAD}. */
    public int start(int index) {
        return starts[index];
    }

    public int next(int state, int letter) {
        return state == DEAD ? DEAD : next[state][letter];
    }

    public int output(int state) {
        return state == DEAD ? 0 : outputs[state];
    }

    /** Returns the outputs other than 0 that some state has. */
    public BitSet outputs() {
        BitSet all = new BitSet();
        for (int output : outputs) {
            all.set(output);
        }
        all.clear(0);
        return all;
    }

    /**
     * Returns the smallest automaton that gives the same outputs from each start, and takes this one's place in the meter.
     *
     * <p>{@link #DEAD} is refined with the others, one place before them, so the states that never give an output join its class 0.
     */
    public Automaton minimal(Meter meter) {
        int[] byOutput = new int[size() + 1];
        System.arraycopy(outputs, 0, byOutput, 1, size());
        int[] signature = new int[letters + 1];
        int[] classes = Refiner.classes(
                byOutput,
                (place, known) -> {
                    for (int letter = 0; letter < letters; letter++) {
                        signature[letter] = known[next(place - 1, letter) + 1];
                    }
                    signature[letters] = known[place];
                    return signature;
                },
                meter);
        int[] firsts = Refiner.firstMembers(classes);
        int[][] rows = new int[firsts.length - 1][];
        int[] mergedOutputs = new int[rows.length];
        for (int merged = 0; merged < rows.length; merged++) {
            rows[merged] = renamed(next[firsts[merged + 1] - 1], classes);
            mergedOutputs[merged] = byOutput[firsts[merged + 1]];
        }
        meter.hold((rows.length - size()) * rowBytes(letters));
        return new Automaton(letters, rows, mergedOutputs, renamed(starts, classes));
    }

    private static int[] renamed(int[] states, int[] classes) {
        int[] renamed = new int[states.length];
        for (int i = 0; i < renamed.length; i++) {
            renamed[i] = classes[states[i] + 1] - 1;
        }
        return renamed;
    }
}
