package org.fracgrid.internal.read.derive;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.grid.cells.Shape;

/** Numbers the values that one comparison's sum takes from level to level. The package's essay says why they are few. */
final class Track {
    private static final int STEPS_PER_CHILD = 300;
    private static final int BYTES_PER_VALUE = 160;

    private final Comparison comparison;
    private final BigInteger factor;
    private final Shape block;
    private final Meter meter;
    // A value matters by itself if it is at most `below` under a centre, or at most `above` over one.
    private final TreeSet<BigInteger> centres = new TreeSet<>();
    private final BigInteger below;
    private final BigInteger above;
    private final List<BigInteger> values = new ArrayList<>();
    private final Map<BigInteger, Integer> numbers = new HashMap<>();
    private final Map<Integer, int[]> children = new HashMap<>();
    private final BitSet holding = new BitSet();

    Track(Comparison comparison, int factor, Shape block, Meter meter) {
        this.comparison = comparison;
        this.factor = BigInteger.valueOf(factor);
        this.block = block;
        this.meter = meter;
        BigInteger positive = BigInteger.ONE;
        BigInteger negative = BigInteger.ONE;
        for (int axis = 0; axis < Shape.AXES; axis++) {
            positive = positive.add(comparison.sum().multiples()[axis].max(BigInteger.ZERO));
            negative = negative.subtract(comparison.sum().multiples()[axis].min(BigInteger.ZERO));
        }
        below = positive;
        above = negative;
        for (BigInteger centre = comparison.sum().constant().negate(); centres.add(centre); ) {
            centre = centre.divide(this.factor);
        }
    }

    int inSeed(Shape seed, int cell) {
        return number(comparison
                .sum()
                .multiples()[LinearSum.SIDE]
                .add(comparison.sum().at(seed, cell)));
    }

    /** Returns the values in the block of a cell with a value. */
    int[] childrenOf(int value) {
        return children.computeIfAbsent(value, parent -> {
            BigInteger scaled = values.get(parent).multiply(factor);
            meter.spend(block.cells() * (STEPS_PER_CHILD + Meter.addition(scaled.bitLength())));
            meter.hold((double) Integer.BYTES * block.cells());
            int[] all = new int[block.cells()];
            for (int cell = 0; cell < all.length; cell++) {
                all[cell] = number(scaled.add(comparison.sum().at(block, cell)));
            }
            return all;
        });
    }

    boolean holdsAt(int value) {
        return holding.get(value);
    }

    private int number(BigInteger sum) {
        BigInteger modulus = comparison.modulus();
        return numbers.computeIfAbsent(modulus != null ? sum.mod(modulus) : representative(sum), value -> {
            meter.hold(BYTES_PER_VALUE + (double) value.bitLength() / Byte.SIZE);
            holding.set(values.size(), comparison.holdsAt(value));
            values.add(value);
            return values.size() - 1;
        });
    }

    /** Returns the sum itself if it is near a centre, and otherwise an end of its gap. */
    private BigInteger representative(BigInteger sum) {
        BigInteger centre = centres.floor(sum.add(below));
        return centre == null
                ? centres.first().subtract(below).subtract(BigInteger.ONE)
                : sum.min(centre.add(above).add(BigInteger.ONE));
    }
}
