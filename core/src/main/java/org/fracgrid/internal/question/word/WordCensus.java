package org.fracgrid.internal.question.word;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.fracgrid.internal.exact.base.SuffixAutomaton;
import org.fracgrid.internal.exact.base.TupleTable;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.rule.Rule;
import org.jspecify.annotations.Nullable;

/**
 * The number of distinct patches of a one-axis rule at every size up to a bound, from one suffix automaton.
 *
 * <p>A patch that is in no child of a tile crosses from one child into the next. So a tile is added as its children one after
 * another, each after the state in which the one before ended, and of a long child only as much as a patch can reach.
 */
public final class WordCensus {
    private static final int STEPS_PER_CELL = 80;
    private static final int STEPS_PER_STATE = 6;
    private static final int COPIED_PER_STEP = 4;
    // A count costs a pass over all states, so the levels grow by this share between counts.
    private static final int LEVELS_PER_COUNT = 8;

    private final Rule rule;
    private final int bound;
    private final int codingLevels;
    private final Meter meter;
    private final SuffixAutomaton automaton = new SuffixAutomaton();
    // Long tiles come to start and end alike from some level on. These two tables keep them from being added again.
    private final TupleTable longStarts = new TupleTable();
    private final TupleTable joins = new TupleTable();
    private final int[] values;
    private @Nullable Tile[] tiles;
    private int level;

    /**
     * A tile that has been added.
     *
     * @param start its first cells, as many as the bound allows
     * @param longStart the number of those among the long starts, or -1 if they are the whole tile and fewer
     * @param end a state whose longest word ends as the tile does, as far back as a patch can reach
     */
    private record Tile(int[] start, int longStart, int end) {}

    private WordCensus(Rule rule, int bound, boolean coded, Meter meter) {
        this.rule = rule;
        this.bound = meter.arrayLength(bound + 2.0, Long.BYTES) - 2;
        this.meter = meter;
        codingLevels = coded ? rule.geometry().codingLevels() : 0;
        values = coded
                ? rule.codeNumbers()
                : IntStream.range(0, rule.symbolCount()).toArray();
        tiles = new Tile[rule.symbolCount()];
    }

    /** Returns the number of patches by size, from 0 to a bound, at one depth. */
    public static long[] at(Rule rule, int depth, int bound, Meter meter) {
        List<BitSet> present = new ArrayList<>();
        BitSet symbols = new BitSet();
        addSymbols(rule.seed(), symbols);
        for (int level = rule.geometry().levels(depth); level > 0; level--) {
            present.add(symbols);
            BitSet children = new BitSet();
            for (int symbol = symbols.nextSetBit(0); symbol >= 0; symbol = symbols.nextSetBit(symbol + 1)) {
                meter.spend(rule.block(level, symbol).cells().length);
                addSymbols(rule.block(level, symbol), children);
            }
            symbols = children;
        }
        WordCensus census = new WordCensus(rule, bound, true, meter);
        for (int i = present.size() - 1; i >= 0; i--) {
            census.grow(present.get(i));
        }
        census.add(rule.seed());
        return census.counts();
    }

    private static void addSymbols(Cells block, BitSet symbols) {
        for (int symbol : block.cells()) {
            symbols.set(symbol);
        }
    }

    /**
     * Returns the same for all depths together. A patch lies within what a patch of the level before grew into, so a level that
     * brings no new patch is the last that matters. That holds only before the coding, which may hide what is new.
     */
    public static long[] atAnyDepth(Rule rule, int bound, Meter meter) {
        BitSet reachable = rule.reachable();
        WordCensus census = new WordCensus(rule, bound, false, meter);
        long[] counts = {};
        for (long[] before = {0}; !Arrays.equals(counts, before); ) {
            before = counts;
            census.growTo(census.level + 1 + census.level / LEVELS_PER_COUNT, reachable);
            counts = census.counts();
        }
        if (rule.geometry().codingLevels() == 0
                && reachable.stream().map(rule::codeOf).distinct().count() == reachable.cardinality()) {
            return counts;
        }
        int levels = census.level + rule.geometry().codingLevels();
        meter.hold(-census.bytes());
        census = new WordCensus(rule, bound, true, meter);
        census.growTo(levels, reachable);
        return census.counts();
    }

    /** Adds the grids below a level, and the tiles of some symbols up to it. */
    private void growTo(int last, BitSet symbols) {
        while (level < last) {
            if (level >= codingLevels) {
                add(rule.seed());
            }
            grow(symbols);
        }
        add(rule.seed());
    }

    private void grow(BitSet symbols) {
        @Nullable Tile[] larger = new Tile[tiles.length];
        for (int symbol = symbols.nextSetBit(0); symbol >= 0; symbol = symbols.nextSetBit(symbol + 1)) {
            larger[symbol] = add(rule.block(level < codingLevels ? 1 : Rule.GROWTH, symbol));
        }
        tiles = larger;
        level++;
    }

    private Tile add(Cells block) {
        int end = tile(block.at(0)).end;
        meter.spend((long) STEPS_PER_CELL * block.cells().length);
        for (int place = 1; place < block.cells().length; place++) {
            Tile next = tile(block.at(place));
            if (next.longStart < 0) {
                end = extend(end, next.start);
                continue;
            }
            int known = joins.size();
            if (meter.intern(joins, new int[] {end, next.longStart}) == known) {
                extend(end, next.start);
            }
            end = next.end;
        }
        Tile first = tile(block.at(0));
        return first.longStart >= 0 ? new Tile(first.start, first.longStart, end) : tileOf(startOf(block), end);
    }

    private int[] startOf(Cells block) {
        long length = 0;
        for (int symbol : block.cells()) {
            length += tile(symbol).start.length;
        }
        int[] start = new int[(int) Math.min(length, bound)];
        meter.spend(start.length / COPIED_PER_STEP);
        meter.expectBytes(2.0 * Integer.BYTES * start.length * rule.blockCount());
        for (int place = 0, filled = 0; filled < start.length; place++) {
            int[] child = tile(block.at(place)).start;
            int copied = Math.min(child.length, start.length - filled);
            System.arraycopy(child, 0, start, filled, copied);
            filled += copied;
        }
        return start;
    }

    private Tile tileOf(int[] start, int end) {
        return new Tile(start, start.length < bound ? -1 : meter.intern(longStarts, start), end);
    }

    /** A single cell is added only when a tile first uses it. */
    private Tile tile(int symbol) {
        Tile tile = tiles[symbol];
        if (tile == null) {
            int[] cell = {values[symbol]};
            tile = tileOf(cell, extend(SuffixAutomaton.START, cell));
            tiles[symbol] = tile;
        }
        return tile;
    }

    private int extend(int from, int[] cells) {
        meter.spend((long) STEPS_PER_CELL * cells.length);
        meter.expectBytes((double) SuffixAutomaton.BYTES_PER_LETTER * cells.length);
        double before = bytes();
        int state = from;
        for (int cell : cells) {
            state = automaton.extend(state, cell);
        }
        meter.hold(bytes() - before);
        return state;
    }

    private double bytes() {
        // A letter makes at most two states.
        return SuffixAutomaton.BYTES_PER_LETTER / 2.0 * automaton.states();
    }

    /** Each state stands for one word of each length in its range. */
    private long[] counts() {
        meter.spend((long) STEPS_PER_STATE * automaton.states() + bound);
        long[] counts = new long[bound + 2];
        for (int state = 0; state < automaton.states(); state++) {
            if (automaton.shortest(state) <= bound) {
                counts[automaton.shortest(state)]++;
                counts[Math.min(automaton.longest(state), bound) + 1]--;
            }
        }
        for (int length = 1; length < counts.length; length++) {
            counts[length] += counts[length - 1];
        }
        return Arrays.copyOf(counts, bound + 1);
    }
}
