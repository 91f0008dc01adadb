package org.fracgrid.internal.question.measure;

import java.math.BigInteger;
import java.util.BitSet;
import org.fracgrid.internal.exact.sequence.Sequence;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.internal.grid.rule.Region;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.grid.tile.Cuts;
import org.fracgrid.internal.question.count.Counter;
import org.fracgrid.model.Budget;
import org.fracgrid.model.BudgetException;
import org.fracgrid.model.Limit;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.Touch;
import org.jspecify.annotations.Nullable;

/** The connected pieces of solid cells: as a sequence where one can be proven, and otherwise by merging tiles. */
public final class Components {
    // Merging that takes no more steps than this is quicker than looking for a formula.
    private static final double QUICK_STEPS = 1e7;

    private final Rule rule;
    private final BitSet solid;
    private final Silhouette silhouette;
    private final Touch touch;
    private final Counter counter;
    private final Budget budget;

    public Components(Rule rule, BitSet solid, Touch touch, Counter counter, Budget budget) {
        this.rule = rule;
        this.solid = solid;
        this.touch = touch;
        this.counter = counter;
        this.budget = budget;
        silhouette = Silhouette.of(rule, solid, Work.COMPONENTS.start(budget));
    }

    /** Returns the counts for every depth, or refuses with the reason. */
    public Sequence sequence() {
        int[] axes = rule.growingAxes();
        return axes.length == 1
                ? counter.sequence(new LocalMeasures(rule, solid).runsAlong(axes[0]), budget)
                : WiringSearch.sequence(silhouette, touch, budget);
    }

    /** Returns the counts for every depth, or null where {@link #merged} is the way to a depth and is within the budget. */
    public @Nullable Sequence sequenceFor(long depth) {
        boolean measurable = rule.isUniform() || depth <= Limit.UNEVEN_DEPTH.max();
        MergeCost merge =
                measurable && rule.growingAxes().length > 1 ? MergeCost.ofGrid(silhouette.rule(), depth) : null;
        if (merge != null && merge.steps() <= QUICK_STEPS) {
            return null;
        }
        try {
            return sequence();
        } catch (LimitException noFormula) {
            if (merge == null) {
                throw noFormula;
            }
            try {
                merge.requireBudget(Work.COMPONENTS.start(budget));
                return null;
            } catch (BudgetException e) {
                throw new BudgetException(
                        "depth " + depth + " is out of reach: " + noFormula.getMessage()
                                + "; without one the cost grows with the grid's side, and " + e.getMessage(),
                        e.neededMultiple(),
                        e.isNeedKnown());
            }
        }
    }

    public BigInteger merged(long depth) {
        Rule merged = silhouette.rule();
        TileMerge merge = new TileMerge(silhouette, touch, MergeCost.ofGrid(merged, depth), budget);
        return BigInteger.valueOf(merge.count(new Cuts(merged, depth, Region.whole(merged, depth), budget)));
    }
}
