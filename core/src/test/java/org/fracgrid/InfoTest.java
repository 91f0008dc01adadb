package org.fracgrid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Optional;
import org.fracgrid.model.BudgetException;
import org.fracgrid.model.Fraction;
import org.fracgrid.testing.RandomRules;
import org.fracgrid.testing.Sample;
import org.junit.jupiter.api.Test;

class InfoTest {
    @Test
    void frequenciesAreThoseOfEachSymbolsFormula() {
        Sample.forEach(
                150, number -> number % 4 == 0 ? RandomRules.uniform(number) : RandomRules.anyShape(number), sample -> {
                    Fractal fractal = sample.fractal;
                    Info info = Info.of(fractal);
                    assertThat(info.frequencies().keySet()).containsExactlyElementsOf(fractal.symbols());
                    String symbol = fractal.symbols()
                            .get(sample.random.nextInt(fractal.symbols().size()));
                    assertThat(info.frequencies().get(symbol))
                            .isEqualTo(
                                    fractal.lastDepth().isPresent()
                                            ? Optional.empty()
                                            : fractal.count(Stencil.parse(symbol))
                                                    .formula()
                                                    .limit());
                });
    }

    @Test
    void aRandomRulesFrequenciesAndMatrixAreThoseOfItsExpectedCounts() {
        for (int number = 0; number < 80; number++) {
            Fractal fractal = new ChanceRule(number).fractal;
            Info.of(fractal)
                    .frequencies()
                    .forEach((symbol, limit) -> assertThat(limit)
                            .as("%s", fractal)
                            .isEqualTo(fractal.count(Stencil.parse(symbol))
                                    .formula()
                                    .limit()));
        }
        Info percolation = Info.of(Fractal.parse("XX/XX").withKeep(Fraction.of(7, 10)));
        assertThat(percolation.matrix()).hasToString("[[4, 6/5], [0, 14/5]]");
        assertThat(percolation.characteristicPolynomial()).hasToString("[56/5, -34/5, 1]");
        assertThat(percolation.growthRate()).isEqualTo("4");
    }

    @Test
    void droppedCellsShowAsTheBackgroundWhereNoSymbolIsWrittenForIt() {
        Info info = Info.of(Fractal.parse("a->ab,b->ba").withCoding("a->X,b->.").withKeep(Fraction.of(1, 2)));
        assertThat(info.matrix()).hasToString("[[1/2, 1/2], [1, 1]]");
        assertThat(info.frequencies().get(".").orElseThrow()).hasToString("1");
    }

    @Test
    void aLongPeriodHasFrequenciesIfEveryStepKeepsThem() {
        String steps = "a->ab,b->ba then a->aab,b->abb then ".repeat(499);
        assertThat(Info.of(Fractal.parse(steps + "a->ba,b->ab")).frequencies().values())
                .hasToString("[Optional[1/2], Optional[1/2]]");
        assertThat(Info.of(Fractal.parse(steps + "a->aa,b->ab")).frequencies().values())
                .containsOnly(Optional.empty());
    }

    @Test
    void manyHiddenSymbolsAreRefusedBeforeAnyWork() {
        assertThatThrownBy(() -> Info.of(Fractal.named("pascal:27"))).isInstanceOf(BudgetException.class);
    }

    /** The decimals are 1/t, 1/t^2 and 1/t^3 for the real root t of x^3 - x^2 - x - 1, by mpmath. */
    @Test
    void tribonacci() {
        assertThat(Info.of(Fractal.named("tribonacci"))).hasToString("""
                symbols         a b c
                matrix          1 1 1
                                1 0 0
                                0 1 0
                polynomial      x^3 - x^2 - x - 1
                growth rate     1.839286755214
                uniform         no
                primitive       yes
                limit grid      yes
                frequency of a  0.543689012692076361570855971802
                frequency of b  0.295597742522084770980996592852
                frequency of c  0.160713244785838867448147435347""");
    }

    @Test
    void theMatrixOfStepsIsThatOfOnePeriod() {
        Fractal steps = Fractal.parse("a->ab,b->b then a->aa,b->abb");
        assertThat(Info.of(steps).matrix()).hasToString("[[3, 1], [2, 2]]");
        assertThat(Info.of(steps.withOrder("1,1,(2)")).matrix()).hasToString("[[2, 1], [0, 2]]");
        assertThat(Info.of(steps.withOrder("1,1")).matrix()).hasToString("[[1, 0], [2, 1]]");
    }

    @Test
    void symbolsOfOtherStepsAreLeftOutOfPrimitivity() {
        Info info = Info.of(Fractal.parse("a->cd,b->dc then c->ab,d->aa"));
        assertThat(info.matrix()).hasToString("[[3, 3, 0, 0], [1, 1, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]]");
        assertThat(info.isPrimitive()).isTrue();
    }
}
