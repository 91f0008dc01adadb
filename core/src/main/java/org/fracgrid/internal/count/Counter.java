package org.fracgrid.internal.count;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.fracgrid.internal.base.Shape;
import org.fracgrid.internal.base.SparseMatrix;
import org.fracgrid.internal.base.Vectors;
import org.fracgrid.internal.rule.Rule;
import org.fracgrid.internal.sequence.LinearSystem;
import org.fracgrid.internal.sequence.Sequence;
import org.fracgrid.internal.work.Meter;
import org.fracgrid.internal.work.Work;
import org.fracgrid.model.Budget;
import org.jspecify.annotations.Nullable;

/** The counting engine of one rule. It is safe for threads, and keeps only finished tables, so cancelling spoils nothing. */
public final class Counter {
    /** Larger tables are made anew for each question, so that a long-lived rule stays small. */
    static final long CACHED_BYTES = 8 << 20;

    private static final long FIRST_TURN_STEPS = 1 << 19;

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
        return new Run(query, depth, false, budget).count(depth, modulus);
    }

    public Sequence sequence(Query query, Budget budget) {
        Run run = new Run(query, Long.MAX_VALUE, false, budget);
        return run.sequence(run.states());
    }

    /** Returns the graph of a query that is one pattern with weight 1. */
    public DigitGraph graph(Query query, int depth, Budget budget) {
        return new Run(query, depth, true, budget).graph(depth);
    }

    /** The work on one query. */
    private final class Run {
        private final Budget budget;
        private final Meter meter;
        private final SymbolSets sets;
        private final Shrinking shrinking;

        Run(Query query, long maxLevels, boolean keepLayers, Budget budget) {
            this.budget = budget;
            meter = Work.PATTERNS.start(budget);
            sets = new SymbolSets(rule, reachable, meter);
            shrinking = new Shrinking(rule, sets, query, maxLevels, keepLayers, meter);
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
                    new LinearSystem(start, matrix, weights, rule.factors().cells()),
                    budget);
        }

        DigitGraph graph(int depth) {
            List<Layer> layers = new ArrayList<>();
            int link = depth + 1;
            if (reachesSeed(depth)) {
                layers.add(SeedScan.layer(rule, sets, shrinking.patterns(), meter));
            } else {
                States states = states();
                Meter layerMeter = Work.CORNER_BLOCKS.start(budget);
                layers.add(states.seedLayer(layerMeter));
                layers.addAll(Collections.nCopies(depth - shrinking.steps(), states.layer(layerMeter)));
                link = layers.size();
                layers.add(link(states));
            }
            for (int level = shrinking.steps() - 1; level >= 0; level--) {
                layers.add(shrinking.layers().get(level));
            }
            return new DigitGraph(layers, link, rule.factors(), rule.countBits(depth));
        }

        private Layer link(States states) {
            Layer.Builder link = new Layer.Builder(Shape.CELL, meter);
            for (int i = 0; i < shrinking.patterns().size(); i++) {
                for (int state : states.matching(i, shrinking.patterns().get(i), sets, meter)) {
                    link.add(state, i);
                }
            }
            link.endPhase();
            return link.build(shrinking.patterns().size());
        }

        /** Runs both searches in ever longer turns, so the cost is a small multiple of the cheaper one's. */
        private States states() {
            Shape span = shrinking.span();
            int key = (span.layers() * 3 + span.rows()) * 3 + span.columns();
            Ancestors ancestors = new Ancestors(rule, sets, shrinking.patterns(), meter);
            CornerBlocks known = cornerBlocks.get(key);
            if (known != null) {
                return known.cost() > firstTurnSteps && ancestors.advanceTo(known.cost() / 2) ? ancestors : known;
            }
            CornerBlocks.Search search = new CornerBlocks.Search(rule, span, Work.CORNER_BLOCKS.start(budget));
            for (long steps = firstTurnSteps; ; steps *= 2) {
                CornerBlocks found = search.advanceTo(steps);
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
