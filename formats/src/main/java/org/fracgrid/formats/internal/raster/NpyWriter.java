package org.fracgrid.formats.internal.raster;

import java.io.IOException;
import org.fracgrid.formats.internal.job.CellValues;
import org.fracgrid.formats.internal.job.FormatWriter;
import org.fracgrid.formats.internal.job.Job;
import org.fracgrid.formats.internal.job.Sink;

/** Version 1.0 of NumPy's array format. */
public final class NpyWriter implements FormatWriter {
    private static final int PREAMBLE_BYTES = 10;
    private static final int ALIGNMENT = 64;

    private final Job job;
    private final long cells;
    private final byte[] values;
    private final String header;

    public NpyWriter(Job job) {
        this.job = job;
        long[] lengths = job.rasterLengths();
        cells = lengths[0] * lengths[1] * lengths[2];
        values = CellValues.of(job);
        String shape = job.window().size().toString().replace(",", ", ")
                + (job.fractal().axes() == 1 ? "," : "");
        String fields = "{'descr': '|u1', 'fortran_order': False, 'shape': (" + shape + "), }";
        header = fields + " ".repeat(Math.floorMod(-PREAMBLE_BYTES - fields.length() - 1, ALIGNMENT)) + "\n";
    }

    @Override
    public long leastBytes() {
        return PREAMBLE_BYTES + header.length() + cells;
    }

    @Override
    public void write(Sink out) throws IOException {
        out.write(0x93);
        out.text("NUMPY\1\0");
        out.littleEndian(header.length(), 2);
        out.text(header);
        job.copy(job.grid().cells(job.window(), values), cells, out);
    }
}
