package org.fracgrid.internal.read.infer;

import java.util.Arrays;
import java.util.function.Consumer;
import org.fracgrid.model.Limit;
import org.jspecify.annotations.Nullable;

/**
 * Searches for a one-axis rule with blocks of any lengths whose limit word starts with the data. That word is its own image, so
 * it is read at one place and written further on; a block is guessed when its symbol is first read.
 */
final class MorphismSearch {
    private static final int MOST_BLOCK_CELLS = 48;
    private static final long STEPS_PER_BOUND = 40_000_000;
    private static final int STEPS_PER_GUESS = 15;
    private static final int STEPS_PER_CELL = 3;

    private final Sample sample;
    private final int length;
    private final Effort effort;
    private final byte[] word;
    /** Where each symbol's block was first written in the word. */
    private final int[] starts = new int[MOST_BLOCK_CELLS];
    /** 0 until the block is guessed. */
    private final int[] lengths = new int[MOST_BLOCK_CELLS];

    private final int[] shows = new int[MOST_BLOCK_CELLS];
    private int symbols;
    private int allowed;
    private long end;
    private @Nullable Consumer<Draft> everyRule;

    /** Looks at the first {@code length} cells only. */
    MorphismSearch(Sample sample, int length, Effort effort) {
        this.sample = sample;
        this.length = length;
        this.effort = effort;
        word = new byte[length];
    }

    /** Returns the rule with the shortest blocks that has at most this many symbols. */
    @Nullable
    Draft shortest(int mostSymbols) {
        allowed = mostSymbols;
        end = effort.after(STEPS_PER_BOUND);
        for (int spare = 1; allowed + spare <= MOST_BLOCK_CELLS && !effort.isPast(end); spare++) {
            if (search(spare)) {
                return draft();
            }
        }
        return null;
    }

    /** Gives each rule that fits and is no larger than one that was found, until the steps run out. */
    void forEachAsSmall(Draft found, Consumer<Draft> rules) {
        allowed = found.symbols();
        end = effort.after(STEPS_PER_BOUND);
        everyRule = rules;
        search(found.blockCells() - found.symbols());
    }

    private boolean search(int spare) {
        Arrays.fill(lengths, 0);
        symbols = 1;
        shows[0] = sample.at(0);
        starts[0] = 0;
        return extend(0, 1, spare);
    }

    /** Adds each possible cell to the block of the symbol being read. {@code spare} limits the cells past each block's first. */
    private boolean extend(int read, int write, int spare) {
        int symbol = word[read];
        int left = write > starts[symbol] ? spare - 1 : spare;
        effort.spend(STEPS_PER_GUESS);
        if (left < 0 || write == length || effort.isPast(end)) {
            return false;
        }
        int known = symbols;
        for (int next = 0; next <= Math.min(known, allowed - 1); next++) {
            if (next == known) {
                shows[symbols++] = sample.at(write);
            }
            if (shows[next] == sample.at(write)) {
                word[write] = (byte) next;
                lengths[symbol] = write + 1 - starts[symbol];
                if (copyBlocks(read + 1, write + 1, left) || extend(read, write + 1, left)) {
                    return true;
                }
            }
        }
        symbols = known;
        lengths[symbol] = 0;
        return false;
    }

    /** Writes known blocks until the data ends or disagrees, or a block has to be guessed. */
    private boolean copyBlocks(int firstRead, int firstWrite, int spare) {
        int write = firstWrite;
        for (int read = firstRead; write < length; read++) {
            int symbol = word[read];
            if (lengths[symbol] == 0) {
                starts[symbol] = write;
                return extend(read, write, spare);
            }
            effort.spend((long) STEPS_PER_CELL * lengths[symbol]);
            for (int cell = 0; cell < lengths[symbol] && write < length; cell++, write++) {
                word[write] = word[starts[symbol] + cell];
                if (shows[word[write]] != sample.at(write)) {
                    return false;
                }
            }
        }
        if (everyRule != null) {
            everyRule.accept(Draft.fromFirstSymbol(null, blocks(), Arrays.copyOf(shows, symbols), 0));
        }
        return everyRule == null && Arrays.stream(lengths, 0, symbols).allMatch(cells -> cells > 0);
    }

    /** A block that the data has not yet asked for is one open cell. */
    private int[][] blocks() {
        int[][] blocks = new int[symbols][];
        for (int symbol = 0; symbol < symbols; symbol++) {
            int start = starts[symbol];
            blocks[symbol] = new int[Math.max(1, lengths[symbol])];
            boolean open = lengths[symbol] == 0;
            Arrays.setAll(blocks[symbol], cell -> open ? TileTree.UNKNOWN : word[start + cell]);
        }
        return blocks;
    }

    private @Nullable Draft draft() {
        // The grid at one depth is a start of the word, and its image is the grid at the next.
        int depth = 1;
        for (int read = 1, size = lengths[0], grown = size; size < length; size = grown, depth++) {
            while (read < size && grown < length) {
                grown += lengths[word[read++]];
            }
        }
        return depth > Limit.WALK_DEPTH.max()
                ? null
                : Draft.fromFirstSymbol(null, blocks(), Arrays.copyOf(shows, symbols), depth);
    }

    /** Returns whether a rule's limit word starts with the whole data. */
    static boolean predicts(Draft draft, Sample sample) {
        return Arrays.equals(draft.limitWord(sample.cells().length), sample.cells());
    }
}
