package org.fracgrid.internal.read.infer;

import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.model.Budget;

/** Counts steps like a {@link Meter}, for searches that give up quietly when their share is spent. */
public final class Effort {
    /** The shares add up to far less, so this allowance only guards against a mistake. */
    private static final Work WORK = new Work("searching for a rule", 6e10, 1024);

    private final Meter meter;
    private final long multiple;

    public Effort(Budget budget) {
        meter = WORK.start(budget);
        multiple = budget.multiple();
    }

    public void spend(long steps) {
        meter.spend(steps);
    }

    /** Returns the mark that is reached after so many more steps, or a multiple of them under a larger budget. */
    public long after(long steps) {
        return meter.spent() + steps * multiple;
    }

    public boolean isPast(long mark) {
        return meter.spent() > mark;
    }
}
