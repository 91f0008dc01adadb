package org.fracgrid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.fracgrid.model.Dimension;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.Touch;
import org.fracgrid.testing.RandomRules;
import org.fracgrid.testing.Sample;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MeasureTest {
    private static void compare(Sample sample, Fractal fractal, int depth, List<Quantity> quantities) {
        NaiveMeasures naive = new NaiveMeasures(sample.solid(fractal, depth), sample.axes);
        quantities.stream()
                .flatMap(quantity ->
                        Stream.of(Touch.values()).filter(quantity::allows).map(quantity::withTouch))
                .distinct()
                .forEach(quantity -> assertThat(fractal.atDepth(depth).measure(quantity))
                        .as(quantity + " by " + quantity.touch + " at depth " + depth)
                        .isEqualTo(naive.of(quantity)));
    }

    @Test
    void everyQuantityMatchesItsDefinition() {
        Sample.forEach(
                360,
                sample -> compare(sample, sample.withRandomSolid(), sample.depth(1500), Quantity.all(sample.axes)));
    }

    @Test
    void everyQuantityMatchesItsDefinitionForAnyShape() {
        Sample.forEach(
                240,
                RandomRules::anyShape,
                sample -> compare(sample, sample.withRandomSolid(), sample.depth(600), Quantity.all(sample.axes)));
    }

    @Test
    void aNullWayOfTouchingIsRefused() {
        assertThatThrownBy(() -> Quantity.CELLS.withTouch(null)).isInstanceOf(NullPointerException.class);
    }

    @ParameterizedTest
    @CsvSource({
        "carpet, boundary, (4*8^n + 16*3^n)/5",
        "menger, boundary, 2*20^n + 4*8^n",
        "carpet, holes, (8^n - 1)/7",
        "XX./..., components, 2^n/2"
    })
    void knownFormulas(String rule, String quantity, String closedForm) {
        assertThat(Fractal.parse(rule)
                        .measure(Quantity.named(quantity))
                        .formula()
                        .closedForm())
                .contains(closedForm);
    }

    /** The digits are the closed forms, such as log 8 / log 3, evaluated with Python's decimal module. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        carpet            | 1.892789260714 |
        menger            | 2.726833027861 |
        haferman          | 2.000000000000 |
        X/./X             | 0.630929753571 |
        X./..             | 0.000000000000 |
        a->ab,b->a.,.->.. | 0.694241913631 |
        bedford-mcmullen  | 1.369070246429 | 1.349683820196
        .X/X./.X          | 1.369070246429 | 1.349683820196
        carpet then vicsek   | 1.678881390716 |
        carpet then triangle | 1.773705614469 |
        X.X/.X. then X.X/.X. | 1.369070246429 | 1.349683820196
        X.X/.X. then XX/X.   | 1.452588771062 | 1.438109421057
        X->X.X,.->....       | 0.500000000000 |
        chacon               | 1.000000000000 |
        """)
    void dimensions(String rule, String box, String hausdorff) {
        Dimension dimension = Fractal.parse(rule).dimension();
        assertThat(dimension.box().toPlainString()).isEqualTo(box);
        assertThat(dimension.hausdorff().map(BigDecimal::toPlainString)).isEqualTo(Optional.ofNullable(hausdorff));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"X->X.X/.X.,.->X../...", "XX./X.X//.../XXX", "X->..,.->..", "X->X.,.->.", "a->a.b,b->bb,.->...."
            })
    void noDimensionIsGivenWithoutATheorem(String rule) {
        assertThatThrownBy(Fractal.parse(rule)::dimension)
                .isInstanceOf(LimitException.class)
                .hasMessageContaining("not computed");
    }
}
