package org.fracgrid.internal.show;

import java.io.InputStream;
import java.math.BigInteger;
import java.util.Objects;
import org.fracgrid.internal.base.Shape;
import org.fracgrid.internal.rule.Block;
import org.fracgrid.internal.rule.Region;
import org.fracgrid.internal.rule.Rule;
import org.fracgrid.internal.rule.Tiles;
import org.fracgrid.model.Limit;

/** A window's cells in reading order, a byte each, assembled by copying rows of ready tiles. */
public final class CellStream extends InputStream {
    // All tiles together should stay in a core's cache.
    private static final long TILE_BYTES = 1_200_000;
    private static final int TILES_AT_ONCE = 1 << 14;

    private final Cover cover;
    private final int tileLevel;
    private final Shape tile;
    private final byte[][] tiles;
    private final long[] size = new long[Shape.AXES];
    private final int[] offset = new int[Shape.AXES];
    private long layer;
    private long row;
    private long column;

    /** Each cell reads as the value given for its symbol. */
    public CellStream(Rule rule, long depth, Region region, byte[] values) {
        double cells = 1;
        for (int axis = 0; axis < Shape.AXES; axis++) {
            size[axis] =
                    region.size()[axis].min(BigInteger.valueOf(Long.MAX_VALUE)).longValue();
            Limit.WINDOW_SIDE.check(size[axis], "the window");
            cells *= (double) size[axis];
        }
        cover = new Cover(rule, depth, region);
        int level = 0;
        double affordable = Math.min(TILE_BYTES, cells / 4) / rule.symbolCount();
        while (level < cover.topLevel() && Math.pow(rule.factors().cells(), level + 1) <= affordable) {
            level++;
        }
        tileLevel = level;
        Block[] built = Tiles.of(rule, level, values);
        tile = built[0].shape();
        tiles = new byte[built.length][];
        for (int symbol = 0; symbol < built.length; symbol++) {
            tiles[symbol] = built[symbol].cells();
        }
        for (int axis = 0; axis < Shape.AXES; axis++) {
            offset[axis] = cover.offsetInTile(axis, level);
        }
    }

    @Override
    public int read() {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    /** Fills the range completely unless the window ends first. */
    @Override
    public int read(byte[] buffer, int start, int length) {
        Objects.checkFromIndexSize(start, length, buffer.length);
        int done = 0;
        while (done < length && layer < size[0]) {
            done += readInRow(buffer, start + done, length - done);
        }
        return done == 0 && length > 0 ? -1 : done;
    }

    private int readInRow(byte[] buffer, int start, int length) {
        int width = tile.columns();
        long z = layer + offset[0];
        long y = row + offset[1];
        long x = column + offset[2];
        long rowTiles = (offset[2] + size[2] - 1) / width + 1;
        long firstTile = x / width / TILES_AT_ONCE * TILES_AT_ONCE;
        int tileCount = (int) Math.min(TILES_AT_ONCE, rowTiles - firstTile);
        byte[] symbols = cover.row(tileLevel, z / tile.layers(), y / tile.rows(), firstTile, tileCount);
        int count = (int) Math.min(Math.min(length, size[2] - column), (firstTile + tileCount) * width - x);
        int tileRow = tile.index((int) (z % tile.layers()), (int) (y % tile.rows()), 0);
        int next = (int) (x / width - firstTile);
        if (width == 1) {
            for (int done = 0; done < count; done++) {
                buffer[start + done] = tiles[symbols[next + done] & 0xFF][tileRow];
            }
        } else {
            for (int done = 0, phase = (int) (x % width); done < count; phase = 0) {
                int piece = Math.min(width - phase, count - done);
                System.arraycopy(tiles[symbols[next++] & 0xFF], tileRow + phase, buffer, start + done, piece);
                done += piece;
            }
        }
        advance(count);
        return count;
    }

    private void advance(int count) {
        column += count;
        if (column == size[2]) {
            column = 0;
            if (++row == size[1]) {
                row = 0;
                layer++;
            }
        }
    }
}
