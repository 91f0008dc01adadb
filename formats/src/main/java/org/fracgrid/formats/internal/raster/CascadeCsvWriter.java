package org.fracgrid.formats.internal.raster;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.Map;
import org.fracgrid.formats.internal.job.FormatWriter;
import org.fracgrid.formats.internal.job.Job;
import org.fracgrid.formats.internal.job.Numeric;
import org.fracgrid.formats.internal.job.Sink;

/** The cells of a Kronecker power that are not 0, with their values, as CSV with a header line. */
public final class CascadeCsvWriter implements FormatWriter {
    // A cascade has few distinct values, and printing one costs more than the rest of its line.
    private static final int MOST_REMEMBERED = 1 << 16;

    private final Job job;
    private final long[] lengths;
    private final Map<Double, byte[]> lineEnds = new HashMap<>();

    public CascadeCsvWriter(Job job) {
        this.job = job;
        lengths = job.rasterLengths();
        job.grid().numbers(job.window()).range().forEach(Numeric::toDouble);
    }

    @Override
    public long leastBytes() {
        return header().length();
    }

    private String header() {
        return job.axisNames() + ",value\n";
    }

    @Override
    public void write(Sink out) throws IOException {
        out.text(header());
        long cells = lengths[0] * lengths[1] * lengths[2];
        InputStream in = CascadeBytes.floats(job, Double.BYTES);
        ByteBuffer values = ByteBuffer.allocate(Sink.CAPACITY).order(ByteOrder.LITTLE_ENDIAN);
        job.begin("writing", cells);
        for (long first = 0; first < cells; ) {
            int count = in.readNBytes(values.array(), 0, values.capacity()) / Double.BYTES;
            for (int cell = 0; cell < count; cell++) {
                double value = values.getDouble(cell * Double.BYTES);
                if (value != 0) {
                    line(first + cell, value, out);
                }
            }
            first += count;
            job.advance(count);
        }
    }

    private void line(long cell, double value, Sink out) throws IOException {
        long[] position = {cell / lengths[2] / lengths[1], cell / lengths[2] % lengths[1], cell % lengths[2]};
        for (int axis = job.firstAxis(); axis < Job.AXES; axis++) {
            out.decimal(position[axis], ',');
        }
        if (lineEnds.size() == MOST_REMEMBERED) {
            lineEnds.clear();
        }
        out.write(lineEnds.computeIfAbsent(value, number -> (number + "\n").getBytes(UTF_8)));
    }
}
