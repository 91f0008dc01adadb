package org.fracgrid;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Merging;
import org.fracgrid.internal.grid.rule.Region;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.question.correlation.LagBox;
import org.fracgrid.internal.question.correlation.Lags;
import org.fracgrid.internal.question.correlation.WindowLags;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.Hint;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Limit;
import org.fracgrid.model.LimitValue;
import org.fracgrid.model.Numbers;
import org.fracgrid.model.Position;
import org.fracgrid.model.Window;

/**
 * The two-point correlation: the sum of value(p) value(p + lag) over all cells p for which both lie in the grid. The values are
 * those {@linkplain Fractal#withValues stated}, which must be whole and smaller in size than 2^31, and otherwise 1 for solid. A table of lags shares its work.
 */
public final class Correlation {
    private final Fractal fractal;

    /**
     * The sum at one lag.
     *
     * @param lag from the first cell of a pair to the second
     * @param sum of the products of their values
     * @param pairs how many pairs lie in the grid
     */
    public record Sum(Position lag, BigInteger sum, BigInteger pairs) {}

    /**
     * The limit at one lag.
     *
     * @param lag from the first cell of a pair to the second
     * @param mean the limit of the sum over the pairs as the depth grows; empty if it has none, or the grid never holds a pair
     */
    public record Mean(Position lag, Optional<LimitValue> mean) {}

    /** The rule with the fewest symbols that has the same values, and the value of each of its codes. */
    private record Valued(Rule rule, long[] values) {}

    Correlation(Fractal fractal) {
        this.fractal = fractal;
    }

    /**
     * {@return the sum at each lag in reading order, made as it is read}
     *
     * @param depth up to {@link Limit#WALK_DEPTH}
     * @param lags a box of lags, which may be negative; up to {@link Limit#LAGS} of them
     * @throws InvalidInputException if the lags have other axes than the rule, or a symbol has no value
     */
    public Stream<Sum> at(long depth, Window lags) {
        int checked = (int) fractal.checkedDepth(depth, Limit.WALK_DEPTH);
        if (fractal.isRandom()) {
            return fractal.atDepth(depth).whole().correlate(lags);
        }
        LagBox box = box(lags);
        Valued valued = valued();
        return withPairs(
                box,
                Region.whole(valued.rule, depth).size(),
                new Lags(valued.rule, valued.values, box, fractal.budget()).sums(checked));
    }

    Stream<Sum> in(int depth, Region region, Window lags) {
        LagBox box = box(lags);
        Valued valued = valued();
        return withPairs(
                box,
                region.size(),
                new WindowLags(valued.rule, valued.values, depth, region, box, fractal.budget()).sums());
    }

    private Stream<Sum> withPairs(LagBox box, BigInteger[] lengths, IntFunction<BigInteger> sums) {
        return rows(box, index -> {
            BigInteger[] lag = box.lag(index);
            BigInteger pairs = ONE;
            for (int axis = 0; axis < Shape.AXES; axis++) {
                pairs = pairs.multiply(lengths[axis].subtract(lag[axis].abs()).max(ZERO));
            }
            return new Sum(position(lag), pairs.signum() == 0 ? ZERO : sums.apply(index), pairs);
        });
    }

    /**
     * {@return the limit of the sum over the pairs at each lag in reading order, made as it is read}
     *
     * @param lags as for {@link #at}
     * @throws InvalidInputException as {@link #at} does, or if the order of the steps is finite
     */
    public Stream<Mean> inLimit(Window lags) {
        if (fractal.lastDepth().isPresent()) {
            throw new InvalidInputException("the order of the steps ends at depth "
                            + fractal.rule().lastDepth() + ", so there is no limit")
                    .withHint(Hint.DEPTH);
        }
        LagBox box = box(lags);
        Valued valued = valued();
        IntFunction<Optional<LimitValue>> means = new Lags(valued.rule, valued.values, box, fractal.budget()).means();
        return rows(box, lag -> new Mean(position(box.lag(lag)), means.apply(lag)));
    }

    private static <T> Stream<T> rows(LagBox box, IntFunction<T> row) {
        return Series.stream(
                IntStream.range(0, box.shape().cells()).mapToObj(row).iterator());
    }

    private Position position(BigInteger[] lag) {
        return new Position(Region.narrow(fractal.rule(), lag));
    }

    private LagBox box(Window lags) {
        Shape table = tableOf(lags, fractal.axes(), "lag");
        return new LagBox(Region.widen(fractal.layout(), lags.at()), table);
    }

    /** Returns the shape of a table of lags or wave numbers, and refuses one that does not suit the grid or is too large. */
    static Shape tableOf(Window table, int axes, String entry) {
        int given = table.at().coordinates().size();
        if (given != axes) {
            throw new InvalidInputException("a " + entry + " in this grid needs " + axes
                    + (axes == 1 ? " number" : " numbers") + ", one for each axis, but this one has " + given);
        }
        Limit.LAGS.check(
                (long) table.size().cells().doubleValue(),
                "a table of " + Numbers.abbreviate(table.size().cells()) + " " + entry + "s");
        return Block.shapeOf(table.size());
    }

    private Valued valued() {
        Rule rule = fractal.rule();
        long[] byCode = fractal.correlatedValues().stream()
                .mapToLong(Correlation::whole)
                .toArray();
        long[] distinct = Arrays.stream(byCode).distinct().sorted().toArray();
        int[] codes = new int[rule.symbolCount()];
        Arrays.setAll(codes, symbol -> Arrays.binarySearch(distinct, byCode[rule.codeOf(symbol)]));
        return new Valued(Merging.of(rule, codes, distinct.length, Work.PATTERNS.start(fractal.budget())), distinct);
    }

    private static long whole(Fraction value) {
        if (!value.isWhole()) {
            throw new InvalidInputException("a value in a correlation must be a whole number, unlike " + value
                    + "; multiply all values by one number, and divide the sums by its square");
        }
        if (value.numerator().abs().bitLength() >= Integer.SIZE) {
            throw new InvalidInputException("a value in a correlation must be smaller in size than 2^31, unlike "
                    + Numbers.abbreviate(value.numerator()));
        }
        return value.numerator().longValue();
    }
}
