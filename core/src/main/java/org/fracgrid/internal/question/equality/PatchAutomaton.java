package org.fracgrid.internal.question.equality;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.fracgrid.internal.exact.automaton.Automaton;
import org.fracgrid.internal.exact.automaton.Moves;
import org.fracgrid.internal.exact.automaton.PathCounter;
import org.fracgrid.internal.exact.automaton.PathReader;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.internal.grid.rule.Rule;

/** The number of distinct patches of a uniform rule at every size, as a machine that reads the size's digits. */
public final class PatchAutomaton {
    /** The standard allowance of steps. */
    public static final double STEPS = 1e10;

    private static final int MEBIBYTES = 1024;
    // The fields of a state of the machine that reads a side, and what it is doing.
    private static final int MODE = 0;
    private static final int STATE = 1;
    private static final int AT_START = 0;
    private static final int COPYING = 1;
    private static final int BORROWING = 2;

    private final Rule rule;
    private final int base;
    private final Automaton first;

    /** With squares, only sizes whose sides are equal may be asked for, and the factors must be equal too. */
    public PatchAutomaton(Rule rule, boolean squares, Meter meter) {
        this.rule = rule;
        Corners corners = new Corners(rule, meter);
        base = corners.base();
        first = FirstOccurrences.of(corners, squares, meter);
    }

    /** Returns the work of building one, with a share of the standard steps. */
    public static Work work(double share) {
        return new Work("comparing patches of every size", share * STEPS, MEBIBYTES);
    }

    /** Returns the machine that reads what {@link #wordOf} writes. */
    public PathCounter byLengths(Meter meter) {
        List<int[]> starts = new ArrayList<>();
        for (int state : starts()) {
            starts.add(new int[] {state});
        }
        Moves moves = new Moves() {
            @Override
            public void from(int[] state, Sink sink) {
                for (int letter = 0; letter < first.letters(); letter++) {
                    if (first.next(state[0], letter) != Automaton.DEAD) {
                        sink.move(letter / base, new int[] {first.next(state[0], letter)});
                    }
                }
            }

            @Override
            public int output(int[] state) {
                return first.output(state[0]);
            }
        };
        return PathCounter.explore(starts, base, moves, meter).lumped(meter);
    }

    /** Returns the digits of each length less one, by level and then by growing axis. Some axis has no leading zero. */
    public static int[] wordOf(Rule rule, BigInteger[] lengths) {
        int[] axes = rule.growingAxes();
        int[][] digits = new int[axes.length][];
        int levels = 0;
        for (int stage = 0; stage < axes.length; stage++) {
            digits[stage] = PathReader.digitsOf(
                    lengths[axes[stage]].subtract(BigInteger.ONE),
                    rule.factors().along(axes[stage]));
            levels = Math.max(levels, digits[stage].length);
        }
        int[] word = new int[levels * axes.length];
        for (int stage = 0; stage < axes.length; stage++) {
            for (int i = 0; i < digits[stage].length; i++) {
                word[(levels - digits[stage].length + i) * axes.length + stage] = digits[stage][i];
            }
        }
        return word;
    }

    /**
     * Returns the machine that reads the digits of a side n. It subtracts one on the way: it copies digits, guesses the last
     * that is not 0 and lowers it, and takes each 0 after that for the largest digit.
     */
    public PathCounter bySide(Meter meter) {
        int stages = rule.growingAxes().length;
        Moves moves = new Moves() {
            @Override
            public void from(int[] state, Sink sink) {
                if (state[MODE] == BORROWING) {
                    level(state[STATE], stages, base - 1, 0, BORROWING, sink);
                    return;
                }
                boolean atStart = state[MODE] == AT_START;
                for (int from : atStart ? starts() : new int[] {state[STATE]}) {
                    for (int digit = atStart ? 1 : 0; digit < base; digit++) {
                        level(from, stages, digit, digit, COPYING, sink);
                        if (digit > 0) {
                            // A leading 1 becomes a leading 0, which is not read.
                            level(from, atStart && digit == 1 ? 0 : stages, digit - 1, digit, BORROWING, sink);
                        }
                    }
                }
            }

            @Override
            public int output(int[] state) {
                return state[MODE] == AT_START ? 1 : state[MODE] == BORROWING ? first.output(state[STATE]) : 0;
            }
        };
        return PathCounter.explore(List.of(new int[] {AT_START, 0}), base, moves, meter)
                .lumped(meter);
    }

    /** Makes a move for each way to choose the offset's digit on so many axes. */
    private void level(int state, int axes, int digit, int letter, int mode, Moves.Sink sink) {
        if (state != Automaton.DEAD && axes == 0) {
            sink.move(letter, new int[] {mode, state});
        } else if (state != Automaton.DEAD) {
            for (int offset = 0; offset < base; offset++) {
                level(first.next(state, digit * base + offset), axes - 1, digit, letter, mode, sink);
            }
        }
    }

    private int[] starts() {
        return IntStream.range(0, first.startCount())
                .map(first::start)
                .filter(state -> state != Automaton.DEAD)
                .toArray();
    }
}
