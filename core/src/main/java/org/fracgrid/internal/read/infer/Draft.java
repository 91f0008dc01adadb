package org.fracgrid.internal.read.infer;

import java.util.Arrays;
import java.util.BitSet;
import org.fracgrid.internal.exact.base.IntList;
import org.fracgrid.internal.grid.cells.Shape;
import org.jspecify.annotations.Nullable;

/**
 * A rule in numbers, before its symbols have names.
 *
 * @param factors the shape of every block, or null for one row of each block's own length
 * @param blocks each symbol's block in reading order, with {@link TileTree#UNKNOWN} where the data says nothing
 * @param shows the kind of cell that each symbol shows as
 * @param depth the least at which the grid covers the data
 */
public record Draft(@Nullable Shape factors, int[][] blocks, int[] shows, Shape seedShape, int[] seed, int depth) {
    static Draft fromFirstSymbol(@Nullable Shape factors, int[][] blocks, int[] shows, int depth) {
        return new Draft(factors, blocks, shows, Shape.CELL, new int[] {0}, depth);
    }

    public int symbols() {
        return blocks.length;
    }

    /** Returns whether two symbols show alike. */
    public boolean hidesSymbols() {
        BitSet kinds = new BitSet();
        for (int kind : shows) {
            kinds.set(kind - TileTree.UNKNOWN);
        }
        return kinds.cardinality() < symbols();
    }

    public Shape shapeOf(int symbol) {
        return factors == null ? new Shape(1, 1, blocks[symbol].length) : factors;
    }

    public int blockCells() {
        int cells = 0;
        for (int[] block : blocks) {
            cells += block.length;
        }
        return cells;
    }

    boolean isComplete() {
        return isKnown(shows) && Arrays.stream(blocks).allMatch(Draft::isKnown);
    }

    private static boolean isKnown(int[] block) {
        return Arrays.stream(block).allMatch(symbol -> symbol != TileTree.UNKNOWN);
    }

    Draft withCell(int symbol, int cell, int child) {
        int[][] changed = blocks.clone();
        changed[symbol] = blocks[symbol].clone();
        changed[symbol][cell] = child;
        return new Draft(factors, changed, shows, seedShape, seed, depth);
    }

    /** Returns the kinds at the start of the word that symbol 0 grows into and starts. It ends early where the rule is open. */
    byte[] limitWord(int length) {
        byte[] word = new byte[length];
        int write = 0;
        boolean open = false;
        for (int read = 0; write < length && !open; read++) {
            int[] block = blocks[word[read] & 0xFF];
            for (int cell = 0; cell < block.length && write < length && !open; cell++) {
                open = block[cell] == TileTree.UNKNOWN;
                word[write] = (byte) block[cell];
                write += open ? 0 : 1;
            }
        }
        for (int cell = 0; cell < write; cell++) {
            word[cell] = (byte) shows[word[cell] & 0xFF];
        }
        return write == length ? word : Arrays.copyOf(word, write);
    }

    /** Returns the symbols that grow from some others, those included. */
    public BitSet reachedFrom(int... symbols) {
        BitSet reached = new BitSet();
        IntList queue = new IntList();
        for (int next = -1; next < queue.size(); next++) {
            for (int symbol : next < 0 ? symbols : blocks[queue.get(next)]) {
                if (symbol != TileTree.UNKNOWN && !reached.get(symbol)) {
                    reached.set(symbol);
                    queue.add(symbol);
                }
            }
        }
        return reached;
    }

    /** Replaces the seed by its blocks for as long as its symbols never come back, which saves those symbols. */
    Draft withSpentSymbolsInSeed(Shape data) {
        if (factors == null || depth < 2) {
            return this;
        }
        Shape shape = TileTree.tileCounts(data, factors, depth - 1);
        int[] grown = new int[shape.cells()];
        for (int cell = 0; cell < grown.length; cell++) {
            int parent = 0;
            int place = 0;
            for (int axis = 0; axis < Shape.AXES; axis++) {
                parent += shape.coordinate(cell, axis) / factors.along(axis) * seedShape.stride(axis);
                place += shape.coordinate(cell, axis) % factors.along(axis) * factors.stride(axis);
            }
            grown[cell] = blocks[seed[parent]][place];
        }
        BitSet kept = reachedFrom(grown);
        if (Arrays.stream(seed).allMatch(kept::get)) {
            return this;
        }
        int[] old = kept.stream().toArray();
        int[][] keptBlocks = new int[old.length][];
        Arrays.setAll(keptBlocks, symbol -> renumbered(blocks[old[symbol]], old));
        int[] keptShows = Arrays.stream(old).map(symbol -> shows[symbol]).toArray();
        return new Draft(factors, keptBlocks, keptShows, shape, renumbered(grown, old), depth - 1)
                .withSpentSymbolsInSeed(data);
    }

    /**
     * Where swapping the symbols is a symmetry of a rule, no single grid tells whether each step also swaps them. Returns the
     * version that keeps the centre of each block, as the squiral is always written, if there is one.
     */
    Draft keepingCentre() {
        if (factors == null || factors.axes() == 1 || factors.cells() % 2 == 0 || hidesSymbols()) {
            return this;
        }
        int[] centres =
                Arrays.stream(blocks).mapToInt(block -> block[block.length / 2]).toArray();
        int[][] kept = new int[symbols()][];
        for (int symbol = 0; symbol < kept.length; symbol++) {
            if (kept[centres[symbol]] != null
                    || !Arrays.equals(blocks[centres[symbol]], mapped(blocks[symbol], centres))) {
                return this;
            }
            kept[centres[symbol]] = blocks[symbol];
        }
        int[] swapped = seed;
        for (int step = 0; step < depth; step++) {
            swapped = mapped(swapped, centres);
        }
        return new Draft(factors, kept, shows, seedShape, swapped, depth);
    }

    private static int[] mapped(int[] symbols, int[] map) {
        return Arrays.stream(symbols).map(symbol -> map[symbol]).toArray();
    }

    private static int[] renumbered(int[] symbols, int[] kept) {
        return Arrays.stream(symbols)
                .map(symbol -> symbol == TileTree.UNKNOWN ? symbol : Arrays.binarySearch(kept, symbol))
                .toArray();
    }
}
