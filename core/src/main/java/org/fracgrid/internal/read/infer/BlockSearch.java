package org.fracgrid.internal.read.infer;

import static org.fracgrid.internal.read.infer.TileTree.UNKNOWN;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Searches for the uniform rule with the fewest symbols whose symbol 0 grows into a top tile. */
final class BlockSearch {
    private static final long STEPS_PER_SEARCH = 15_000_000;
    private static final int MOST_SYMBOLS_SEARCHED_FULLY = 24;
    private static final int STEPS_PER_CHOICE = 100;
    private static final int STEPS_PER_TILE = 15;
    private static final int BOUNDS_GIVEN_UP = 2;
    private static final int TRAIL_ENTRY = 4;

    private final TileTree tree;
    private final int top;
    private final boolean keepsCorner;
    private final Effort effort;
    private final int blockCells;
    private final int[] completeTiles;

    private int bound;
    private int symbols;
    /** By symbol and height. */
    private int[][] tiles = {};

    private int[][] blocks = {};
    /** By height: the data's complete tiles, plus the symbols whose complete tile another has too. */
    private int[] symbolsNeeded = {};
    /** Symbol, height, former tile and added need, for each change to {@link #tiles}. */
    private int[] trail = new int[64];

    private int trailSize;
    private long agreeingCells;
    private boolean gaveUp;

    /** A cell of a block, with the symbols left to try in it, the best last. */
    private static final class Choice {
        final int place;
        final int trailSize;
        final int symbols;
        final long[] options;
        int left;

        Choice(int place, int trailSize, int symbols, long[] options) {
            this.place = place;
            this.trailSize = trailSize;
            this.symbols = symbols;
            this.options = options;
            left = options.length;
        }
    }

    BlockSearch(TileTree tree, int top, boolean keepsCorner, Effort effort) {
        this.tree = tree;
        this.top = top;
        this.keepsCorner = keepsCorner;
        this.effort = effort;
        blockCells = tree.factors().cells();
        completeTiles = tree.completeTilesIn(top);
    }

    /** The count of tiles is usually the answer. If not, a greedy pass bounds it from above, and full searches rise towards that. */
    @Nullable
    Draft smallest(int mostSymbols) {
        int least = 1;
        for (int count : completeTiles) {
            least = Math.max(least, count);
        }
        Draft best = least > mostSymbols ? null : search(least, true);
        if (best != null || least >= mostSymbols) {
            return best;
        }
        int givenUp = gaveUp ? 1 : 0;
        best = search(mostSymbols, false);
        int most = Math.min(best == null ? mostSymbols : best.symbols() - 1, MOST_SYMBOLS_SEARCHED_FULLY);
        for (int allowed = least + 1; allowed <= most && givenUp < BOUNDS_GIVEN_UP; allowed++) {
            Draft found = search(allowed, true);
            if (found != null) {
                return found;
            }
            givenUp += gaveUp ? 1 : 0;
        }
        return best;
    }

    /** Returns whether a rule grows into the whole data. Any symbol may be the seed, since some differ only in a far corner. */
    boolean predicts(Draft draft) {
        return IntStream.range(0, keepsCorner ? 1 : draft.symbols()).anyMatch(seed -> growsIntoData(draft, seed));
    }

    boolean growsIntoData(Draft draft, int seed) {
        start(draft.symbols());
        symbols = draft.symbols();
        for (int symbol = 0; symbol < symbols; symbol++) {
            blocks[symbol] = draft.blocks()[symbol];
            tiles[symbol][0] = draft.shows()[symbol];
        }
        // What the rule leaves open must not be needed.
        return give(seed, tree.depth(), 0)
                && nextPlace(0) < 0
                && IntStream.range(0, symbols).allMatch(symbol -> tiles[symbol][0] == draft.shows()[symbol]);
    }

    private void start(int allowed) {
        effort.spend((long) allowed * blockCells);
        bound = allowed;
        symbols = 1;
        tiles = unknowns(allowed, tree.depth() + 1);
        blocks = unknowns(allowed, blockCells);
        symbolsNeeded = completeTiles.clone();
        trailSize = 0;
        gaveUp = false;
    }

    private static int[][] unknowns(int rows, int length) {
        int[][] table = new int[rows][length];
        for (int[] row : table) {
            Arrays.fill(row, UNKNOWN);
        }
        return table;
    }

    /** Gives each rule with at most so many symbols that fits, until the steps run out. */
    void forEach(int allowed, Consumer<Draft> rules) {
        search(allowed, true, rule -> {
            rules.accept(rule);
            return false;
        });
    }

    private @Nullable Draft search(int allowed, boolean backtrack) {
        return search(allowed, backtrack, rule -> true);
    }

    private @Nullable Draft search(int allowed, boolean backtrack, Predicate<Draft> wanted) {
        start(allowed);
        if (!give(0, tree.depth(), top) || (keepsCorner && !put(0, 0))) {
            return null;
        }
        long withoutMistakes = (long) allowed * blockCells * (STEPS_PER_CHOICE + 2L * STEPS_PER_TILE * (allowed + 2));
        long end = effort.after(STEPS_PER_SEARCH + (backtrack ? withoutMistakes : STEPS_PER_SEARCH));
        Deque<Choice> choices = new ArrayDeque<>();
        for (int place = nextPlace(0); ; place = nextPlace(place)) {
            if (place >= 0) {
                choices.push(new Choice(place, trailSize, symbols, options(place)));
            } else {
                Draft draft = draft();
                if (wanted.test(draft) || choices.isEmpty()) {
                    return draft;
                }
            }
            while (backtrack && choices.size() > 1 && choices.getFirst().left == 0) {
                undo(choices.pop());
            }
            Choice choice = choices.getFirst();
            gaveUp = effort.isPast(end);
            if (choice.left == 0 || gaveUp) {
                return null;
            }
            undo(choice);
            place = choice.place;
            put(place, symbolOf(choice.options[--choice.left]));
        }
    }

    private Draft draft() {
        int[] shows = new int[symbols];
        Arrays.setAll(shows, symbol -> tiles[symbol][0]);
        int[][] copies = new int[symbols][];
        Arrays.setAll(copies, symbol -> blocks[symbol].clone());
        return Draft.fromFirstSymbol(tree.factors(), copies, shows, tree.depth());
    }

    /** Returns the next open cell of a block that the data says something about, going round from a place, or -1. */
    private int nextPlace(int from) {
        int places = symbols * blockCells;
        for (int step = 0; step < places; step++) {
            effort.spend(STEPS_PER_TILE);
            int place = (from + step) % places;
            int symbol = place / blockCells;
            int cell = place % blockCells;
            for (int height = tree.depth(); height > 0 && blocks[symbol][cell] == UNKNOWN; height--) {
                int tile = tiles[symbol][height];
                if (tile != UNKNOWN && tree.parts(height, tile)[cell] != UNKNOWN) {
                    return place;
                }
            }
        }
        return -1;
    }

    /** Lists the symbols that fit a place, sorted by how many cells speak for them. A new symbol ranks lowest. */
    private long[] options(int place) {
        Choice before = new Choice(place, trailSize, symbols, new long[0]);
        long[] options = new long[symbols + 1];
        int count = 0;
        effort.spend(STEPS_PER_CHOICE);
        for (int symbol = 0; symbol <= Math.min(symbols, bound - 1); symbol++) {
            agreeingCells = 0;
            if (put(place, symbol)) {
                options[count++] = (agreeingCells + 1) * Sample.MOST_KINDS - 1 - symbol;
            }
            undo(before);
        }
        Arrays.sort(options, 0, count);
        return Arrays.copyOf(options, count);
    }

    private static int symbolOf(long option) {
        return Sample.MOST_KINDS - 1 - (int) (option % Sample.MOST_KINDS);
    }

    private boolean put(int place, int child) {
        int symbol = place / blockCells;
        int cell = place % blockCells;
        blocks[symbol][cell] = child;
        symbols = Math.max(symbols, child + 1);
        for (int height = tree.depth(); height > 0; height--) {
            int tile = tiles[symbol][height];
            if (tile != UNKNOWN && !give(child, height - 1, tree.parts(height, tile)[cell])) {
                return false;
            }
        }
        return true;
    }

    /** Records that a symbol grows into a tile, with all that follows. Returns false if it cannot. */
    private boolean give(int symbol, int height, int tile) {
        effort.spend(STEPS_PER_TILE);
        int former = tiles[symbol][height];
        int both = tree.merge(height, former, tile);
        if (both == TileTree.CLASH) {
            return false;
        }
        agreeingCells += Math.min(tree.knownCells(height, former), tree.knownCells(height, tile));
        if (both == former) {
            return true;
        }
        change(symbol, height, both);
        if (symbolsNeeded[height] > bound) {
            return false;
        }
        for (int cell = 0; height > 0 && cell < blockCells; cell++) {
            int child = blocks[symbol][cell];
            if (child != UNKNOWN && !give(child, height - 1, tree.parts(height, both)[cell])) {
                return false;
            }
        }
        return true;
    }

    private void change(int symbol, int height, int tile) {
        int need = 0;
        for (int other = 0; other < symbols && need == 0; other++) {
            need = tiles[other][height] == tile && tree.isComplete(height, tile) ? 1 : 0;
        }
        effort.spend(symbols + blockCells);
        if (trailSize == trail.length) {
            trail = Arrays.copyOf(trail, 2 * trailSize);
        }
        trail[trailSize] = symbol;
        trail[trailSize + 1] = height;
        trail[trailSize + 2] = tiles[symbol][height];
        trail[trailSize + 3] = need;
        trailSize += TRAIL_ENTRY;
        tiles[symbol][height] = tile;
        symbolsNeeded[height] += need;
    }

    private void undo(Choice choice) {
        while (trailSize > choice.trailSize) {
            trailSize -= TRAIL_ENTRY;
            tiles[trail[trailSize]][trail[trailSize + 1]] = trail[trailSize + 2];
            symbolsNeeded[trail[trailSize + 1]] -= trail[trailSize + 3];
        }
        blocks[choice.place / blockCells][choice.place % blockCells] = UNKNOWN;
        symbols = choice.symbols;
    }
}
