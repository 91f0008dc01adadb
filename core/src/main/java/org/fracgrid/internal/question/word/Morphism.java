package org.fracgrid.internal.question.word;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import org.fracgrid.internal.exact.base.SparseMatrix;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.geometry.Subwords;
import org.fracgrid.internal.grid.rule.Rule;

/**
 * A rule of one axis on the letters that it reaches, numbered from 0.
 *
 * @param blocks by letter; the last is that of the {@link #edge}, which stands for what lies past the grid's ends
 */
record Morphism(int[][] blocks, int[] seed) {
    static Morphism of(Rule rule) {
        int[] symbols = rule.reachable().stream().toArray();
        int[][] blocks = new int[symbols.length + 1][];
        for (int letter = 0; letter < symbols.length; letter++) {
            blocks[letter] = letters(rule.block(symbols[letter]), symbols);
        }
        blocks[symbols.length] = new int[] {symbols.length};
        return new Morphism(blocks, letters(rule.seed(), symbols));
    }

    private static int[] letters(Cells block, int[] symbols) {
        int[] letters = new int[block.cells().length];
        Arrays.setAll(letters, cell -> Arrays.binarySearch(symbols, block.at(cell)));
        return letters;
    }

    /** Returns the letter after the real ones, which is also their number. */
    int edge() {
        return blocks.length - 1;
    }

    /** Returns whether, from some depth on, every letter's word holds every letter, and the words grow. */
    boolean isPrimitive() {
        int[][] real = Arrays.copyOf(blocks, edge());
        return Arrays.stream(real).anyMatch(block -> block.length > 1) && SparseMatrix.isPrimitive(real);
    }

    Morphism mirrored() {
        return new Morphism(Arrays.stream(blocks).map(Morphism::reversed).toArray(int[][]::new), reversed(seed));
    }

    static int[] reversed(int[] word) {
        int[] reversed = new int[word.length];
        Arrays.setAll(reversed, place -> word[word.length - 1 - place]);
        return reversed;
    }

    /** Returns words that all occur, and hold every word up to a length that does. So many edges stand at each end of a grid. */
    List<int[]> covering(int length, int edges, Meter meter) {
        int[] padded = new int[seed.length + 2 * edges];
        Arrays.fill(padded, edge());
        System.arraycopy(seed, 0, padded, edges, seed.length);
        return requireNonNull(Subwords.covering(blocks, padded, length, Long.MAX_VALUE, meter));
    }
}
