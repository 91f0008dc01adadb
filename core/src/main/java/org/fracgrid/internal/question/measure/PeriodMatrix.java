package org.fracgrid.internal.question.measure;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.exact.sequence.Limits;
import org.fracgrid.internal.exact.sequence.Scale;
import org.fracgrid.internal.exact.sequence.SquareMatrix;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.rule.Chance;
import org.fracgrid.internal.grid.rule.Choice;
import org.fracgrid.internal.grid.rule.Definition;
import org.fracgrid.internal.grid.rule.Order;
import org.fracgrid.internal.question.expect.Means;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.LimitValue;

/**
 * The substitution matrix of a rule, in its written symbols. Column j counts what symbol j becomes in one period of the steps, or
 * in all of a finite order. It is 0 if the symbol would need a block that some step lacks. A random rule has expected counts.
 */
public final class PeriodMatrix {
    private static final int BYTES_PER_ENTRY = 16;

    private final Definition rule;
    private final Meter meter;
    // One symbol past the written ones stands for cells that were dropped, in a rule that has no background of its own.
    private final int dropped;
    private final List<Step> period = new ArrayList<>();
    private final SquareMatrix matrix;
    private final BigInteger[] beforePeriod;

    /** By symbol, the mean counts in its block over a denominator. */
    private final class Step implements UnaryOperator<BigInteger[]> {
        private final Map<Integer, Map<Integer, BigInteger>> counts = new HashMap<>();
        private final BigInteger denominator;

        Step(Map<Integer, Map<Integer, Fraction>> means) {
            denominator = Fraction.commonDenominator(means.values().stream()
                    .flatMap(row -> row.values().stream())
                    .toList());
            means.forEach(
                    (symbol, row) -> row.forEach((child, mean) -> counts.computeIfAbsent(symbol, any -> new HashMap<>())
                            .put(child, mean.numeratorOver(denominator))));
        }

        @Override
        public BigInteger[] apply(BigInteger[] parents) {
            BigInteger[] children = Vectors.zeros(parents.length);
            meter.spend(2L * parents.length);
            for (int symbol = 0; symbol < parents.length; symbol++) {
                BigInteger times = parents[symbol];
                if (times.signum() != 0) {
                    Map<Integer, BigInteger> row = counts.get(symbol);
                    if (row == null) {
                        return Vectors.zeros(parents.length);
                    }
                    row.forEach((child, count) -> children[child] = children[child].add(count.multiply(times)));
                    meter.spend(3L * row.size() * Meter.addition(times.bitLength()));
                }
            }
            return children;
        }
    }

    public PeriodMatrix(Definition rule, Meter meter) {
        this.rule = rule;
        this.meter = meter;
        dropped = rule.symbols().size();
        meter.hold((double) BYTES_PER_ENTRY * dropped * dropped);
        List<Step> steps = new ArrayList<>();
        while (steps.size() < rule.steps().size()) {
            steps.add(new Step(means(steps.size())));
        }
        Order order = rule.order();
        BigInteger[] counts = Vectors.zeros(dropped + 1);
        for (int symbol : rule.seed().cells()) {
            Vectors.addTimes(counts, symbol, ONE, 1);
        }
        for (int place = 0; place < order.steps().length; place++) {
            Step step = steps.get(order.steps()[place]);
            if (place >= order.repeatFrom() || order.isFinite()) {
                period.add(step);
            } else {
                counts = step.apply(counts);
            }
        }
        beforePeriod = counts;
        BigInteger[][] columns = new BigInteger[dropped + 1][];
        for (int symbol = 0; symbol < columns.length; symbol++) {
            columns[symbol] = Vectors.zeros(columns.length);
            columns[symbol][symbol] = ONE;
            for (Step step : period) {
                columns[symbol] = step.apply(columns[symbol]);
            }
        }
        matrix = new SquareMatrix(columns);
    }

    private Map<Integer, Map<Integer, Fraction>> means(int step) {
        Chance chance = rule.chance();
        Fraction keep = chance == null ? Fraction.ONE : Objects.requireNonNullElse(chance.keep(), Fraction.ONE);
        Map<Integer, List<Choice>> choices =
                chance == null ? Map.of() : chance.choices().get(step);
        Map<Integer, Map<Integer, Fraction>> means = new HashMap<>();
        rule.steps().get(step).forEach((symbol, block) -> {
            means.put(
                    symbol,
                    Means.of(
                            choices.getOrDefault(symbol, List.of(new Choice(block, Fraction.ONE))),
                            keep,
                            this::ifDropped));
            means.put(dropped, Map.of(dropped, Fraction.of(block.cells().length)));
        });
        return means;
    }

    private int ifDropped(int symbol) {
        Cells background = Cells.of(rule.coding().codes().background());
        int own = rule.symbols().background();
        return shownAs(symbol).equals(background)
                ? symbol
                : own >= 0 && shownAs(own).equals(background) ? own : dropped;
    }

    private Cells shownAs(int symbol) {
        return rule.coding().blocks()[symbol];
    }

    /** Returns the matrix times the ratio of its {@link #scale}. */
    public SquareMatrix whole() {
        BigInteger[][] columns = new BigInteger[dropped][];
        Arrays.setAll(columns, symbol -> Arrays.copyOf(matrix.columns()[symbol], dropped));
        return new SquareMatrix(columns);
    }

    public Scale scale() {
        return new Scale(ONE, period.stream().map(step -> step.denominator).reduce(ONE, BigInteger::multiply));
    }

    /** Returns, for each code, the limit of its share of all cells, if it has one. The order must repeat. */
    public List<Optional<LimitValue>> frequencies() {
        BigInteger[][] shown = new BigInteger[rule.coding().codes().size()][];
        Arrays.setAll(shown, code -> Vectors.zeros(dropped + 1));
        for (int symbol = 0; symbol < dropped; symbol++) {
            for (int code : shownAs(symbol).cells()) {
                Vectors.addTimes(shown[code], symbol, ONE, 1);
            }
        }
        // Where there is no background, no cell is ever dropped.
        shown[Math.max(0, rule.coding().codes().background())][dropped] = ONE;
        return Limits.ofShares(beforePeriod, matrix, period, shown, meter);
    }
}
