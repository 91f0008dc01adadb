package org.fracgrid.internal.grid.sample;

import java.math.BigInteger;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.geometry.Axis;
import org.fracgrid.internal.grid.geometry.Ruler;
import org.fracgrid.internal.grid.rule.Outcomes;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.model.Budget;

/** Draws a sample of an uneven rule in one axis. A symbol's blocks hold the same symbols, so a tile's length is never random. */
final class WordDrawing implements Drawing {
    private static final int COLUMNS = 2;
    // A tile this long reaches past every wanted cell.
    private static final BigInteger FAR = BigInteger.ONE.shiftLeft(61);

    private final Dice dice;
    private final Rule rule;
    private final Axis axis;
    private final Ruler ruler;
    private final long sample;
    private final int[] byCode;
    private final Budget budget;
    // The wanted cells lie a step apart, from place 0 to the last.
    private long step;
    private long last;
    private Tiles above;
    private Tiles below;

    WordDrawing(Outcomes outcomes, long sample, int depth, int[] byCode, Budget budget) {
        dice = new Dice(outcomes);
        rule = outcomes.rule();
        axis = rule.geometry().axis(COLUMNS);
        ruler = axis.ruler(rule.geometry().levels(depth), budget);
        this.sample = sample;
        this.byCode = byCode;
        this.budget = budget;
        above = new Tiles(0);
        below = new Tiles(0);
    }

    @Override
    public void draw(BigInteger[] start, long[] step, Shape count, byte[] cells) {
        if (above.keys.length < count.columns()) {
            above = new Tiles(count.columns());
            below = new Tiles(count.columns());
        }
        this.step = step[COLUMNS];
        last = this.step * (count.columns() - 1);
        above.begin(ruler.levels(), start[COLUMNS]);
        above.addChildren(rule.seed().cells(), 0, rule.seed().cells().length, sample, 0);
        for (int level = ruler.levels(); level > 0; level--) {
            budget.requireWanted();
            below.begin(level - 1, above.before);
            for (int tile = 0; tile < above.size; tile++) {
                int symbol = above.symbols[tile];
                long key = above.keys[tile];
                short[] block = rule.block(level, symbol).cells();
                if (level <= rule.geometry().codingLevels()) {
                    below.addChildren(block, 0, block.length, key, above.starts[tile]);
                } else {
                    below.addChildren(dice.cells, dice.blockOf(symbol, key), block.length, key, above.starts[tile]);
                }
            }
            Tiles done = below;
            below = above;
            above = done;
        }
        for (int cell = 0; cell < above.size; cell++) {
            cells[cell] = (byte) byCode[rule.codeOf(above.symbols[cell])];
        }
    }

    /** The tiles of one level that hold a wanted cell. */
    private final class Tiles {
        private final int[] symbols;
        private final long[] keys;
        private final long[] starts;
        private final long[] lengthsByType = new long[axis.typeCount()];
        private int level;
        private int size;
        // How much of the first tile lies before place 0.
        private BigInteger before = BigInteger.ZERO;

        Tiles(int count) {
            symbols = new int[count];
            keys = new long[count];
            starts = new long[count];
        }

        void begin(int newLevel, BigInteger skipped) {
            level = newLevel;
            before = skipped;
            size = 0;
            for (int type = 0; type < lengthsByType.length; type++) {
                lengthsByType[type] = ruler.tileLength(level, type).min(FAR).longValue();
            }
        }

        void addChildren(short[] blocks, int from, int count, long key, long start) {
            long at = start;
            for (int place = 0; place < count && at <= last; place++) {
                int symbol = blocks[from + place];
                int type = level == 0 ? 0 : axis.typeOf(symbol);
                long length = lengthsByType[type];
                if (size == 0) {
                    BigInteger past = ruler.tileLength(level, type).subtract(before);
                    if (past.signum() <= 0) {
                        before = past.negate();
                        continue;
                    }
                    length = past.min(FAR).longValue();
                }
                if (length >= step || Math.floorMod(-at, step) < length) {
                    symbols[size] = symbol;
                    keys[size] = Dice.childKey(key, place);
                    starts[size++] = at;
                }
                at += length;
            }
        }
    }
}
