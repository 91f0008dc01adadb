package org.fracgrid;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Region;
import org.fracgrid.internal.grid.sample.Sampler;
import org.fracgrid.internal.grid.tile.Ray;
import org.fracgrid.model.Budget;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.LimitException;
import org.fracgrid.testing.NaiveGrid;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SamplerTest {
    private static final Fractal PERCOLATION = Fractal.parse("XX/XX").withKeep(Fraction.of(9, 10));

    private static Sampler sampler(Fractal fractal, long sample, long depth) {
        int[] characters =
                fractal.symbols().stream().mapToInt(symbol -> symbol.charAt(0)).toArray();
        return new Sampler(fractal.outcomes(), sample, depth, characters, Budget.STANDARD);
    }

    private static BigInteger[] big(int... numbers) {
        return Arrays.stream(numbers).mapToObj(BigInteger::valueOf).toArray(BigInteger[]::new);
    }

    private static String read(Sampler sampler, BigInteger[] start, int... size) throws IOException {
        return new String(sampler.cells(new Region(start, big(size))).readAllBytes(), US_ASCII);
    }

    private static String text(NaiveGrid grid) {
        return new String(grid.cells, 0, grid.cells.length);
    }

    @Test
    void windowsLinesAndSpacedCellsAreThoseOfTheWholeSample() throws IOException {
        for (int number = 0; number < 200; number++) {
            ChanceRule rule = new ChanceRule(number);
            int depth = rule.random.nextInt(new int[] {0, 8, 4, 3}[rule.axes]);
            long sample = rule.random.nextLong(1_000_000_000_000_000_000L);
            NaiveGrid whole = rule.sample(sample, depth);
            Sampler sampler = sampler(rule.fractal, sample, depth);
            assertThat(read(sampler, big(0, 0, 0), whole.shape))
                    .as("%s", rule.fractal)
                    .isEqualTo(text(whole));

            int[][] box = rule.box(whole, 1000);
            NaiveGrid part = whole.cut(box);
            assertThat(read(sampler, big(box[0]), box[1])).isEqualTo(text(part));

            int[] step = rule.random.ints(3, 1, 8).toArray();
            int[] count = IntStream.range(0, 3)
                    .map(axis -> (box[1][axis] - 1) / step[axis] + 1)
                    .toArray();
            assertThat(new String(
                            sampler.spaced(
                                    big(box[0]),
                                    Arrays.stream(step).asLongStream().toArray(),
                                    Shape.of(count)),
                            US_ASCII))
                    .isEqualTo(text(NaiveGrid.of(count, (z, y, x) -> part.at(z * step[0], y * step[1], x * step[2]))));

            int last = whole.shape[2] - 1;
            Ray backwards = new Ray(big(0, 0, last), big(0, 0, -1), BigInteger.valueOf(last + 1L));
            assertThat(new String(sampler.cells(backwards).readAllBytes(), US_ASCII))
                    .isEqualTo(text(NaiveGrid.of(new int[] {1, 1, last + 1}, (z, y, x) -> whole.at(0, 0, last - x))));
        }
    }

    /** A window of many boxes is cut between layers, between rows, or inside a row. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        a->ab/ba//bb/aa or bb/ab//aa/ab,b->ab/ab//ba/aa | 70 | 100 | 100
        a->ab/ba//bb/aa or bb/ab//aa/ab,b->ab/ab//ba/aa | 2  | 700 | 500
        a->ab/ba or bb/ab,b->ab/aa                      | 1  | 2   | 300000
        a->ab or ba,b->a                                | 1  | 1   | 600000
        """)
    void aLargeWindowAgreesWithItsCellsAtAnyDepth(String rule, int layers, int rows, int columns) throws IOException {
        Sampler sampler = sampler(Fractal.parse(rule), 5, 300);
        BigInteger far = BigInteger.valueOf(3).pow(120);
        BigInteger[] start = {layers > 1 ? far : ZERO, rows > 1 ? far : ZERO, far};
        String window = read(sampler, start, layers, rows, columns);
        Shape shape = new Shape(layers, rows, columns);
        assertThat(window).hasSize(shape.cells());
        for (int cell = shape.cells() - 1; cell >= 0; cell -= 2999) {
            BigInteger[] at = start.clone();
            for (int axis = 0; axis < 3; axis++) {
                at[axis] = at[axis].add(BigInteger.valueOf(shape.coordinate(cell, axis)));
            }
            assertThat(read(sampler, at, 1, 1, 1)).isEqualTo(window.substring(cell, cell + 1));
        }
    }

    @Test
    void eachDepthRefinesTheLast() throws IOException {
        Fractal rule = Fractal.parse("a->ab or aa,b->ba or bb");
        BigInteger far = ONE.shiftLeft(9990).subtract(BigInteger.TEN);
        String parents = read(sampler(rule, 3, 9999), new BigInteger[] {ZERO, ZERO, far}, 1, 1, 200);
        String children = read(sampler(rule, 3, 10_000), new BigInteger[] {ZERO, ZERO, far.shiftLeft(1)}, 1, 1, 400);
        assertThat(children.replaceAll("(.).", "$1")).isEqualTo(parents).contains("a", "b");
        assertThatThrownBy(() -> sampler(rule, 3, 10_001)).isInstanceOf(LimitException.class);
    }

    /** Stored files and links name samples, so these may never change. A Python program made them from docs/random.md. */
    @Test
    void samplesArePinned() throws IOException {
        assertThat(read(sampler(PERCOLATION, 0, 3), big(0, 0, 0), 1, 8, 8))
                .isEqualTo("XX..XXXXXX..XX.XX...X...XX..XX..X.XXXXXXXX.XXXXXX...XXXXXX..XXXX");
        assertThat(read(sampler(Fractal.parse("a->ab or ba,b->a"), 7, 7), big(0, 0, 0), 1, 1, 34))
                .isEqualTo("baaabaabaababbaabaababaabaaabbaaab");
        Fractal uneven = Fractal.parse("a->ab (0.3) or ba (0.6) or bb (0.1),b->aa");
        BigInteger[] far = {ZERO, ZERO, BigInteger.TEN.pow(300)};
        assertThat(read(sampler(uneven, 1_000_000_000_000_000_000L, 1000), far, 1, 1, 40))
                .isEqualTo("baaaaabbaaabbaaaaabbabaaaaaabaaaaaabaaba");
    }
}
