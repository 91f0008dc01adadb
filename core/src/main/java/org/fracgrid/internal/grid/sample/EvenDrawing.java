package org.fracgrid.internal.grid.sample;

import java.math.BigInteger;
import java.util.Arrays;
import org.fracgrid.internal.exact.base.Digits;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Choice;
import org.fracgrid.internal.grid.rule.Outcomes;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.model.Budget;

/** Draws a sample of a uniform rule. The tiles of one level that hold a wanted cell are a box, so each axis is laid out alone. */
final class EvenDrawing implements Drawing {
    /** In place of a block: the tile is all background, whatever is drawn below it. */
    private static final int BLANK = -1;

    private final Dice dice;
    private final Cells seed;
    private final Shape block;
    private final long sample;
    private final int depth;
    private final Budget budget;
    private final byte[] bySymbol;
    private final boolean[] blank;
    private final byte background;
    // These tables serve box after box, since garbage would grow the heap. The first is by axis and level.
    private final Slices[][] slices;
    private long[] gaps = {};
    private Tiles above = new Tiles(0);
    private Tiles below = new Tiles(0);

    /** For each tile of one level: its key, and where its block starts. */
    private record Tiles(long[] keys, int[] blocks) {
        Tiles(int count) {
            this(new long[count], new int[count]);
        }
    }

    /** For each wanted slice of one level along an axis: which of the level above holds it, and its place in that. */
    private static final class Slices {
        private int[] parents = {};
        private int[] digits = {};
        private int count;

        void resize(int wanted) {
            count = wanted;
            if (digits.length < wanted) {
                parents = new int[wanted];
                digits = new int[wanted];
            }
        }
    }

    EvenDrawing(Outcomes outcomes, long sample, int depth, int[] byCode, Budget budget) {
        Rule rule = outcomes.rule();
        dice = new Dice(outcomes);
        seed = rule.seed();
        block = rule.block(0).shape();
        this.sample = sample;
        this.depth = depth;
        this.budget = budget;
        slices = new Slices[Shape.AXES][depth + 1];
        for (Slices[] levels : slices) {
            for (int level = 0; level <= depth; level++) {
                levels[level] = new Slices();
            }
        }
        int empty = rule.codes().background();
        background = empty < 0 ? 0 : (byte) byCode[empty];
        bySymbol = new byte[rule.blockCount()];
        blank = new boolean[bySymbol.length];
        for (int symbol = 0; symbol < blank.length; symbol++) {
            bySymbol[symbol] = (byte) byCode[rule.codeOf(symbol)];
            blank[symbol] = rule.codeOf(symbol) == empty;
        }
        for (boolean changed = true; changed; ) {
            changed = false;
            for (int symbol = blank.length - 1; symbol >= 0; symbol--) {
                if (blank[symbol] && !hasOnlyBlankChildren(outcomes, symbol)) {
                    blank[symbol] = false;
                    changed = true;
                }
            }
        }
    }

    private boolean hasOnlyBlankChildren(Outcomes outcomes, int symbol) {
        for (Choice choice : outcomes.choices(symbol)) {
            for (int child : choice.block().cells()) {
                if (!blank[child]) {
                    return false;
                }
            }
        }
        return true;
    }

    @Override
    public void draw(BigInteger[] start, long[] step, Shape count, byte[] cells) {
        Slices[] layers = layOut(0, start[0], step[0], count.layers());
        Slices[] rows = layOut(1, start[1], step[1], count.rows());
        Slices[] columns = layOut(2, start[2], step[2], count.columns());
        for (int level = depth; level >= 0; level--) {
            budget.requireWanted();
            int width = columns[level].count;
            int tiles = layers[level].count * rows[level].count * width;
            if (level > 0 && below.keys.length < tiles) {
                below = new Tiles(tiles);
            }
            for (int row = 0; row < tiles / width; row++) {
                int z = row / rows[level].count;
                int y = row % rows[level].count;
                int place = (level == depth ? seed.shape() : block)
                        .index(layers[level].digits[z], rows[level].digits[y], 0);
                if (level == depth) {
                    seedRow(place, columns[level], row * width, cells);
                    continue;
                }
                int parent = (layers[level].parents[z] * rows[level + 1].count + rows[level].parents[y])
                        * columns[level + 1].count;
                if (level > 0) {
                    tileRow(parent, place, columns[level], row * width);
                } else {
                    cellRow(parent, place, columns[level], row * width, cells);
                }
            }
            Tiles done = below;
            below = above;
            above = done;
        }
    }

    /** The seed is no new block, so all its cells stay. */
    private void seedRow(int firstPlace, Slices columns, int at, byte[] cells) {
        for (int x = 0; x < columns.count; x++) {
            int place = firstPlace + columns.digits[x];
            if (depth == 0) {
                cells[at + x] = bySymbol[seed.at(place)];
            } else {
                put(at + x, seed.at(place), Dice.childKey(sample, place));
            }
        }
    }

    private void tileRow(int firstParent, int firstPlace, Slices columns, int at) {
        for (int x = 0; x < columns.count; x++) {
            int parent = firstParent + columns.parents[x];
            if (above.blocks[parent] == BLANK) {
                below.blocks[at + x] = BLANK;
            } else {
                int place = firstPlace + columns.digits[x];
                long key = Dice.childKey(above.keys[parent], place);
                put(at + x, dice.kept(dice.cells[above.blocks[parent] + place], key), key);
            }
        }
    }

    private void put(int tile, int symbol, long key) {
        below.keys[tile] = key;
        below.blocks[tile] = blank[symbol] ? BLANK : dice.blockOf(symbol, key);
    }

    private void cellRow(int firstParent, int firstPlace, Slices columns, int at, byte[] cells) {
        int[] blocks = above.blocks;
        long[] keys = above.keys;
        int[] parents = columns.parents;
        int[] digits = columns.digits;
        for (int x = 0, count = columns.count; x < count; x++) {
            int parent = firstParent + parents[x];
            int place = firstPlace + digits[x];
            cells[at + x] = blocks[parent] == BLANK
                    ? background
                    : bySymbol[dice.kept(dice.cells[blocks[parent] + place], Dice.childKey(keys[parent], place))];
        }
    }

    /** Lays out an axis for each level. It adds the gaps between slices to the first one's digits, so no number is long. */
    private Slices[] layOut(int axis, BigInteger start, long step, int count) {
        int factor = block.along(axis);
        int[] first = factor == 1 ? new int[depth + 1] : Digits.split(start, factor, depth);
        gaps = gaps.length < count ? new long[count] : gaps;
        Arrays.fill(gaps, 1, count, step);
        for (int level = 0, wanted = count; level <= depth; level++) {
            int base = level == depth ? seed.shape().along(axis) : factor;
            Slices own = slices[axis][level];
            own.resize(wanted);
            long digit = first[level];
            int parent = 0;
            for (int slice = 0; slice < wanted; slice++) {
                digit += gaps[slice];
                if (digit >= base) {
                    long carry = digit < 2L * base ? 1 : digit / base;
                    digit -= carry * base;
                    gaps[++parent] = carry;
                }
                own.parents[slice] = parent;
                own.digits[slice] = (int) digit;
            }
            wanted = parent + 1;
        }
        return slices[axis];
    }
}
