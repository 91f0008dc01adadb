package org.fracgrid.explorer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A random rule that works out each cell from the definition, and shares nothing with the library. */
final class NaiveRule {
    // In code-point order, with some that a shell, a page or UTF-16 treats specially.
    private static final List<String> ALPHABET = List.of("#", "'", "-", ".", "<", "X", "x", "é", "😀");

    final int axes;
    final int[] factors = {1, 1, 1};
    final List<String> symbols;
    private final int[] seedSize = {1, 1, 1};
    private final int[][] blocks;
    private final int[] seed;
    private final int[] coding;

    NaiveRule(Random random, int axes) {
        this.axes = axes;
        for (int axis = 3 - axes; axis < 3; axis++) {
            factors[axis] = 2 + random.nextInt(2);
            seedSize[axis] = 1 + random.nextInt(2);
        }
        List<String> shuffled = new ArrayList<>(ALPHABET);
        Collections.shuffle(shuffled, random);
        List<String> chosen = shuffled.subList(0, 2 + random.nextInt(3));
        symbols = ALPHABET.stream().filter(chosen::contains).toList();
        int count = symbols.size();
        blocks = Stream.generate(() -> random.ints(volume(factors), 0, count).toArray())
                .limit(count)
                .toArray(int[][]::new);
        seed = random.ints(volume(seedSize), 0, count).toArray();
        coding = (random.nextBoolean() ? IntStream.range(0, count) : random.ints(count, 0, count)).toArray();
    }

    /** Returns the fields that name this rule, and then the given ones. */
    Object[] fields(Object... more) {
        List<String> entries = new ArrayList<>();
        List<String> pairs = new ArrayList<>();
        for (int symbol = 0; symbol < blocks.length; symbol++) {
            entries.add(symbols.get(symbol) + "->" + blockText(symbol));
            pairs.add(symbols.get(symbol) + "->" + code(symbol));
        }
        return Stream.concat(
                        Stream.of(
                                "rule",
                                String.join(",", entries),
                                "seed",
                                seedText(),
                                "coding",
                                String.join(",", pairs)),
                        Stream.of(more))
                .toArray();
    }

    String blockText(int symbol) {
        return Box.ofSize(factors).write(cell -> symbols.get(blocks[symbol][index(cell, factors)]));
    }

    String seedText() {
        return Box.ofSize(seedSize).write(cell -> symbols.get(symbolAt(0, cell)));
    }

    List<String> codes() {
        return Arrays.stream(coding).sorted().distinct().mapToObj(symbols::get).toList();
    }

    String code(int symbol) {
        return symbols.get(coding[symbol]);
    }

    Box grid(int depth) {
        int[] size = tile(depth).size();
        Arrays.setAll(size, axis -> size[axis] * seedSize[axis]);
        return Box.ofSize(size);
    }

    Box tile(int depth) {
        return Box.ofSize(Arrays.stream(factors)
                .map(factor -> (int) Math.pow(factor, depth))
                .toArray());
    }

    int symbolAt(int depth, int[] cell) {
        int[] side = tile(depth).size();
        int[] inSeed = {cell[0] / side[0], cell[1] / side[1], cell[2] / side[2]};
        return symbolInTile(seed[index(inSeed, seedSize)], depth, cell);
    }

    int symbolInTile(int root, int depth, int[] cell) {
        if (depth == 0) {
            return root;
        }
        int[] parent = {cell[0] / factors[0], cell[1] / factors[1], cell[2] / factors[2]};
        int[] inBlock = {cell[0] % factors[0], cell[1] % factors[1], cell[2] % factors[2]};
        return blocks[symbolInTile(root, depth - 1, parent)][index(inBlock, factors)];
    }

    /** Keeps the numbers of the rule's own axes. */
    List<String> narrow(int[] numbers) {
        return Arrays.stream(numbers).skip(3 - axes).mapToObj(String::valueOf).toList();
    }

    String typed(int[] numbers) {
        return String.join(",", narrow(numbers));
    }

    private static int index(int[] cell, int[] size) {
        return (cell[0] * size[1] + cell[1]) * size[2] + cell[2];
    }

    private static int volume(int[] size) {
        return size[0] * size[1] * size[2];
    }

    @Override
    public String toString() {
        return Arrays.toString(fields());
    }
}
