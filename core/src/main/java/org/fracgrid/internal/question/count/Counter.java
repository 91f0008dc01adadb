package org.fracgrid.internal.question.count;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.LongStream;
import org.fracgrid.internal.exact.base.SparseMatrix;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.exact.sequence.LinearSystem;
import org.fracgrid.internal.exact.sequence.Sequence;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.model.Budget;
import org.fracgrid.model.LimitException;
import org.jspecify.annotations.Nullable;

/** The counting engine of one rule. It is safe for threads, and keeps only finished tables, so cancelling spoils nothing. */
public final class Counter {
    /** Larger tables are made anew for each question, so that a long-lived rule stays small. */
    static final long CACHED_BYTES = 8 << 20;

    private static final long FIRST_TURN_STEPS = 1 << 19;
    private static final Shape LARGEST_CORNER = new Shape(3, 3, 3);

    private final Rule rule;
    private final long firstTurnSteps;
    private final BitSet reachable;
    private final Map<Integer, CornerBlocks> cornerBlocks = new ConcurrentHashMap<>();

    public Counter(Rule rule) {
        this(rule, FIRST_TURN_STEPS);
    }

    /** A short first turn lets tests reach both kinds of states with small rules. */
    public Counter(Rule rule, long firstTurnSteps) {
        this.rule = rule;
        this.firstTurnSteps = firstTurnSteps;
        reachable = rule.reachable();
    }

    /** Returns the count in the whole grid, exactly or modulo a number. */
    public BigInteger count(Query query, long depth, @Nullable BigInteger modulus, Budget budget) {
        return new Run(query, Depths.only(depth), false, budget).count(depth, modulus);
    }

    public Sequence sequence(Query query, Budget budget) {
        Run run = new Run(query, Depths.ALL, false, budget);
        return run.sequence(run.states());
    }

    /** Returns the counts of a range of depths, each made as it is read. Nothing is worked out for depths past the last. */
    public Iterator<BigInteger> range(Query query, long from, long to, @Nullable BigInteger modulus, Budget budget) {
        Run run = new Run(query, Depths.upTo(to), false, budget);
        return run.reachesSeed(to)
                ? LongStream.rangeClosed(from, to)
                        .mapToObj(depth -> Vectors.reduce(run.shrinking.countAt((int) depth), modulus))
                        .iterator()
                : run.sequence(run.states()).range(from, to, modulus);
    }

    /** Returns the graph of a query whose patterns have weight 1, and never occur at the same place. */
    public DigitGraph graph(Query query, int depth, Budget budget) {
        return new Run(query, Depths.only(depth), true, budget).graph(depth);
    }

    /** Returns whether corner blocks are kept for some shape, which lets tests see which search won. */
    public boolean keepsCornerBlocks() {
        return !cornerBlocks.isEmpty();
    }

    /** The work on one query. */
    private final class Run {
        private final Budget budget;
        private final Meter meter;
        private final SymbolSets sets;
        private final Shrinking shrinking;

        Run(Query query, Depths depths, boolean keepStages, Budget budget) {
            this.budget = budget;
            meter = Work.PATTERNS.start(budget);
            sets = new SymbolSets(rule, meter);
            shrinking = new Shrinking(rule, reachable, sets, query, depths, keepStages, budget, meter);
        }

        boolean reachesSeed(long depth) {
            return shrinking.steps() == depth;
        }

        BigInteger count(long depth, @Nullable BigInteger modulus) {
            if (reachesSeed(depth)) {
                return Vectors.reduce(shrinking.countAt((int) depth), modulus);
            }
            States states = states();
            BigInteger[] counts = states.keptCounts(depth - shrinking.steps());
            return counts == null
                    ? sequence(states).at(depth, modulus)
                    : Vectors.reduce(Vectors.dot(counts, weights(states, counts.length)), modulus);
        }

        private BigInteger[] weights(States states, int stateCount) {
            BigInteger[] weights = Vectors.zeros(stateCount);
            for (int i = 0; i < shrinking.patterns().size(); i++) {
                for (int state : states.matching(i, shrinking.patterns().get(i), sets, meter)) {
                    Vectors.addTimes(weights, state, shrinking.weights().get(i), 1);
                }
            }
            return weights;
        }

        Sequence sequence(States states) {
            BigInteger[] start = states.seedCounts();
            BigInteger[] weights = weights(states, start.length);
            SparseMatrix matrix = states.matrix(Work.CORNER_BLOCKS.start(budget));
            return new Sequence(
                    shrinking.steps(),
                    shrinking::countAt,
                    new LinearSystem(start, matrix, weights, matrix.rootBound(start.length)),
                    budget);
        }

        DigitGraph graph(int depth) {
            List<Stage> stages = new ArrayList<>();
            int link = rule.geometry().levels(depth) + 1;
            if (reachesSeed(depth)) {
                stages.add(shrinking.seed().stage(shrinking.patterns(), meter));
            } else {
                States states = states();
                Meter stageMeter = Work.CORNER_BLOCKS.start(budget);
                stages.add(states.seedStage(stageMeter));
                stages.addAll(Collections.nCopies(depth - shrinking.steps(), states.stage(stageMeter)));
                link = stages.size();
                stages.add(link(states));
            }
            for (int level = shrinking.stages().size() - 1; level >= 0; level--) {
                stages.add(shrinking.stages().get(level));
            }
            return new DigitGraph(stages, link, rule.geometry().rulers(depth, budget), rule.countBits(depth));
        }

        private Stage link(States states) {
            Stage.Builder link = new Stage.Builder(Shape.CELL, meter);
            for (int i = 0; i < shrinking.patterns().size(); i++) {
                for (int state : states.matching(i, shrinking.patterns().get(i), sets, meter)) {
                    link.add(0, state, i);
                }
            }
            return link.build(shrinking.patterns().size());
        }

        /** Runs both searches in ever longer turns, so the cost is a small multiple of the cheaper one's. */
        private States states() {
            Shape span = shrinking.span();
            Ancestors ancestors = new Ancestors(rule, shrinking, meter);
            if (span.cells() > LARGEST_CORNER.cells()) {
                return ancestors.complete();
            }
            int key = (span.layers() * LARGEST_CORNER.cells() + span.rows()) * LARGEST_CORNER.cells() + span.columns();
            CornerBlocks known = cornerBlocks.get(key);
            if (known != null) {
                return known.cost() > firstTurnSteps && ancestors.advanceTo(known.cost() / 2) ? ancestors : known;
            }
            States winner = race(span, key, ancestors);
            return winner != null ? winner : ancestors.complete();
        }

        /** Returns null if the corner blocks are too many. Their memory is then free for the other search. */
        private @Nullable States race(Shape span, int key, Ancestors ancestors) {
            CornerBlocks.Search search = new CornerBlocks.Search(rule, span, Work.CORNER_BLOCKS.start(budget));
            for (long steps = firstTurnSteps; ; steps *= 2) {
                CornerBlocks found;
                try {
                    found = search.advanceTo(steps);
                } catch (LimitException tooMany) {
                    return null;
                }
                if (found != null) {
                    if (found.bytes() <= CACHED_BYTES) {
                        cornerBlocks.put(key, found);
                    }
                    return found;
                }
                if (ancestors.advanceTo(steps)) {
                    return ancestors;
                }
            }
        }
    }
}
