package org.fracgrid;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fracgrid.internal.exact.sequence.Limits;
import org.fracgrid.internal.exact.sequence.Sequence;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Merging;
import org.fracgrid.internal.grid.rule.Region;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.question.correlation.LagBox;
import org.fracgrid.internal.question.correlation.LagQueries;
import org.fracgrid.internal.question.correlation.LagTable;
import org.fracgrid.internal.question.count.Counter;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.Hint;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Limit;
import org.fracgrid.model.LimitValue;
import org.fracgrid.model.Numbers;
import org.fracgrid.model.Position;
import org.fracgrid.model.Window;

/**
 * The two-point correlation: the sum of value(p) value(p + lag) over all cells p for which both lie in the grid. For a uniform
 * rule a table shares its work, and costs for each lag about the cells in a block times the square of the symbols. For other
 * rules each lag costs a count of a pattern with a gap.
 */
public final class Correlation {
    private final Fractal fractal;
    private final Map<String, Long> chosen;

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

    Correlation(Fractal fractal, Map<String, Long> chosen) {
        this.fractal = fractal;
        this.chosen = chosen;
    }

    /**
     * {@return this correlation with other values} A symbol that is left out counts 1 if it is solid, and else 0.
     *
     * @param values by coded symbol, from -(2^31 - 1) to 2^31 - 1
     * @throws InvalidInputException if a symbol is unknown, or a value is too large
     */
    public Correlation withValues(Map<String, Long> values) {
        Map<String, Long> composed = new HashMap<>();
        values.forEach((symbol, value) -> {
            int character = Block.character(symbol);
            if (fractal.rule().codes().numberOf(character) < 0) {
                throw new InvalidInputException(fractal.rule().codes().unknown(character));
            }
            if (value < -Integer.MAX_VALUE || value > Integer.MAX_VALUE) {
                throw new InvalidInputException(
                        "a value in a correlation must be smaller in size than 2^31, unlike " + value);
            }
            composed.put(Character.toString(character), value);
        });
        return new Correlation(fractal, Map.copyOf(composed));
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
        LagBox box = box(lags);
        Valued valued = valued();
        BigInteger[] lengths = Region.whole(valued.rule, depth).size();
        IntFunction<BigInteger> sums;
        if (valued.rule.isUniform()) {
            sums = new LagTable(valued.rule, valued.values, box, fractal.budget()).sums(checked);
        } else {
            Counter counter = new Counter(valued.rule);
            LagQueries queries = new LagQueries(valued.rule, valued.values);
            sums = lag -> counter.count(queries.sum(box.lag(lag)), depth, null, fractal.budget());
        }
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
        // Only where every axis grows are the pairs nearly as many as the cells.
        boolean shared = valued.rule.isUniform() && valued.rule.growingAxes().length == fractal.axes();
        LagTable.Means means = shared ? new LagTable(valued.rule, valued.values, box, fractal.budget()).means() : null;
        if (means != null) {
            return rows(
                    box,
                    lag -> new Mean(
                            position(box.lag(lag)),
                            Optional.of(LimitValue.of(
                                    new Fraction(means.numerators().apply(lag), means.denominator())))));
        }
        Counter counter = new Counter(valued.rule);
        LagQueries queries = new LagQueries(valued.rule, valued.values);
        return rows(box, lag -> new Mean(position(box.lag(lag)), mean(counter, queries, box.lag(lag))));
    }

    private Optional<LimitValue> mean(Counter counter, LagQueries queries, BigInteger[] lag) {
        Sequence pairs = counter.sequence(queries.pairs(lag), fractal.budget());
        // A length that stays bounded repeats within as many depths as the recurrence is long.
        int order = pairs.recurrence().order();
        if (Series.stream(pairs.range(order, 2L * order, null)).anyMatch(count -> count.signum() == 0)) {
            return Optional.empty();
        }
        return Optional.ofNullable(
                Limits.ofRatio(counter.sequence(queries.sum(lag), fractal.budget()), pairs, fractal.budget()));
    }

    private static <T> Stream<T> rows(LagBox box, IntFunction<T> row) {
        return Series.stream(
                IntStream.range(0, box.shape().cells()).mapToObj(row).iterator());
    }

    private Position position(BigInteger[] lag) {
        return new Position(Region.narrow(fractal.rule(), lag));
    }

    private LagBox box(Window lags) {
        int given = lags.at().coordinates().size();
        if (given != fractal.axes()) {
            throw new InvalidInputException(
                    "a lag in this grid needs " + fractal.axes() + (fractal.axes() == 1 ? " number" : " numbers")
                            + ", one for each axis, but this one has " + given);
        }
        Limit.LAGS.check(
                (long) lags.size().cells().doubleValue(),
                "a table of " + Numbers.abbreviate(lags.size().cells()) + " lags");
        return new LagBox(Region.widen(fractal.rule(), lags.at()), Block.shapeOf(lags.size()));
    }

    private Valued valued() {
        Rule rule = fractal.rule();
        List<String> symbols = fractal.symbols();
        List<String> solid = chosen.size() == symbols.size() ? List.of() : solidSymbols();
        long[] byCode = symbols.stream()
                .mapToLong(symbol -> chosen.getOrDefault(symbol, solid.contains(symbol) ? 1L : 0L))
                .toArray();
        long[] distinct = Arrays.stream(byCode).distinct().sorted().toArray();
        int[] codes = new int[rule.symbolCount()];
        Arrays.setAll(codes, symbol -> Arrays.binarySearch(distinct, byCode[rule.codeOf(symbol)]));
        return new Valued(Merging.of(rule, codes, distinct.length, Work.PATTERNS.start(fractal.budget())), distinct);
    }

    private List<String> solidSymbols() {
        try {
            return fractal.solidSymbols();
        } catch (InvalidInputException none) {
            throw new InvalidInputException(
                            "this rule has no background ('.' or '0'), so give each symbol a value, or say which are solid")
                    .withHint(Hint.VALUES);
        }
    }
}
