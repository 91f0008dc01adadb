package org.fracgrid.internal.question.fourier;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.tile.Parts;
import org.fracgrid.internal.grid.tile.Parts.Part;
import org.fracgrid.internal.grid.value.Weights;
import org.fracgrid.model.InvalidInputException;

/** What each child brings to its parent's transform: its share of the parent's mass, with a sign. Parts with no mass are left out. */
final class Shares {
    private static final int BYTES_PER_TERM = 48;
    private static final int STEPS_PER_TERM = 200;

    /**
     * One child in its place.
     *
     * @param first its place along the first of the two outer axes
     * @param second along the second
     * @param inner along the axis of the rows
     */
    record Term(int child, int first, int second, int inner, double share) {}

    /** A sum of absolute values, which may be far outside the range of a double. */
    private record Mass(double mantissa, long exponent) {
        // A ratio of masses this many powers of 2 apart is 0 in a double.
        private static final int FAR_APART = -1100;

        static Mass of(BigInteger value) {
            int dropped = Math.max(0, value.bitLength() - Long.SIZE);
            return normal(value.abs().shiftRight(dropped).doubleValue(), dropped);
        }

        static Mass normal(double mantissa, long exponent) {
            int shift = mantissa == 0 ? 0 : Math.getExponent(mantissa);
            return new Mass(Math.scalb(mantissa, -shift), exponent + shift);
        }

        Mass times(Mass other) {
            return new Mass(mantissa * other.mantissa, exponent + other.exponent);
        }

        double over(long powerOfTwo) {
            return Math.scalb(mantissa, (int) Math.max(exponent - powerOfTwo, FAR_APART));
        }
    }

    final Parts parts;
    /** By kind of cell. */
    final int[] signs;

    private final Weights weights;
    private final int[] axes;
    // By level and part, sorted by child and then by inner place.
    private final Term[][][] terms;

    /** The axes are the two outer ones and then the inner. */
    Shares(Weights weights, int[] axes, Meter meter) {
        this.weights = weights;
        this.axes = axes;
        List<BigInteger> values = new ArrayList<>();
        Map<BigInteger, Integer> kindOfValue = new HashMap<>();
        int[] kinds = new int[weights.cuts().rule().symbolCount()];
        for (int symbol = 0; symbol < kinds.length; symbol++) {
            kinds[symbol] = kindOfValue.computeIfAbsent(weights.ofSymbol(symbol), value -> {
                values.add(value);
                return values.size() - 1;
            });
        }
        parts = new Parts(weights.cuts(), kinds, weights.dependsOnPlace(), meter);
        signs = values.stream().mapToInt(BigInteger::signum).toArray();
        terms = new Term[parts.top() + 1][][];
        Mass[] masses = values.stream().map(Mass::of).toArray(Mass[]::new);
        for (int level = 1; level <= parts.top(); level++) {
            terms[level] = new Term[parts.at(level).size()][];
            Mass[] larger = new Mass[terms[level].length];
            for (int part = 0; part < larger.length; part++) {
                int children = parts.at(level).get(part).children().length;
                meter.spend((long) STEPS_PER_TERM * children);
                meter.hold((double) BYTES_PER_TERM * children);
                larger[part] = divide(level, part, masses);
            }
            masses = larger;
        }
        if (masses[0].mantissa == 0) {
            throw new InvalidInputException(
                    "every cell here is 0, so the transform cannot be divided by the sum of the absolute values");
        }
    }

    /** Lists a part's terms, and returns its mass. */
    private Mass divide(int level, int number, Mass[] below) {
        Part part = parts.at(level).get(number);
        Shape shape = part.shape();
        Mass[] masses = new Mass[shape.cells()];
        int[] factorSigns = new int[masses.length];
        long largest = 0;
        for (int cell = 0; cell < masses.length; cell++) {
            BigInteger factor = weights.factor(level, part.cut(), shape, cell);
            factorSigns[cell] = factor.signum();
            masses[cell] = below[part.children()[cell]].times(Mass.of(factor));
            largest = masses[cell].mantissa == 0 ? largest : Math.max(largest, masses[cell].exponent);
        }
        long scale = largest;
        double total =
                Arrays.stream(masses).mapToDouble(mass -> mass.over(scale)).sum();
        List<Term> found = new ArrayList<>();
        for (int cell = 0; cell < masses.length; cell++) {
            if (masses[cell].mantissa != 0) {
                found.add(new Term(
                        part.children()[cell],
                        shape.coordinate(cell, axes[0]),
                        shape.coordinate(cell, axes[1]),
                        shape.coordinate(cell, axes[2]),
                        factorSigns[cell] * masses[cell].over(scale) / total));
            }
        }
        found.sort((one, other) -> one.child == other.child ? one.inner - other.inner : one.child - other.child);
        terms[level][number] = found.toArray(new Term[0]);
        return Mass.normal(total, scale);
    }

    /** Returns the terms of each part of a level from 1. */
    Term[][] at(int level) {
        return terms[level];
    }
}
