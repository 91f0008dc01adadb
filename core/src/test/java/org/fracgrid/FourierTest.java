package org.fracgrid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.fracgrid.GridWindowTest.Scene;
import org.fracgrid.KronTest.Cascade;
import org.fracgrid.model.Along;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.Position;
import org.fracgrid.model.Size;
import org.fracgrid.model.Window;
import org.fracgrid.testing.NaiveGrid;
import org.junit.jupiter.api.Test;

class FourierTest {
    private static Waves waves(String rule, int depth, String first, String size) {
        return Fractal.parse(rule).atDepth(depth).whole().fourier(new Window(Position.parse(first), Size.parse(size)));
    }

    /** Compares a random table, with the window's own periods or others, against the defining sum. */
    static void compare(GridWindow window, int[] shape, double[] cells, Random random) {
        int axes = window.grid().fractal().axes();
        long[] first = random.longs(axes, -40, 40).toArray();
        long[] periods = random.nextBoolean()
                ? random.longs(axes, 1, 50).toArray()
                : Arrays.stream(shape).skip(3 - axes).asLongStream().toArray();
        Window k = new Window(
                Position.of(first), Size.of(random.longs(axes, 1, 2 + 6 / axes).toArray()));
        double mass = Arrays.stream(cells).map(Math::abs).sum();
        if (mass == 0) {
            assertThatThrownBy(() -> window.fourier(k)).hasMessageContaining("every cell here is 0");
            return;
        }
        Waves waves = window.fourier(k, Size.of(periods));
        assertThat(waves.size()).isEqualTo(k.size().cells().intValue());
        List<int[]> places = NaiveGrid.places(shape);
        for (int wave = 0; wave < waves.size(); wave++) {
            List<BigInteger> numbers = waves.k(wave).coordinates();
            double real = 0;
            double imaginary = 0;
            for (int cell = 0; cell < cells.length; cell++) {
                double turns = 0;
                for (int axis = 0; axis < axes; axis++) {
                    turns +=
                            (double) (numbers.get(axis).longValue() * places.get(cell)[3 - axes + axis] % periods[axis])
                                    / (double) periods[axis];
                }
                real += cells[cell] * Math.cos(2 * Math.PI * turns);
                imaginary -= cells[cell] * Math.sin(2 * Math.PI * turns);
            }
            assertThat(waves.real(wave)).isCloseTo(real / mass, within(1e-12));
            assertThat(waves.imaginary(wave)).isCloseTo(imaginary / mass, within(1e-12));
        }
    }

    @Test
    void wavesMatchTheDefiningSum() {
        Scene.forEach(240, 1000, scene -> {
            Map<String, Integer> values = scene.someValues();
            compare(
                    scene.in(scene.valued(values, 7)),
                    scene.cells().shape,
                    Arrays.stream(scene.numbers(values).cells).asDoubleStream().toArray(),
                    scene.sample().random);
        });
    }

    @Test
    void wavesOfACascadeMatchTheDefiningSum() {
        Random random = new Random(1);
        Cascade.forEach(
                90,
                400,
                cascade -> compare(
                        cascade.grid().window(cascade.window()),
                        cascade.size(),
                        cascade.cells().stream()
                                .mapToDouble(Fraction::doubleValue)
                                .toArray(),
                        random));
    }

    @Test
    void aTableInManyPiecesHasTheWavesOfSingleOnes() {
        for (String size : List.of("37,1,1100", "1100,35,2", "3,530,40")) {
            Waves table = waves("XX./X.X//.X./XXX", 9, "-5,2^70,11", size);
            for (int wave = table.size() - 1; wave >= 0; wave -= 1009) {
                Waves single = waves("XX./X.X//.X./XXX", 9, table.k(wave).toString(), "1");
                assertThat(table.real(wave)).isCloseTo(single.real(0), within(1e-14));
                assertThat(table.imaginary(wave)).isCloseTo(single.imaginary(0), within(1e-14));
            }
        }
    }

    @Test
    void aLongBlockMatchesTheDefiningSum() {
        Random random = new Random(2);
        List<Fraction> entries = random.longs(300, -9, 9).mapToObj(Fraction::of).toList();
        compare(
                Fractal.kron(Size.of(300), entries).atDepth(1).whole(),
                new int[] {1, 1, 300},
                entries.stream().mapToDouble(Fraction::doubleValue).toArray(),
                random);
    }

    @Test
    void aLongSampleMatchesItsOwnCells() throws IOException {
        for (String rule : List.of("X->X. or .X,.->XX", "X->XX./X.X or .XX/XXX,.->X../...")) {
            Grid grid = Fractal.parse(rule).withSample(4).atDepth(14);
            int[] shape = {1, grid.fractal().axes() * 2 - 1, 5000};
            Window window = shape[1] == 1
                    ? new Window(Position.of(777), Size.of(5000))
                    : new Window(Position.of(99, 777), Size.of(3, 5000));
            byte[] codes = grid.cells(window).readAllBytes();
            NaiveGrid solid = NaiveGrid.of(shape, (z, y, x) -> codes[y * shape[2] + x]);
            compare(
                    grid.window(window),
                    shape,
                    Arrays.stream(solid.cells).asDoubleStream().toArray(),
                    new Random(4));
            assertThat(grid.window(window).runs(Along.COL)).isEqualTo(GridWindowTest.scanRuns(solid, 2));
        }
    }

    /** The unscaled intensity at a third is 3^d, and the scale is 4^d. */
    @Test
    void thueMorseKeepsItsPeakAtAnyDepth() {
        for (int depth : new int[] {1, 40, 1000}) {
            Waves third = Fractal.named("thue-morse")
                    .withValues("0->1,1->-1")
                    .atDepth(depth)
                    .whole()
                    .fourier(new Window(Position.of(1), Size.of(1)), Size.of(3));
            assertThat(third.intensity(0)).isCloseTo(Math.pow(0.75, depth), withinPercentage(1e-9));
        }
    }

    /** The transform of a Kronecker power is the product of its levels'. Weights near 1 and 0 keep it large. */
    @Test
    void theDeepestCascadeMatchesItsProductFormula() {
        int depth = 10_000;
        BigInteger period = BigInteger.TWO.pow(depth);
        BigInteger k = new BigInteger(depth, new Random(3));
        double real = 1;
        double imaginary = 0;
        for (int level = 0; level < depth; level++) {
            double angle = 2
                    * Math.PI
                    * k.shiftLeft(level).mod(period).shiftRight(depth - 62).doubleValue()
                    / 0x1p62;
            double re = 0.9999 + 0.0001 * Math.cos(angle);
            double im = -0.0001 * Math.sin(angle);
            double next = real * re - imaginary * im;
            imaginary = real * im + imaginary * re;
            real = next;
        }
        Waves waves = waves("kron:9999,1", depth, k.toString(), "1");
        assertThat(Math.hypot(real, imaginary)).isGreaterThan(0.3);
        assertThat(waves.real(0)).isCloseTo(real, within(1e-11));
        assertThat(waves.imaginary(0)).isCloseTo(imaginary, within(1e-11));
    }

    /** The cells b of the Fibonacci word are a model set with a window of 1/phi^2, so its first peak is a sinc of that. */
    @Test
    void aDeepUnevenWordHasItsBraggPeak() {
        Grid word = Fractal.named("fibonacci").withSolid("b").atDepth(5000);
        BigInteger count = word.count(Stencil.parse("b"));
        double share = new BigDecimal(count)
                .divide(new BigDecimal(word.bounds().size().cells()), MathContext.DECIMAL64)
                .doubleValue();
        Waves peak = word.whole().fourier(new Window(new Position(List.of(count)), Size.of(1)));
        assertThat(Math.sqrt(peak.intensity(0)))
                .isCloseTo(Math.sin(Math.PI * share) / (Math.PI * share), within(1e-11));
    }
}
