package org.fracgrid.formats.internal.raster;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.fracgrid.formats.internal.job.Job;
import org.fracgrid.formats.internal.job.Palette;
import org.fracgrid.formats.internal.job.Plane;
import org.fracgrid.model.Hint;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Position;
import org.fracgrid.model.Size;
import org.fracgrid.model.Window;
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
        return Pixels.isRamp(job) ? ofCascade(rows, sides) : ofTiles(rows, sides);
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

    /** Each tile of a cascade is the cell that it grew from times one power, which a logarithmic ramp does not show. */
    private Pixels ofCascade(TileRow[] rows, Pixels.Sides sides) {
        int level = rows[0].level();
        List<BigInteger> at = new ArrayList<>();
        List<BigInteger> lengths = new ArrayList<>();
        for (int axis = job.firstAxis(); axis < Job.AXES; axis++) {
            int factor = job.fractal().factors().get(axis - job.firstAxis());
            at.add(job.start(axis).divide(BigInteger.valueOf(factor).pow(level)));
            lengths.add(BigInteger.valueOf(rows[axis].count()));
        }
        Window window = new Window(new Position(at), new Size(lengths));
        return Pixels.ofValues(job, sides, job.fractal().atDepth(job.grid().depth() - level), window);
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
