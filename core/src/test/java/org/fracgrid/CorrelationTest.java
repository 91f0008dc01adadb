package org.fracgrid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.assertj.core.data.Offset;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.Limit;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.LimitValue;
import org.fracgrid.model.Position;
import org.fracgrid.model.Size;
import org.fracgrid.model.Window;
import org.fracgrid.testing.NaiveGrid;
import org.fracgrid.testing.RandomRules;
import org.fracgrid.testing.Sample;
import org.junit.jupiter.api.Test;

class CorrelationTest {
    private static Map<String, Fraction> values(Sample sample) {
        return sample.fractal.symbols().stream()
                .collect(Collectors.toMap(symbol -> symbol, symbol -> Fraction.of(sample.random.nextInt(4) - 1L)));
    }

    private static int[][] lags(Sample sample, int reach, int side) {
        int[] first = IntStream.range(0, 3)
                .map(axis -> axis < 3 - sample.axes ? 0 : sample.random.nextInt(2 * reach + 1) - reach)
                .toArray();
        return new int[][] {
            first,
            IntStream.range(0, 3)
                    .map(axis -> axis < 3 - sample.axes ? 1 : 1 + sample.random.nextInt(side))
                    .toArray()
        };
    }

    @Test
    void sumsMatchTheBuiltGrid() {
        Sample.forEach(360, RandomRules::any, sample -> {
            if (sample.fractal.symbols().size() > 40) {
                return;
            }
            int depth = sample.depth(1000);
            Map<String, Fraction> values = values(sample);
            NaiveGrid built = sample.build(depth)
                    .map(code ->
                            values.get(Character.toString(code)).numerator().intValue());
            int[][] box = lags(sample, 12 / sample.axes / sample.axes, 6 / sample.axes);
            List<int[]> cells = NaiveGrid.places(built.shape);
            List<Correlation.Sum> expected = new ArrayList<>();
            for (int[] place : NaiveGrid.places(box[1])) {
                int[] lag = {box[0][0] + place[0], box[0][1] + place[1], box[0][2] + place[2]};
                long sum = 0;
                long pairs = 0;
                for (int[] cell : cells) {
                    pairs += built.contains(cell[0] + lag[0], cell[1] + lag[1], cell[2] + lag[2]) ? 1 : 0;
                    sum += (long) built.at(cell[0], cell[1], cell[2])
                            * built.at(cell[0] + lag[0], cell[1] + lag[1], cell[2] + lag[2]);
                }
                expected.add(
                        new Correlation.Sum(sample.position(lag), BigInteger.valueOf(sum), BigInteger.valueOf(pairs)));
            }
            assertThat(sample.fractal.withValues(values).correlation().at(depth, sample.window(box)))
                    .containsExactlyElementsOf(expected);
        });
    }

    @Test
    void limitsAreWhatDeepGridsTendTo() {
        AtomicInteger limits = new AtomicInteger();
        Sample.forEach(90, RandomRules::any, sample -> {
            if (sample.fractal.lastDepth().isPresent()
                    || sample.fractal.codingBlocks().size() > 6
                    || sample.axes == 3) {
                return;
            }
            Correlation correlation = sample.fractal.withValues(values(sample)).correlation();
            Window lag = sample.window(lags(sample, 5, 1));
            Optional<LimitValue> mean = correlation.inLimit(lag).toList().get(0).mean();
            DoubleSummaryStatistics deep = IntStream.range(1500, 1506)
                    .mapToObj(depth -> correlation.at(depth, lag).toList().get(0))
                    .mapToDouble(row -> row.pairs().signum() == 0
                            ? Double.POSITIVE_INFINITY
                            : new Fraction(row.sum(), row.pairs()).toDecimal(9).doubleValue())
                    .summaryStatistics();
            if (mean.isPresent()) {
                limits.incrementAndGet();
                // Under polynomial growth the error falls only as 1 over the depth.
                assertThat(new double[] {deep.getMin(), deep.getMax()})
                        .containsOnly(new double[] {mean.get().decimal().doubleValue()}, Offset.offset(0.03));
            } else {
                assertThat(deep.getMax() == Double.POSITIVE_INFINITY || deep.getMax() - deep.getMin() > 1e-6)
                        .isTrue();
            }
        });
        assertThat(limits).hasValueGreaterThan(25);
    }

    @Test
    void thueMorseFollowsMahlersRecursion() {
        // r(2n) = r(n) and r(2n + 1) = -(r(n) + r(n + 1))/2, in units of 1/(3 * 2^10).
        long[] units = new long[1000];
        units[0] = 3 << 10;
        units[1] = -(1 << 10);
        for (int lag = 2; lag < units.length; lag++) {
            units[lag] = lag % 2 == 0 ? units[lag / 2] : -(units[lag / 2] + units[lag / 2 + 1]) / 2;
        }
        assertThat(Fractal.named("thue-morse")
                        .withValues("0->1,1->-1")
                        .correlation()
                        .inLimit(new Window(Position.of(-999), Size.of(1999)))
                        .map(row -> row.mean().orElseThrow().rational().orElseThrow()))
                .containsExactlyElementsOf(IntStream.rangeClosed(-999, 999)
                        .mapToObj(lag ->
                                new Fraction(BigInteger.valueOf(units[Math.abs(lag)]), BigInteger.valueOf(units[0])))
                        .toList());
    }

    @Test
    void anIrrationalLimitIsExact() {
        // Every b of the Fibonacci word stands between two a, and no other pair of a is 2 apart.
        assertThat(Fractal.named("fibonacci")
                        .withSolid("a")
                        .correlation()
                        .inLimit(new Window(Position.of(2), Size.of(1)))
                        .toList()
                        .get(0)
                        .mean()
                        .flatMap(LimitValue::exact))
                .contains("(3-sqrt(5))/2");
    }

    @Test
    void aFarLagIsThePairCount() {
        Position lag = Position.parse("7^40,-5^60");
        Fractal carpet = Fractal.named("carpet");
        assertThat(carpet.correlation()
                        .at(100, new Window(lag, Size.of(1)))
                        .toList()
                        .get(0)
                        .sum())
                .isPositive()
                .isEqualTo(carpet.atDepth(100).count(Stencil.parse("X").and(lag, Stencil.parse("X"))));
    }

    @Test
    void aSymbolMayBeWrittenWithASeparateAccent() {
        Correlation correlation = Fractal.parse("é->é0,0->0é")
                .withValues(Map.of("e\u0301", Fraction.of(5)))
                .correlation();
        assertThat(correlation.at(2, new Window(Position.of(0), Size.of(1))).map(Correlation.Sum::sum))
                .containsExactly(BigInteger.valueOf(50));
    }

    @Test
    void badLagsAndValuesAreRefused() {
        Window one = new Window(Position.of(1), Size.of(1));
        assertThatThrownBy(() -> Fractal.named("carpet").correlation().at(2, one))
                .hasMessageContaining("needs 2 numbers");
        assertThatThrownBy(() -> Fractal.named("fibonacci").correlation().inLimit(one))
                .hasMessageContaining("give each symbol a value");
        assertThatThrownBy(() -> Fractal.named("cantor")
                        .withValues("X->0.5")
                        .correlation()
                        .at(2, one))
                .hasMessageContaining("must be a whole number, unlike 1/2");
        assertThatThrownBy(() ->
                        Fractal.named("cantor").correlation().at(2, new Window(Position.of(0), Size.of(1L << 40))))
                .isInstanceOfSatisfying(
                        LimitException.class, e -> assertThat(e.limit()).contains(Limit.LAGS));
    }
}
