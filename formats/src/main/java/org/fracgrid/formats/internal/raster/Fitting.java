package org.fracgrid.formats.internal.raster;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.fracgrid.formats.internal.job.Job;
import org.fracgrid.formats.internal.job.Palette;
import org.fracgrid.formats.internal.job.Plane;
import org.fracgrid.internal.grid.tile.Cuts;
import org.fracgrid.model.Hint;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Limit;
import org.fracgrid.model.LimitException;
import org.jspecify.annotations.Nullable;

/** Reduces a window to fit a square. A pixel is one of the smallest tiles that fit or, where those differ in size, a box of cells. */
final class Fitting {
    private final Job job;
    private final Plane plane;
    private final int fit;
    private List<Integer> palette = List.of();

    Fitting(Job job, Plane plane) {
        this.job = job;
        this.plane = plane;
        fit = job.settings().fit;
    }

    Pixels pixels() {
        TileRow[] rows = smallestTiles();
        if (rows[0].level() > Limit.WALK_DEPTH.max() + job.rule().geometry().codingLevels()) {
            throw new LimitException(
                    "a pixel's tile is past the limit on the depth of an exact mean, which is 10^4" + Job.SMALLER,
                    Limit.WALK_DEPTH);
        }
        boolean fits = longest(rows) <= fit;
        if (!fits && job.rule().isUniform()) {
            throw new InvalidInputException(
                            "no tile is larger than what a cell of the seed becomes, so this picture needs at least "
                                    + longest(rows) + " pixels a side")
                    .withHint(Hint.FIT);
        }
        return fits && rows[plane.down()].isEven() && rows[plane.across()].isEven() ? ofTiles(rows) : ofBoxes();
    }

    /** Returns the tiles along each axis, at the lowest level that fits or else at the highest. */
    private TileRow[] smallestTiles() {
        // The usual root may be two tiles wide.
        Cuts cuts = job.cuts(fit == 1 ? (int) Limit.WALK_DEPTH.max() + 1 : 0);
        TileRow[] rows = IntStream.range(0, Job.AXES)
                .mapToObj(axis -> TileRow.ofRoot(cuts, axis))
                .toArray(TileRow[]::new);
        while (rows[0].level() > 0) {
            TileRow[] smaller = Arrays.stream(rows).map(TileRow::children).toArray(TileRow[]::new);
            if (longest(smaller) > fit) {
                break;
            }
            rows = smaller;
        }
        return rows;
    }

    private static long longest(TileRow[] rows) {
        return Arrays.stream(rows).mapToLong(TileRow::count).max().orElseThrow();
    }

    private Pixels ofTiles(TileRow[] rows) {
        @Nullable Integer[][] means = TileMeans.of(job, rows, Palette.of(job));
        palette = Arrays.stream(means)
                .flatMap(Arrays::stream)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        int[][] samples = Arrays.stream(means)
                .map(bySymbol -> Arrays.stream(bySymbol)
                        .mapToInt(mean -> mean == null ? 0 : sample(mean))
                        .toArray())
                .toArray(int[][]::new);
        return pixels(
                rows[plane.across()].count(), rows[plane.down()].count(), () -> new TileSamples(rows, plane, samples));
    }

    private Pixels ofBoxes() {
        BoxMeans boxes = new BoxMeans(job, plane, Palette.of(job));
        int[] means = boxes.colors();
        palette = Arrays.stream(means)
                .distinct()
                .limit(Pixels.MOST_INDEXED + 1L)
                .boxed()
                .toList();
        return pixels(
                boxes.width(),
                boxes.height(),
                () -> Arrays.stream(means).map(this::sample).iterator()::nextInt);
    }

    private boolean isRgba() {
        return palette.size() > Pixels.MOST_INDEXED;
    }

    private int sample(int color) {
        return job.settings().grey ? color : isRgba() ? Integer.rotateLeft(color, Byte.SIZE) : palette.indexOf(color);
    }

    private Pixels pixels(long width, long height, Supplier<IntSupplier> samples) {
        if (palette.size() == 1 && width * height > 1) {
            job.warn(
                    "all tiles have the same mean colour, so this picture is plain; a smaller depth shows the grid's shape");
        }
        return new Pixels(
                BigInteger.valueOf(width),
                BigInteger.valueOf(height),
                palette,
                job.settings().grey,
                () -> new ColorStream(samples.get(), isRgba() ? Integer.BYTES : 1));
    }
}
