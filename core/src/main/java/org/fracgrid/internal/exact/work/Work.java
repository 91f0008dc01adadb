package org.fracgrid.internal.exact.work;

import org.fracgrid.model.Budget;

/**
 * A kind of work that can blow up, with its standard allowances. A step is about a nanosecond. Work whose size
 * shows only as it goes gets seconds, so that a refusal is quick; work that is sized beforehand gets up to a minute or two.
 */
public final class Work {
    public static final Work PATTERNS = new Work("shrinking the pattern", 3e9, 256);
    public static final Work CORNER_BLOCKS = new Work("listing corner blocks", 3e9, 256);
    public static final Work RECURRENCE = new Work("proving the recurrence", 1e10, 256);
    public static final Work ARITHMETIC = new Work("adding up counts", 1e11, 1024);
    public static final Work PATCHES = new Work("naming patches", 3e10, 1536);
    public static final Work BOXES = new Work("counting boxes", 6e10, 1536);
    public static final Work COMPONENTS = new Work("merging components", 1e11, 1024);

    final String task;
    final long steps;
    final long mebibytes;

    /** A package may declare a kind of its own. The task reads as in "naming patches is past its budget". */
    public Work(String task, double steps, long mebibytes) {
        this.task = task;
        this.steps = (long) steps;
        this.mebibytes = mebibytes;
    }

    public Meter start(Budget budget) {
        return new Meter(this, budget);
    }
}
