package org.fracgrid.internal.grid.show;

import java.math.BigInteger;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Region;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.grid.tile.Cover;
import org.fracgrid.internal.grid.tile.Cuts;
import org.fracgrid.internal.grid.tile.Tiles;
import org.fracgrid.model.Budget;
import org.fracgrid.model.Limit;

/** A window's cells in reading order, a byte each, assembled by copying rows of ready tiles. */
public final class CellStream extends ByteSource {
    // All tiles together should stay in a core's cache.
    private static final long TILE_BYTES = 1_200_000;
    private static final int TILES_AT_ONCE = 1 << 14;
    private static final int CELLS_BETWEEN_CHECKPOINTS = 1 << 20;

    private final Budget budget;
    private final Cover cover;
    private final byte[][] tiles;
    private final Shape[] shapes;
    private final long[] size = new long[Shape.AXES];
    private final int[] firstOffset = new int[Shape.AXES];
    // The next cell, in the window and in its tile.
    private final long[] position = new long[Shape.AXES];
    private final int[] offset = new int[Shape.AXES];
    // Tiles of the present row. If they are all of it, the other rows of cells in them use them again.
    private final short[] symbols;
    private int symbolCount;
    private int nextSymbol;
    private boolean wholeRow;
    private long untilCheckpoint;

    /** Each cell reads as the value given for its symbol. The budget's listener hears nothing, since the reader knows more. */
    public CellStream(Rule rule, long depth, Region region, int[] values, Budget budget) {
        this.budget = budget;
        double cells = 1;
        for (int axis = 0; axis < Shape.AXES; axis++) {
            size[axis] =
                    region.size()[axis].min(BigInteger.valueOf(Long.MAX_VALUE)).longValue();
            Limit.WINDOW_SIDE.check(size[axis], "the window");
            cells *= (double) size[axis];
        }
        Cuts cuts = new Cuts(rule, depth, region, budget);
        int level = Tiles.highestWithin(rule, cuts.top(), Math.min(TILE_BYTES, cells / 4));
        Cells[] built = Tiles.of(rule, level, values);
        tiles = new byte[built.length][];
        shapes = new Shape[built.length];
        for (int symbol = 0; symbol < built.length; symbol++) {
            shapes[symbol] = built[symbol].shape();
            tiles[symbol] = toBytes(built[symbol].cells());
        }
        for (int axis = 0; axis < Shape.AXES; axis++) {
            firstOffset[axis] = cuts.offsetInTile(axis, level).intValueExact();
            offset[axis] = firstOffset[axis];
        }
        symbols = new short[(int) Math.min(TILES_AT_ONCE, size[2] + 1)];
        cover = new Cover(cuts, level);
        startRow();
    }

    private static byte[] toBytes(short[] cells) {
        byte[] bytes = new byte[cells.length];
        for (int cell = 0; cell < cells.length; cell++) {
            bytes[cell] = (byte) cells[cell];
        }
        return bytes;
    }

    @Override
    protected int fill(byte[] buffer, int start, int length) {
        int done = 0;
        while (done < length && position[0] < size[0]) {
            if (untilCheckpoint <= 0) {
                budget.requireWanted();
                untilCheckpoint = CELLS_BETWEEN_CHECKPOINTS;
            }
            int count = (int) Math.min(Math.min(length - done, untilCheckpoint), size[2] - position[2]);
            copy(buffer, start + done, count);
            done += count;
            untilCheckpoint -= count;
            position[2] += count;
            if (position[2] == size[2]) {
                endRow();
            }
        }
        return done;
    }

    private void copy(byte[] buffer, int start, int count) {
        int line = offset[0] * shapes[symbols[0]].rows() + offset[1];
        int column = offset[2];
        int next = nextSymbol;
        for (int at = start, end = start + count; at < end; ) {
            if (next == symbolCount) {
                symbolCount = cover.read(symbols);
                next = 0;
            }
            int symbol = symbols[next];
            int width = shapes[symbol].columns();
            int piece = Math.min(width - column, end - at);
            if (piece == 1) {
                buffer[at] = tiles[symbol][line * width + column];
            } else {
                System.arraycopy(tiles[symbol], line * width + column, buffer, at, piece);
            }
            at += piece;
            column += piece;
            if (column == width) {
                column = 0;
                next++;
            }
        }
        offset[2] = column;
        nextSymbol = next;
    }

    private void endRow() {
        Shape tile = shapes[symbols[0]];
        position[2] = 0;
        offset[2] = firstOffset[2];
        nextSymbol = 0;
        if (++position[1] == size[1]) {
            position[1] = 0;
            offset[1] = firstOffset[1];
            cover.nextRow();
            if (++position[0] < size[0] && ++offset[0] == tile.layers()) {
                offset[0] = 0;
                cover.nextLayer();
            }
            startRow();
        } else if (++offset[1] == tile.rows()) {
            offset[1] = 0;
            cover.nextRow();
            startRow();
        } else if (!wholeRow) {
            cover.rewind();
            startRow();
        }
    }

    private void startRow() {
        symbolCount = cover.read(symbols);
        wholeRow = symbolCount < symbols.length;
    }
}
