package org.fracgrid;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.Hint;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.Line;
import org.fracgrid.model.Position;
import org.fracgrid.model.Size;
import org.fracgrid.model.Window;
import org.fracgrid.testing.NaiveGrid;
import org.junit.jupiter.api.Test;

class KronTest {
    /** A window of a random matrix's power, with each cell as the product along its digits. */
    record Cascade(Grid grid, Window window, int[] size, List<Fraction> cells) {
        static void forEach(int count, int mostCells, Consumer<Cascade> law) {
            for (int number = 0; number < count; number++) {
                Cascade cascade = of(new Random(31L * number * number), 1 + number % 3, mostCells);
                try {
                    law.accept(cascade);
                } catch (AssertionError | RuntimeException e) {
                    throw new AssertionError(cascade.grid.window(cascade.window) + e.getMessage(), e);
                }
            }
        }

        private static Cascade of(Random random, int axes, int mostCells) {
            int[] factors = IntStream.range(0, 3)
                    .map(axis ->
                            axis < 3 - axes || (axis > 3 - axes && random.nextInt(9) == 0) ? 1 : 2 + random.nextInt(2))
                    .toArray();
            List<Fraction> matrix = Stream.generate(() -> Fraction.of(random.nextInt(19) - 6, 1 + random.nextInt(7)))
                    .limit((long) factors[0] * factors[1] * factors[2])
                    .toList();
            int depth = random.nextInt(15);
            long[] start = new long[3];
            int[] size = new int[3];
            for (int axis = 0; axis < 3; axis++) {
                int length = (int) Math.pow(factors[axis], depth);
                size[axis] = 1 + random.nextInt(Math.min(length, (int) Math.pow(mostCells, 1.0 / axes)));
                start[axis] = random.nextInt(4) == 0 ? 0 : random.nextInt(length - size[axis] + 1);
            }
            List<Fraction> cells = NaiveGrid.places(size).stream()
                    .map(place -> product(matrix, factors, depth, start, place))
                    .toList();
            return new Cascade(
                    Fractal.kron(Size.of(own(factors, axes)), matrix).atDepth(depth),
                    new Window(Position.of(Arrays.copyOfRange(start, 3 - axes, 3)), Size.of(own(size, axes))),
                    size,
                    cells);
        }

        private static long[] own(int[] numbers, int axes) {
            return Arrays.stream(numbers).skip(3 - axes).asLongStream().toArray();
        }

        private static Fraction product(List<Fraction> matrix, int[] factors, int depth, long[] start, int[] place) {
            long[] rest = {start[0] + place[0], start[1] + place[1], start[2] + place[2]};
            BigInteger above = BigInteger.ONE;
            BigInteger below = BigInteger.ONE;
            for (int level = 0; level < depth; level++) {
                int entry = 0;
                for (int axis = 0; axis < 3; axis++) {
                    entry = entry * factors[axis] + (int) (rest[axis] % factors[axis]);
                    rest[axis] /= factors[axis];
                }
                above = above.multiply(matrix.get(entry).numerator());
                below = below.multiply(matrix.get(entry).denominator());
            }
            return new Fraction(above, below);
        }
    }

    /** Reads in pieces of an odd length, so that they end inside rows and tiles. */
    private static double[] floats(CellNumbers numbers, int cells) {
        double[] floats = new double[cells + 37];
        CellNumbers.FloatReader reader = numbers.floats();
        int done = 0;
        for (int count = 37; count == 37; done += count) {
            count = reader.read(floats, done, 37);
        }
        return Arrays.copyOf(floats, done);
    }

    static void assertNumbers(CellNumbers numbers, List<Fraction> expected) {
        assertThat(numbers.exact().toList()).isEqualTo(expected);
        assertThat(floats(numbers, expected.size()))
                .isEqualTo(expected.stream().mapToDouble(Fraction::doubleValue).toArray());
        assertThat(numbers.range()).containsExactly(Collections.min(expected), Collections.max(expected));
    }

    private static Window window(String at, String size) {
        return new Window(Position.parse(at), Size.parse(size));
    }

    @Test
    void cellsAndSumsAreProductsAlongTheDigits() {
        Cascade.forEach(150, 1500, cascade -> {
            assertNumbers(cascade.grid.numbers(cascade.window), cascade.cells);
            GridWindow window = cascade.grid.window(cascade.window);
            assertThat(window.sum()).isEqualTo(cascade.cells.stream().reduce(Fraction.ZERO, Fraction::add));
            assertThat(window.measure(Quantity.CELLS))
                    .isEqualTo(cascade.cells.stream()
                            .filter(cell -> cell.signum() != 0)
                            .count());
            assertThat(cascade.grid.sum()).isEqualTo(cascade.grid.whole().sum());
        });
    }

    @Test
    void aDeepWindowAcrossTheMiddleIsExact() {
        Grid grid = Fractal.parse("kron:0.25,0.75").atDepth(2000);
        Fraction quarter = Fraction.of(1, 4);
        Fraction rest = Fraction.of(3, 4);
        assertThat(grid.numbers(window("2^1999-1", "2")).exact())
                .containsExactly(quarter.multiply(rest.pow(1999)), rest.multiply(quarter.pow(1999)));
        assertThat(floats(grid.numbers(window("2^2000-2", "2")), 2))
                .containsExactly(
                        quarter.multiply(rest.pow(1999)).doubleValue(),
                        rest.pow(2000).doubleValue());
        assertThat(grid.window(window("0", "2^1999")).sum()).isEqualTo(quarter);
    }

    @Test
    void aValueThatNoFloatHoldsIsAnError() {
        for (String matrix : List.of("1,10^200", "1,1/10^200", "1,1/10^158")) {
            Grid grid = Fractal.parse("kron:" + matrix).atDepth(2);
            assertThat(floats(grid.numbers(window("0", "3")), 3)).doesNotContain(0, Double.POSITIVE_INFINITY);
            assertThatThrownBy(() -> floats(grid.numbers(grid.bounds()), 4))
                    .isInstanceOf(LimitException.class)
                    .hasMessageContaining("no float can hold");
        }
        assertThat(floats(Fractal.parse("kron:0.5,0").atDepth(1074).numbers(window("0", "2")), 2))
                .containsExactly(Double.MIN_VALUE, 0);
    }

    @Test
    void showPrintsNumbersUnlessSymbolsAreAskedFor() throws IOException {
        Grid grid = Fractal.parse("kron:[[1,0],[1/3,-4]]").atDepth(1);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        grid.show(grid.bounds(), out);
        grid.show(new Line(Position.of(1, 1), Position.of(-1, -1), BigInteger.TWO), "", out);
        grid.show(grid.bounds(), "X->#", out);
        assertThat(out.toString(UTF_8)).isEqualTo("1 0\n1/3 -4\n-4 1\n#.\n##\n");
        assertThat(grid.fractal().withSolid("X").atDepth(2).sum()).isEqualTo(Fraction.of(9));
    }

    @Test
    void valuesSettleOnlyIfTheFirstEntryIsOne() {
        Window start = window("0", "4");
        assertThat(Fractal.parse("kron:1,-2")
                        .limit()
                        .gridFor(start)
                        .ofLimit()
                        .window(start)
                        .sum())
                .isEqualTo(Fraction.ONE);
        Grid unsettled = Fractal.parse("kron:2,1").limit().gridFor(start).ofLimit();
        assertThat(unsettled.count(Stencil.parse("X"), start)).isEqualTo(4);
        assertThatThrownBy(() -> unsettled.numbers(start).exact())
                .isInstanceOfSatisfying(
                        InvalidInputException.class, e -> assertThat(e.hint()).contains(Hint.DEPTH));
    }
}
