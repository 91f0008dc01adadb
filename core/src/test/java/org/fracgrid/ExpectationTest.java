package org.fracgrid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.fracgrid.ChanceRule.Outcome;
import org.fracgrid.model.BudgetException;
import org.fracgrid.model.FracgridException;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.Hint;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.Position;
import org.fracgrid.model.Symmetry;
import org.fracgrid.model.Touch;
import org.fracgrid.testing.NaiveGrid;
import org.fracgrid.testing.NaivePattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The twin lists every outcome of a small rule with its chance. */
class ExpectationTest {
    private static Fractal rule(String text, String keep) {
        return keep == null ? Fractal.parse(text) : Fractal.parse(text).withKeep(Fraction.parse(keep));
    }

    private static void compare(Series series, List<List<Outcome>> byDepth, ToLongFunction<NaiveGrid> naive) {
        List<Fraction> means = byDepth.stream()
                .map(all -> all.stream()
                        .map(outcome -> outcome.chance().multiply(Fraction.of(naive.applyAsLong(outcome.grid()))))
                        .reduce(Fraction.ZERO, Fraction::add))
                .toList();
        int last = means.size() - 1;
        assertThat(series.fractions(0, last)).as("%s", series).isEqualTo(means);
        assertThat(series.fractionAt(last / 2)).isEqualTo(means.get(last / 2));
    }

    @Test
    void countsAreTheMeansOverEveryOutcome() {
        int[] deepFractions = new int[2];
        for (int number = 0; number < 120; number++) {
            ChanceRule rule = new ChanceRule(number);
            List<List<Outcome>> byDepth = rule.outcomes(800);
            List<Outcome> deepest = byDepth.get(byDepth.size() - 1);
            NaiveGrid some = deepest.get(rule.random.nextInt(deepest.size())).grid();
            NaivePattern pattern = NaivePattern.of(some.cut(rule.box(some, 7)), rule.alphabet(), 0.3, rule.random);
            Series series = rule.fractal.count(pattern.stencil());
            compare(series, byDepth, grid -> pattern.occurrences(grid).size());
            deepFractions[rule.uneven ? 1 : 0] += byDepth.size() > 2
                            && !series.fractionAt(byDepth.size() - 1L).isWhole()
                    ? 1
                    : 0;

            int[] far = rule.box(some, 100)[0];
            far[2] %= rule.uneven ? 8 : 100;
            long[] offset = IntStream.of(far).skip(3 - rule.axes).asLongStream().toArray();
            int symbol = some.cells[0];
            Stencil cell = Stencil.parse(Character.toString(symbol));
            compare(
                    rule.fractal.count(cell.and(Position.of(offset), cell)),
                    byDepth,
                    grid -> NaiveGrid.places(grid.shape).stream()
                            .filter(at -> grid.at(at[0], at[1], at[2]) == symbol
                                    && grid.at(at[0] + far[0], at[1] + far[1], at[2] + far[2]) == symbol)
                            .count());
        }
        assertThat(IntStream.of(deepFractions)).allMatch(count -> count >= 10);
    }

    @Test
    void localMeasuresAreTheMeansOverEveryOutcome() {
        for (int number = 0; number < 90; number++) {
            ChanceRule rule = new ChanceRule(number);
            List<Quantity> local = Quantity.all(rule.axes).stream()
                    .takeWhile(quantity -> !quantity.equals(Quantity.COMPONENTS))
                    .toList();
            Quantity quantity = number % 3 == 0
                    ? Quantity.EULER.withTouch(rule.random.nextBoolean() ? Touch.FACE : Touch.CORNER)
                    : local.get(rule.random.nextInt(local.size()));
            compare(
                    rule.fractal.measure(quantity),
                    rule.outcomes(300),
                    grid -> new NaiveMeasures(grid.map(symbol -> symbol == '.' ? 0 : 1), rule.axes).of(quantity));
        }
    }

    @Test
    void sumsAreTheMeansOverEveryOutcome() {
        for (int number = 0; number < 40; number++) {
            ChanceRule rule = new ChanceRule(number);
            Map<String, Fraction> values = new HashMap<>();
            rule.fractal.symbols().forEach(symbol -> values.put(symbol, Fraction.of(symbol.charAt(0) - 90L)));
            compare(
                    rule.fractal.withValues(values).measure(Quantity.SUM),
                    rule.outcomes(300),
                    grid -> grid.map(symbol -> symbol - 90).sum());
        }
    }

    @Test
    void aChosenSampleGivesItsOwnCountsAndMeasures() {
        for (int number = 0; number < 40; number++) {
            ChanceRule rule = new ChanceRule(number);
            NaiveGrid grid = rule.sample(number, 3);
            NaivePattern pattern = NaivePattern.of(grid.cut(rule.box(grid, 3)), rule.alphabet(), 0.3, rule.random);
            Fractal sample = rule.fractal.withSample(number);
            assertThat(sample.count(pattern.stencil()).range(2, 3).toList().get(1))
                    .isEqualTo(pattern.occurrences(grid).size());
            assertThat(sample.measure(Quantity.COMPONENTS).at(3))
                    .isEqualTo(new NaiveMeasures(grid.map(symbol -> symbol == '.' ? 0 : 1), rule.axes)
                            .of(Quantity.COMPONENTS));
            assertThat(sample.count(pattern.stencil()).isExpected()).isFalse();
            assertThatThrownBy(sample.count(pattern.stencil())::formula).hasMessageContaining("leave the sample out");
        }
    }

    /** Keys that were related across neighbours or across samples would move the means of pairs. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        XX/XX                            | 0.7 | X     | 4
        XX/XX                            | 0.7 | XX    | 4
        XX/XX                            | 0.7 | X/.   | 4
        X.X/XXX                          | 0.9 | X?/?X | 3
        a->aa (0.9) or ab (0.1),b->ba or bb | | ab    | 6
        a->ab or ba,b->a                 |     | bb    | 9
        X->XX or .X,.->..                | 0.9 | XX    | 6
        """)
    void meansOverSamplesLieNearTheExpectedValue(String text, String keep, String pattern, int depth) {
        Fractal rule = rule(text, keep);
        Stencil stencil = Stencil.parse(pattern);
        double[] counts = IntStream.range(0, 1000)
                .mapToDouble(number ->
                        rule.withSample(number).count(stencil).at(depth).doubleValue())
                .toArray();
        double mean = Arrays.stream(counts).average().orElseThrow();
        double error = Math.sqrt(Arrays.stream(counts)
                        .map(count -> Math.pow(count - mean, 2))
                        .sum())
                / counts.length;
        assertThat(error).isPositive().isLessThan(mean / 20);
        assertThat(rule.count(stencil).fractionAt(depth).doubleValue()).isBetween(mean - 4 * error, mean + 4 * error);
    }

    @Test
    void formulasHoldFarPastTheirFirstTerms() {
        for (int number = 0; number < 60; number++) {
            ChanceRule rule = new ChanceRule(number);
            NaiveGrid some = rule.sample(0, 3);
            Series series = rule.fractal.count(NaivePattern.of(
                            some.cut(rule.box(some, rule.axes == 1 ? 6 : 4 - rule.axes)),
                            rule.alphabet(),
                            0.3,
                            rule.random)
                    .stencil());
            Formula formula = series.formula();
            int order = formula.firstTerms().size();
            List<Fraction> terms = series.fractions(0, 2L * order + 5).toList();
            assertThat(formula.firstTerms()).isEqualTo(terms.subList(0, order));
            List<Fraction> coefficients = formula.recurrence();
            for (int n = order; n < terms.size(); n++) {
                Fraction sum = Fraction.ZERO;
                for (int back = 1; back <= coefficients.size(); back++) {
                    sum = sum.add(coefficients.get(back - 1).multiply(terms.get(n - back)));
                }
                assertThat(sum).as("%s", series).isEqualTo(terms.get(n));
            }
            formula.closedForm()
                    .ifPresent(form -> assertThat(Fraction.parse(form.replace("n", "" + (order + 5))))
                            .isEqualTo(terms.get(order + 5)));
            if (!rule.uneven && formula.limit().isPresent()) {
                Fraction share = series.fractionAt(80)
                        .divide(rule.fractal.count(Stencil.parse("?")).fractionAt(80));
                assertThat(share.doubleValue()
                                - formula.frequency().orElseThrow().doubleValue())
                        .as("%s", series)
                        .isBetween(-0.01, 0.01);
            }
        }
    }

    /** Each is from two independent methods, or from listing every outcome. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        XX/XX             | 3/4 | XX | 0 | [0, 9/8, 297/64, 7857/512, 195129/4096]
        a->ab or ba,b->aa |     | bb | 3 | [3/8, 17/32, 197/128, 1437/512]
        a->ab or ba,b->a  |     | bb | 3 | [1/8, 7/32, 59/128]
        """)
    void knownCounts(String text, String keep, String pattern, int from, String values) {
        Series series = rule(text, keep).count(Stencil.parse(pattern));
        assertThat(series.fractions(from, from + values.split(",", -1).length - 1L)
                        .toList())
                .hasToString(values);
        assertThat(series.isExpected()).isTrue();
    }

    /** It is the cells, less the bonds, plus the squares. */
    @Test
    void theEulerCharacteristicOfPercolation() {
        assertThat(rule("XX/XX", "3/4").measure(Quantity.EULER).fractionAt(3)).hasToString("44462385/16777216");
    }

    @Test
    void keepingEveryCellGivesTheFixedRulesCounts() {
        Stencil far = Stencil.parse("X.X/XXX")
                .and(new Position(List.of(BigInteger.valueOf(3).pow(40), BigInteger.TWO)), Stencil.parse("XX"))
                .upTo(Symmetry.FULL);
        Fractal carpet = Fractal.named("carpet");
        assertThat(carpet.withKeep(Fraction.ONE).count(far).at(45))
                .isPositive()
                .isEqualTo(carpet.count(far).at(45));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        XX/XX                              | 0.7 | 1.485426827170
        menger                             | 0.9 | 2.630929753571
        X->XX or X.,.->..                  |     | 0.584962500721
        X->.X or X.,.->..                  |     | 0.000000000000
        a->aab or aba,b->bb.,.->...        |     | 0.630929753571
        a->aaa or aab,b->bb.,.->...        |     | 0.834043767146
        a->ab or ba,b->a                   |     | 1.000000000000
        XX/XX                              | 0.2 | almost every sample dies out
        XX/XX                              | 1/4 | grows by the factor 1
        a->bbb or ccc,b->bb.,c->ccc,.->... |     | may differ from sample to sample
        XXX/XXX                            | 0.9 | only with equal factors
        """)
    void dimensionsOrWhyThereIsNone(String text, String keep, String answer) {
        Fractal fractal = text.contains("b->a") ? rule(text, keep).withSolid("b") : rule(text, keep);
        if (Character.isDigit(answer.charAt(0))) {
            assertThat(RandomTerms.dimension(fractal).box()).isEqualTo(answer);
        } else {
            assertThatThrownBy(() -> RandomTerms.dimension(fractal))
                    .isInstanceOf(LimitException.class)
                    .hasMessageContaining(answer);
        }
    }

    @Test
    void whatHasNoExpectedValueNamesTheSample() {
        Fractal percolation = rule("XX/XX", "0.7");
        List<Runnable> questions = List.of(
                () -> percolation.measure(Quantity.COMPONENTS),
                () -> percolation.measure(Quantity.HOLES),
                () -> percolation.count(Stencil.parse("X")).at(3, BigInteger.TEN));
        for (Runnable question : questions) {
            assertThatThrownBy(question::run)
                    .isInstanceOfSatisfying(
                            FracgridException.class, e -> assertThat(e.hint()).contains(Hint.SAMPLE));
        }
    }

    @Test
    void aWideGapInAnUnevenWordIsRefusedByItsBudget() {
        Stencil pair = Stencil.parse("a").and(Position.of(1_000_000_000), Stencil.parse("a"));
        assertThatThrownBy(() -> Fractal.parse("a->ab or ba,b->a").count(pair).fractionAt(50))
                .isInstanceOf(BudgetException.class);
    }
}
