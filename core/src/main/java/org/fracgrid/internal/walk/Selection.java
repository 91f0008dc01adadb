package org.fracgrid.internal.walk;

import static java.math.BigInteger.ONE;
import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.Arrays;
import org.fracgrid.internal.base.Vectors;
import org.fracgrid.internal.work.Meter;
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
        int layers = walk.layers();
        BigInteger cap = rank.add(ONE);
        double bits = Math.min(cap.bitLength(), walk.graph().bits());
        double rowBytes = walk.mostNodes() * (64 + bits / 16);
        // Where all rows of the table are too many, every stride-th is kept and the others are made twice.
        int stride = rowBytes * layers <= TABLE_BYTES ? 1 : (int) Math.sqrt(layers);
        meter.expectBytes(rowBytes * ((double) layers / stride + stride));
        meter.expect(3 * walk.additionCost(bits));
        BigInteger[] @Nullable [] onward = new BigInteger[layers + 1][];
        BigInteger[] last = new BigInteger[walk.nodes(layers)];
        Arrays.fill(last, ONE);
        onward[layers] = last;
        fill(walk, onward, 0, layers, stride, cap);
        if (requireNonNull(onward[0])[0].compareTo(rank) <= 0) {
            return null;
        }
        int[] digits = new int[layers];
        BigInteger[] paths = {ONE};
        for (int layer = 0; layer < layers; layer++) {
            if (onward[layer + 1] == null) {
                fill(walk, onward, layer + 1, Math.min(layers, layer + stride), 1, cap);
            }
            onward[layer] = null;
            paths = chooseDigit(walk, axis, layer, paths, requireNonNull(onward[layer + 1]), digits);
            capAt(paths, cap);
        }
        return digits;
    }

    private BigInteger[] chooseDigit(
            Walk walk, int axis, int layer, BigInteger[] paths, BigInteger[] onward, int[] digits) {
        for (; ; digits[layer]++) {
            BigInteger[] next = walk.forward(paths, layer, axis, digits[layer], meter);
            if (digits[layer] == walk.base(layer, axis) - 1) {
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
        for (int layer = to - 1; layer >= from; layer--) {
            BigInteger[] below = row;
            BigInteger[] above = Vectors.zeros(walk.nodes(layer));
            long edges = walk.visit(
                    layer,
                    Walk.NO_AXIS,
                    0,
                    (source, target, times) -> Vectors.addTimes(above, source, below[target], times));
            meter.spend(edges * Meter.addition(Vectors.maxBits(below) / 2.0));
            capAt(above, cap);
            row = above;
            if (layer % stride == 0) {
                onward[layer] = row;
            }
        }
    }

    private static void capAt(BigInteger[] counts, BigInteger cap) {
        for (int i = 0; i < counts.length; i++) {
            counts[i] = counts[i].min(cap);
        }
    }
}
