package org.fracgrid.internal.question.correlation;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.Iterator;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.fracgrid.internal.exact.sequence.Limits;
import org.fracgrid.internal.exact.sequence.Sequence;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Region;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.question.count.Arrangements;
import org.fracgrid.internal.question.count.Counter;
import org.fracgrid.internal.question.count.Query;
import org.fracgrid.model.Budget;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.LimitValue;
import org.jspecify.annotations.Nullable;

/** The sums at a box of lags, by whichever of the package's methods suits. Results are by a lag's number in reading order. */
public final class Lags {
    // A lag by itself costs about as much as this many cells within the reach of a table.
    private static final double CELLS_PER_LAG = 300;
    // With more symbols than this, their pairs may be too many where their surroundings are not.
    private static final int FEW_SYMBOLS = 64;
    private static final double MOST_CELLS_IN_REACH = 1 << 26;

    private final Rule rule;
    private final long[] values;
    private final LagBox box;
    private final Budget budget;
    private final Counter counter;

    /** There is a value for each of the rule's codes, smaller in size than 2^31. */
    public Lags(Rule rule, long[] values, LagBox box, Budget budget) {
        this.rule = rule;
        this.values = values;
        this.box = box;
        this.budget = budget;
        counter = new Counter(rule);
    }

    /** Returns the sums at a depth. */
    public IntFunction<BigInteger> sums(int depth) {
        if (rule.isUniform()) {
            try {
                return new LagTable(rule, values, box, budget).sums(depth);
            } catch (LimitException e) {
                requireManySymbols(e);
            }
        }
        IntFunction<BigInteger> table = byTiles(Region.whole(rule, depth).size(), tiles -> tiles.sums(depth));
        LagQueries queries = new LagQueries(rule, values);
        return table != null ? table : lag -> counter.count(queries.sum(box.lag(lag)), depth, null, budget);
    }

    /** Returns the limits of the sums over the pairs. The order of the steps has no end. */
    public IntFunction<Optional<LimitValue>> means() {
        // Only where the grid grows along every lag are the pairs nearly as many as the cells.
        boolean pairsAreCells = IntStream.range(0, Shape.AXES)
                .allMatch(axis -> box.reach(axis).signum() == 0
                        || rule.geometry().axis(axis).grows());
        if (pairsAreCells && rule.isUniform()) {
            try {
                LagTable.Means means = new LagTable(rule, values, box, budget).means();
                if (means != null) {
                    return lag -> Optional.of(
                            LimitValue.of(new Fraction(means.numerators().apply(lag), means.denominator())));
                }
            } catch (LimitException e) {
                requireManySymbols(e);
            }
        }
        IntFunction<Optional<LimitValue>> table = pairsAreCells
                ? byTiles(
                        null, tiles -> tiles.means(counter.sequence(Query.cellsOf(Arrangements.anyCell(rule)), budget)))
                : null;
        LagQueries queries = new LagQueries(rule, values);
        return table != null ? table : lag -> mean(queries, box.lag(lag));
    }

    private void requireManySymbols(LimitException refusal) {
        if (rule.symbolCount() <= FEW_SYMBOLS) {
            throw refusal;
        }
    }

    /** Returns null if the lags are few for their size, or the table is past its budget. No pair is as long as the grid. */
    private <T> @Nullable T byTiles(BigInteger @Nullable [] lengths, Function<TileTable, T> question) {
        int[] reach = new int[Shape.AXES];
        double cells = 1;
        for (int axis = 0; axis < Shape.AXES; axis++) {
            BigInteger needed =
                    lengths == null ? box.reach(axis) : box.reach(axis).min(lengths[axis].subtract(ONE));
            reach[axis] = needed.intValue();
            cells *= needed.doubleValue() + 1;
        }
        if (cells > Math.min(MOST_CELLS_IN_REACH, CELLS_PER_LAG * box.shape().cells())) {
            return null;
        }
        try {
            return question.apply(new TileTable(rule, values, box, reach, budget));
        } catch (LimitException tooLarge) {
            return null;
        }
    }

    private Optional<LimitValue> mean(LagQueries queries, BigInteger[] lag) {
        Sequence pairs = counter.sequence(queries.pairs(lag), budget);
        // A length that stays bounded repeats within as many depths as the recurrence is long.
        int order = pairs.recurrence().order();
        for (Iterator<BigInteger> counts = pairs.range(order, 2L * order, null); counts.hasNext(); ) {
            if (counts.next().signum() == 0) {
                return Optional.empty();
            }
        }
        return Optional.ofNullable(Limits.ofRatio(counter.sequence(queries.sum(lag), budget), pairs, budget));
    }
}
