package org.fracgrid.internal.grid.tile;

import java.math.BigInteger;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.model.Budget;
import org.fracgrid.model.LimitException;

/** From some depth on, the grid up to a given cell has the same contents again after every period. */
public record Repeat(long from, int period) {
    private static final Work FOLLOWING = new Work("following the corner of the grid", 1e9, 256);
    private static final Repeat UNKNOWN = new Repeat(Long.MAX_VALUE, 1);

    public static Repeat upTo(Rule rule, BigInteger[] last, Budget budget) {
        CornerCycle cycle = CornerCycle.upTo(rule, last, FOLLOWING.start(budget));
        return new Repeat(cycle.depthCovering(rule, last), cycle.boxes().size());
    }

    /** The same for a caller that can do without: where the repeat is out of reach, every depth stands for itself. */
    public static Repeat ifNear(Rule rule, BigInteger[] last, Budget budget) {
        try {
            return upTo(rule, last, budget);
        } catch (LimitException tooDeep) {
            return UNKNOWN;
        }
    }

    /** Returns the least depth that is known to have the same contents as another. */
    public long earliest(long depth) {
        return depth <= from ? depth : from + (depth - from) % period;
    }
}
