package org.fracgrid.internal.work;

import org.fracgrid.model.Budget;

/**
 * The kinds of work that can blow up, with their standard allowances. A step is about a nanosecond. Work whose size
 * shows only as it goes gets seconds, so that a refusal is quick; work that is sized beforehand gets up to a minute or two.
 */
public enum Work {
    PATTERNS("shrinking the pattern", 3e9, 256),
    CORNER_BLOCKS("listing corner blocks", 3e9, 256),
    RECURRENCE("proving the recurrence", 1e10, 256),
    ARITHMETIC("adding up counts", 1e11, 1024),
    PATCHES("naming patches", 3e10, 1536),
    BOXES("counting boxes", 6e10, 1536),
    COMPONENTS("merging components", 1e11, 1024);

    final String task;
    final long steps;
    final long mebibytes;

    Work(String task, double steps, long mebibytes) {
        this.task = task;
        this.steps = (long) steps;
        this.mebibytes = mebibytes;
    }

    public Meter start(Budget budget) {
        return new Meter(this, budget);
    }
}
