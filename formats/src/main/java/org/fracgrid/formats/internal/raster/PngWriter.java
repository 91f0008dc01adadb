package org.fracgrid.formats.internal.raster;

import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import org.fracgrid.formats.internal.job.FormatWriter;
import org.fracgrid.formats.internal.job.Job;
import org.fracgrid.formats.internal.job.Plane;
import org.fracgrid.formats.internal.job.Settings;
import org.fracgrid.formats.internal.job.Sink;

/** PNG, indexed at the least bit depth unless it is grey or has too many colours. */
public final class PngWriter implements FormatWriter {
    private static final int LIBPNG_SIDE = 1_000_000;

    private final Job job;
    private final Pixels pixels;
    private final long width;
    private final long height;
    private final PngFile file;

    public PngWriter(Job job) {
        this.job = job;
        pixels = job.isThick() ? new SolidPicture(job).pixels() : flat(job, job.plane("PNG"));
        width = pixels.sides().width();
        height = pixels.sides().height();
        int colors = pixels.palette().size();
        int indexBits = colors > 16 ? 8 : colors > 4 ? 4 : colors > 2 ? 2 : 1;
        file = pixels.isIndexed()
                ? new PngFile(width, height, indexBits, pixels.palette(), pixels.legend())
                : new PngFile(width, height, pixels.grey() ? Byte.SIZE : Integer.SIZE, List.of(), pixels.legend());
        if (Math.max(width, height) > LIBPNG_SIDE) {
            job.warn("this picture is " + width + " by " + height
                    + " pixels, and by default libpng does not read a side past 1,000,000");
        }
    }

    private static Pixels flat(Job job, Plane plane) {
        int fit = job.settings().fit;
        BigInteger longer = job.length(plane.down()).max(job.length(plane.across()));
        return fit == Settings.NOT_SET || longer.compareTo(BigInteger.valueOf(fit)) <= 0
                ? Pixels.ofCells(job, plane)
                : new Fitting(job, plane).pixels();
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
        int scale = pixels.sides().scale();
        RowPacker packer = new RowPacker(job, pixels.stream().get(), width / scale, file.bits(), scale);
        job.begin("writing", width * height);
        for (long row = 0; row < height / scale; row++) {
            rows.write(PngFile.UNFILTERED);
            packer.writeRow(rows);
            for (int copy = 1; copy < scale; copy++) {
                rows.write(PngFile.AS_ABOVE);
                rows.zeros(file.rowBytes());
                job.advance(width);
            }
        }
    }
}
