package org.fracgrid.formats;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fracgrid.Block;
import org.fracgrid.Grid;
import org.fracgrid.formats.internal.job.Settings;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.Size;
import org.fracgrid.model.Window;
import org.fracgrid.testing.NaiveGrid;
import org.fracgrid.testing.RandomRules;
import org.fracgrid.testing.Sample;

/**
 * A window of a random rule of any kind, with its cells as a plain array built without the library. The background is a dot.
 *
 * @param cells coded symbols by layer, row and column, after the scale
 */
public record Scene(Grid grid, Window window, int scale, char[][][] cells) {
    /** Returns scenes in 1, 2 and 3 axes in turn, of which some are scaled. A grid has at most so many cells. */
    public static List<Scene> many(int count, int mostCells) {
        return IntStream.range(0, count)
                .mapToObj(number -> number % 7 == 6
                        ? random(number, mostCells / 10).scaled(2 + number % 2, 3 - (1 + number % 3))
                        : random(number, mostCells))
                .toList();
    }

    /** Returns unscaled scenes, of which those in three axes are slices, in every direction. */
    static List<Scene> flat(int count, int mostCells) {
        return IntStream.range(0, count)
                .mapToObj(number ->
                        number % 3 == 2 ? random(number, mostCells).slice(number / 3 % 3) : random(number, mostCells))
                .toList();
    }

    /** Returns flat scenes of which every other is scaled, as a picture is. */
    static List<Scene> pictures(int count, int mostCells) {
        List<Scene> scenes = new ArrayList<>(flat(count, mostCells));
        for (int number = 1; number < count; number += 2) {
            Scene scene = scenes.get(number);
            char[][] rows = Stream.of(scene.symbols().split("(?<=\\G.{" + scene.width() + "})", 0))
                    .map(String::toCharArray)
                    .toArray(char[][]::new);
            scenes.set(number, new Scene(scene.grid, scene.window, 1, new char[][][] {rows}).scaled(2 + number % 3, 1));
        }
        return scenes;
    }

    private static Scene random(int number, int mostCells) {
        // Steps of 3 keep the number of axes.
        Sample sample = IntStream.iterate(number * 301, next -> next + 3)
                .mapToObj(next -> number % 20 == 1 && number % 3 == 1
                        ? RandomRules.manySymbols(next)
                        : number / 3 % 2 == 0 ? RandomRules.uniform(next) : RandomRules.anyShape(next))
                .filter(next -> next.fractal.background().orElse("").equals(".") && next.alphabet().length > 1)
                .findFirst()
                .orElseThrow();
        int depth = sample.deepest(number % 10 == 0 ? 20 : mostCells);
        NaiveGrid whole = sample.build(depth);
        int[] size = whole.shape.clone();
        int[] at = new int[3];
        for (int axis = 0; axis < 3 && number % 4 != 1; axis++) {
            at[axis] = sample.random.nextInt((size[axis] + 1) / 2);
            size[axis] -= at[axis] + sample.random.nextInt(size[axis] - at[axis]) / (sample.random.nextInt(3) + 1);
        }
        NaiveGrid part = whole.cut(at, size);
        // A symbol of two chars makes way for one that XML must escape.
        Map<String, Block> coding = new HashMap<>(sample.fractal.codingBlocks());
        coding.replaceAll((symbol, block) -> Block.of(
                Size.of(block.layers(), block.rows(), block.columns()),
                block.cells().stream()
                        .map(cell -> cell.length() > 1 ? "<" : cell)
                        .toList()));
        char[][][] cells = filled(size, cell -> {
            int code = part.at(cell[0], cell[1], cell[2]);
            return Character.isBmpCodePoint(code) ? code : '<';
        });
        return new Scene(
                sample.fractal.withCoding(coding).atDepth(depth), sample.window(new int[][] {at, size}), 1, cells);
    }

    private static char[][][] filled(int[] size, ToIntFunction<int[]> symbol) {
        char[][][] cells = new char[size[0]][size[1]][size[2]];
        places(size).forEach(cell -> cells[cell[0]][cell[1]][cell[2]] = (char) symbol.applyAsInt(cell));
        return cells;
    }

    private Scene scaled(int times, int firstAxis) {
        int[] size = size();
        Arrays.setAll(size, axis -> size[axis] * (axis < firstAxis ? 1 : times));
        return new Scene(
                grid, window, times, filled(size, cell -> cells[cell[0] / times][cell[1] / times][cell[2] / times]));
    }

    private Scene slice(int axis) {
        int[] size = size();
        size[axis] = 1;
        return new Scene(grid, new Window(window.at(), Size.of(size[0], size[1], size[2])), 1, filled(size, this::at));
    }

    /** Returns the cells of a box in reading order. */
    static List<int[]> places(int... size) {
        return IntStream.range(0, size[0] * size[1] * size[2])
                .mapToObj(i -> new int[] {i / size[2] / size[1], i / size[2] % size[1], i % size[2]})
                .toList();
    }

    int[] size() {
        return new int[] {cells.length, cells[0].length, cells[0][0].length};
    }

    int[] start() {
        List<BigInteger> at = window.at().coordinates();
        return IntStream.range(at.size() - 3, at.size())
                .map(i -> i < 0 ? 0 : at.get(i).intValueExact())
                .toArray();
    }

    char at(int[] cell) {
        return cells[cell[0]][cell[1]][cell[2]];
    }

    boolean isSolid(int... cell) {
        int[] size = size();
        return IntStream.range(0, 3).allMatch(axis -> cell[axis] >= 0 && cell[axis] < size[axis]) && at(cell) != '.';
    }

    List<int[]> sites() {
        return places(size()).stream().filter(cell -> at(cell) != '.').toList();
    }

    /** Returns the cells in reading order. */
    String symbols() {
        return Arrays.stream(cells).flatMap(Arrays::stream).map(String::new).collect(Collectors.joining());
    }

    /** Returns the width of a flat window's picture. */
    int width() {
        return cells.length > 1 && size()[1] > 1 ? size()[1] : size()[2];
    }

    /** Returns the cells' values in reading order. */
    byte[] values() {
        List<String> known = grid.fractal().symbols();
        List<Fraction> numbers = grid.fractal().values();
        String symbols = symbols();
        byte[] values = new byte[symbols.length()];
        for (int i = 0; i < values.length; i++) {
            values[i] = numbers.get(known.indexOf(symbols.substring(i, i + 1)))
                    .numerator()
                    .byteValue();
        }
        return values;
    }

    Export export(Format format) {
        Export export = Export.of(grid, format).withWindow(window);
        return scale == 1 ? export : export.withScale(scale);
    }

    Export mask(Format format) {
        return Exports.mask(grid, format).withWindow(window).withScale(scale);
    }

    public Settings settings() {
        Settings settings = new Settings();
        settings.window = window;
        settings.scale = scale;
        return settings;
    }

    @Override
    public String toString() {
        return grid.fractal() + " at depth " + grid.depth() + ", " + window + ", scale " + scale;
    }
}
