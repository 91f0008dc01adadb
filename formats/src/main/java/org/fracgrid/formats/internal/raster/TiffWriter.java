package org.fracgrid.formats.internal.raster;

import java.io.IOException;
import java.math.BigInteger;
import org.fracgrid.formats.internal.job.CellValues;
import org.fracgrid.formats.internal.job.FormatWriter;
import org.fracgrid.formats.internal.job.Job;
import org.fracgrid.formats.internal.job.Sink;

/**
 * Baseline greyscale TIFF 6.0, a page a layer. The pages' cells lie end to end after the first directory, which is how ImageJ
 * expects a stack, and the other directories follow them.
 */
public final class TiffWriter implements FormatWriter {
    private static final long MOST_BYTES = (1L << 32) - 1;
    private static final int HEADER_BYTES = 8;
    private static final int FIELDS = 13;
    private static final int DIRECTORY_BYTES = 2 + 12 * FIELDS + 4;
    private static final int RESOLUTION_AT = HEADER_BYTES + DIRECTORY_BYTES;
    private static final int DESCRIPTION_AT = RESOLUTION_AT + 8;
    private static final int ASCII = 2;
    private static final int SHORT = 3;
    private static final int LONG = 4;
    private static final int RATIONAL = 5;

    private final Job job;
    private final long[] lengths;
    private final byte[] values;
    private final String description;
    private final long cells;
    private final long cellsAt;
    private final long directoriesAt;

    public TiffWriter(Job job) {
        this.job = job;
        String limit = "a TIFF file, which is 4 GiB (npy has no such limit)";
        cells = Job.within(job.window().size().cells(), MOST_BYTES, "a file of %s cells", limit);
        lengths = job.rasterLengths();
        values = CellValues.of(job);
        int greatest = 1;
        for (byte value : values) {
            greatest = Math.max(greatest, value & 0xFF);
        }
        // With the range, ImageJ shows the small values at full contrast.
        String stack = lengths[0] == 1 ? "" : "images=" + lengths[0] + "\nslices=" + lengths[0] + "\n";
        description = "ImageJ=1.11a\n" + stack + "min=0\nmax=" + greatest + "\n\0";
        cellsAt = even(DESCRIPTION_AT + (long) description.length());
        directoriesAt = even(cellsAt + cells);
        Job.within(BigInteger.valueOf(leastBytes()), MOST_BYTES, "a file of %s bytes", limit);
    }

    private static long even(long offset) {
        return offset + offset % 2;
    }

    @Override
    public long leastBytes() {
        return directoriesAt + (lengths[0] - 1) * DIRECTORY_BYTES;
    }

    @Override
    public void write(Sink out) throws IOException {
        out.text("II*\0");
        out.littleEndian(HEADER_BYTES, 4);
        directory(0, out);
        out.littleEndian(1, 4);
        out.littleEndian(1, 4);
        out.text(description);
        out.zeros(cellsAt - out.position());
        job.copy(job.grid().cells(job.window(), values), cells, out);
        out.zeros(directoriesAt - out.position());
        job.begin("listing pages", lengths[0]);
        for (long page = 1; page < lengths[0]; page++) {
            directory(page, out);
            job.advance(1);
        }
    }

    private void directory(long page, Sink out) throws IOException {
        long pageCells = lengths[1] * lengths[2];
        out.littleEndian(FIELDS, 2);
        field(out, 256, LONG, 1, lengths[2]); // ImageWidth
        field(out, 257, LONG, 1, lengths[1]); // ImageLength
        field(out, 258, SHORT, 1, 8); // BitsPerSample
        field(out, 259, SHORT, 1, 1); // Compression: none
        field(out, 262, SHORT, 1, 1); // PhotometricInterpretation: 0 is black
        field(out, 270, ASCII, description.length(), DESCRIPTION_AT); // ImageDescription
        field(out, 273, LONG, 1, cellsAt + page * pageCells); // StripOffsets
        field(out, 277, SHORT, 1, 1); // SamplesPerPixel
        field(out, 278, LONG, 1, lengths[1]); // RowsPerStrip
        field(out, 279, LONG, 1, pageCells); // StripByteCounts
        field(out, 282, RATIONAL, 1, RESOLUTION_AT); // XResolution
        field(out, 283, RATIONAL, 1, RESOLUTION_AT); // YResolution
        field(out, 296, SHORT, 1, 1); // ResolutionUnit: none
        out.littleEndian(page + 1 < lengths[0] ? directoriesAt + page * DIRECTORY_BYTES : 0, 4);
    }

    private static void field(Sink out, int tag, int type, int count, long value) throws IOException {
        out.littleEndian(tag, 2);
        out.littleEndian(type, 2);
        out.littleEndian(count, 4);
        out.littleEndian(value, 4);
    }
}
