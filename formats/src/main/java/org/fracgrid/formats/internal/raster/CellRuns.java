package org.fracgrid.formats.internal.raster;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import org.fracgrid.formats.internal.job.Job;
import org.fracgrid.internal.exact.work.Meter;

/** The window's cells in reading order as runs of one symbol, for a picture that gathers them into boxes. */
final class CellRuns {
    private static final int STEPS_PER_CELL = 4;

    private final InputStream cells;
    private final Meter meter;
    private final byte[] buffer = new byte[1 << 14];
    private int filled;
    private int next;

    CellRuns(Job job, Meter meter) {
        cells = job.grid().cells(job.window());
        this.meter = meter;
    }

    /** Returns the window's lengths, or refuses one whose cells would take too long. */
    static long[] lengths(Job job, Meter meter) {
        job.scaleNothing();
        long[] lengths = job.readLengths();
        meter.expectAtMost(STEPS_PER_CELL * job.scaledCells().doubleValue(), 0);
        return lengths;
    }

    /** Returns the side of the boxes, given the least. Where tiles are cubes a box is one, so that no stripes appear. */
    static long boxSide(Job job, long least) {
        List<Integer> factors = job.fractal().isUniform() ? job.fractal().factors() : List.of(1);
        if (factors.get(0) == 1 || factors.stream().distinct().count() > 1) {
            return least;
        }
        long side = 1;
        while (side < least) {
            side *= factors.get(0);
        }
        return side;
    }

    /** Moves on by a run, and returns its length, which is from 1 up to the most. */
    int next(long most) {
        if (next == filled) {
            refill();
        }
        int start = next++;
        int end = (int) Math.min(filled, start + most);
        while (next < end && buffer[next] == buffer[start]) {
            next++;
        }
        return next - start;
    }

    /** Returns the run's coded symbol. */
    int code() {
        return buffer[next - 1] & 0xFF;
    }

    private void refill() {
        try {
            filled = cells.readNBytes(buffer, 0, buffer.length);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        next = 0;
        meter.spend((long) STEPS_PER_CELL * filled);
    }
}
