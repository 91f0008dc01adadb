package org.fracgrid.internal.question.walk;

import static java.math.BigInteger.ONE;
import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.Arrays;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.exact.work.Meter;
import org.jspecify.annotations.Nullable;

/**
 * Finds the path of a given rank by choosing its digits, one axis after the other. The paths under a digit are those that
 * lead to it times those that lead on from it. No count needs to be known past the rank, so all are capped there.
 */
final class Selection {
    private static final double TABLE_BYTES = 32 << 20;

    private final Meter meter;
    private BigInteger rank;

    private Selection(BigInteger rank, Meter meter) {
        this.rank = rank;
        this.meter = meter;
    }

    /** Returns the digits on each of the axes, or null if there are too few paths. */
    static int @Nullable [][] digitsOf(Walk whole, int[] axes, BigInteger rank, Meter meter) {
        Selection selection = new Selection(rank, meter);
        int[][] digits = new int[axes.length][];
        Walk walk = whole;
        for (int i = 0; i < axes.length; i++) {
            int[] chosen = selection.choose(walk, axes[i]);
            if (chosen == null) {
                return null;
            }
            digits[i] = chosen;
            walk = walk.pinned(axes[i], chosen);
        }
        return digits;
    }

    private int @Nullable [] choose(Walk walk, int axis) {
        int stages = walk.stages();
        BigInteger cap = rank.add(ONE);
        double bits = Math.min(cap.bitLength(), walk.graph().bits());
        double rowBytes = walk.mostNodes() * (Walk.BYTES_PER_NUMBER + bits / 16);
        // Where all rows of the table are too many, every stride-th is kept and the others are made twice.
        int stride = rowBytes * stages <= TABLE_BYTES ? 1 : (int) Math.sqrt(stages);
        meter.expectBytes(rowBytes * ((double) stages / stride + stride));
        meter.expect(3 * walk.additionCost(bits));
        BigInteger[] @Nullable [] onward = new BigInteger[stages + 1][];
        BigInteger[] last = new BigInteger[walk.nodes(stages)];
        Arrays.fill(last, ONE);
        onward[stages] = last;
        fill(walk, onward, 0, stages, stride, cap);
        if (requireNonNull(onward[0])[0].compareTo(rank) <= 0) {
            return null;
        }
        int[] digits = new int[stages];
        BigInteger[] paths = {ONE};
        for (int stage = 0; stage < stages; stage++) {
            if (onward[stage + 1] == null) {
                fill(walk, onward, stage + 1, Math.min(stages, stage + stride), 1, cap);
            }
            onward[stage] = null;
            paths = chooseDigit(walk, axis, stage, paths, requireNonNull(onward[stage + 1]), digits);
            capAt(paths, cap);
        }
        return digits;
    }

    private BigInteger[] chooseDigit(
            Walk walk, int axis, int stage, BigInteger[] paths, BigInteger[] onward, int[] digits) {
        for (; ; digits[stage]++) {
            BigInteger[] next = walk.forward(paths, stage, axis, digits[stage], meter);
            if (digits[stage] == walk.base(stage, axis) - 1) {
                return next;
            }
            BigInteger under = Vectors.dot(next, onward);
            meter.spend((long)
                    (next.length * Meter.multiplication(Vectors.maxBits(next) / 2.0, Vectors.maxBits(onward) / 2.0)));
            if (under.compareTo(rank) > 0) {
                return next;
            }
            rank = rank.subtract(under);
        }
    }

    /** Works back from the known row {@code to}, keeping every stride-th row down to {@code from}. */
    private void fill(Walk walk, BigInteger[] @Nullable [] onward, int from, int to, int stride, BigInteger cap) {
        BigInteger[] row = requireNonNull(onward[to]);
        for (int stage = to - 1; stage >= from; stage--) {
            BigInteger[] below = row;
            BigInteger[] above = Vectors.zeros(walk.nodes(stage));
            long edges = walk.visit(
                    stage,
                    Walk.NO_AXIS,
                    0,
                    (source, target, times) -> Vectors.addTimes(above, source, below[target], times));
            meter.spend(edges * Meter.addition(Vectors.maxBits(below) / 2.0));
            capAt(above, cap);
            row = above;
            if (stage % stride == 0) {
                onward[stage] = row;
            }
        }
    }

    private static void capAt(BigInteger[] counts, BigInteger cap) {
        for (int i = 0; i < counts.length; i++) {
            counts[i] = counts[i].min(cap);
        }
    }
}
