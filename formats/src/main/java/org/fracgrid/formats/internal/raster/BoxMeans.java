package org.fracgrid.formats.internal.raster;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.fracgrid.formats.internal.job.Job;
import org.fracgrid.formats.internal.job.Palette;
import org.fracgrid.formats.internal.job.Plane;
import org.fracgrid.formats.internal.piece.Piece;
import org.fracgrid.formats.internal.piece.Tiling;
import org.fracgrid.internal.exact.work.Meter;

/**
 * The exact mean colours of square boxes of cells, for a rule whose tiles differ in size and so cannot be pixels.
 *
 * <p>A box's {@link Sums} come from four <em>corner sums</em>, each over all cells above and left of a point. Of a piece that holds
 * the point, some children count whole, some are cut by the point's row or by its column, and one holds the point. A line cuts
 * all the pieces of a level at the same place, so the cut children are remembered for each line, and a point costs one piece
 * a level. Corner sums may overflow, since their differences are still right modulo 2^64.
 */
final class BoxMeans {
    // With this many cells, 255 times as much still fits a long.
    private static final long MOST_BOX_CELLS = 1L << 55;
    private static final int STEPS_PER_CHILD = 20;
    private static final int STEPS_PER_MEAN = 400;
    private static final int BYTES_PER_SUMS = 64;
    private static final int BYTES_PER_REFERENCE = 4;

    private final Plane plane;
    private final Meter meter;
    private final Piece window;
    private final List<Integer> inkColors = new ArrayList<>();
    private final long side;
    private final int width;
    private final int height;
    // By piece: its sums when whole, and when cut by the present row or column of points.
    private final long[][] whole;
    private long[][] aboveRow = {};
    private long[][] leftOfColumn = {};

    BoxMeans(Job job, Plane plane, int[] colorsByCode) {
        this.plane = plane;
        meter = TileMeans.AVERAGING.start(job.fractal().budget());
        job.scaleNothing();
        Tiling tiling = new Tiling(job, Palette.numberIn(inkColors, colorsByCode));
        window = tiling.window();
        long rows = window.length(plane.down());
        long columns = window.length(plane.across());
        side = (Math.max(rows, columns) - 1) / job.settings().fit + 1;
        Job.within(
                BigInteger.valueOf(Math.min(side, rows)).multiply(BigInteger.valueOf(Math.min(side, columns))),
                MOST_BOX_CELLS,
                "a pixel of %s cells",
                "a mean over uneven tiles, which is 2^55");
        width = (int) ((columns - 1) / side + 1);
        height = (int) ((rows - 1) / side + 1);
        whole = new long[tiling.pieces().size()][];
    }

    int width() {
        return width;
    }

    int height() {
        return height;
    }

    /** Returns ARGB colours in reading order. */
    int[] colors() {
        meter.expect((double) STEPS_PER_MEAN * width * height);
        int[] colors = new int[meter.arrayLength((double) width * height, Integer.BYTES)];
        meter.hold(
                (double) width * (2 * BYTES_PER_SUMS + (height > 1 ? (double) BYTES_PER_REFERENCE * whole.length : 0)));
        long[][][] byColumn = new long[width][][];
        long[][] above = new long[width + 1][Sums.COUNT];
        for (int row = 0; row < height; row++) {
            aboveRow = new long[whole.length][];
            long[][] below = new long[width + 1][Sums.COUNT];
            for (int column = 0; column < width; column++) {
                leftOfColumn = row == 0 ? new long[whole.length][] : byColumn[column];
                byColumn[column] = height > 1 ? leftOfColumn : aboveRow;
                add(window, (row + 1) * side, (column + 1) * side, below[column + 1]);
                long[] box = new long[Sums.COUNT];
                for (int sum = 0; sum < Sums.COUNT; sum++) {
                    box[sum] =
                            below[column + 1][sum] - below[column][sum] - above[column + 1][sum] + above[column][sum];
                }
                colors[row * width + column] = Sums.mean(box);
                meter.spend(STEPS_PER_MEAN);
            }
            above = below;
        }
        return colors;
    }

    /** Adds the sums over so many first rows and columns of a piece. */
    private void add(Piece piece, long rows, long columns, long[] total) {
        boolean allRows = rows >= piece.length(plane.down());
        boolean allColumns = columns >= piece.length(plane.across());
        if (!allRows && !allColumns) {
            addAfresh(piece, rows, columns, total);
            return;
        }
        long[][] known = !allRows ? aboveRow : allColumns ? whole : leftOfColumn;
        if (known[piece.id()] == null) {
            meter.hold(!allRows || height == 1 ? 0 : BYTES_PER_SUMS);
            known[piece.id()] = new long[Sums.COUNT];
            addAfresh(piece, rows, columns, known[piece.id()]);
        }
        for (int sum = 0; sum < Sums.COUNT; sum++) {
            total[sum] += known[piece.id()][sum];
        }
    }

    private void addAfresh(Piece piece, long rows, long columns, long[] total) {
        int down = plane.down();
        int across = plane.across();
        if (piece.ink() != Piece.MIXED) {
            long cells = Math.min(rows, piece.length(down)) * Math.min(columns, piece.length(across));
            long[] cell = Sums.ofCell(inkColors.get(piece.ink()));
            for (int sum = 0; sum < Sums.COUNT; sum++) {
                total[sum] += cells * cell[sum];
            }
            return;
        }
        for (int row = 0; row < piece.places(down) && piece.offset(down, row) < rows; row++) {
            for (int column = 0; column < piece.places(across) && piece.offset(across, column) < columns; column++) {
                meter.spend(STEPS_PER_CHILD);
                Piece child = piece.child(row * piece.stride(down) + column * piece.stride(across));
                add(child, rows - piece.offset(down, row), columns - piece.offset(across, column), total);
            }
        }
    }
}
