package org.fracgrid.internal.question.count;

import static java.math.BigInteger.ZERO;
import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.fracgrid.internal.exact.base.TupleTable;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.geometry.Axis;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.model.Budget;
import org.jspecify.annotations.Nullable;

/**
 * A query's patterns, replaced by their parents level after level until they are small, get no smaller, or reach depth 0. The
 * step through a coding to blocks comes first, and is not counted.
 */
final class Shrinking {
    private static final Shape SMALL = new Shape(2, 2, 2);
    // Over symbols that never grow a pattern may stay large.
    // Stopping early is never wrong, as its ancestors are finite.
    private static final int LEVELS_WITHOUT_PROGRESS = 8;
    private static final int BYTES_PER_PATTERN = 160;
    private static final double MOST_SET_BYTES = 1 << 20;

    private final Rule rule;
    private final Meter meter;
    private final SymbolSets sets;
    private final Spacings[] spacings = new Spacings[Shape.AXES];
    private final SeedScan seed;
    private final Parents parents;
    private final List<Level> levels = new ArrayList<>();
    private final @Nullable List<Stage> stages;

    private record Level(List<SetPattern> patterns, List<BigInteger> weights) {}

    /** Keeping the stages keeps the phases apart, which windows need. */
    Shrinking(
            Rule rule,
            BitSet reachable,
            SymbolSets sets,
            Query query,
            Depths depths,
            boolean keepStages,
            Budget budget,
            Meter meter) {
        this.rule = rule;
        this.sets = sets;
        this.meter = meter;
        stages = keepStages ? new ArrayList<>() : null;
        for (int axis = 0; axis < Shape.AXES; axis++) {
            spacings[axis] = new Spacings(rule, axis, depths, budget, meter);
        }
        seed = new SeedScan(rule, sets, spacings, meter);
        parents = new Parents(rule, Rule.GROWTH, reachable, sets, spacings, meter);
        BitSet present = (BitSet) reachable.clone();
        if (!depths.andBelow()) {
            present.and(rule.taggedFor(depths.last()));
        }
        Level first = firstLevel(query, present);
        levels.add(
                rule.geometry().codingLevels() == 0
                        ? first
                        : shrink(first, new Parents(rule, 1, present, sets, spacings, meter)));
        for (int idle = 0;
                steps() < depths.last() && (hasGaps() || (!isSmall(span()) && idle < LEVELS_WITHOUT_PROGRESS)); ) {
            Shape before = span();
            Level level = levels.get(steps());
            levels.add(shrink(level, parents));
            levels.set(steps() - 1, thoseInSeed(level));
            idle = span().sameAs(before) && !hasGaps() ? idle + 1 : 0;
        }
    }

    /** Where each step would cost the symbols times their types, corner blocks a little larger than usual are cheaper. */
    private boolean isSmall(Shape span) {
        return span.fitsIn(SMALL) || (span.cells() <= SMALL.cells() && Parents.setBytes(rule) > MOST_SET_BYTES);
    }

    private Level firstLevel(Query query, BitSet present) {
        int[] ids = new int[query.sets().size()];
        boolean renumbered = false;
        for (int set = 0; set < ids.length; set++) {
            BitSet symbols = (BitSet) query.sets().get(set).clone();
            if (rule.geometry().codingLevels() == 0) {
                symbols.and(present);
            }
            ids[set] = sets.idOf(sets.toWords(symbols));
            renumbered |= ids[set] != set;
        }
        Level level = new Level(new ArrayList<>(), new ArrayList<>());
        boolean[] free = Arrangements.freeSets(Arrangements.anyCell(rule), query.sets());
        for (Query.Term given : query.terms()) {
            if (fitsSomeDepth(given)) {
                Query.Term term = Arrangements.thinned(rule, given, free);
                SetPattern pattern = SetPattern.blank(
                        term.shape(),
                        spacings[0].of(term.coordinates()[0]),
                        spacings[1].of(term.coordinates()[1]),
                        spacings[2].of(term.coordinates()[2]));
                meter.hold(bytes(pattern));
                int[] cells = term.cells();
                int[] tuple = pattern.tuple();
                System.arraycopy(cells, 0, tuple, 0, cells.length);
                for (int cell = 0; renumbered && cell < cells.length; cell++) {
                    tuple[cell] = ids[cells[cell]];
                }
                level.patterns().add(pattern);
                level.weights().add(BigInteger.valueOf(term.weight()));
            }
        }
        return level;
    }

    /** Along an axis of factor 1 the grid stays as thick as the seed, and a longer pattern's gaps would never close. */
    private boolean fitsSomeDepth(Query.Term term) {
        for (int index = 0; index < Shape.AXES; index++) {
            Axis axis = rule.geometry().axis(index);
            if (axis.typeCount() == 1
                    && axis.growth()[0].length == 1
                    && term.length(index).compareTo(rule.length(index, 0)) > 0) {
                return false;
            }
        }
        return true;
    }

    private boolean hasGaps() {
        for (SetPattern pattern : patterns()) {
            if (pattern.hasGaps()) {
                return true;
            }
        }
        return false;
    }

    private Level shrink(Level level, Parents finder) {
        Gatherer gatherer = new Gatherer(level, new Stage.Builder(finder.phases(), meter));
        for (; gatherer.child < level.patterns().size(); gatherer.child++) {
            finder.forEach(level.patterns().get(gatherer.child), gatherer);
        }
        if (stages != null) {
            stages.add(gatherer.stage.build(level.patterns().size()));
        }
        return gatherer.above;
    }

    /** Merges equal parents, and adds up their weights. */
    private final class Gatherer implements Parents.Sink {
        private final Level below;
        private final Level above = new Level(new ArrayList<>(), new ArrayList<>());
        private final TupleTable distinct = new TupleTable();
        private final Stage.Builder stage;
        private int child;

        Gatherer(Level below, Stage.Builder stage) {
            this.below = below;
            this.stage = stage;
        }

        @Override
        public void parent(int phase, SetPattern parent) {
            int id = distinct.intern(parent.tuple());
            if (id == above.patterns().size()) {
                meter.hold(bytes(parent));
                above.patterns().add(new SetPattern(parent.shape(), distinct.get(id)));
                above.weights().add(ZERO);
            }
            above.weights().set(id, above.weights().get(id).add(below.weights().get(child)));
            if (stages != null) {
                stage.add(phase, id, child);
            }
        }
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
        return BYTES_PER_PATTERN + (double) Integer.BYTES * pattern.tuple().length;
    }

    int steps() {
        return levels.size() - 1;
    }

    SeedScan seed() {
        return seed;
    }

    Parents parents() {
        return parents;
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

    /** Returns the kept stages, from the query's own patterns upwards. */
    List<Stage> stages() {
        return requireNonNull(stages);
    }

    /** Returns the count at a depth no larger than {@link #steps()}, by scanning the seed. */
    BigInteger countAt(int depth) {
        Level level = levels.get(depth);
        BigInteger sum = ZERO;
        for (int i = 0; i < level.patterns().size(); i++) {
            sum = sum.add(
                    level.weights().get(i).multiply(seed.count(level.patterns().get(i))));
        }
        return sum;
    }
}
