package org.fracgrid.formats.internal.raster;

import java.io.IOException;
import org.fracgrid.formats.internal.job.FormatWriter;
import org.fracgrid.formats.internal.job.Job;
import org.fracgrid.formats.internal.job.Plane;
import org.fracgrid.formats.internal.job.Sink;

/** Netpbm's raw bitmap. */
public final class PbmWriter implements FormatWriter {
    private final Job job;
    private final long width;
    private final long height;
    private final byte[] bits;
    private final String header;

    public PbmWriter(Job job) {
        this.job = job;
        Plane plane = job.plane("PBM");
        job.scaleOnly(plane);
        long[] lengths = job.rasterLengths();
        width = lengths[plane.across()];
        height = lengths[plane.down()];
        bits = job.solid();
        for (int code = 0; code < bits.length && job.settings().inverted; code++) {
            bits[code] ^= 1;
        }
        header = "P4\n" + width + " " + height + "\n";
        if (Math.max(width, height) > Integer.MAX_VALUE) {
            job.warn("netpbm does not read a side past 2^31-1 pixels");
        }
    }

    @Override
    public long leastBytes() {
        return header.length() + (width + 7) / 8 * height;
    }

    @Override
    public void write(Sink out) throws IOException {
        out.text(header);
        RowPacker rows = new RowPacker(job, Enlarged.cells(job, bits), width, 1, 1);
        job.begin("writing", width * height);
        for (long row = 0; row < height; row++) {
            rows.writeRow(out);
        }
    }
}
