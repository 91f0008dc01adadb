package org.fracgrid.formats.internal.raster;

import java.util.function.IntSupplier;
import org.fracgrid.formats.internal.job.Plane;
import org.fracgrid.internal.grid.tile.Cover;

/** A sample for each tile of one level in a flat window, in reading order. */
final class TileSamples implements IntSupplier {
    private static final int TILES_AT_ONCE = 1 << 12;

    private final Cover cover;
    private final TileRow down;
    private final TileRow across;
    private final int thinCut;
    private final long height;
    private final long width;
    private final int[][] samples;
    private final short[] symbols = new short[TILES_AT_ONCE];
    private int filled;
    private int next;
    private long row;
    private long column;
    private int rowCut;
    private int[] uncutColumn;

    /** There is a row for each axis, and the samples are by cut and symbol. */
    TileSamples(TileRow[] rows, Plane plane, int[][] samples) {
        down = rows[plane.down()];
        across = rows[plane.across()];
        thinCut = rows[plane.thin()].cutAt(0, 1);
        cover = new Cover(down.cuts(), down.level());
        height = down.count();
        width = across.count();
        this.samples = samples;
        startRow();
    }

    private void startRow() {
        rowCut = thinCut | down.cutAt(row, height);
        uncutColumn = samples[rowCut];
    }

    @Override
    public int getAsInt() {
        while (next == filled) {
            next = 0;
            filled = cover.read(symbols);
            if (filled == 0 && !cover.nextRow() && !cover.nextLayer()) {
                throw new IllegalStateException("the tiles ended early");
            }
        }
        int[] bySymbol =
                column == 0 || column == width - 1 ? samples[rowCut | across.cutAt(column, width)] : uncutColumn;
        if (++column == width) {
            column = 0;
            row++;
            startRow();
        }
        return bySymbol[symbols[next++]];
    }
}
