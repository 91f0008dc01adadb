package org.fracgrid.formats.internal.table;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.fracgrid.formats.internal.job.FormatWriter;
import org.fracgrid.formats.internal.job.Legend;
import org.fracgrid.formats.internal.job.Palette;
import org.fracgrid.formats.internal.job.Sink;
import org.fracgrid.formats.internal.raster.PngFile;
import org.fracgrid.model.InvalidInputException;

/**
 * A PNG with a pixel for each number. Numbers of both signs run from blue through white at 0 to red, on one scale. Others
 * take the viridis ramp, from the least to the greatest. A missing number is transparent.
 */
final class HeatMap implements FormatWriter {
    // An odd number, so that 0 has a shade of its own.
    private static final int SHADES = 255;
    private static final int[] BLUE_WHITE_RED = {0x2166AC, 0xFFFFFF, 0xB2182B};

    private final double[] values;
    private final double least;
    private final double greatest;
    private final PngFile file;

    HeatMap(double[] values, int[] shape) {
        this.values = values;
        if (Arrays.stream(shape).filter(side -> side > 1).count() > 2) {
            throw new InvalidInputException("a heat map is flat, but this table has " + shape[0]
                    + " layers; choose one layer, or the format npy");
        }
        boolean sliced = shape.length > 2 && shape[0] > 1 && shape[2] == 1;
        int width = shape[shape.length - (sliced ? 2 : 1)];
        DoubleSummaryStatistics range =
                Arrays.stream(values).filter(Double::isFinite).summaryStatistics();
        boolean bothSigns = range.getMin() < 0 && range.getMax() > 0;
        greatest = bothSigns ? Math.max(-range.getMin(), range.getMax()) : range.getMax();
        least = bothSigns ? -greatest : range.getMin();
        List<Integer> palette = new ArrayList<>();
        for (int color : bothSigns ? Palette.ramp(BLUE_WHITE_RED, SHADES) : Palette.viridis(SHADES)) {
            palette.add(Palette.OPAQUE | color);
        }
        palette.add(Palette.TRANSPARENT);
        file = new PngFile(width, values.length / width, Byte.SIZE, palette, Legend.NO_CELLS);
    }

    @Override
    public long leastBytes() {
        return file.leastBytes();
    }

    @Override
    public void write(Sink out) throws IOException {
        file.write(this::writeRows, out);
    }

    private void writeRows(Sink rows) throws IOException {
        for (int index = 0; index < values.length; index++) {
            if (index % file.width() == 0) {
                rows.write(PngFile.UNFILTERED);
            }
            // Halves keep the difference of two large numbers finite.
            double along = greatest > least ? (values[index] / 2 - least / 2) / (greatest / 2 - least / 2) : 0;
            rows.write(Double.isFinite(values[index]) ? (int) Math.round(along * (SHADES - 1)) : SHADES);
        }
    }
}
