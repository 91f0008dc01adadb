package org.fracgrid.internal.question.walk;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.Arrays;
import org.fracgrid.internal.exact.base.SparseMatrix;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Region;
import org.fracgrid.internal.question.count.DigitGraph;
import org.fracgrid.internal.question.count.Stage;
import org.fracgrid.model.Budget;

/** A digit graph cut down to the paths whose positions lie in a box. A node is a state with a cut on each axis. */
public final class Walk {
    /** Stands for an axis where no digit is singled out. */
    static final int NO_AXIS = -1;

    static final int BYTES_PER_NUMBER = 64;
    static final int STEPS_PER_EDGE = 4;

    private final DigitGraph graph;
    private final AxisBounds[] bounds;

    private Walk(DigitGraph graph, AxisBounds[] bounds) {
        this.graph = graph;
        this.bounds = bounds;
    }

    /** Returns the walk over the occurrences that start in a region of the grid. */
    public static Walk from(DigitGraph graph, Region starts) {
        AxisBounds[] bounds = new AxisBounds[Shape.AXES];
        for (int axis = 0; axis < Shape.AXES; axis++) {
            bounds[axis] = new AxisBounds(
                    graph, axis, graph.digitsOf(axis, starts.start()[axis]), graph.digitsOf(axis, starts.last(axis)));
        }
        return new Walk(graph, bounds);
    }

    /** Returns this walk with one coordinate fixed. */
    Walk pinned(int axis, int[] digits) {
        AxisBounds[] narrowed = bounds.clone();
        int[] own = digits.clone();
        narrowed[axis] = new AxisBounds(graph, axis, own, own);
        return new Walk(graph, narrowed);
    }

    DigitGraph graph() {
        return graph;
    }

    int stages() {
        return graph.stages().size();
    }

    int base(int stage, int axis) {
        return graph.stages().get(stage).digits().along(axis);
    }

    private int states(int stage) {
        return stage == 0 ? 1 : graph.stages().get(stage - 1).width();
    }

    /** Returns the number of nodes before a stage, or after the last. */
    int nodes(int stage) {
        return states(stage) * bounds[0].ways(stage) * bounds[1].ways(stage) * bounds[2].ways(stage);
    }

    /** Returns the number of paths. */
    public BigInteger count(Budget budget) {
        Meter meter = Work.ARITHMETIC.start(budget);
        meter.expect(additionCost(graph.bits()));
        if (graph.bits() < Long.SIZE) {
            return BigInteger.valueOf(countInLongs(meter));
        }
        meter.hold(2.0 * mostNodes() * (BYTES_PER_NUMBER + graph.bits() / 16));
        BigInteger[] paths = {ONE};
        for (int stage = 0; stage < stages(); stage++) {
            paths = forward(paths, stage, NO_AXIS, 0, meter);
        }
        BigInteger sum = ZERO;
        for (BigInteger ending : paths) {
            sum = sum.add(ending);
        }
        return sum;
    }

    /** A range asks about thousands of small windows, and big integers would be most of their cost. */
    private long countInLongs(Meter meter) {
        meter.expectBytes(2.0 * mostNodes() * Long.BYTES);
        long[] paths = {1};
        for (int stage = 0; stage < stages(); stage++) {
            long[] above = paths;
            long[] below = new long[nodes(stage + 1)];
            meter.spend(
                    STEPS_PER_EDGE * visit(stage, NO_AXIS, 0, (from, to, times) -> below[to] += above[from] * times));
            paths = below;
        }
        return Arrays.stream(paths).sum();
    }

    /** Carries the numbers of paths over a stage, with only one digit allowed on an axis. */
    BigInteger[] forward(BigInteger[] paths, int stage, int axis, int digit, Meter meter) {
        BigInteger[] next = Vectors.zeros(nodes(stage + 1));
        long edges = visit(stage, axis, digit, (from, to, times) -> Vectors.addTimes(next, to, paths[from], times));
        meter.spend(edges * Meter.addition(Vectors.maxBits(paths) / 2.0));
        return next;
    }

    int mostNodes() {
        int most = 0;
        for (int stage = 0; stage <= stages(); stage++) {
            most = Math.max(most, nodes(stage));
        }
        return most;
    }

    /** Estimates the steps of one pass in which the numbers grow to this many bits. */
    double additionCost(double bits) {
        double edges = 0;
        for (int stage = 0; stage < stages(); stage++) {
            Stage all = graph.stages().get(stage);
            double share = (double) bounds[0].choices(stage)
                    * bounds[1].choices(stage)
                    * bounds[2].choices(stage)
                    / all.digits().cells();
            edges += isFree(stage, 0, 0, 0)
                    ? (share - 1) * all.edges() + all.summed().entries()
                    : share * all.edges();
        }
        return edges * (double) Meter.addition(bits / 4);
    }

    private boolean isFree(int stage, int wayZ, int wayY, int wayX) {
        return bounds[0].isFree(stage, wayZ) && bounds[1].isFree(stage, wayY) && bounds[2].isFree(stage, wayX);
    }

    /** Visits a stage's edges, with only one digit allowed on an axis, and returns about how many there were. */
    long visit(int stage, int axis, int digit, Stage.EdgeSink sink) {
        long edges = 0;
        int[] ways = new int[Shape.AXES];
        int fromOffset = 0;
        for (ways[0] = 0; ways[0] < bounds[0].ways(stage); ways[0]++) {
            for (ways[1] = 0; ways[1] < bounds[1].ways(stage); ways[1]++) {
                for (ways[2] = 0; ways[2] < bounds[2].ways(stage); ways[2]++) {
                    edges += axis == NO_AXIS && isFree(stage, ways[0], ways[1], ways[2])
                            ? visitSummed(stage, sink)
                            : visitPhases(stage, ways, fromOffset, axis, digit, sink);
                    fromOffset += states(stage);
                }
            }
        }
        return edges;
    }

    /** Free prefixes stay free whatever the digits, and they come first on both sides of the stage. */
    private long visitSummed(int stage, Stage.EdgeSink sink) {
        SparseMatrix summed = graph.stages().get(stage).summed();
        for (int i = 0; i < summed.entries(); i++) {
            sink.edge(summed.from()[i], summed.to()[i], summed.times()[i]);
        }
        return summed.entries();
    }

    private long visitPhases(int stage, int[] ways, int fromOffset, int onlyAxis, int onlyDigit, Stage.EdgeSink sink) {
        Stage edges = graph.stages().get(stage);
        int[] first = new int[Shape.AXES];
        int[] last = new int[Shape.AXES];
        for (int axis = 0; axis < Shape.AXES; axis++) {
            first[axis] = Math.max(bounds[axis].firstDigit(stage, ways[axis]), axis == onlyAxis ? onlyDigit : 0);
            last[axis] = Math.min(
                    bounds[axis].lastDigit(stage, ways[axis]), axis == onlyAxis ? onlyDigit : Integer.MAX_VALUE);
        }
        long visited = 0;
        for (int z = first[0]; z <= last[0]; z++) {
            int afterZ = bounds[0].next(stage, ways[0], z) * bounds[1].ways(stage + 1);
            for (int y = first[1]; y <= last[1]; y++) {
                int afterY = (afterZ + bounds[1].next(stage, ways[1], y)) * bounds[2].ways(stage + 1);
                for (int x = first[2]; x <= last[2]; x++) {
                    int toOffset = (afterY + bounds[2].next(stage, ways[2], x)) * edges.width();
                    visited += edges.visit(edges.digits().index(z, y, x), fromOffset, toOffset, sink);
                }
            }
        }
        return visited;
    }
}
