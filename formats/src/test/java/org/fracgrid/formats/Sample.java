package org.fracgrid.formats;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fracgrid.Fractal;
import org.fracgrid.Grid;
import org.fracgrid.model.Position;
import org.fracgrid.model.Size;
import org.fracgrid.model.Window;

/**
 * A random rule and window, with the window's cells as a plain array built without the library.
 *
 * @param cells coded symbols by layer, row and column
 */
public record Sample(Grid grid, Window window, char[][][] cells) {
    private static final String SYMBOLS = ".X<&=\\#-a7";

    /** The grid has at most so many cells. */
    public static Sample random(long seed, int axes, int mostCells) {
        Random random = new Random(seed * 7919 + axes);
        int[] factors = {1, 1, 1};
        int[] seedShape = {1, 1, 1};
        for (int axis = 3 - axes; axis < 3; axis++) {
            factors[axis] = axis > 3 - axes && random.nextInt(8) == 0 ? 1 : 2 + random.nextInt(axes == 3 ? 2 : 3);
            seedShape[axis] = factors[axis] > 1 && random.nextInt(3) == 0 ? 1 + random.nextInt(3) : 1;
        }
        String symbols = SYMBOLS.substring(0, 2 + random.nextInt(random.nextBoolean() ? 2 : SYMBOLS.length() - 1));
        Map<Character, char[][][]> blocks = new TreeMap<>();
        Map<Character, Character> coding = new TreeMap<>();
        StringJoiner rule = new StringJoiner(",");
        StringJoiner codingText = new StringJoiner(",");
        for (int number = 0; number < symbols.length(); number++) {
            char symbol = symbols.charAt(number);
            // Symbols that stay themselves make blank and solid tiles.
            boolean constant = random.nextInt(symbol == '.' ? 2 : 6) == 0;
            blocks.put(symbol, block(random, factors, constant ? "" + symbol : symbols));
            boolean renamed = number > 1 && random.nextInt(3) == 0;
            coding.put(symbol, renamed ? symbols.charAt(random.nextInt(2)) : symbol);
            rule.add(symbol + "->" + text(blocks.get(symbol)));
            codingText.add(symbol + "->" + coding.get(symbol));
        }
        char[][][] whole = block(random, seedShape, symbols.substring(1));
        Fractal fractal = Fractal.parse(rule.toString()).withSeed(text(whole)).withCoding(codingText.toString());
        int depth = 0;
        long most = seed % 10 == 0 ? 20 : mostCells;
        for (;
                (long) whole.length * whole[0].length * whole[0][0].length * factors[0] * factors[1] * factors[2]
                        <= most;
                depth++) {
            whole = expand(whole, blocks, factors);
        }
        int[] size = {whole.length, whole[0].length, whole[0][0].length};
        int[] at = new int[3];
        for (int axis = 0; axis < 3 && seed % 4 != 1; axis++) {
            at[axis] = random.nextInt((size[axis] + 1) / 2);
            size[axis] = size[axis] - at[axis] - random.nextInt(size[axis] - at[axis]) / (random.nextInt(3) + 1);
        }
        char[][][] cells = new char[size[0]][size[1]][size[2]];
        for (int[] cell : places(size)) {
            cells[cell[0]][cell[1]][cell[2]] = coding.get(whole[at[0] + cell[0]][at[1] + cell[1]][at[2] + cell[2]]);
        }
        return new Sample(fractal.atDepth(depth), window(axes, at, size), cells);
    }

    /** Returns samples in 1, 2 and 3 axes in turn. */
    public static List<Sample> many(int count, int mostCells) {
        return IntStream.range(0, count)
                .mapToObj(seed -> random(seed, 1 + seed % 3, mostCells))
                .toList();
    }

    /** Returns samples of which those in three axes are slices, in every direction. */
    static List<Sample> flat(int count, int mostCells) {
        return IntStream.range(0, count)
                .mapToObj(seed -> seed % 3 == 2
                        ? random(seed, 3, mostCells).slice(seed / 3 % 3)
                        : random(seed, 1 + seed % 3, mostCells))
                .toList();
    }

    private Sample slice(int axis) {
        int[] size = size();
        size[axis] = 1;
        char[][][] slice = new char[size[0]][size[1]][size[2]];
        places(size).forEach(cell -> slice[cell[0]][cell[1]][cell[2]] = at(cell));
        return new Sample(grid, window(3, start(), size), slice);
    }

    private static Window window(int axes, int[] at, int[] size) {
        return new Window(
                Position.of(Arrays.stream(at, 3 - axes, 3).asLongStream().toArray()),
                Size.of(Arrays.stream(size, 3 - axes, 3).asLongStream().toArray()));
    }

    private static char[][][] block(Random random, int[] shape, String symbols) {
        char[][][] block = new char[shape[0]][shape[1]][shape[2]];
        places(shape)
                .forEach(cell -> block[cell[0]][cell[1]][cell[2]] = symbols.charAt(random.nextInt(symbols.length())));
        return block;
    }

    private static char[][][] expand(char[][][] grid, Map<Character, char[][][]> blocks, int[] factors) {
        int[] size = {grid.length * factors[0], grid[0].length * factors[1], grid[0][0].length * factors[2]};
        char[][][] larger = new char[size[0]][size[1]][size[2]];
        for (int[] cell : places(size)) {
            char parent = grid[cell[0] / factors[0]][cell[1] / factors[1]][cell[2] / factors[2]];
            larger[cell[0]][cell[1]][cell[2]] =
                    blocks.get(parent)[cell[0] % factors[0]][cell[1] % factors[1]][cell[2] % factors[2]];
        }
        return larger;
    }

    private static String text(char[][][] block) {
        return Arrays.stream(block)
                .map(layer -> Arrays.stream(layer).map(String::new).collect(Collectors.joining("/")))
                .collect(Collectors.joining("//"));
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
        return text(cells).replace("/", "");
    }

    /** Returns the width of a flat window's picture. */
    int width() {
        return cells.length > 1 && size()[1] > 1 ? size()[1] : size()[2];
    }

    /** Returns the cells' values in reading order. */
    byte[] values() {
        List<String> others = grid.fractal().symbols().stream()
                .filter(symbol -> !symbol.equals("."))
                .toList();
        String symbols = symbols();
        byte[] values = new byte[symbols.length()];
        for (int i = 0; i < values.length; i++) {
            values[i] = (byte) (1 + others.indexOf(symbols.substring(i, i + 1)));
        }
        return values;
    }

    Export export(Format format) {
        return Export.of(grid, format).withWindow(window);
    }

    @Override
    public String toString() {
        return grid.fractal() + " at depth " + grid.depth() + ", " + window;
    }
}
