package org.fracgrid.internal.question.law;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.fracgrid.internal.exact.automaton.Moves;
import org.fracgrid.internal.exact.automaton.PathCounter;
import org.fracgrid.internal.exact.automaton.PathReader;
import org.fracgrid.internal.exact.base.IntList;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.geometry.Geometry;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.question.count.Counter;
import org.fracgrid.internal.question.count.DigitGraph;
import org.fracgrid.internal.question.count.Query;
import org.fracgrid.internal.question.count.Stage;
import org.fracgrid.model.Budget;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Limit;
import org.fracgrid.model.Numbers;

/**
 * A pattern's occurrences in the limit grid, counted by where they lie, as machines that read the digits of n.
 *
 * <p>The pattern's {@link DigitGraph} has a path for each occurrence, whose phases are the digits of its position. Its last few
 * stages differ, and all above them are the same. So a state here is a <em>level</em>, the number of digits still to come, and
 * a state of the graph. From {@link #top} on, levels are counted only modulo the period of the steps, since the graph holds for
 * depths of one remainder. The limit grid is the same in every deep enough grid, so a number of any length may start from the
 * states that many zeros lead to.
 *
 * <p>A state also has a <em>margin</em> on each axis that n bounds: n less the position, as far as their digits have been read.
 * It is dropped as soon as no further digits can bring it right, so only a few margins come up at each level.
 */
public final class PlaceCounts {
    // The fields of a state, with a margin for each axis.
    private static final int LEVEL = 0;
    private static final int NODE = 1;
    private static final int MARGIN = 2;
    // More levels than any pattern needs to shrink.
    private static final int SPARE_DEPTH = 64;
    private static final int SEARCHED_SLICES = 1000;
    private static final int STEPS_PER_EDGE = 30;

    private final Shape factors;
    private final Shape shape;
    private final int firstAxis;
    private final int base;
    private final Meter meter;
    private final int top;
    private final int period;
    // By level and state: the moves, each as phase, level and state.
    private final List<Map<Integer, IntList>> edges = new ArrayList<>();
    private final List<int[]> starts = new ArrayList<>();

    /** The rule has one factor on all its axes, and a limit grid. The query is one pattern. */
    public PlaceCounts(Rule rule, Counter counter, Query query, Budget budget, Meter meter) {
        this.meter = meter;
        factors = rule.factors();
        int[] lengths = new int[Shape.AXES];
        for (int axis = 0; axis < Shape.AXES; axis++) {
            // The first terms would have to reach past a longer pattern.
            BigInteger length = query.terms().get(0).length(axis);
            Limit.PATTERN_CELLS.check(
                    (long) length.doubleValue(),
                    "for this law, a pattern that spans " + Numbers.abbreviate(length) + " cells");
            lengths[axis] = length.intValue();
        }
        shape = Shape.of(lengths);
        firstAxis = Shape.AXES - rule.axes();
        base = rule.commonFactor();
        period = rule.definition().order().period();
        // By then the first cell's symbol has entered its cycle.
        DigitGraph graph = counter.graph(query, rule.symbolCount() + SPARE_DEPTH, budget);
        List<Stage> stages = graph.stages();
        top = stages.size() - graph.link();
        edges.add(Map.of());
        for (int level = 1; level < top; level++) {
            edges.add(edgesOf(stages.get(stages.size() - level), level - 1, Map.of()));
        }
        Map<Integer, IntList> link = edgesOf(stages.get(graph.link()), top - 1, Map.of());
        edges.add(edgesOf(stages.get(graph.link() - 1), top, link));
        BitSet atOrigin = new BitSet();
        atOrigin.set(0, !link.isEmpty());
        for (int index = 0; index < stages.size(); index++) {
            BitSet above = atOrigin;
            BitSet below = new BitSet();
            meter.spend(stages.get(index)
                    .visit(0, 0, 0, (from, to, times) -> below.set(to, below.get(to) || above.get(from))));
            atOrigin = below;
            // The link reads no digit, so it is no level, and the states just before it go on to those after it at
            // once.
            int stagesBelow = stages.size() - 1 - index;
            int level = index < graph.link() ? stagesBelow - 1 : stagesBelow;
            if (level < top + period && index != graph.link() - 1) {
                below.stream().forEach(node -> starts.add(new int[] {level, node, 0, 0, 0}));
            }
        }
    }

    /** Files a stage's edges by their source. An edge may go on at once along those of a link. */
    private Map<Integer, IntList> edgesOf(Stage stage, int level, Map<Integer, IntList> link) {
        meter.spend((long) STEPS_PER_EDGE * stage.edges());
        Map<Integer, IntList> bySource = new HashMap<>();
        for (int each = 0; each < stage.digits().cells(); each++) {
            int phase = each;
            stage.visit(phase, 0, 0, (from, to, times) -> {
                IntList list = bySource.computeIfAbsent(from, unused -> new IntList());
                add(list, phase, level, to);
                IntList further = link.get(to);
                for (int i = 0; further != null && i < further.size(); i += 3) {
                    add(list, phase, further.get(i + 1), further.get(i + 2));
                }
            });
        }
        return bySource;
    }

    private void add(IntList list, int phase, int level, int node) {
        meter.hold(3 * Integer.BYTES);
        list.add(phase);
        list.add(level);
        list.add(node);
    }

    private IntList edgesFrom(int[] state) {
        IntList list = edges.get(Math.min(state[LEVEL], top)).get(state[NODE]);
        return list == null ? new IntList() : list;
    }

    /**
     * Returns the machine that keeps margins on some axes from the first. One more letter than the digits stands for a zero of n
     * beside a position's digit that is not.
     *
     * @param mayEnd says whether a state can still end well, and may lower its margins
     */
    private PathCounter machine(int axes, Predicate<int[]> mayEnd) {
        Moves moves = new Moves() {
            @Override
            public void from(int[] state, Sink sink) {
                IntList list = edgesFrom(state);
                meter.spend((long) STEPS_PER_EDGE * base * list.size() / 3);
                int[] target = new int[state.length];
                for (int i = 0; i < list.size(); i += 3) {
                    boolean staysHigh = list.get(i + 1) == top;
                    if (state[LEVEL] > top && !staysHigh) {
                        continue;
                    }
                    target[LEVEL] = staysHigh && state[LEVEL] == top ? top + period - 1 : state[LEVEL] - 1;
                    target[NODE] = list.get(i + 2);
                    for (int digit = 0; digit < base; digit++) {
                        for (int axis = firstAxis; axis < firstAxis + axes; axis++) {
                            target[MARGIN + axis] =
                                    base * state[MARGIN + axis] + digit - factors.coordinate(list.get(i), axis);
                        }
                        if (mayEnd.test(target)) {
                            sink.move(digit, target);
                            if (digit == 0 && list.get(i) != 0) {
                                sink.move(base, target);
                            }
                        }
                    }
                }
            }

            @Override
            public int output(int[] state) {
                return state[LEVEL] == 0 ? 1 : 0;
            }
        };
        return PathCounter.explore(starts.stream().filter(mayEnd).toList(), base + 1, moves, meter)
                .lumped(meter);
    }

    /** Returns the least that the base to the power of the digits still to come can be. */
    private long leastTile(int[] state) {
        return (long) Math.pow(base, Math.min(state[LEVEL], top));
    }

    private PathCounter withDigitsOnly(BigInteger[] start, PathCounter machine) {
        return new PathCounter(start, machine.moves().subList(0, base), machine.end());
    }

    /** Counts the occurrences inside the corner of side n. In the end each margin must be at least the pattern's length. */
    public PathCounter bySize() {
        PathCounter machine = machine(Shape.AXES - firstAxis, this::clip);
        return withDigitsOnly(machine.start(), machine);
    }

    /** Lowers each margin to the least that is enough whatever digits follow. Returns false if one can no longer be enough. */
    private boolean clip(int[] state) {
        long tile = leastTile(state);
        for (int axis = firstAxis; axis < Shape.AXES; axis++) {
            int margin = state[MARGIN + axis];
            if (margin < 0 || (state[LEVEL] < top && (margin + 1) * tile <= shape.along(axis))) {
                return false;
            }
            state[MARGIN + axis] = (int) Math.min(margin, (shape.along(axis) + tile - 2) / tile + 1);
        }
        return true;
    }

    /**
     * Counts the occurrences that start at n on the first axis, where they start some way inside the pattern's box. On the other
     * axes they may have more digits than n, and those are the paths that begin with some zeros of n. If those paths go on for
     * ever, a slice has infinitely many.
     */
    public PathCounter bySlice(BigInteger[] anchor) {
        int inside = anchor[firstAxis].intValueExact();
        PathCounter machine = machine(1, state -> {
            long tile = leastTile(state);
            int margin = state[MARGIN + firstAxis];
            return margin >= 0 && (margin - 1) * tile < inside && (state[LEVEL] >= top || inside < (margin + 1) * tile);
        });
        BigInteger[] start = machine.start().clone();
        BigInteger[] paths = machine.push(start, base, meter);
        for (int zeros = 0; !Vectors.isZero(paths); zeros++) {
            if (zeros > machine.size()) {
                throw endless(withDigitsOnly(paths, machine));
            }
            Elimination.addTimes(start, paths, BigInteger.ONE, meter);
            paths = machine.push(paths, 0, meter);
        }
        return withDigitsOnly(start, machine);
    }

    /** Each path of the machine's start has been round a cycle, so a slice that it counts at all has no end of occurrences. */
    private InvalidInputException endless(PathCounter cycling) {
        String slices = Geometry.axisName(firstAxis);
        String slice = slices.substring(0, slices.length() - 1);
        PathReader reader = new PathReader(cycling);
        int n = 0;
        while (n < SEARCHED_SLICES
                && reader.valueOf(BigInteger.valueOf(n), meter).signum() == 0) {
            n++;
        }
        return new InvalidInputException((n < SEARCHED_SLICES ? slice + " " + n : "some " + slice)
                + " of the limit grid has infinitely many occurrences, so there is no law by " + slice);
    }
}
