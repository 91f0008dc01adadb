package org.fracgrid.internal.question.measure;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Region;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.grid.tile.Cuts;
import org.fracgrid.internal.question.count.Counter;
import org.fracgrid.internal.question.count.DigitGraph;
import org.fracgrid.internal.question.count.Query;
import org.fracgrid.internal.question.walk.Walk;
import org.fracgrid.model.Budget;
import org.fracgrid.model.Touch;
import org.jspecify.annotations.Nullable;

/**
 * Measures windows of one grid without building them. A figure asks only for solid cells, so counting those that lie wholly inside a window
 * treats the rest of the grid as empty. It keeps its graphs, since a range asks about many windows.
 */
public final class WindowMeasures {
    // A table of all quantities has hundreds of figures in three axes, and their graphs may be large.
    private static final int KEPT_GRAPHS = 16;

    private final Silhouette silhouette;
    private final LocalMeasures local;
    private final Counter counter;
    private final int depth;
    private final Budget budget;
    private final Map<List<Object>, DigitGraph> graphs = new ConcurrentHashMap<>();

    public WindowMeasures(Rule rule, BitSet solid, int depth, Budget budget) {
        this.depth = depth;
        this.budget = budget;
        silhouette = Silhouette.of(rule, solid, Work.PATTERNS.start(budget));
        local = new LocalMeasures(silhouette.rule(), silhouette.solid());
        counter = new Counter(silhouette.rule());
    }

    /** Returns the measures of one window, which share their figures. */
    public In in(Region region) {
        return new In(region);
    }

    /** The measures of one window. */
    public final class In {
        private final Region region;
        private final Map<List<Object>, BigInteger> counts = new ConcurrentHashMap<>();

        private In(Region region) {
            this.region = region;
        }

        public BigInteger local(Function<LocalMeasures, Query> measure) {
            Query query = measure.apply(local);
            BigInteger total = ZERO;
            for (Query.Term term : query.terms()) {
                List<Object> figure = List.of(
                        term.shape(), Arrays.stream(term.cells()).boxed().toList());
                BigInteger count = counts.computeIfAbsent(figure, key -> count(query.sets(), term, key));
                total = total.add(count.multiply(BigInteger.valueOf(term.weight())));
            }
            return total;
        }

        private BigInteger count(List<BitSet> sets, Query.Term term, List<Object> figure) {
            Region starts = startsOf(term, region);
            if (starts == null) {
                return ZERO;
            }
            DigitGraph graph = graphs.get(figure);
            if (graph == null) {
                graph = counter.graph(
                        new Query(sets, List.of(new Query.Term(term.shape(), term.cells(), 1))), depth, budget);
                if (graphs.size() < KEPT_GRAPHS) {
                    graphs.put(figure, graph);
                }
            }
            return Walk.from(graph, starts).count(budget);
        }

        /** In a line of cells the components are the runs. Otherwise the cost grows with the window's surface. */
        public BigInteger components(Touch touch) {
            int[] longAxes = IntStream.range(0, Shape.AXES)
                    .filter(axis -> !region.size()[axis].equals(ONE))
                    .toArray();
            if (longAxes.length <= 1) {
                return local(measures -> longAxes.length == 0 ? measures.cells() : measures.runsAlong(longAxes[0]));
            }
            Cuts cuts = new Cuts(silhouette.rule(), depth, region, budget);
            return BigInteger.valueOf(
                    new TileMerge(silhouette, touch, MergeCost.ofWindow(cuts, budget), budget).count(cuts));
        }
    }

    /** Returns the cells at which an occurrence that lies inside a region could start, or null if there is no room for one. */
    public static @Nullable Region startsOf(Query.Term term, Region region) {
        Region starts = region;
        for (int axis = 0; axis < Shape.AXES && starts != null; axis++) {
            starts = starts.clipped(axis, ZERO, region.last(axis).add(ONE).subtract(term.length(axis)));
        }
        return starts;
    }
}
