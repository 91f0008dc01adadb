package org.fracgrid.internal.question.count;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.grid.geometry.Axis;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.model.Budget;

/** Numbers the {@link Spacing}s of one query along one axis. */
final class Spacings {
    /** The number for slices that lie side by side. */
    static final int CONTIGUOUS = 0;

    private static final int BYTES_PER_SLICE = 80;
    private static final int STEPS_PER_SLICE = 10;

    private final Rule rule;
    private final Axis axis;
    private final Depths depths;
    private final Budget budget;
    private final Meter meter;
    private final List<Spacing> all = new ArrayList<>();
    private final Map<List<BigInteger>, Integer> byCoordinates = new HashMap<>();

    Spacings(Rule rule, int index, Depths depths, Budget budget, Meter meter) {
        this.rule = rule;
        this.depths = depths;
        this.budget = budget;
        this.meter = meter;
        axis = rule.geometry().axis(index);
    }

    /** Returns the number for slices at coordinates that rise from 0. Along an uneven axis they are those of cells. */
    int of(BigInteger[] coordinates) {
        if (coordinates.length == 0 || Spacing.isContiguous(coordinates)) {
            return CONTIGUOUS;
        }
        List<BigInteger> key = List.of(coordinates);
        Integer id = byCoordinates.get(key);
        if (id == null) {
            meter.hold(coordinates.length * (BYTES_PER_SLICE + (double) Vectors.maxBits(coordinates) / Byte.SIZE));
            id = axis.typeCount() == 1
                    ? add(new Even(coordinates))
                    : new Alignments(rule, axis, coordinates, this, budget, meter).search(depths);
            byCoordinates.put(key, id);
        }
        return id;
    }

    int add(Spacing spacing) {
        all.add(spacing);
        return all.size();
    }

    Spacing get(int id) {
        return all.get(id - 1);
    }

    private List<int[]> shifted(int[] coordinates) {
        List<int[]> ways = new ArrayList<>();
        meter.expectBytes((double) Integer.BYTES * axis.seed().length * coordinates.length);
        for (int start = 0; start + coordinates[coordinates.length - 1] < axis.seed().length; start++) {
            int[] places = coordinates.clone();
            for (int slice = 0; slice < places.length; slice++) {
                places[slice] += start;
            }
            ways.add(places);
        }
        return ways;
    }

    /** With one type, the parents' coordinates are the slices' own divided by the factor, rounded one way or the other. */
    private final class Even implements Spacing {
        private final BigInteger[] coordinates;
        private List<Parse> parses = List.of();

        Even(BigInteger[] coordinates) {
            this.coordinates = coordinates;
        }

        @Override
        public List<Parse> parses(int level) {
            int factor = axis.children(level, 0).length;
            if (parses.size() != factor) {
                meter.hold((double) factor * coordinates.length * 3 * Integer.BYTES);
                BigInteger[][] divided = new BigInteger[coordinates.length][];
                for (int slice = 0; slice < divided.length; slice++) {
                    divided[slice] = coordinates[slice].divideAndRemainder(BigInteger.valueOf(factor));
                }
                parses = new ArrayList<>();
                for (int phase = 0; phase < factor; phase++) {
                    meter.spend(
                            (long) STEPS_PER_SLICE * coordinates.length * Meter.addition(Vectors.maxBits(coordinates)));
                    parses.add(parse(divided, factor, phase));
                }
            }
            return parses;
        }

        private Parse parse(BigInteger[][] divided, int factor, int phase) {
            List<BigInteger> parents = new ArrayList<>();
            int[] parentOf = new int[divided.length];
            int[] places = new int[divided.length];
            for (int slice = 0; slice < divided.length; slice++) {
                int reach = divided[slice][1].intValue() + phase;
                BigInteger parent = reach < factor ? divided[slice][0] : divided[slice][0].add(ONE);
                if (slice == 0 || !parent.equals(parents.get(parents.size() - 1))) {
                    parents.add(parent);
                }
                parentOf[slice] = parents.size() - 1;
                places[slice] = reach % factor;
            }
            if (axis.growth()[0].length == 1) {
                // The gaps would never close, but they are no longer than the seed, so they are filled.
                Arrays.setAll(parentOf, slice -> parents.get(parentOf[slice]).intValueExact());
                return Parse.withGaps(parentOf, new int[parentOf[parentOf.length - 1] + 1], places, CONTIGUOUS);
            }
            return Parse.withGaps(parentOf, new int[parents.size()], places, of(parents.toArray(new BigInteger[0])));
        }

        @Override
        public List<int[]> inSeed() {
            return coordinates[coordinates.length - 1].compareTo(BigInteger.valueOf(axis.seed().length)) >= 0
                    ? List.of()
                    : shifted(Arrays.stream(coordinates)
                            .mapToInt(BigInteger::intValue)
                            .toArray());
        }
    }
}
