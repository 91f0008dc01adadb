package org.fracgrid.formats.internal.raster;

import java.util.Arrays;
import org.fracgrid.formats.internal.job.Job;
import org.fracgrid.formats.internal.job.Plane;
import org.fracgrid.internal.exact.work.Meter;

/** The exact mean colours of square boxes of a sample's cells. No two of its tiles need be alike, so every cell is read. */
final class SampleMeans {
    private static final int STEPS_PER_MEAN = 400;

    private final Job job;
    private final long[][] channelsByCode;
    private final Meter meter;
    private final long rows;
    private final long columns;
    private final long side;

    SampleMeans(Job job, Plane plane, int[] colorsByCode) {
        this.job = job;
        channelsByCode = Arrays.stream(colorsByCode).mapToObj(Sums::ofCell).toArray(long[][]::new);
        meter = TileMeans.AVERAGING.start(job.fractal().budget());
        long[] lengths = CellRuns.lengths(job, meter);
        rows = lengths[plane.down()];
        columns = lengths[plane.across()];
        side = CellRuns.boxSide(job, (Math.max(rows, columns) - 1) / job.settings().fit + 1);
    }

    int width() {
        return (int) ((columns - 1) / side + 1);
    }

    int height() {
        return (int) ((rows - 1) / side + 1);
    }

    /** Returns ARGB colours in reading order. */
    int[] colors() {
        int width = width();
        int[] colors = new int[meter.arrayLength((double) width * height(), Integer.BYTES)];
        long[] sums = new long[meter.arrayLength((double) width * Sums.COUNT, Long.BYTES)];
        CellRuns cells = new CellRuns(job, meter);
        for (long row = 0; row < rows; row++) {
            for (int box = 0; box < width; box++) {
                for (long left = Math.min(side, columns - box * side); left > 0; ) {
                    long run = cells.next(left);
                    long[] channels = channelsByCode[cells.code()];
                    for (int sum = 0; sum < Sums.COUNT; sum++) {
                        sums[box * Sums.COUNT + sum] += run * channels[sum];
                    }
                    left -= run;
                }
            }
            if ((row + 1) % side == 0 || row + 1 == rows) {
                for (int box = 0; box < width; box++) {
                    colors[(int) (row / side) * width + box] =
                            Sums.mean(Arrays.copyOfRange(sums, box * Sums.COUNT, (box + 1) * Sums.COUNT));
                }
                meter.spend((long) STEPS_PER_MEAN * width);
                Arrays.fill(sums, 0);
            }
        }
        return colors;
    }
}
