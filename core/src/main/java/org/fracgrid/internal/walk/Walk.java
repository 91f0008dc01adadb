package org.fracgrid.internal.walk;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import org.fracgrid.internal.base.Shape;
import org.fracgrid.internal.base.SparseMatrix;
import org.fracgrid.internal.base.Vectors;
import org.fracgrid.internal.count.DigitGraph;
import org.fracgrid.internal.count.Layer;
import org.fracgrid.internal.rule.Region;
import org.fracgrid.internal.work.Meter;
import org.fracgrid.internal.work.Work;
import org.fracgrid.model.Budget;

/** A digit graph cut down to the paths whose positions lie in a box. A node is a state with a tightness on each axis. */
public final class Walk {
    /** Stands for an axis where no digit is singled out. */
    static final int NO_AXIS = -1;

    private final DigitGraph graph;
    private final AxisBounds[] bounds;

    private Walk(DigitGraph graph, AxisBounds[] bounds) {
        this.graph = graph;
        this.bounds = bounds;
    }

    /** Returns the walk over occurrences wholly inside a region, which must hold the pattern. */
    public static Walk inside(DigitGraph graph, Region region, Region grid, Shape pattern) {
        AxisBounds[] bounds = new AxisBounds[Shape.AXES];
        for (int axis = 0; axis < Shape.AXES; axis++) {
            // The graph itself stops at the grid's edge, and an absent bound is cheaper.
            BigInteger last = region.last(axis);
            BigInteger lastStart =
                    last.equals(grid.last(axis)) ? last : last.subtract(BigInteger.valueOf(pattern.along(axis) - 1L));
            bounds[axis] = new AxisBounds(
                    graph, axis, graph.digitsOf(axis, region.start()[axis]), graph.digitsOf(axis, lastStart));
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

    int layers() {
        return graph.layers().size();
    }

    int base(int layer, int axis) {
        return graph.layers().get(layer).digits().along(axis);
    }

    private int states(int layer) {
        return layer == 0 ? 1 : graph.layers().get(layer - 1).width();
    }

    /** Returns the number of nodes before a layer, or after the last. */
    int nodes(int layer) {
        return states(layer) * bounds[0].ways(layer) * bounds[1].ways(layer) * bounds[2].ways(layer);
    }

    /** Returns the number of paths. */
    public BigInteger count(Budget budget) {
        Meter meter = Work.ARITHMETIC.start(budget);
        meter.expect(additionCost(graph.bits()));
        meter.hold(2.0 * mostNodes() * (64 + graph.bits() / 16));
        BigInteger[] paths = {ONE};
        for (int layer = 0; layer < layers(); layer++) {
            paths = forward(paths, layer, NO_AXIS, 0, meter);
        }
        BigInteger sum = ZERO;
        for (BigInteger ending : paths) {
            sum = sum.add(ending);
        }
        return sum;
    }

    /** Carries the numbers of paths over a layer, with only one digit allowed on an axis. */
    BigInteger[] forward(BigInteger[] paths, int layer, int axis, int digit, Meter meter) {
        BigInteger[] next = Vectors.zeros(nodes(layer + 1));
        long edges = visit(layer, axis, digit, (from, to, times) -> Vectors.addTimes(next, to, paths[from], times));
        meter.spend(edges * Meter.addition(Vectors.maxBits(paths) / 2.0));
        return next;
    }

    int mostNodes() {
        int most = 0;
        for (int layer = 0; layer <= layers(); layer++) {
            most = Math.max(most, nodes(layer));
        }
        return most;
    }

    /** Estimates the steps of one pass in which the numbers grow to this many bits. */
    double additionCost(double bits) {
        double edges = 0;
        for (int layer = 0; layer < layers(); layer++) {
            Layer all = graph.layers().get(layer);
            double share = (double) bounds[0].choices(layer)
                    * bounds[1].choices(layer)
                    * bounds[2].choices(layer)
                    / all.digits().cells();
            edges += isFree(layer, 0, 0, 0)
                    ? (share - 1) * all.edges() + all.summed().entries()
                    : share * all.edges();
        }
        return edges * (double) Meter.addition(bits / 4);
    }

    private boolean isFree(int layer, int wayZ, int wayY, int wayX) {
        return bounds[0].isFree(layer, wayZ) && bounds[1].isFree(layer, wayY) && bounds[2].isFree(layer, wayX);
    }

    /** Visits a layer's edges, with only one digit allowed on an axis, and returns about how many there were. */
    long visit(int layer, int axis, int digit, Layer.EdgeSink sink) {
        long edges = 0;
        int[] ways = new int[Shape.AXES];
        int fromOffset = 0;
        for (ways[0] = 0; ways[0] < bounds[0].ways(layer); ways[0]++) {
            for (ways[1] = 0; ways[1] < bounds[1].ways(layer); ways[1]++) {
                for (ways[2] = 0; ways[2] < bounds[2].ways(layer); ways[2]++) {
                    edges += axis == NO_AXIS && isFree(layer, ways[0], ways[1], ways[2])
                            ? visitSummed(layer, sink)
                            : visitPhases(layer, ways, fromOffset, axis, digit, sink);
                    fromOffset += states(layer);
                }
            }
        }
        return edges;
    }

    /** Free prefixes stay free whatever the digits, and they come first on both sides of the layer. */
    private long visitSummed(int layer, Layer.EdgeSink sink) {
        SparseMatrix summed = graph.layers().get(layer).summed();
        for (int i = 0; i < summed.entries(); i++) {
            sink.edge(summed.from()[i], summed.to()[i], summed.times()[i]);
        }
        return summed.entries();
    }

    private long visitPhases(int layer, int[] ways, int fromOffset, int onlyAxis, int onlyDigit, Layer.EdgeSink sink) {
        Layer edges = graph.layers().get(layer);
        int[] first = new int[Shape.AXES];
        int[] last = new int[Shape.AXES];
        for (int axis = 0; axis < Shape.AXES; axis++) {
            first[axis] = Math.max(bounds[axis].firstDigit(layer, ways[axis]), axis == onlyAxis ? onlyDigit : 0);
            last[axis] = Math.min(
                    bounds[axis].lastDigit(layer, ways[axis]), axis == onlyAxis ? onlyDigit : Integer.MAX_VALUE);
        }
        long visited = 0;
        for (int z = first[0]; z <= last[0]; z++) {
            int afterZ = bounds[0].next(layer, ways[0], z) * bounds[1].ways(layer + 1);
            for (int y = first[1]; y <= last[1]; y++) {
                int afterY = (afterZ + bounds[1].next(layer, ways[1], y)) * bounds[2].ways(layer + 1);
                for (int x = first[2]; x <= last[2]; x++) {
                    int toOffset = (afterY + bounds[2].next(layer, ways[2], x)) * edges.width();
                    visited += edges.visit(edges.digits().index(z, y, x), fromOffset, toOffset, sink);
                }
            }
        }
        return visited;
    }
}
