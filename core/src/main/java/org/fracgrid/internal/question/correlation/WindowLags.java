package org.fracgrid.internal.question.correlation;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.fracgrid.internal.exact.transform.Convolution;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Region;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.grid.show.CellStream;
import org.fracgrid.internal.question.count.Counter;
import org.fracgrid.internal.question.count.Query;
import org.fracgrid.internal.question.measure.WindowMeasures;
import org.fracgrid.internal.question.walk.Walk;
import org.fracgrid.model.Budget;
import org.fracgrid.model.LimitException;

/**
 * The sums at a box of lags, over the pairs that lie in a window. Each lag is a count in the window, whatever its size. Where that is dearer, the
 * window is built and convolved with its mirror image, which gives all lags at once.
 */
public final class WindowLags {
    private static final Work CORRELATING = new Work("correlating", 1e11, 1024);
    private static final double STEPS_PER_COUNT = 100_000;
    private static final double STEPS_PER_EDGE = 300;
    private static final double STEPS_PER_ENTRY_AND_ROUND = 6;
    private static final double LARGEST_EXACT_SUM = 0x1p60;
    private static final int BYTES_PER_ENTRY = 8 * Long.BYTES;

    private final Rule rule;
    private final long[] values;
    private final int depth;
    private final Region region;
    private final LagBox lags;
    private final Budget budget;
    private final Meter meter;

    /** There is a value for each of the rule's codes, and the product of two fits a long. */
    public WindowLags(Rule rule, long[] values, int depth, Region region, LagBox lags, Budget budget) {
        this.rule = rule;
        this.values = values;
        this.depth = depth;
        this.region = region;
        this.lags = lags;
        this.budget = budget;
        meter = CORRELATING.start(budget);
    }

    /** Returns the sum at each lag that has a pair, by its number in reading order. */
    public IntFunction<BigInteger> sums() {
        double nonzero =
                (double) Arrays.stream(values).filter(value -> value != 0).count();
        double edges =
                (double) rule.geometry().levels(depth) * rule.geometry().span().cells() * rule.symbolCount()
                        + rule.seed().cells().length;
        double perLag = nonzero * nonzero * (STEPS_PER_COUNT + STEPS_PER_EDGE * edges);
        double counting = perLag * lags.shape().cells();
        double[] padded = paddedLengths();
        double entries = Math.scalb(2.0, Math.getExponent(padded[0] * padded[1] * padded[2]));
        double convolving = STEPS_PER_ENTRY_AND_ROUND * entries * Math.getExponent(entries);
        if (convolving < counting && canConvolve(entries, convolving)) {
            return convolved(new Shape((int) padded[0], (int) padded[1], (int) padded[2]), (int) entries);
        }
        meter.expectAtMost(counting, 0);
        return counted((long) perLag);
    }

    /** Each axis gets a margin of zeros as wide as the longest lag, so that no pair wraps round. */
    private double[] paddedLengths() {
        double[] lengths = new double[Shape.AXES];
        for (int axis = 0; axis < Shape.AXES; axis++) {
            BigInteger length = region.size()[axis];
            BigInteger reach = lags.reach(axis).min(length.subtract(ONE));
            lengths[axis] = length.add(reach).doubleValue();
        }
        return lengths;
    }

    private boolean canConvolve(double entries, double steps) {
        double largest = (double) Arrays.stream(values).map(Math::abs).max().orElseThrow();
        try {
            meter.arrayLength(entries, BYTES_PER_ENTRY);
            meter.expect(steps);
            return largest * largest * entries < LARGEST_EXACT_SUM;
        } catch (LimitException tooLarge) {
            return false;
        }
    }

    private IntFunction<BigInteger> convolved(Shape padded, int entries) {
        Shape shape = Shape.of(
                Arrays.stream(region.size()).mapToInt(BigInteger::intValueExact).toArray());
        long[] cells = new long[entries];
        long[] mirrored = new long[entries];
        CellStream stream = new CellStream(rule, depth, region, rule.codeNumbers(), budget);
        byte[] row = new byte[shape.columns()];
        for (int first = 0; first < shape.cells(); first += row.length) {
            int start = padded.indexOf(shape, first);
            int count = stream.read(row, 0, row.length);
            for (int column = 0; column < count; column++) {
                cells[start + column] = values[Byte.toUnsignedInt(row[column])];
                mirrored[-(start + column) & (entries - 1)] = cells[start + column];
            }
        }
        long[] sums = Convolution.cyclic(mirrored, cells);
        return index -> {
            BigInteger[] lag = lags.lag(index);
            int offset = padded.index(lag[0].intValue(), lag[1].intValue(), lag[2].intValue());
            return BigInteger.valueOf(sums[offset & (entries - 1)]);
        };
    }

    private IntFunction<BigInteger> counted(long stepsPerLag) {
        Counter counter = new Counter(rule);
        LagQueries queries = new LagQueries(rule, values);
        return index -> {
            Query query = queries.sum(lags.lag(index));
            BigInteger sum = ZERO;
            for (Query.Term pair : query.terms()) {
                Region starts = WindowMeasures.startsOf(pair, region);
                if (starts != null) {
                    Query once = new Query(
                            query.sets(), List.of(new Query.Term(pair.shape(), pair.cells(), 1, pair.coordinates())));
                    BigInteger count = Walk.from(counter.graph(once, depth, budget), starts)
                            .count(budget);
                    sum = sum.add(count.multiply(BigInteger.valueOf(pair.weight())));
                }
            }
            meter.spend(stepsPerLag);
            return sum;
        };
    }
}
