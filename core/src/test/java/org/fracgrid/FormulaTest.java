package org.fracgrid;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fracgrid.internal.exact.base.Logarithms;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.LimitValue;
import org.fracgrid.model.Numbers;
import org.fracgrid.model.Touch;
import org.fracgrid.testing.NaivePattern;
import org.fracgrid.testing.RandomRules;
import org.fracgrid.testing.Sample;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormulaTest {
    private static final int FAR_DEPTH = 1200;
    private static final BigInteger PRIME = BigInteger.valueOf(2).pow(89).subtract(ONE);

    @Test
    void formulasHoldFarPastTheirTermsAndAreInLowestTerms() {
        Sample.forEach(450, sample -> {
            NaivePattern pattern = sample.pattern(sample.build(sample.deepest(500)), sample.axes == 3 ? 2 : 5);
            verify(sample.fractal.count(pattern.stencil()), sample.fractal);
        });
    }

    @Test
    void formulasOfMeasuresHoldToo() {
        Sample.forEach(120, number -> Sample.of(3 * number + 1), sample -> {
            Fractal fractal = sample.withRandomSolid();
            verify(
                    fractal.measure(Quantity.EULER.withTouch(sample.random.nextBoolean() ? Touch.FACE : Touch.CORNER)),
                    fractal);
        });
    }

    @Test
    void formulasHoldForRulesOfAnyShape() {
        Sample.forEach(200, RandomRules::anyShape, sample -> {
            NaivePattern pattern = sample.pattern(sample.build(sample.deepest(300)), sample.axes == 3 ? 2 : 4);
            Series series = sample.fractal.count(pattern.stencil());
            if (sample.fractal.lastDepth().isPresent()) {
                assertThatThrownBy(series::formula)
                        .isInstanceOf(InvalidInputException.class)
                        .hasMessageContaining("finite");
                return;
            }
            verify(series, sample.fractal);
            int depth = sample.deepest(1000);
            assertThat(series.at(depth))
                    .isEqualTo(pattern.occurrences(sample.build(depth)).size());
        });
    }

    private static void verify(Series series, Fractal fractal) {
        Formula formula = series.formula();
        int last = 4 * formula.firstTerms().size() + 120;
        List<BigInteger> terms = series.range(0, last).toList();
        List<BigInteger> denominator = whole(formula.denominator());
        List<BigInteger> numerator = whole(formula.numerator());
        for (int n = 0; n <= last; n++) {
            BigInteger product = ZERO;
            for (int i = 0; i <= n && i < denominator.size(); i++) {
                product = product.add(denominator.get(i).multiply(terms.get(n - i)));
            }
            assertThat(product).as("coefficient " + n).isEqualTo(n < numerator.size() ? numerator.get(n) : ZERO);
        }
        assertThat(denominator.get(0)).isOne();
        assertThat(degreeOfGcd(numerator, denominator)).isZero();
        assertThat(whole(formula.firstTerms()))
                .isEqualTo(terms.subList(0, formula.firstTerms().size()));
        assertThat(formula.closedForm().isPresent())
                .isEqualTo(formula.remainingPolynomial().size() == 1);
        formula.closedForm().ifPresent(form -> {
            int from = formula.validFrom().orElseThrow();
            for (int n : new int[] {from, from + 1, from + 2, last}) {
                assertThat(Numbers.parse(form.replace("n", "" + n))).as(form).isEqualTo(terms.get(n));
            }
        });
        verifyLimits(formula, series, fractal);
    }

    private static List<BigInteger> whole(List<Fraction> numbers) {
        assertThat(numbers).allMatch(number -> number.denominator().equals(ONE));
        return numbers.stream().map(Fraction::numerator).toList();
    }

    /** Far terms, over a stretch that holds any period, must agree with the growth rate and the frequency. */
    private static void verifyLimits(Formula formula, Series series, Fractal fractal) {
        List<BigInteger> far = series.range(FAR_DEPTH, FAR_DEPTH + 11).toList();
        BigInteger largest = far.stream().map(BigInteger::abs).reduce(ZERO, BigInteger::max);
        if (formula.growthRate().signum() == 0) {
            assertThat(largest).isZero();
        } else {
            assertThat(Math.exp(Logarithms.approximate(largest) / FAR_DEPTH)
                            / formula.growthRate().doubleValue())
                    .isBetween(0.97, 1.04);
        }
        Stencil any = Stencil.parse("?");
        List<BigInteger> cells =
                fractal.count(any).range(FAR_DEPTH, FAR_DEPTH + 11).toList();
        double[] shares = IntStream.range(0, far.size())
                .mapToDouble(i -> new BigDecimal(far.get(i))
                        .divide(new BigDecimal(cells.get(i)), 6, RoundingMode.HALF_UP)
                        .doubleValue())
                .toArray();
        if (formula.limit().isEmpty()) {
            assertThat(Arrays.stream(shares).distinct().count()).isGreaterThan(1);
        } else {
            double frequency =
                    formula.limit().map(LimitValue::decimal).orElseThrow().doubleValue();
            assertThat(Arrays.stream(shares))
                    .allSatisfy(share ->
                            assertThat(Math.abs(share - frequency)).isLessThan(fractal.isUniform() ? 0.002 : 0.02));
        }
    }

    /** Euclid's algorithm modulo a large prime, where a common factor over the integers would survive. */
    private static int degreeOfGcd(List<BigInteger> first, List<BigInteger> second) {
        List<BigInteger> rest = new ArrayList<>(first);
        while (!rest.isEmpty()) {
            int top = rest.size() - 1;
            if (rest.get(top).mod(PRIME).signum() == 0) {
                rest.remove(top);
            } else if (rest.size() < second.size()) {
                return degreeOfGcd(second, rest);
            } else {
                BigInteger factor =
                        rest.get(top).multiply(second.get(second.size() - 1).modInverse(PRIME));
                for (int i = 0; i < second.size(); i++) {
                    rest.set(
                            top - i,
                            rest.get(top - i)
                                    .subtract(factor.multiply(second.get(second.size() - 1 - i)))
                                    .mod(PRIME));
                }
            }
        }
        return second.size() - 1;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        carpet                  | XX  | (4*8^n - 4*3^n)/5      | 0 | 0
        haferman                | 1   | (9*9^n + 5*(-5)^n)/14  | 0 | 9/14
        a->bb,b->aa             | a   | (2^n + (-2)^n)/2       | 0 |
        a->ab,b->bc,c->cc       | b   | n                      | 0 | 0
        a->ab,b->bc,c->cd,d->dd | c   | (n^2 - n)/2            | 0 | 0
        a->aab,b->bbc,c->ccc    | b   | n*2^n/2                | 0 | 0
        a->bb,b->bb             | a   | 0                      | 1 | 0
        a->bb,b->bb             | bb  | 2^n - 1                | 0 | 1
        dust                    | XX  | 0                      | 0 | 0
        """)
    void knownClosedFormsAndFrequencies(
            String rule, String pattern, String closedForm, int validFrom, String frequency) {
        Formula formula = Fractal.parse(rule).count(Stencil.parse(pattern)).formula();
        assertThat(formula.closedForm()).contains(closedForm);
        assertThat(formula.validFrom()).hasValue(validFrom);
        assertThat(formula.frequency().map(Fraction::toString)).isEqualTo(Optional.ofNullable(frequency));
    }

    @Test
    void aCycleOfThreeHasNoFrequencyAlthoughNoOtherRootIsAnInteger() {
        Formula formula =
                Fractal.parse("a->bb,b->cc,c->aa").count(Stencil.parse("a")).formula();
        assertThat(formula.frequency()).isEmpty();
        assertThat(formula.toString()).contains("x^2 + 2*x + 4", "Growth rate: 2.", "No limiting frequency");
    }

    @Test
    void anIrrationalGrowthRateIsRoundedCorrectly() {
        Formula fibonacci =
                Fractal.parse("a->ab,b->a.,.->..").count(Stencil.parse("a")).formula();
        assertThat(whole(fibonacci.recurrence())).containsExactly(ONE, ONE);
        assertThat(fibonacci.growthRate()).isEqualTo("1.618033988750");
    }

    @Test
    void anIntegerGrowthRateIsWrittenAsOne() {
        assertThat(Fractal.named("pascal:5").count(Stencil.parse("1")).formula().growthRate())
                .isEqualTo("15");
        assertThat(Fractal.named("pascal:5")
                        .withSolid("1")
                        .measure(Quantity.EULER)
                        .formula()
                        .growthRate())
                .isEqualTo("15");
    }

    @Test
    void anIrrationalLimitNeverReadsAsNoLimit() {
        Formula formula = Fractal.named("fibonacci").count(Stencil.parse("b")).formula();
        assertThatThrownBy(formula::frequency)
                .isInstanceOf(LimitException.class)
                .hasMessageContaining("irrational");
        assertThat(formula.limit().flatMap(LimitValue::exact)).contains("(3-sqrt(5))/2");
        assertThat(formula.limit().map(LimitValue::decimal))
                .contains(new BigDecimal("0.381966011250105151795413165634"));
        assertThat(formula.closedForm()).isEmpty();
        assertThat(formula.radicalForm()).contains("(sqrt(5)*((1+sqrt(5))/2)^n - sqrt(5)*((1-sqrt(5))/2)^n)/5");
    }

    /** The shares follow from the blocks: in the last, a's stay one and b's grow like n among n^2/2 cells. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        chacon                      | 0 | 2/3
        a->ab,b->b                  | b | 1
        a->ab,b->c,c->b             | b | 1/2
        a->bb,b->a                  | a |
        a->ab,b->a then a->ba,b->a  | b | (3-sqrt(5))/2
        a->aab,b->aba then a->ab,b->b | a |
        a->ab,b->bc,c->c            | b | 0
        """)
    void limitsOfOtherShapes(String rule, String pattern, String exact) {
        Formula formula = Fractal.parse(rule).count(Stencil.parse(pattern)).formula();
        assertThat(formula.limit().flatMap(LimitValue::exact)).isEqualTo(Optional.ofNullable(exact));
        assertThat(formula.limit().isPresent()).isEqualTo(exact != null);
    }

    @Test
    void manyEqualStatesAreNoObstacle() {
        Series series = Fractal.named("pascal:31").count(Stencil.parse("[1]1"));
        BigInteger prime = BigInteger.valueOf(1_000_000_007);
        assertThat(series.at(400, prime))
                .isEqualTo(series.range(400, 400, prime).findFirst().orElseThrow());
        assertThat(series.formula().growthRate()).isEqualTo("496");
    }

    @Test
    void aPatternThatFirstOccursLateIsNotTakenForZero() {
        String chain = IntStream.range(0, 100)
                .mapToObj(i -> (char) (0x4E00 + i) + "->" + (char) (0x4E01 + i) + ".,")
                .collect(Collectors.joining());
        Series series =
                Fractal.parse(chain + (char) 0x4E64 + "->XX,X->XX,.->..").count(Stencil.parse("X"));
        assertThat(series.formula().validFrom()).hasValue(101);
        assertThat(series.at(100_000).equals(ONE.shiftLeft(100_000 - 100))).isTrue();
    }

    @Test
    void zeroIsZeroOverOne() {
        Formula zero = Fractal.named("dust").count(Stencil.parse("XX")).formula();
        assertThat(List.of(whole(zero.numerator()), whole(zero.denominator())))
                .containsExactly(List.of(ZERO), List.of(ONE));
    }
}
