package org.fracgrid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.Iterator;
import org.fracgrid.internal.question.measure.Components;
import org.fracgrid.model.Budget;
import org.fracgrid.model.BudgetException;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.Numbers;
import org.fracgrid.model.Touch;
import org.fracgrid.testing.NaiveGrid;
import org.fracgrid.testing.RandomRules;
import org.fracgrid.testing.Sample;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The twin of a formula is merging tiles, whose own twin is the flood fill of {@link MeasureTest}. */
class ComponentsTest {
    private static Components components(Fractal fractal, Touch touch) {
        return new Components(fractal.rule(), fractal.solid(), touch, fractal.counter(), Budget.STANDARD);
    }

    /** Returns whether there was a formula to compare. */
    private static boolean compare(Fractal fractal, Touch touch, int deepest) {
        Components components = components(fractal, touch);
        Iterator<BigInteger> terms;
        try {
            terms = components.sequence().range(0, deepest, null);
        } catch (LimitException e) {
            return false;
        }
        for (int depth = 0; depth <= deepest; depth++) {
            assertThat(terms.next())
                    .as("%s by %s at depth %d", fractal, touch, depth)
                    .isEqualTo(components.merged(depth));
        }
        return true;
    }

    @ParameterizedTest
    @CsvSource({"1, 2, 2, 8", "1, 2, 3, 6", "1, 3, 3, 4", "2, 2, 2, 3"})
    void everySmallGeneratorHasAFormula(int layers, int rows, int columns, int deepest) {
        for (int bits = 1; bits < (1 << (layers * rows * columns)) - 1; bits++) {
            int picture = bits;
            Fractal fractal = Fractal.parse(NaiveGrid.of(
                            new int[] {layers, rows, columns},
                            (z, y, x) -> (picture >> ((z * rows + y) * columns + x) & 1) != 0 ? 'X' : '.')
                    .inline());
            for (Touch touch : Touch.values()) {
                assertThat(compare(fractal, touch, deepest))
                        .as("%s by %s", fractal, touch)
                        .isTrue();
                assertThat(compare(fractal.withSolid("."), touch, deepest))
                        .as("background of %s by %s", fractal, touch)
                        .isTrue();
            }
        }
    }

    @Test
    void formulasHoldForRulesOfAnyKind() {
        int[] compared = new int[1];
        Sample.forEach(
                300,
                number -> switch (number % 4) {
                    case 0 -> RandomRules.generator(number, 3);
                    case 1 -> RandomRules.uniform(3 * number + 1);
                    default -> RandomRules.anyShape(3 * number + 1 + number / 4 % 2);
                },
                sample -> compared[0] += compare(
                                sample.withRandomSolid(),
                                sample.random.nextBoolean() ? Touch.FACE : Touch.CORNER,
                                sample.deepest(100_000))
                        ? 1
                        : 0);
        assertThat(compared[0]).isGreaterThan(200);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        dust           | X | components | FACE   | 4^n
        dust-3d        | X | components | CORNER | 8^n
        saltire        | X | components | CORNER | 1
        carpet         | X | holes      | CORNER | (8^n - 1)/7
        carpet         | . | components | FACE   | (8^n - 1)/7
        XX/XX//../..   | X | components | FACE   | 1
        XXX/.../XXX/... | X | components | FACE   | 2^n
        """)
    void knownFormulas(String rule, String solid, String quantity, Touch touch, String closedForm) {
        Series series = Fractal.parse(rule)
                .withSolid(solid)
                .measure(Quantity.named(quantity).withTouch(touch));
        assertThat(series.formula().closedForm()).contains(closedForm);
        assertThat(series.at(20)).isEqualTo(Numbers.parse(closedForm.replace("n", "20")));
    }

    @Test
    void mergingTilesReachesASideOfAMillion() {
        assertThat(components(Fractal.named("dust"), Touch.FACE).merged(13)).isEqualTo(1L << 26);
        assertThat(components(Fractal.named("dust-3d"), Touch.FACE).merged(6)).isEqualTo(1L << 18);
    }

    @Test
    void withoutAFormulaTilesAreMergedOrTheRefusalSaysWhy() {
        Fractal fractal = Fractal.named("table").withSolid("0");
        Series components = fractal.measure(Quantity.COMPONENTS.withTouch(Touch.CORNER));
        assertThat(components.at(15))
                .isEqualTo(components(fractal, Touch.CORNER).merged(15));
        assertThatThrownBy(() -> components.at(1000))
                .isInstanceOf(BudgetException.class)
                .hasMessageContainingAll("out of reach", "joined only through its neighbours");
        assertThatThrownBy(() -> components.range(0, 100)).isInstanceOf(BudgetException.class);
        assertThatThrownBy(components::formula)
                .isInstanceOf(LimitException.class)
                .hasMessageContaining("joined only through its neighbours");
    }
}
