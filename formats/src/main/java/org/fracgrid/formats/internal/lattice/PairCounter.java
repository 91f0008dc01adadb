package org.fracgrid.formats.internal.lattice;

import java.util.HashMap;
import java.util.Map;
import org.fracgrid.formats.internal.job.Job;
import org.fracgrid.formats.internal.piece.Piece;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.exact.work.Work;

/**
 * Counts the pairs of solid cells that are one step apart, without visiting them. Such a pair lies in one piece, or in two that
 * touch across some of the step's axes. Touching pieces have their children in line, so each count is a sum of the same kind one
 * level down, and equal pairs of pieces are counted once.
 */
final class PairCounter {
    private static final Work COUNTING = new Work("counting bonds", 1e11, 1024);
    private static final int STEPS_PER_PAIR = 50;
    private static final int BYTES_PER_PAIR = 80;

    /** {@code across} has a bit for each axis on which the second piece lies beyond the first. */
    private record Pair(int from, int to, int across) {}

    private final long[] step;
    private final Meter meter;
    private final Map<Pair, Long> known = new HashMap<>();

    /** The step is -1, 0 or 1 on each axis. */
    PairCounter(Job job, long[] step) {
        this.step = step;
        meter = COUNTING.start(job.fractal().budget());
    }

    long inside(Piece piece) {
        return count(piece, piece, 0);
    }

    private long count(Piece from, Piece to, int across) {
        if (from.ink() == 0 || to.ink() == 0) {
            return 0;
        }
        meter.spend(STEPS_PER_PAIR);
        if (from.ink() != Piece.MIXED && to.ink() != Piece.MIXED) {
            long pairs = 1;
            for (int axis = 0; axis < Job.AXES; axis++) {
                pairs *= has(across, axis) ? 1 : from.length(axis) - Math.abs(step[axis]);
            }
            return pairs;
        }
        Pair pair = new Pair(from.id(), to.id(), across);
        Long pairs = known.get(pair);
        if (pairs == null) {
            pairs = amongChildren(from, to, across, 0, 0, 0, across);
            meter.hold(BYTES_PER_PAIR);
            known.put(pair, pairs);
        }
        return pairs;
    }

    /** Chooses the two children's places one axis at a time. */
    private long amongChildren(Piece from, Piece to, int across, int axis, int first, int second, int childAcross) {
        if (axis == Job.AXES) {
            return count(from.child(first), to.child(second), childAcross);
        }
        int forward = (int) step[axis];
        if (has(across, axis)) {
            int firstOnFace = first + (forward > 0 ? from.places(axis) - 1 : 0) * from.stride(axis);
            int secondOnFace = second + (forward > 0 ? 0 : to.places(axis) - 1) * to.stride(axis);
            return amongChildren(from, to, across, axis + 1, firstOnFace, secondOnFace, childAcross);
        }
        long pairs = 0;
        for (int place = 0; place < from.places(axis); place++) {
            int here = first + place * from.stride(axis);
            int beside = second + place * to.stride(axis);
            pairs += amongChildren(from, to, across, axis + 1, here, beside, childAcross);
            if (forward != 0 && place + forward >= 0 && place + forward < from.places(axis)) {
                pairs += amongChildren(
                        from, to, across, axis + 1, here, beside + forward * to.stride(axis), childAcross | 1 << axis);
            }
        }
        return pairs;
    }

    private static boolean has(int axes, int axis) {
        return (axes >> axis & 1) != 0;
    }
}
