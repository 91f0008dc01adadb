package org.fracgrid.formats.internal.raster;

import java.io.IOException;
import java.util.Arrays;
import org.fracgrid.formats.internal.array.NpyHeader;
import org.fracgrid.formats.internal.job.FormatWriter;
import org.fracgrid.formats.internal.job.Job;
import org.fracgrid.formats.internal.job.Sink;

/** Version 1.0 of NumPy's array format. */
public final class NpyWriter implements FormatWriter {
    private final long cells;
    private final Elements elements;
    private final byte[] header;

    public NpyWriter(Job job) {
        long[] lengths = job.rasterLengths();
        cells = lengths[0] * lengths[1] * lengths[2];
        elements = Elements.ofCells(job, Double.BYTES);
        String type = (elements.bytesEach() == 1 ? "|" : "<")
                + (elements.areFloats() ? "f" : elements.isSigned() ? "i" : "u")
                + elements.bytesEach();
        header = new NpyHeader(
                        type,
                        false,
                        Arrays.stream(lengths, job.firstAxis(), Job.AXES)
                                .boxed()
                                .toList())
                .bytes();
    }

    @Override
    public long leastBytes() {
        return header.length + cells * elements.bytesEach();
    }

    @Override
    public void write(Sink out) throws IOException {
        out.write(header);
        elements.write(cells, out);
    }
}
