package org.fracgrid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fracgrid.model.Along;
import org.fracgrid.model.BudgetException;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.Line;
import org.fracgrid.model.Position;
import org.fracgrid.model.Size;
import org.fracgrid.model.Touch;
import org.fracgrid.model.Window;
import org.fracgrid.testing.NaiveGrid;
import org.fracgrid.testing.RandomRules;
import org.fracgrid.testing.Sample;
import org.junit.jupiter.api.Test;

class GridWindowTest {
    /** A window of a random rule, which is the whole grid in a quarter of the cases, and its cells as characters. */
    record Scene(Sample sample, int depth, int[][] box, NaiveGrid cells) {
        static void forEach(int count, int mostCells, Consumer<Scene> law) {
            Sample.forEach(count, RandomRules::any, sample -> {
                int depth = sample.depth(mostCells);
                NaiveGrid built = sample.build(depth);
                int[][] box = sample.random.nextInt(4) == 0
                        ? new int[][] {new int[3], built.shape}
                        : sample.box(built.shape, mostCells);
                law.accept(new Scene(sample, depth, box, built.cut(box)));
            });
        }

        GridWindow in(Fractal fractal) {
            return fractal.atDepth(depth).window(sample.window(box));
        }

        NaiveGrid solid(Fractal chosen) {
            return sample.solid(chosen, depth).cut(box);
        }

        /** Returns a number from -2 to 3 for each symbol. */
        Map<String, Integer> someValues() {
            return sample.fractal.symbols().stream()
                    .collect(Collectors.toMap(symbol -> symbol, symbol -> sample.random.nextInt(6) - 2));
        }

        Fractal valued(Map<String, Integer> values, int denominator) {
            return sample.fractal.withValues(values.keySet().stream()
                    .collect(Collectors.toMap(
                            symbol -> symbol, symbol -> Fraction.of(values.get(symbol), denominator))));
        }

        NaiveGrid numbers(Map<String, Integer> values) {
            return cells.map(code -> values.get(Character.toString(code)));
        }
    }

    private static Window line(String at, String size) {
        return new Window(Position.parse(at), Size.parse(size));
    }

    @Test
    void everyQuantityMatchesTheCutGrid() {
        Scene.forEach(120, 600, scene -> {
            Fractal fractal = scene.sample.withRandomSolid();
            NaiveGrid solid = scene.solid(fractal);
            NaiveMeasures naive = new NaiveMeasures(solid, scene.sample.axes);
            GridWindow window = scene.in(fractal);
            Touch touch = scene.sample.random.nextBoolean() ? Touch.FACE : Touch.CORNER;
            for (Quantity plain : Quantity.all(scene.sample.axes)) {
                Quantity quantity = plain.allows(touch) ? plain.withTouch(touch) : plain;
                assertThat(window.measure(quantity))
                        .as(quantity + " by " + touch)
                        .isEqualTo(naive.of(quantity));
            }
            assertThat(window.porosity()).isEqualTo(Fraction.of(solid.cells.length - solid.sum(), solid.cells.length));
            assertThat(window.sum()).isEqualTo(Fraction.of(solid.sum()));
        });
    }

    @Test
    void sumsAndNumbersMatchTheCutGrid() {
        Scene.forEach(240, 2000, scene -> {
            Map<String, Integer> values = scene.someValues();
            Fractal fractal = scene.valued(values, 6);
            NaiveGrid numbers = scene.numbers(values);
            assertThat(scene.in(fractal).sum()).isEqualTo(Fraction.of(numbers.sum(), 6));
            assertThat(fractal.atDepth(scene.depth).sum())
                    .isEqualTo(Fraction.of(
                            scene.sample
                                    .build(scene.depth)
                                    .map(code -> values.get(Character.toString(code)))
                                    .sum(),
                            6));
            KronTest.assertNumbers(
                    fractal.atDepth(scene.depth).numbers(scene.sample.window(scene.box)),
                    Arrays.stream(numbers.cells)
                            .mapToObj(cell -> Fraction.of(cell, 6))
                            .toList());
        });
    }

    static SortedMap<BigInteger, BigInteger> scanRuns(NaiveGrid solid, int axis) {
        SortedMap<BigInteger, BigInteger> runs = new TreeMap<>();
        int[] step = new int[3];
        step[axis] = 1;
        for (int[] cell : NaiveGrid.places(solid.shape)) {
            int length = 0;
            while (solid.at(cell[0] + length * step[0], cell[1] + length * step[1], cell[2] + length * step[2]) == 1
                    && solid.at(cell[0] - step[0], cell[1] - step[1], cell[2] - step[2]) == 0) {
                length++;
            }
            if (length > 0) {
                runs.merge(BigInteger.valueOf(length), BigInteger.ONE, BigInteger::add);
            }
        }
        return runs;
    }

    @Test
    void runsMatchAScan() {
        Scene.forEach(360, 3000, scene -> {
            Fractal fractal = scene.sample.withRandomSolid();
            NaiveGrid solid = scene.solid(fractal);
            for (int axis = 3 - scene.sample.axes; axis < 3; axis++) {
                assertThat(scene.in(fractal)
                                .runs(List.of(Along.LAYER, Along.ROW, Along.COL).get(axis)))
                        .isEqualTo(scanRuns(solid, axis));
            }
        });
    }

    @Test
    void deepRunsAddUpToTheCellsAndTheirEnds() {
        Grid sponge = Fractal.named("menger").atDepth(100);
        SortedMap<BigInteger, BigInteger> runs = sponge.whole().runs(Along.LAYER);
        assertThat(runs.entrySet().stream()
                        .map(run -> run.getKey().multiply(run.getValue()))
                        .reduce(BigInteger::add))
                .contains(BigInteger.valueOf(20).pow(100));
        assertThat(runs.values().stream().reduce(BigInteger::add))
                .contains(sponge.measure(Quantity.BOUNDARY).divide(BigInteger.valueOf(6)));
        assertThatThrownBy(() -> Fractal.named("carpet").atDepth(1).whole().runs(Along.LAYER))
                .hasMessageContaining("two axes, so no run goes through its layers");
    }

    @Test
    void correlationsMatchTheCutGrid() {
        Scene.forEach(150, 1000, scene -> {
            if (scene.sample.fractal.symbols().size() > 8) {
                return;
            }
            Map<String, Integer> values = scene.someValues();
            // Values this large do not fit a convolution, so their pairs are counted.
            int scale = scene.sample.random.nextInt(4) == 0 ? 700_000_000 : 1;
            values.replaceAll((symbol, value) -> value * scale);
            NaiveGrid numbers = scene.numbers(values);
            int[][] lags = {new int[3], {1, 1, 1}};
            for (int axis = 3 - scene.sample.axes; axis < 3; axis++) {
                lags[0][axis] = scene.sample.random.nextInt(9) - 5;
                lags[1][axis] = 1 + scene.sample.random.nextInt(6 / scene.sample.axes);
            }
            assertThat(scene.in(scene.valued(values, 1)).correlate(scene.sample.window(lags)))
                    .containsExactlyElementsOf(NaiveGrid.places(lags[1]).stream()
                            .map(place ->
                                    new int[] {place[0] + lags[0][0], place[1] + lags[0][1], place[2] + lags[0][2]})
                            .map(lag -> pairsAt(numbers, lag, scene.sample.position(lag)))
                            .toList());
        });
    }

    private static Correlation.Sum pairsAt(NaiveGrid numbers, int[] lag, Position position) {
        BigInteger sum = BigInteger.ZERO;
        int pairs = 0;
        for (int[] cell : NaiveGrid.places(numbers.shape)) {
            int[] other = {cell[0] + lag[0], cell[1] + lag[1], cell[2] + lag[2]};
            pairs += numbers.contains(other[0], other[1], other[2]) ? 1 : 0;
            sum = sum.add(BigInteger.valueOf(
                    (long) numbers.at(cell[0], cell[1], cell[2]) * numbers.at(other[0], other[1], other[2])));
        }
        return new Correlation.Sum(position, sum, BigInteger.valueOf(pairs));
    }

    @Test
    void aWindowThatIsOneTileAnswersAsThatGrid() {
        Fractal carpet = Fractal.named("carpet");
        GridWindow tile = carpet.atDepth(1_000_000).window(line("2*3^50,3^50", "3^50"));
        Window lags = line("-1,5", "2");
        assertThat(tile.measure(Quantity.EULER)).isEqualTo(carpet.atDepth(50).measure(Quantity.EULER));
        assertThat(tile.correlate(lags))
                .containsExactlyElementsOf(carpet.correlation().at(50, lags).toList());
        assertThat(tile.runs(Along.ROW)).isEqualTo(carpet.atDepth(50).whole().runs(Along.COL));
        assertThatThrownBy(() -> tile.boxes().count(List.of(BigInteger.TWO))).isInstanceOf(BudgetException.class);
        assertThatThrownBy(() -> tile.measure(Quantity.COMPONENTS)).isInstanceOf(BudgetException.class);
        assertThat(carpet.atDepth(1000).window(line("3^700,0", "3^5")).boxes().naturalSizes())
                .isEqualTo(carpet.atDepth(5).boxes().naturalSizes());
    }

    @Test
    void aLineOfASampleAnswersAsInTheWholeGrid() {
        Fractal sample = Fractal.parse("XX/XX").withKeep(Fraction.of(9, 10)).withSample(3);
        Grid grid = sample.atDepth(5);
        Stencil pattern = Stencil.parse("XX").and(Position.of(-2, 1), Stencil.parse("X"));
        int found = 0;
        for (int column = 0; column < 20; column++) {
            Line line = new Line(Position.of(column + 12, column), Position.of(-1, 1), BigInteger.valueOf(13));
            List<Position> expected =
                    grid.plain().find(pattern, line, BigInteger.ZERO).toList();
            assertThat(grid.find(pattern, line, BigInteger.ZERO)).containsExactlyElementsOf(expected);
            assertThat(grid.count(pattern, line)).isEqualTo(expected.size());
            found += expected.size();
        }
        assertThat(found).isPositive();
        Line corner = new Line(Position.of(0, 0), Position.of(1, 1), BigInteger.TEN);
        assertThat(sample.atDepth(100).count(Stencil.parse("?"), corner)).isEqualTo(10);
        assertThatThrownBy(() -> Fractal.parse("XX/XX")
                        .withKeep(Fraction.of(1, 2))
                        .atDepth(2)
                        .sum())
                .hasMessageContaining("the cells of one grid");
    }

    @Test
    void aFoldWithConcatenationSpellsTheWindow() {
        Scene.forEach(240, 3000, scene -> {
            int along = 2 - scene.sample.random.nextInt(scene.sample.axes);
            int[] size = IntStream.range(0, 3)
                    .map(axis -> axis == along ? scene.box[1][axis] : 1)
                    .toArray();
            int[] cells = scene.cells.cut(new int[3], size).cells;
            Map<String, String> leaves =
                    scene.sample.fractal.symbols().stream().collect(Collectors.toMap(leaf -> leaf, leaf -> leaf));
            assertThat(scene.sample
                            .fractal
                            .atDepth(scene.depth)
                            .window(scene.sample.window(new int[][] {scene.box[0], size}))
                            .fold(leaves, String::concat))
                    .isEqualTo(new String(cells, 0, cells.length));
        });
    }

    @Test
    void aFoldCallsItsFunctionOnceForEachLevel() {
        AtomicInteger calls = new AtomicInteger();
        Grid word = Fractal.named("fibonacci").atDepth(1000);
        assertThat(word.fold(Map.of("a", BigInteger.ONE, "b", BigInteger.ZERO), (left, right) -> {
                    calls.incrementAndGet();
                    return left.add(right);
                }))
                .isEqualTo(word.count(Stencil.parse("a")));
        assertThat(calls).hasValue(1000);
    }

    @Test
    void aFoldRefusesWhatHasNoProduct() {
        Grid word = Fractal.named("fibonacci").atDepth(3);
        assertThatThrownBy(() -> Fractal.named("carpet").atDepth(2).fold(Map.of("X", 1, ".", 0), Integer::sum))
                .hasMessageContaining("along one axis, but these are 9 by 9");
        assertThatThrownBy(() -> word.fold(Map.of("a", 1), Integer::sum)).hasMessageContaining("'b' occurs");
        assertThatThrownBy(() -> word.fold(Map.of("a", 1, "b", 1, "c", 1), Integer::sum))
                .hasMessageContaining("unknown symbol 'c'");
    }
}
