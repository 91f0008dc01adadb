package org.fracgrid.formats.internal.raster;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.fracgrid.formats.internal.job.Job;
import org.fracgrid.formats.internal.job.Palette;
import org.fracgrid.formats.internal.job.Settings;
import org.fracgrid.formats.internal.piece.Tiling;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.model.BudgetException;
import org.fracgrid.model.Hint;
import org.fracgrid.model.InvalidInputException;

/** The picture of a window that is thick along three axes: which cubes the {@link Isometry} draws, and in which colours. */
final class SolidPicture {
    private static final Work DRAWING = new Work("drawing the solid", 2e10, 512);
    private static final int WHITE = Palette.OPAQUE | Palette.RGB;
    // By a colour's lightness: how far its top, left and right faces move towards white, or if negative towards black.
    private static final double[] DARK_SHADES = {0.7, 0.38, 0};
    private static final double[] MIDDLE_SHADES = {0.45, 0, -0.45};
    private static final double[] LIGHT_SHADES = {-0.06, -0.3, -0.55};

    private final Job job;
    private final Meter meter;
    // The colour of each ink; the first is the paper's.
    private final List<Integer> inkColors = new ArrayList<>();
    private final int[] inksByCode;

    SolidPicture(Job job) {
        this.job = job;
        if (job.settings().grey) {
            throw new InvalidInputException(
                            "grey is black and white, but the picture of a solid needs shades; choose tif, or a slice")
                    .withHint(Hint.SLICE);
        }
        job.scaleNothing();
        meter = DRAWING.start(job.fractal().budget());
        int[] colors = Palette.of(job);
        byte[] inked = Palette.inked(job);
        inksByCode = new int[colors.length];
        for (int code = 0; code < colors.length; code++) {
            if (inked[code] != 0 && colors[code] != Palette.TRANSPARENT) {
                inksByCode[code] = 1 + Palette.numberIn(inkColors, new int[] {colors[code]})[0];
            }
        }
        inkColors.add(0, paper(colors, inked));
        if (Pixels.isRamp(job)) {
            inkColors.clear();
            inkColors.addAll(Ramp.colors(job.settings().inverted));
        }
    }

    private int paper(int[] colors, byte[] inked) {
        int[] chosen = IntStream.range(0, colors.length)
                .filter(code -> inked[code] == 0 && job.settings().colors.containsKey(code))
                .map(code -> colors[code])
                .distinct()
                .toArray();
        if (chosen.length > 1) {
            throw new InvalidInputException(
                            "only solid cells are drawn as cubes, so the other symbols share one colour, which is the paper's")
                    .withHint(Hint.SOLID);
        }
        return chosen.length == 1 ? chosen[0] : job.settings().inverted ? Palette.OPAQUE : WHITE;
    }

    Pixels pixels() {
        boolean fitted = job.settings().fit != Settings.NOT_SET;
        if (!fitted) {
            // A drawing that is too large is refused before its cells are listed.
            long[] lengths = job.readLengths();
            Pixels.Sides.scaled(job, Isometry.width(lengths), Isometry.height(lengths));
        }
        Isometry drawing;
        try {
            drawing = new Isometry(fitted ? fitted() : unfitted(), meter);
        } catch (BudgetException e) {
            throw fitted ? e : e.withHint(Hint.FIT);
        }
        Pixels.Sides scaled = Pixels.Sides.scaled(job, drawing.width(), drawing.height());
        int[] colors = faceColors();
        List<Integer> palette = Arrays.stream(colors).distinct().boxed().toList();
        int[] samples = Arrays.stream(colors)
                .map(color -> Pixels.sample(color, palette, false))
                .toArray();
        // The drawing scales itself, so that slanted edges stay sharp.
        Pixels.Sides sides = new Pixels.Sides(scaled.width(), scaled.height(), 1);
        return Pixels.ofSamples(sides, palette, false, () -> drawing.pixels(scaled.scale(), samples));
    }

    /** Returns the paper's colour, and then those of each ink's faces. */
    private int[] faceColors() {
        int[] colors = new int[1 + Isometry.FACES * (inkColors.size() - 1)];
        colors[0] = inkColors.get(0);
        int negative = job.settings().inverted ? Palette.RGB : 0;
        for (int face = 1; face < colors.length; face++) {
            int color = inkColors.get(1 + (face - 1) / Isometry.FACES) ^ negative;
            colors[face] = shaded(color, (face - 1) % Isometry.FACES) ^ negative;
        }
        return colors;
    }

    private static int shaded(int color, int face) {
        double luma = Palette.luma(color);
        double shift = (luma < 0.2 ? DARK_SHADES : luma < 0.8 ? MIDDLE_SHADES : LIGHT_SHADES)[face];
        int shaded = Palette.OPAQUE;
        for (int bits = 0; bits < 24; bits += Byte.SIZE) {
            int channel = color >> bits & 0xFF;
            shaded |= (int) Math.round(channel + shift * (shift > 0 ? 0xFF - channel : channel)) << bits;
        }
        return shaded;
    }

    private static long longerSide(long[] cubes) {
        return Math.max(Isometry.width(cubes), Isometry.height(cubes));
    }

    private Tiling unfitted() {
        return Pixels.isRamp(job)
                ? Tiling.ofBytes(job, job.readLengths(), () -> Ramp.ofCells(job).shades(), shade -> shade)
                : new Tiling(job, inksByCode);
    }

    /** A cube stands for one of the smallest tiles that fit or, where those differ, for a box of cells. */
    private Tiling fitted() {
        int fit = job.settings().fit;
        long least = longerSide(new long[] {1, 1, 1});
        if (fit < least) {
            throw new InvalidInputException("the picture of a solid needs at least " + least + " pixels a side")
                    .withHint(Hint.FIT);
        }
        if (!job.fractal().isRandom()) {
            TileRow[] rows = TileRow.smallest(job, SolidPicture::longerSide);
            if (longerSide(TileRow.counts(rows)) <= fit && Arrays.stream(rows).allMatch(TileRow::isEven)) {
                return Pixels.isRamp(job)
                        ? Tiling.ofBytes(
                                job,
                                TileRow.counts(rows),
                                () -> Ramp.ofTiles(job, rows).shades(),
                                shade -> shade)
                        : Tiling.ofTiles(job, inksByCode, rows[0].cuts(), rows[0].level());
            }
        }
        long[] lengths = CellRuns.lengths(job, meter);
        long side = Math.max(1, longerSide(lengths) / fit);
        while (longerSide(boxes(lengths, side)) > fit) {
            side += 1 + side / fit;
        }
        return ofBoxes(lengths, CellRuns.boxSide(job, side));
    }

    private static long[] boxes(long[] lengths, long side) {
        return Arrays.stream(lengths).map(length -> (length - 1) / side + 1).toArray();
    }

    /** A box has the ink of its first solid cell. */
    private Tiling ofBoxes(long[] lengths, long side) {
        long[] boxes = boxes(lengths, side);
        short[] inks =
                new short[meter.arrayLength((double) boxes[0] * (double) boxes[1] * (double) boxes[2], Short.BYTES)];
        CellRuns cells = new CellRuns(job, meter);
        for (long line = 0; line < lengths[0] * lengths[1]; line++) {
            int box = (int) ((line / lengths[1] / side * boxes[1] + line % lengths[1] / side) * boxes[2]);
            for (long column = 0; column < lengths[2]; box++) {
                for (long end = Math.min(lengths[2], column + side); column < end; ) {
                    column += cells.next(end - column);
                    inks[box] = inks[box] == 0 ? (short) inksByCode[cells.code()] : inks[box];
                }
            }
        }
        return Tiling.ofInks(job, inks, boxes);
    }
}
