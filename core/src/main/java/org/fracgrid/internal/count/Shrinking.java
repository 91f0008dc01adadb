package org.fracgrid.internal.count;

import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.fracgrid.internal.base.Shape;
import org.fracgrid.internal.base.TupleTable;
import org.fracgrid.internal.rule.Rule;
import org.fracgrid.internal.work.Meter;

/** A query's patterns, replaced by their parents level after level until they are small or depth 0 is reached. */
final class Shrinking {
    private static final Shape SMALL = new Shape(2, 2, 2);

    private final Rule rule;
    private final Meter meter;
    private final SymbolSets sets;
    private final List<Level> levels = new ArrayList<>();
    private final List<Layer> layers = new ArrayList<>();

    private record Level(List<SetPattern> patterns, List<BigInteger> weights) {}

    /** Keeping the layers keeps the phases apart, which windows and searches need. */
    Shrinking(Rule rule, SymbolSets sets, Query query, long maxLevels, boolean keepLayers, Meter meter) {
        this.rule = rule;
        this.sets = sets;
        this.meter = meter;
        levels.add(firstLevel(query));
        while (steps() < maxLevels && !isSmall()) {
            shrink(keepLayers);
        }
    }

    private Level firstLevel(Query query) {
        int[] ids = new int[query.sets().size()];
        for (int set = 0; set < ids.length; set++) {
            ids[set] = sets.idOf(query.sets().get(set));
        }
        Level level = new Level(new ArrayList<>(), new ArrayList<>());
        for (Query.Term term : query.terms()) {
            if (fitsSomeDepth(term.shape())) {
                SetPattern pattern = SetPattern.blank(term.shape());
                meter.hold(bytes(pattern));
                int[] cells = term.cells();
                int[] tuple = pattern.tuple();
                for (int cell = 0; cell < cells.length; cell++) {
                    tuple[cell] = ids[cells[cell]];
                }
                level.patterns().add(pattern);
                level.weights().add(BigInteger.valueOf(term.weight()));
            }
        }
        return level;
    }

    /** Along an axis of factor 1 the grid stays one cell thick, and a pattern would never shrink. */
    private boolean fitsSomeDepth(Shape shape) {
        for (int axis = 0; axis < Shape.AXES; axis++) {
            if (rule.factors().along(axis) == 1 && shape.along(axis) > 1) {
                return false;
            }
        }
        return true;
    }

    private void shrink(boolean keepLayers) {
        Level level = levels.get(steps());
        Level parents = new Level(new ArrayList<>(), new ArrayList<>());
        TupleTable distinct = new TupleTable();
        Layer.Builder layer = new Layer.Builder(rule.factors(), meter);
        for (int phase = 0; phase < rule.factors().cells(); phase++) {
            for (int child = 0; child < level.patterns().size(); child++) {
                SetPattern parent = sets.parent(level.patterns().get(child), phase);
                if (parent == null) {
                    continue;
                }
                int id = distinct.intern(parent.tuple());
                if (id == parents.patterns().size()) {
                    meter.hold(bytes(parent));
                    parents.patterns().add(new SetPattern(parent.shape(), distinct.get(id)));
                    parents.weights().add(ZERO);
                }
                parents.weights()
                        .set(id, parents.weights().get(id).add(level.weights().get(child)));
                if (keepLayers) {
                    layer.add(id, child);
                }
            }
            if (keepLayers) {
                layer.endPhase();
            }
        }
        if (keepLayers) {
            layers.add(layer.build(level.patterns().size()));
        }
        levels.set(steps(), thoseInSeed(level));
        levels.add(parents);
    }

    /** A finished level is needed only for the count at that small depth, so most of its memory can go. */
    private Level thoseInSeed(Level level) {
        Level kept = new Level(new ArrayList<>(), new ArrayList<>());
        for (int i = 0; i < level.patterns().size(); i++) {
            SetPattern pattern = level.patterns().get(i);
            if (pattern.shape().fitsIn(rule.seed().shape())) {
                kept.patterns().add(pattern);
                kept.weights().add(level.weights().get(i));
            } else {
                meter.hold(-bytes(pattern));
            }
        }
        return kept;
    }

    private static double bytes(SetPattern pattern) {
        return 160.0 + (double) Integer.BYTES * pattern.tuple().length;
    }

    int steps() {
        return levels.size() - 1;
    }

    boolean isSmall() {
        return span().fitsIn(SMALL);
    }

    /** Returns the least shape that holds each of the last patterns. */
    Shape span() {
        Shape span = Shape.CELL;
        for (SetPattern pattern : patterns()) {
            span = span.max(pattern.shape());
        }
        return span;
    }

    List<SetPattern> patterns() {
        return levels.get(steps()).patterns();
    }

    List<BigInteger> weights() {
        return levels.get(steps()).weights();
    }

    /** Returns the kept layers, from the query's own pattern upwards. */
    List<Layer> layers() {
        return layers;
    }

    /** Returns the count at a depth no larger than {@link #steps()}, by scanning the seed. */
    BigInteger countAt(int depth) {
        Level level = levels.get(depth);
        BigInteger sum = ZERO;
        for (int i = 0; i < level.patterns().size(); i++) {
            sum = sum.add(level.weights()
                    .get(i)
                    .multiply(SeedScan.count(rule, sets, level.patterns().get(i))));
        }
        return sum;
    }
}
