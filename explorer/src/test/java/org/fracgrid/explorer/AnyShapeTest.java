package org.fracgrid.explorer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.IntBinaryOperator;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fracgrid.Block;
import org.fracgrid.Fractal;
import org.fracgrid.Grid;
import org.fracgrid.model.Position;
import org.fracgrid.testing.NaiveGrid;
import org.fracgrid.testing.NaivePattern;
import org.fracgrid.testing.RandomRules;
import org.fracgrid.testing.Sample;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** The picture's routes on uniform, uneven, stepped and block-coded rules, against grids that are built cell by cell. */
class AnyShapeTest {
    private static final int SAMPLES = 150;
    private static final int MOST_CELLS = 6000;

    @AutoClose
    private static final Client CLIENT = Client.start();

    /** A grid with, for each cell, the tile of some level that holds it: its written symbol, and a number of its own. */
    private record Tiled(NaiveGrid symbols, NaiveGrid numbers) {
        /** Grows the cells of a shallower grid one by one, with nothing but the written steps. */
        static Tiled of(Sample sample, int depth, int level) {
            Fractal fractal = sample.fractal;
            boolean codesToBlocks = fractal.codingBlocks().values().stream()
                    .anyMatch(block -> block.cells().size() > 1);
            int above = depth - level + (codesToBlocks ? 1 : 0);
            List<String> names = fractal.uncoded().symbols();
            NaiveGrid top = gridOf(fractal.uncoded().atDepth(above));
            NaiveGrid numbers = NaiveGrid.of(top.shape, top::index);
            NaiveGrid grown = top;
            for (int done = above; done <= depth; done++) {
                Map<String, Block> step = done < depth ? stepAfter(fractal, done) : fractal.codingBlocks();
                NaiveGrid parents = grown;
                NaiveGrid owners = numbers;
                IntFunction<Block> blockAt = cell -> step.get(names.get(parents.cells[cell]));
                NaiveGrid places = NaiveGrid.of(parents.shape, parents::index);
                numbers = places.replaced(eachCell(parents, blockAt, (cell, child) -> owners.cells[cell]));
                grown = places.replaced(eachCell(
                        parents,
                        blockAt,
                        (cell, child) ->
                                names.indexOf(blockAt.apply(cell).cells().get(child))));
            }
            return new Tiled(numbers.map(number -> top.cells[number]), numbers);
        }

        private static Map<String, Block> stepAfter(Fractal fractal, int done) {
            String[] parts = fractal.order().replace(")", "").split(",?\\(", -1);
            String written = parts[0] + (parts.length > 1 ? ("," + parts[1]).repeat(done + 1) : "");
            return fractal.steps()
                    .get(Integer.parseInt(written.replaceFirst("^,", "").split(",", -1)[done]) - 1);
        }

        private static List<NaiveGrid> eachCell(NaiveGrid grid, IntFunction<Block> blockAt, IntBinaryOperator value) {
            return IntStream.range(0, grid.cells.length)
                    .mapToObj(cell -> {
                        Block block = blockAt.apply(cell);
                        return NaiveGrid.of(
                                new int[] {block.layers(), block.rows(), block.columns()},
                                (z, y, x) -> value.applyAsInt(cell, (z * block.rows() + y) * block.columns() + x));
                    })
                    .toList();
        }

        private static NaiveGrid gridOf(Grid grid) {
            int[] shape = widened(grid.bounds().size().lengths(), 1);
            byte[] cells = Client.cellsOf(grid, grid.bounds());
            return NaiveGrid.of(shape, (z, y, x) -> Byte.toUnsignedInt(cells[(z * shape[1] + y) * shape[2] + x]));
        }
    }

    @Test
    void eachValueIsTheTileAtItsPlaceAndHasThatTilesMeanColour() {
        Set<Boolean> levelsSeen = new HashSet<>();
        Sample.forEach(SAMPLES, RandomRules::anyShape, sample -> {
            int depth = sample.deepest(MOST_CELLS);
            NaiveGrid built = sample.build(depth);
            int[][] box = sample.box(built.shape, Integer.MAX_VALUE);
            int[] grain = sample.random.ints(3, 0, 4).toArray();
            box[1][0] = 1;
            grain[0] = 0;
            Client.Response answer = askWindow("tiles", sample, depth, box, "grain", typed(sample, grain));
            int level = Integer.parseInt((String) answer.get("level"));
            levelsSeen.add(level > 0);
            List<String> codes = sample.fractal.symbols();
            NaiveGrid coded = built.map(character -> codes.indexOf(Character.toString(character)));
            Tiled tiled = level == 0 ? null : Tiled.of(sample, depth, level);
            NaiveGrid expected = level == 0 ? coded : tiled.symbols();
            forEachValue(
                    answer,
                    box,
                    grain,
                    (cell, value) -> assertThat(value).isEqualTo(expected.at(cell[0], cell[1], cell[2])));
            if (level > 0) {
                assertMeanColours(sample, depth, level, coded, tiled, box[0][0]);
            }
        });
        assertThat(levelsSeen).hasSize(2);
    }

    private static void assertMeanColours(
            Sample sample, int depth, int level, NaiveGrid coded, Tiled tiled, int layer) {
        int[] blues =
                sample.random.ints(sample.fractal.symbols().size(), 0, 256).toArray();
        String palette = Arrays.stream(blues).mapToObj("#%06x"::formatted).collect(Collectors.joining(","));
        List<?> means = (List<?>) ask(
                        "colours",
                        sample,
                        depth,
                        "level",
                        level,
                        "palette",
                        palette,
                        "layer",
                        sample.axes == 3 ? layer : "")
                .get("mean");
        int area = coded.shape[1] * coded.shape[2];
        IntStream.range(layer * area, (layer + 1) * area)
                .boxed()
                .collect(Collectors.groupingBy(cell -> tiled.numbers().cells[cell]))
                .values()
                .forEach(cells -> assertThat(Integer.decode((String) means.get(tiled.symbols().cells[cells.get(0)]))
                                .longValue())
                        .isEqualTo(Math.round(cells.stream()
                                .mapToInt(cell -> blues[coded.cells[cell]])
                                .average()
                                .orElseThrow())));
    }

    @Test
    void aCubeIsATileWithASolidCell() {
        Sample.forEach(SAMPLES, RandomRules::anyShape, sample -> {
            int depth = sample.deepest(MOST_CELLS);
            NaiveGrid built = sample.build(depth);
            int[][] box = sample.box(built.shape, Integer.MAX_VALUE);
            int[] grain = sample.random.ints(3, 0, 3).toArray();
            String solid = sample.fractal.symbols().get(0);
            Client.Response answer =
                    askWindow("cubes", sample, depth, box, "grain", typed(sample, grain), "solid", solid);
            int level = Integer.parseInt((String) answer.get("level"));
            NaiveGrid tiles = level == 0
                    ? NaiveGrid.of(built.shape, built::index)
                    : Tiled.of(sample, depth, level).numbers();
            Set<Integer> withSolid = IntStream.range(0, built.cells.length)
                    .filter(cell -> built.cells[cell] == solid.codePointAt(0))
                    .mapToObj(cell -> tiles.cells[cell])
                    .collect(Collectors.toSet());
            forEachValue(
                    answer,
                    box,
                    grain,
                    (cell, value) -> assertThat(value)
                            .isEqualTo(withSolid.contains(tiles.at(cell[0], cell[1], cell[2])) ? 1 : 0));
        });
    }

    /** Reads the raster at each sample, as the page would at that pixel. */
    private static void forEachValue(
            Client.Response raster, int[][] box, int[] grain, BiConsumer<int[], Integer> check) {
        int[] at = widened((List<?>) raster.get("at"), 0);
        int[] pitch = widened((List<?>) raster.get("pitch"), 1);
        int[] counts = widened((List<?>) raster.get("counts"), 1);
        byte[] values = raster.bytes("values");
        assertThat(values).hasSize(counts[0] * counts[1] * counts[2]);
        int[] samples = IntStream.range(0, 3)
                .map(axis -> ((box[1][axis] - 1) >> grain[axis]) + 1)
                .toArray();
        for (int[] place : NaiveGrid.places(samples)) {
            int[] cell = IntStream.range(0, 3)
                    .map(axis -> box[0][axis] + (place[axis] << grain[axis]))
                    .toArray();
            int index = 0;
            for (int axis = 0; axis < 3; axis++) {
                int along = Math.floorDiv(cell[axis] - at[axis], pitch[axis]);
                assertThat(along).isBetween(0, counts[axis] - 1);
                index = index * counts[axis] + along;
            }
            check.accept(cell, Byte.toUnsignedInt(values[index]));
        }
    }

    @Test
    void detailIsWhereTwoSymbolsMeetUnlessTheLayerIsPlain() {
        Sample.forEach(SAMPLES, RandomRules::anyShape, sample -> {
            int depth = sample.deepest(10 * MOST_CELLS);
            NaiveGrid built = sample.build(depth);
            int[][] box = sample.box(built.shape, Integer.MAX_VALUE);
            box[1][0] = 1;
            List<?> position = (List<?>) askWindow("detail", sample, depth, box).get("position");
            NaiveGrid layer = built.cut(new int[] {box[0][0], 0, 0}, new int[] {1, built.shape[1], built.shape[2]});
            assertThat(position == null)
                    .isEqualTo(Arrays.stream(layer.cells).distinct().count() == 1);
            if (position != null) {
                int[] cell = widened(position, 0);
                assertThat(cell[0]).isEqualTo(box[0][0]);
                assertThat(List.of(
                                layer.at(0, Math.max(0, cell[1] - 1), cell[2]),
                                layer.at(0, cell[1], Math.max(0, cell[2] - 1))))
                        .anyMatch(neighbour -> neighbour != layer.at(0, cell[1], cell[2]));
            }
        });
    }

    @Test
    void detailLeavesAHoleOfAnySize() {
        Grid grid = Fractal.named("carpet").atDepth(1000);
        List<?> position =
                (List<?>) CLIENT.ask("detail", "rule", "carpet", "depth", 1000, "at", "3^1000/2,3^1000/2", "size", 20)
                        .get("position");
        assertThat(grid.cell(Position.parse(position.get(0) + "," + position.get(1))))
                .isEqualTo("X");
    }

    @Test
    void sizeAndMatchesAreThoseOfTheBuiltGrid() {
        Sample.forEach(SAMPLES, RandomRules::anyShape, sample -> {
            int depth = sample.depth(MOST_CELLS);
            NaiveGrid built = sample.build(depth);
            assertThat(widened((List<?>) ask("grid", sample, depth).get("size"), 1))
                    .isEqualTo(built.shape);
            int[][] box = sample.box(built.shape, 30);
            NaiveGrid window = built.cut(box);
            NaivePattern pattern = sample.pattern(window, 3);
            byte[] expected = new byte[window.cells.length];
            pattern.occurrences(window).forEach(start -> expected[window.index(start[0], start[1], start[2])] = 1);
            assertThat(askWindow("matches", sample, depth, box, "pattern", pattern.text())
                            .bytes("starts"))
                    .isEqualTo(expected);
        });
    }

    private static Client.Response askWindow(String route, Sample sample, int depth, int[][] box, Object... more) {
        return ask(
                route,
                sample,
                depth,
                joined(List.of("at", typed(sample, box[0]), "size", typed(sample, box[1])), more));
    }

    private static Client.Response ask(String route, Sample sample, int depth, Object... more) {
        return CLIENT.ask(route, joined(List.of("rule", sample.fractal, "depth", depth), more));
    }

    private static Object[] joined(List<?> first, Object[] more) {
        return Stream.concat(first.stream(), Stream.of(more)).toArray();
    }

    private static String typed(Sample sample, int[] numbers) {
        return sample.position(numbers).toString();
    }

    private static int[] widened(List<?> numbers, int filler) {
        return IntStream.range(numbers.size() - 3, numbers.size())
                .map(axis ->
                        axis < 0 ? filler : Integer.parseInt(numbers.get(axis).toString()))
                .toArray();
    }
}
