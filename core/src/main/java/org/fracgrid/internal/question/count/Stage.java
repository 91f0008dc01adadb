package org.fracgrid.internal.question.count;

import java.util.Arrays;
import org.fracgrid.internal.exact.base.IntList;
import org.fracgrid.internal.exact.base.SparseMatrix;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.grid.cells.Shape;

/** One digit of a {@link DigitGraph}: for each phase, the edges from states above to states below. */
public final class Stage {
    private final Shape digits;
    private final int width;
    private final int[] starts;
    private final int[] from;
    private final int[] to;
    private final SparseMatrix summed;

    /** Hears of the edges of a stage. */
    @FunctionalInterface
    public interface EdgeSink {
        void edge(int from, int to, int times);
    }

    private Stage(Builder builder, int width) {
        digits = builder.digits;
        this.width = width;
        starts = new int[digits.cells() + 2];
        from = new int[builder.from.size()];
        to = new int[from.length];
        // A counting sort, which leaves the start of phase p's edges in starts[p].
        for (int edge = 0; edge < from.length; edge++) {
            starts[builder.phases.get(edge) + 2]++;
        }
        for (int phase = 2; phase < starts.length; phase++) {
            starts[phase] += starts[phase - 1];
        }
        for (int edge = 0; edge < from.length; edge++) {
            int slot = starts[builder.phases.get(edge) + 1]++;
            from[slot] = builder.from.get(edge);
            to[slot] = builder.to.get(edge);
        }
        long[] pairs = new long[from.length];
        for (int edge = 0; edge < pairs.length; edge++) {
            pairs[edge] = (long) from[edge] << Integer.SIZE | to[edge];
        }
        Arrays.sort(pairs);
        SparseMatrix.Builder matrix = new SparseMatrix.Builder();
        for (int first = 0, next = 1; first < pairs.length; next++) {
            if (next == pairs.length || pairs[next] != pairs[first]) {
                matrix.put((int) (pairs[first] >> Integer.SIZE), (int) pairs[first], next - first);
                first = next;
            }
        }
        summed = matrix.build();
    }

    /** Returns a bound on this stage's digit on each axis. */
    public Shape digits() {
        return digits;
    }

    /** Returns the number of states below. */
    public int width() {
        return width;
    }

    public int edges() {
        return from.length;
    }

    /** Returns the edges of all phases together. */
    public SparseMatrix summed() {
        return summed;
    }

    /** Visits one phase's edges, with offsets added to their ends, and returns how many there are. */
    public int visit(int phase, int fromOffset, int toOffset, EdgeSink sink) {
        for (int edge = starts[phase]; edge < starts[phase + 1]; edge++) {
            sink.edge(fromOffset + from[edge], toOffset + to[edge], 1);
        }
        return starts[phase + 1] - starts[phase];
    }

    /** Takes the edges in any order. */
    public static final class Builder {
        private static final int BYTES_PER_EDGE = 20;
        private static final int STEPS_PER_EDGE = 20;

        private final Shape digits;
        private final Meter meter;
        private final IntList phases = new IntList();
        private final IntList from = new IntList();
        private final IntList to = new IntList();

        public Builder(Shape digits, Meter meter) {
            this.digits = digits;
            this.meter = meter;
        }

        public void add(int phase, int above, int below) {
            meter.hold(BYTES_PER_EDGE);
            meter.spend(STEPS_PER_EDGE);
            phases.add(phase);
            from.add(above);
            to.add(below);
        }

        public Stage build(int width) {
            meter.hold((double) Integer.BYTES * digits.cells());
            return new Stage(this, width);
        }
    }
}
