package org.fracgrid.internal.question.equality;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.fracgrid.internal.exact.automaton.Automaton;
import org.fracgrid.internal.exact.base.TupleTable;
import org.fracgrid.internal.exact.work.Meter;

/** Numbers sets of the {@link Corners} of one stage, which are the rows of {@link Relations}. Number 0 is the empty set. */
final class Rows {
    private static final int WORD_SHIFT = 5;
    private static final int STEPS_PER_LOOKUP = 50;
    private static final int STEPS_PER_WORD = 4;
    private static final int STEPS_PER_BLOCK = 2;

    private final Meter meter;
    private final int blocks;
    private final int[] bits;
    private final TupleTable rows = new TupleTable();

    Rows(int blocks, Meter meter) {
        this.blocks = blocks;
        this.meter = meter;
        bits = new int[(blocks >> WORD_SHIFT) + 1];
        intern();
    }

    private int intern() {
        meter.spend(STEPS_PER_LOOKUP + (long) STEPS_PER_WORD * bits.length);
        return meter.intern(rows, bits);
    }

    /** Returns the set of the blocks that pass a test. */
    int of(IntPredicate test) {
        meter.spend((long) STEPS_PER_BLOCK * blocks);
        Arrays.fill(bits, 0);
        for (int block = 0; block < blocks; block++) {
            bits[block >> WORD_SHIFT] |= (test.test(block) ? 1 : 0) << block;
        }
        return intern();
    }

    /** Returns the set of the blocks whose child is in a set of the next stage. A child may be {@link Automaton#DEAD}. */
    int parents(int[] children, Rows next, int row) {
        int[] wanted = next.rows.get(row);
        return of(block -> children[block] != Automaton.DEAD && has(wanted, children[block]));
    }

    int both(int one, int other) {
        if (one == other || one == 0 || other == 0) {
            return Math.min(one, other);
        }
        int[] oneBits = rows.get(one);
        int[] otherBits = rows.get(other);
        for (int word = 0; word < bits.length; word++) {
            bits[word] = oneBits[word] & otherBits[word];
        }
        return intern();
    }

    boolean has(int row, int block) {
        return has(rows.get(row), block);
    }

    private static boolean has(int[] bits, int block) {
        return (bits[block >> WORD_SHIFT] >>> block & 1) != 0;
    }
}
