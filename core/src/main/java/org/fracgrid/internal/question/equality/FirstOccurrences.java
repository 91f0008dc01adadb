package org.fracgrid.internal.question.equality;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fracgrid.internal.exact.automaton.Automaton;
import org.fracgrid.internal.exact.automaton.Moves;
import org.fracgrid.internal.exact.automaton.Reversal;
import org.fracgrid.internal.exact.base.IntList;
import org.fracgrid.internal.exact.work.Meter;
import org.jspecify.annotations.Nullable;

/**
 * Whether a patch equals none before it, from the digits of its size and offset, most significant first: step 4 of the
 * package's method. There is a start for each corner block, and a letter is a digit of the length less one, times the base,
 * plus a digit of the offset.
 *
 * <p>A state is a list of states of the automaton of equality. The first compares the patch with itself, which fails only
 * where it leaves the grid. The others, in rising order, compare it with the <em>rivals</em>: the earlier corner blocks and
 * offsets that may still turn out equal.
 */
final class FirstOccurrences implements Moves {
    private static final int STEPS_PER_COMPARISON = 5;

    private final Reversal equality;
    private final int base;
    private final Meter meter;
    private final IntList rivals = new IntList();

    private FirstOccurrences(Reversal equality, int base, Meter meter) {
        this.equality = equality;
        this.base = base;
        this.meter = meter;
    }

    /** Returns the minimal automaton for all sizes, or for those with equal sides, which needs fewer states. */
    static Automaton of(Corners corners, boolean squares, Meter meter) {
        Relations relations = new Relations(corners, meter);
        Automaton backwards = new SuffixEquality(corners, squares, relations, meter)
                .automaton()
                .minimal(meter);
        Map<BitSet, Integer> wanted = new LinkedHashMap<>();
        int[][] startOfPair = numberPairs(corners.starts(), backwards.outputs(), relations, wanted, meter);
        Reversal reversal = new Reversal(backwards, List.copyOf(wanted.keySet()), meter);
        return new FirstOccurrences(reversal, corners.base(), meter)
                .explore(startOfPair)
                .minimal(meter);
    }

    /** Numbers each pair of blocks by which of some relations hold it, and leaves each number's relations in a map. */
    private static int[][] numberPairs(
            int[] blocks, BitSet sets, Relations relations, Map<BitSet, Integer> numbers, Meter meter) {
        double pairs = blocks.length * (blocks.length + 1.0) / 2;
        meter.expect(STEPS_PER_COMPARISON * pairs * sets.cardinality());
        meter.hold(Integer.BYTES * pairs);
        int[][] numberOfPair = new int[blocks.length][];
        for (int first = 0; first < blocks.length; first++) {
            meter.spend((long) STEPS_PER_COMPARISON * first * sets.cardinality());
            numberOfPair[first] = new int[first + 1];
            for (int second = 0; second <= first; second++) {
                BitSet holding = new BitSet();
                for (int set = sets.nextSetBit(0); set >= 0; set = sets.nextSetBit(set + 1)) {
                    if (relations.holds(set, blocks[first], blocks[second])) {
                        holding.set(set);
                    }
                }
                if (numbers.putIfAbsent(holding, numbers.size()) == null) {
                    meter.hold((double) holding.size() / Byte.SIZE);
                }
                numberOfPair[first][second] = numbers.getOrDefault(holding, 0);
            }
        }
        return numberOfPair;
    }

    private Automaton explore(int[][] startOfPair) {
        List<int[]> starts = new ArrayList<>();
        for (int[] pairs : startOfPair) {
            rivals.clear();
            for (int second = 0; second < pairs.length - 1; second++) {
                addRival(equality.start(pairs[second]));
            }
            int[] start = state(equality.start(pairs[pairs.length - 1]));
            if (start != null) {
                starts.add(start);
            }
        }
        return Automaton.explore(starts, base * base, this, meter);
    }

    @Override
    public void from(int[] state, Sink sink) {
        for (int length = 0; length < base; length++) {
            for (int offset = 0; offset < base; offset++) {
                int self = equality.next(state[0], SuffixEquality.letter(base, length, offset, offset));
                if (self == Automaton.DEAD) {
                    continue;
                }
                rivals.clear();
                for (int i = 0; i < state.length; i++) {
                    for (int other = 0; other < (i == 0 ? offset : base); other++) {
                        addRival(equality.next(state[i], SuffixEquality.letter(base, length, offset, other)));
                    }
                }
                meter.spend((long) STEPS_PER_COMPARISON * base * state.length);
                int[] target = state(self);
                if (target != null) {
                    sink.move(length * base + offset, target);
                }
            }
        }
    }

    private void addRival(int rival) {
        if (rival != Automaton.DEAD) {
            rivals.add(rival);
        }
    }

    /** Keeps only the rivals that no other includes. Returns null if one is sure to equal the patch. */
    private int @Nullable [] state(int self) {
        int[] sorted = rivals.toArray();
        Arrays.sort(sorted);
        int[] state = new int[1 + sorted.length];
        state[0] = self;
        int size = 1;
        for (int i = 0; i < sorted.length; i++) {
            int rival = sorted[i];
            if (i > 0 && rival == sorted[i - 1]) {
                continue;
            }
            if (equality.includes(rival, self)) {
                return null;
            }
            if (!isIncluded(rival, state, size)) {
                int kept = 1;
                for (int old = 1; old < size; old++) {
                    if (!equality.includes(rival, state[old])) {
                        state[kept++] = state[old];
                    }
                }
                state[kept] = rival;
                size = kept + 1;
            }
        }
        return Arrays.copyOf(state, size);
    }

    private boolean isIncluded(int rival, int[] state, int size) {
        for (int old = 1; old < size; old++) {
            if (equality.includes(state[old], rival)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public int output(int[] state) {
        for (int i = 1; i < state.length; i++) {
            if (equality.accepts(state[i])) {
                return 0;
            }
        }
        return equality.accepts(state[0]) ? 1 : 0;
    }
}
