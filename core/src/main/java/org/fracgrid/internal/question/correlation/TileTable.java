package org.fracgrid.internal.question.correlation;

import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.fracgrid.internal.exact.sequence.Limits;
import org.fracgrid.internal.exact.sequence.Sequence;
import org.fracgrid.internal.exact.transform.Convolution;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.grid.tile.Surroundings;
import org.fracgrid.model.Budget;
import org.fracgrid.model.LimitValue;

/**
 * The sums at a box of lags near 0, for blocks of any shape. A pair belongs to the tile in which the box around its two cells
 * starts, so it lies in that tile's surrounding. One convolution gives all the pairs of a surrounding in a quadrant of lags.
 */
public final class TileTable {
    private static final Work CORRELATING = new Work("correlating", 6e10, 1024);
    private static final double STEPS_PER_BUTTERFLY = 6;
    private static final double STEPS_PER_TRANSFORM = 20_000;
    private static final int ARRAYS_PER_CONVOLUTION = 7;
    private static final double LARGEST_EXACT_SUM = 0x1p60;
    private static final int LOW_BITS = 16;

    private final Rule rule;
    private final long[] values;
    private final LagBox lags;
    private final int[] reach;
    private final Budget budget;
    private final Meter meter;
    private final List<Share> shares = new ArrayList<>();

    /** What each occurrence of a surrounding adds to the sums, by lag, once shifted left by some bits. */
    private record Share(int surrounding, int shift, long[] sums) {}

    /** There is a value for each of the rule's codes. Lags that pass the reach on some axis get the sum 0. */
    public TileTable(Rule rule, long[] values, LagBox lags, int[] reach, Budget budget) {
        this.rule = rule;
        this.values = values;
        this.lags = lags;
        this.reach = reach;
        this.budget = budget;
        meter = CORRELATING.start(budget);
    }

    /** Returns the sum at each lag of the box, by its number in reading order. */
    public IntFunction<BigInteger> sums(int depth) {
        Surroundings surroundings = new Surroundings(rule, depth, reach, false, budget).close();
        BigInteger[] counts = surroundings.counts(meter);
        addShares(surroundings, id -> counts[id].signum() > 0);
        return lag -> {
            budget.requireWanted();
            BigInteger sum = ZERO;
            for (Share share : shares) {
                if (share.sums[lag] != 0) {
                    sum = sum.add(counts[share.surrounding].multiply(worth(share, lag)));
                }
            }
            return sum;
        };
    }

    /** Returns the limit of each sum over the cells. */
    public IntFunction<Optional<LimitValue>> means(Sequence cells) {
        Surroundings surroundings = new Surroundings(rule, Long.MAX_VALUE, reach, false, budget).close();
        Limits limits = Limits.ofStates(surroundings.seedCounts(), surroundings.matrix(), cells, budget);
        addShares(surroundings, id -> true);
        int[] states = shares.stream().mapToInt(Share::surrounding).toArray();
        return lag -> {
            BigInteger[] weights = new BigInteger[states.length];
            Arrays.setAll(weights, index -> worth(shares.get(index), lag));
            return Optional.ofNullable(limits.of(states, weights, surroundings.tileDepth()));
        };
    }

    private static BigInteger worth(Share share, int lag) {
        return BigInteger.valueOf(share.sums[lag]).shiftLeft(share.shift);
    }

    private void addShares(Surroundings surroundings, IntPredicate occurs) {
        Cells[] tiles = surroundings.tiles(rule.codeNumbers(), meter);
        int[] wanted = IntStream.range(0, surroundings.size()).filter(occurs).toArray();
        double largestTile =
                Arrays.stream(tiles).mapToInt(tile -> tile.cells().length).max().orElseThrow();
        long[][] limbs = limbs(largestTile);
        List<int[][]> quadrants = quadrants();
        double steps = 0;
        for (int id : wanted) {
            Shape tile = tiles[surroundings.symbol(id)].shape();
            steps += Math.min(
                    quadrants.size() * transformSteps(period(tile)),
                    directSteps(tile, lags.shape().cells()));
        }
        meter.expect(steps * limbs.length * limbs.length);
        for (int id : wanted) {
            Cells built = surroundings.built(id, tiles, meter);
            for (int pair = 0; pair < limbs.length * limbs.length; pair++) {
                int first = pair / limbs.length;
                int second = pair % limbs.length;
                long[] sums = new long[meter.arrayLength(lags.shape().cells(), Long.BYTES)];
                for (int[][] quadrant : quadrants) {
                    fill(sums, quadrant, built, tiles[surroundings.symbol(id)].shape(), limbs[first], limbs[second]);
                }
                if (Arrays.stream(sums).anyMatch(sum -> sum != 0)) {
                    meter.hold((double) Long.BYTES * sums.length);
                    shares.add(new Share(id, LOW_BITS * (first + second), sums));
                }
            }
        }
    }

    /** Returns the values, or their low and high bits apart if a tile's sum of products could be too large. */
    private long[][] limbs(double tileCells) {
        double largest = (double) Arrays.stream(values).map(Math::abs).max().orElseThrow();
        return largest * largest * tileCells < LARGEST_EXACT_SUM
                ? new long[][] {values}
                : new long[][] {
                    Arrays.stream(values)
                            .map(value -> value & ((1 << LOW_BITS) - 1))
                            .toArray(),
                    Arrays.stream(values).map(value -> value >> LOW_BITS).toArray()
                };
    }

    /** Splits the lags within the reach into boxes with one sign on each axis. A box is its least and its greatest lag. */
    private List<int[][]> quadrants() {
        List<int[][]> quadrants = new ArrayList<>();
        for (int signs = 0; signs < 1 << Shape.AXES; signs++) {
            int[][] box = new int[2][Shape.AXES];
            boolean any = true;
            for (int axis = 0; axis < Shape.AXES; axis++) {
                boolean negative = (signs >> axis & 1) != 0;
                BigInteger least = lags.first()[axis].max(BigInteger.valueOf(negative ? -reach[axis] : 0));
                BigInteger greatest = lags.last(axis).min(BigInteger.valueOf(negative ? -1 : reach[axis]));
                any &= least.compareTo(greatest) <= 0;
                box[0][axis] = least.intValue();
                box[1][axis] = greatest.intValue();
            }
            if (any) {
                quadrants.add(box);
            }
        }
        return quadrants;
    }

    /** With this period on each axis, no pair of a tile passes for one at another lag of its quadrant. */
    private Shape period(Shape tile) {
        Shape period = new Shape(tile.layers() + reach[0], tile.rows() + reach[1], tile.columns() + reach[2]);
        meter.arrayLength(2.0 * period.layers() * period.rows() * period.columns(), 0);
        return period;
    }

    private static int transformLength(Shape period) {
        return Integer.highestOneBit(Math.max(3, 2 * period.cells() - 1));
    }

    private static double transformSteps(Shape period) {
        int length = transformLength(period);
        return STEPS_PER_TRANSFORM + STEPS_PER_BUTTERFLY * length * Integer.numberOfTrailingZeros(length);
    }

    private double directSteps(Shape tile, int lagCount) {
        return (double) lagCount * period(tile).cells();
    }

    /** On an axis where the lags are negative it is the second cell that lies in the tile, and else the first. */
    private void fill(long[] sums, int[][] quadrant, Cells built, Shape tile, long[] ofFirst, long[] ofSecond) {
        Shape period = period(tile);
        int length = transformLength(period);
        meter.expectBytes((double) ARRAYS_PER_CONVOLUTION * Long.BYTES * length);
        Shape firsts = built.shape();
        Shape seconds = built.shape();
        int[] sides = new int[Shape.AXES];
        for (int axis = 0; axis < Shape.AXES; axis++) {
            boolean negative = quadrant[0][axis] < 0;
            firsts = negative ? firsts : firsts.with(axis, tile.along(axis));
            seconds = negative ? seconds.with(axis, tile.along(axis)) : seconds;
            sides[axis] = quadrant[1][axis] - quadrant[0][axis] + 1;
        }
        Shape box = Shape.of(sides);
        long[] reversed = laidOut(built, firsts, ofFirst, period, -1);
        long[] second = laidOut(built, seconds, ofSecond, period, 1);
        int[] nonzero =
                IntStream.range(0, length).filter(at -> reversed[at] != 0).toArray();
        double direct = (double) nonzero.length * box.cells();
        meter.spend((long) Math.min(direct, transformSteps(period)) + length);
        long[] product = direct > transformSteps(period) ? Convolution.cyclic(reversed, second) : null;
        for (int place = 0; place < box.cells(); place++) {
            int shift = 0;
            int index = 0;
            for (int axis = 0; axis < Shape.AXES; axis++) {
                int lag = quadrant[0][axis] + box.coordinate(place, axis);
                shift += lag * period.stride(axis);
                index += (lag - lags.first()[axis].intValue()) * lags.shape().stride(axis);
            }
            sums[index] = product != null ? product[shift & (length - 1)] : oneTerm(reversed, nonzero, second, shift);
        }
    }

    private static long oneTerm(long[] left, int[] nonzero, long[] right, int index) {
        long sum = 0;
        for (int at : nonzero) {
            sum += left[at] * right[(index - at) & (right.length - 1)];
        }
        return sum;
    }

    /** Returns the values of a corner of some cells as a cyclic array, forwards for the direction 1 and backwards for -1. */
    private static long[] laidOut(Cells codes, Shape corner, long[] byCode, Shape period, int direction) {
        long[] laid = new long[transformLength(period)];
        for (int z = 0; z < corner.layers(); z++) {
            for (int y = 0; y < corner.rows(); y++) {
                int from = codes.shape().index(z, y, 0);
                int to = period.index(z, y, 0);
                for (int x = 0; x < corner.columns(); x++) {
                    laid[(direction * (to + x)) & (laid.length - 1)] = byCode[codes.at(from + x)];
                }
            }
        }
        return laid;
    }
}
