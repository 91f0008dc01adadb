package org.fracgrid.internal.count;

import java.util.Arrays;
import org.fracgrid.internal.base.IntList;
import org.fracgrid.internal.base.Shape;
import org.fracgrid.internal.base.SparseMatrix;
import org.fracgrid.internal.work.Meter;

/** One level of a {@link DigitGraph}: for each phase, the edges from states above to states below. */
public final class Layer {
    private final Shape digits;
    private final int width;
    private final int[] starts;
    private final int[] from;
    private final int[] to;
    private final SparseMatrix summed;

    /** Hears of the edges of a layer. */
    @FunctionalInterface
    public interface EdgeSink {
        void edge(int from, int to, int times);
    }

    private Layer(Builder builder, int width) {
        digits = builder.digits;
        this.width = width;
        starts = builder.starts.toArray();
        from = builder.from.toArray();
        to = builder.to.toArray();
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

    /** Returns the base of this layer's digit on each axis. */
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

    /** Takes the edges phase by phase. */
    static final class Builder {
        private static final int BYTES_PER_EDGE = 16;
        private static final int STEPS_PER_EDGE = 20;

        private final Shape digits;
        private final Meter meter;
        private final IntList starts = new IntList();
        private final IntList from = new IntList();
        private final IntList to = new IntList();

        Builder(Shape digits, Meter meter) {
            this.digits = digits;
            this.meter = meter;
            starts.add(0);
        }

        void add(int above, int below) {
            meter.hold(BYTES_PER_EDGE);
            meter.spend(STEPS_PER_EDGE);
            from.add(above);
            to.add(below);
        }

        void endPhase() {
            starts.add(from.size());
        }

        Layer build(int width) {
            return new Layer(this, width);
        }
    }
}
