package org.fracgrid.formats.internal.raster;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.fracgrid.formats.internal.job.Job;
import org.fracgrid.formats.internal.job.Palette;
import org.fracgrid.formats.internal.job.Plane;
import org.fracgrid.model.Hint;
import org.fracgrid.model.InvalidInputException;
import org.jspecify.annotations.Nullable;

/** Reduces a flat window to fit a square. A pixel is one of the smallest tiles that fit or, where those differ, a box of cells. */
final class Fitting {
    private final Job job;
    private final Plane plane;
    private final int fit;
    private final boolean grey;

    Fitting(Job job, Plane plane) {
        this.job = job;
        this.plane = plane;
        fit = job.settings().fit;
        grey = job.settings().grey;
    }

    Pixels pixels() {
        if (job.fractal().isRandom()) {
            SampleMeans boxes = new SampleMeans(job, plane, Palette.of(job));
            return ofBoxes(boxes.width(), boxes.height(), boxes.colors());
        }
        TileRow[] rows = TileRow.smallest(job, Fitting::longest);
        long longest = longest(TileRow.counts(rows));
        if (longest > fit && job.rule().isUniform()) {
            throw new InvalidInputException(
                            "no tile is larger than what a cell of the seed becomes, so this picture needs at least "
                                    + longest + " pixels a side")
                    .withHint(Hint.FIT);
        }
        if (longest > fit || !rows[plane.down()].isEven() || !rows[plane.across()].isEven()) {
            BoxMeans boxes = new BoxMeans(job, plane, Palette.of(job));
            return ofBoxes(boxes.width(), boxes.height(), boxes.colors());
        }
        Pixels.Sides sides = Pixels.Sides.scaled(job, rows[plane.across()].count(), rows[plane.down()].count());
        return Pixels.isRamp(job) ? Pixels.ofValues(job, sides, Ramp.ofTiles(job, rows)) : ofTiles(rows, sides);
    }

    private static long longest(long[] lengths) {
        return Arrays.stream(lengths).max().orElseThrow();
    }

    private Pixels ofTiles(TileRow[] rows, Pixels.Sides sides) {
        @Nullable Integer[][] means = TileMeans.of(job, rows, Palette.of(job));
        List<Integer> palette = Arrays.stream(means)
                .flatMap(Arrays::stream)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        int[][] samples = Arrays.stream(means)
                .map(bySymbol -> Arrays.stream(bySymbol)
                        .mapToInt(mean -> mean == null ? 0 : Pixels.sample(mean, palette, grey))
                        .toArray())
                .toArray(int[][]::new);
        return Pixels.ofSamples(sides, palette, grey, () -> new TileSamples(rows, plane, samples));
    }

    private Pixels ofBoxes(int width, int height, int[] means) {
        List<Integer> palette = Arrays.stream(means)
                .distinct()
                .limit(Pixels.MOST_INDEXED + 1L)
                .boxed()
                .toList();
        return Pixels.ofSamples(
                Pixels.Sides.scaled(job, width, height),
                palette,
                grey,
                () -> Arrays.stream(means)
                        .map(mean -> Pixels.sample(mean, palette, grey))
                        .iterator()::nextInt);
    }
}
