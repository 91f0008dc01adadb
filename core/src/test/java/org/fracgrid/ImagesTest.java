package org.fracgrid;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.fracgrid.model.Line;
import org.fracgrid.model.Position;
import org.fracgrid.model.Size;
import org.fracgrid.model.Symmetry;
import org.fracgrid.model.Window;
import org.fracgrid.testing.NaiveGrid;
import org.fracgrid.testing.NaivePattern;
import org.fracgrid.testing.RandomRules;
import org.fracgrid.testing.Sample;
import org.junit.jupiter.api.Test;

/** Which images of a pattern are distinct depends on the pattern alone, and not on the symbols that some steps happen to reach. */
class ImagesTest {
    @Test
    void aWildcardDiffersFromTheOnlySymbolThatIsReached() {
        Stencil images = Stencil.parse("X?").upTo(Symmetry.ROTATION);
        for (String rule : List.of("XX/XX", "XX/XX then XX/XX")) {
            Fractal fractal = Fractal.parse(rule);
            Grid grid = fractal.atDepth(2);
            assertThat(grid.count(images)).isEqualTo(48);
            assertThat(grid.count(images, new Window(Position.of(1, 1), Size.of(2, 3))))
                    .isEqualTo(14);
            assertThat(grid.count(images, new Line(Position.of(0, 0), Position.of(1, 1), BigInteger.valueOf(4))))
                    .isEqualTo(12);
            assertThat(fractal.count(images).formula().closedForm()).contains("4*4^n - 4*2^n");
            assertThat(Law.bySize(fractal, images).closedForm()).contains("4*n^2 - 4*n");
        }
    }

    @Test
    void imagesOfLoosePatternsMatchTheBuiltGrid() {
        Sample.forEach(
                300, number -> number % 4 == 0 ? RandomRules.any(number) : RandomRules.stepped(number), sample -> {
                    int depth = sample.depth(600);
                    NaiveGrid built = sample.build(depth);
                    NaivePattern pattern = NaivePattern.of(
                            built.cut(sample.box(built.shape, 3)), sample.alphabet(), 0.6, sample.random);
                    boolean mirrored = sample.random.nextBoolean();
                    Stencil images = pattern.stencil().upTo(mirrored ? Symmetry.FULL : Symmetry.ROTATION);
                    int[][] box = sample.box(built.shape, 20);
                    Grid grid = sample.fractal.atDepth(depth);
                    assertThat(grid.count(images))
                            .as(pattern.text())
                            .isEqualTo(count(pattern, built, sample.axes, mirrored));
                    assertThat(grid.count(images, sample.window(box)))
                            .isEqualTo(count(pattern, built.cut(box), sample.axes, mirrored));
                });
    }

    /** Turns the grid of the cells' sets, each named by its first place. */
    private static long count(NaivePattern pattern, NaiveGrid grid, int axes, boolean mirrored) {
        List<Set<Integer>> sets = pattern.allowed();
        int[] shape = pattern.shape();
        NaiveGrid names =
                NaiveGrid.of(shape, (z, y, x) -> 'A' + sets.indexOf(sets.get((z * shape[1] + y) * shape[2] + x)));
        return names.images(axes, mirrored).stream()
                .map(image -> new NaivePattern(
                        "",
                        image.shape,
                        Arrays.stream(image.cells)
                                .mapToObj(name -> sets.get(name - 'A'))
                                .toList()))
                .mapToLong(image -> image.occurrences(grid).size())
                .sum();
    }
}
