package org.fracgrid.internal.exact.automaton;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.fracgrid.internal.exact.base.IntList;
import org.fracgrid.internal.exact.base.TupleTable;
import org.fracgrid.internal.exact.work.Meter;

/**
 * The deterministic automaton that reads another's words backwards. Its states are sets of the other's: those from which
 * the letters read so far, taken last to first, lead to a wanted output.
 *
 * <p>Every state of the other automaton can be reached from its start. So two sets accept the same words only if they are
 * equal, which makes this automaton minimal (Brzozowski), and one accepts all that another does only if it includes it.
 * A state's moves are found only when they are asked for, since a caller that prunes by inclusion needs few of them.
 */
public final class Reversal {
    private static final int STEPS_PER_MOVE = 2;
    private static final int STEPS_PER_INCLUSION = 20;
    private static final int BYTES_PER_MOVE = 2 * Integer.BYTES;
    private static final int RECENT_BITS = 17;
    private static final int WORD_SHIFT = 5;

    private final Meter meter;
    // A set is written as the words of its bits that are not 0, each after its index.
    private final TupleTable sets = new TupleTable();
    private final Sources sources;
    private final int letters;
    private final int[] starts;
    // Pairs of states that were compared lately, each with the answer in its lowest bit.
    private final long[] recent = new long[1 << RECENT_BITS];
    // By state; empty until its moves are asked for.
    private final List<int[]> rows = new ArrayList<>();

    /** Reverses an automaton that has one start. Each set of wanted outputs gives one start of the result. */
    public Reversal(Automaton original, List<BitSet> wantedOutputs, Meter meter) {
        this.meter = meter;
        sources = new Sources(original);
        letters = original.letters();
        meter.expect((double) STEPS_PER_MOVE * original.size() * wantedOutputs.size());
        starts = new int[wantedOutputs.size()];
        for (int index = 0; index < starts.length; index++) {
            meter.spend((long) STEPS_PER_MOVE * original.size());
            int[] bits = new int[sources.words];
            for (int state = 0; state < original.size(); state++) {
                if (wantedOutputs.get(index).get(original.output(state))) {
                    bits[state >> WORD_SHIFT] |= 1 << state;
                }
            }
            starts[index] = intern(sources.drain(bits));
        }
    }

    private int intern(int[] set) {
        int state = Automaton.intern(sets, set, meter);
        if (state == rows.size()) {
            rows.add(new int[0]);
        }
        return state;
    }

    public int start(int index) {
        return starts[index];
    }

    /** Returns a state, or {@link Automaton#DEAD}. */
    public int next(int state, int letter) {
        if (rows.get(state).length == 0) {
            rows.set(state, Automaton.rowOf(sets.get(state), letters, sources, this::intern, meter));
        }
        return rows.get(state)[letter];
    }

    public boolean accepts(int state) {
        return sources.output(sets.get(state)) != 0;
    }

    /** Says whether one state accepts every word that another does. */
    public boolean includes(int state, int other) {
        meter.spend(STEPS_PER_MOVE);
        long key = ((state + 1L) << Integer.SIZE | other) << 1;
        int slot = (int) ((key * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - RECENT_BITS));
        if ((recent[slot] & ~1) != key) {
            recent[slot] = key | (includes(sets.get(state), sets.get(other)) ? 1 : 0);
        }
        return (recent[slot] & 1) != 0;
    }

    private boolean includes(int[] larger, int[] smaller) {
        int at = 0;
        boolean included = smaller.length <= larger.length;
        for (int i = 0; included && i < smaller.length; i += 2) {
            while (at < larger.length && larger[at] < smaller[i]) {
                at += 2;
            }
            included = at < larger.length && larger[at] == smaller[i] && (smaller[i + 1] & ~larger[at + 1]) == 0;
        }
        meter.spend(STEPS_PER_INCLUSION + (long) at);
        return included;
    }

    /** The original's moves, filed by their target. */
    private final class Sources implements Moves {
        private final int accepted;
        private final int words;
        // The moves into state s are those from first[s] up to first[s + 1].
        private final int[] first;
        private final int[] source;
        private final int[] letter;
        private final int[][] bitsByLetter;
        private final boolean[] used;
        private final IntList written = new IntList();

        Sources(Automaton original) {
            accepted = original.start(0);
            words = (original.size() >> WORD_SHIFT) + 1;
            first = new int[original.size() + 1];
            long moves = 0;
            for (int state = 0; state < original.size(); state++) {
                for (int read = 0; read < original.letters(); read++) {
                    int target = original.next(state, read);
                    if (target != Automaton.DEAD) {
                        first[target]++;
                        moves++;
                    }
                }
            }
            source = new int[meter.arrayLength((double) moves, BYTES_PER_MOVE)];
            meter.hold((double) BYTES_PER_MOVE * source.length + (double) Integer.BYTES * words * original.letters());
            letter = new int[source.length];
            for (int state = 1; state < first.length; state++) {
                first[state] += first[state - 1];
            }
            for (int state = original.size() - 1; state >= 0; state--) {
                for (int read = 0; read < original.letters(); read++) {
                    int target = original.next(state, read);
                    if (target != Automaton.DEAD) {
                        source[--first[target]] = state;
                        letter[first[target]] = read;
                    }
                }
            }
            bitsByLetter = new int[original.letters()][words];
            used = new boolean[original.letters()];
        }

        @Override
        public void from(int[] set, Sink sink) {
            long moves = 0;
            for (int i = 0; i < set.length; i += 2) {
                for (int rest = set[i + 1]; rest != 0; rest &= rest - 1) {
                    int target = (set[i] << WORD_SHIFT) + Integer.numberOfTrailingZeros(rest);
                    for (int move = first[target]; move < first[target + 1]; move++) {
                        bitsByLetter[letter[move]][source[move] >> WORD_SHIFT] |= 1 << source[move];
                        used[letter[move]] = true;
                    }
                    moves += 1 + first[target + 1] - first[target];
                }
            }
            meter.spend(STEPS_PER_MOVE * moves);
            for (int read = 0; read < used.length; read++) {
                if (used[read]) {
                    used[read] = false;
                    sink.move(read, drain(bitsByLetter[read]));
                }
            }
        }

        /** Returns bits as a set, and clears them. */
        int[] drain(int[] bits) {
            meter.spend(bits.length);
            written.clear();
            for (int word = 0; word < bits.length; word++) {
                if (bits[word] != 0) {
                    written.add(word);
                    written.add(bits[word]);
                    bits[word] = 0;
                }
            }
            return written.toArray();
        }

        @Override
        public int output(int[] set) {
            for (int i = 0; i < set.length && set[i] <= accepted >> WORD_SHIFT; i += 2) {
                if (set[i] == accepted >> WORD_SHIFT) {
                    return set[i + 1] >>> accepted & 1;
                }
            }
            return 0;
        }
    }
}
