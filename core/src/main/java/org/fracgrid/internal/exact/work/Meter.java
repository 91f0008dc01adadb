package org.fracgrid.internal.exact.work;

import java.math.BigDecimal;
import org.fracgrid.internal.exact.base.TupleTable;
import org.fracgrid.model.Budget;
import org.fracgrid.model.BudgetException;
import org.fracgrid.model.Hint;
import org.fracgrid.model.LimitException;

/** Counts the steps and memory of one piece of work, on one thread. Memory is declared before it is allocated. */
public final class Meter {
    private static final long STEPS_BETWEEN_CHECKPOINTS = 1 << 22;
    private static final int MEBIBYTE = 1 << 20;
    // The rest of the heap is for the input, other meters and the collector.
    private static final double USABLE_HEAP = 0.6;

    private final Work work;
    private final Budget budget;
    private final long allowedSteps;
    private final double allowedBytes;
    private long steps;
    private long nextCheckpoint;
    private long expectedSteps;
    private double bytes;

    Meter(Work work, Budget budget) {
        this.work = work;
        this.budget = budget;
        allowedSteps = work.steps * budget.multiple();
        allowedBytes = Math.min((double) work.mebibytes * MEBIBYTE * budget.multiple(), usableHeap());
    }

    /** Returns the steps of one addition of numbers this long. */
    public static long addition(double bits) {
        return 20 + (long) (bits / 32);
    }

    /** Returns the steps of one multiplication: schoolbook up to a few thousand bits, then Toom-Cook. */
    public static double multiplication(double bits, double otherBits) {
        double shorter = Math.min(bits, otherBits) / 64 + 1;
        double longer = Math.max(bits, otherBits) / 64 + 1;
        return 30 + 1.5 * longer * Math.min(shorter, 12 * Math.sqrt(shorter));
    }

    public void spend(long more) {
        steps += more;
        if (steps >= nextCheckpoint) {
            requireSteps((double) steps);
            nextCheckpoint = steps + STEPS_BETWEEN_CHECKPOINTS;
            budget.checkpoint(work.task, steps, expectedSteps >= steps ? expectedSteps : allowedSteps);
        }
    }

    /** Refuses at once if this many further steps will not fit. */
    public void expect(double more) {
        requireSteps(steps + more);
        expectedSteps = steps + (long) more;
    }

    /** As {@link #expect} and {@link #expectBytes}, for estimates that bound all the work left, so that a refusal can name a budget that will do. */
    public void expectAtMost(double moreSteps, double moreBytes) {
        double bySteps = (steps + moreSteps) / (double) work.steps;
        double byBytes = (bytes + moreBytes) / MEBIBYTE / (double) work.mebibytes;
        if (Math.max(bySteps, byBytes) > (double) budget.multiple()) {
            throw past(bySteps >= byBytes ? stepAllowance() : byteAllowance(), Math.max(bySteps, byBytes), true);
        }
        expectBytes(moreBytes);
        expect(moreSteps);
    }

    /** Returns the steps that are still allowed. */
    public long left() {
        return allowedSteps - steps;
    }

    public long spent() {
        return steps;
    }

    /** Adds to the memory in use, or gives some back. */
    public void hold(double more) {
        expectBytes(more);
        bytes += more;
    }

    /** Interns a tuple, and holds what that adds to its table. */
    public int intern(TupleTable table, int[] tuple) {
        long before = table.bytes();
        int id = table.intern(tuple);
        hold((double) (table.bytes() - before));
        return id;
    }

    /** Refuses if this much further memory will not fit. */
    public void expectBytes(double more) {
        double needed = bytes + more;
        if (needed <= allowedBytes) {
            return;
        }
        if (needed > (double) work.mebibytes * (double) budget.multiple() * MEBIBYTE) {
            throw past(byteAllowance(), needed / MEBIBYTE / (double) work.mebibytes, false);
        }
        throw new LimitException(work.task + " needs at least " + (long) Math.ceil(needed / MEBIBYTE)
                        + " MiB, which is past the limit of " + (long) (usableHeap() / MEBIBYTE) + " MiB, "
                        + Math.round(100 * USABLE_HEAP) + "% of Java's heap; give Java more with -Xmx")
                .withHint(Hint.HEAP);
    }

    /** Returns the length of an array about to be made, refusing one that Java cannot make. */
    public int arrayLength(double length, int bytesEach) {
        expectBytes(length * bytesEach);
        if (length > Integer.MAX_VALUE - Byte.MAX_VALUE) {
            throw new LimitException(work.task + " needs a table past the limit of 2^31 entries");
        }
        return (int) length;
    }

    private void requireSteps(double needed) {
        if (needed > (double) allowedSteps) {
            throw past(stepAllowance(), needed / (double) work.steps, false);
        }
    }

    private String stepAllowance() {
        return BigDecimal.valueOf(allowedSteps, 9).stripTrailingZeros().toPlainString() + " billion steps";
    }

    private String byteAllowance() {
        return work.mebibytes * budget.multiple() + " MiB";
    }

    private BudgetException past(String allowance, double neededMultiple, boolean needKnown) {
        return new BudgetException(
                work.task + " is past its budget of " + allowance, (long) Math.ceil(neededMultiple), needKnown);
    }

    private static double usableHeap() {
        return USABLE_HEAP * (double) Runtime.getRuntime().maxMemory();
    }
}
