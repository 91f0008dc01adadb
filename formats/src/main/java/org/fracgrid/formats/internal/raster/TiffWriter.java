package org.fracgrid.formats.internal.raster;

import java.io.IOException;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import org.fracgrid.formats.internal.job.FormatWriter;
import org.fracgrid.formats.internal.job.Job;
import org.fracgrid.formats.internal.job.Legend;
import org.fracgrid.formats.internal.job.Numeric;
import org.fracgrid.formats.internal.job.Palette;
import org.fracgrid.formats.internal.job.Sink;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.InvalidInputException;

/**
 * Baseline greyscale TIFF 6.0, a page a layer. The pages' cells lie end to end after the first directory, which is how ImageJ
 * expects a stack, and the other directories follow them.
 */
public final class TiffWriter implements FormatWriter {
    private static final long MOST_BYTES = (1L << 32) - 1;
    private static final int HEADER_BYTES = 8;
    private static final int USUAL_FIELDS = 13;
    private static final int RATIONAL_BYTES = 8;
    private static final long WHITE = 255;
    private static final int ASCII = 2;
    private static final int SHORT = 3;
    private static final int LONG = 4;
    private static final int RATIONAL = 5;

    private final Job job;
    private final long[] lengths;
    private final Elements elements;
    private final int fields;
    private final String description;
    private final long cells;
    private final long cellsAt;
    private final long directoriesAt;

    public TiffWriter(Job job) {
        this.job = job;
        if (job.settings().inverted && !job.settings().grey) {
            throw new InvalidInputException("a TIFF of values has no negative; only a grey one has");
        }
        String limit = "a TIFF file, which is 4 GiB (npy has no such limit)";
        cells = Job.within(job.scaledCells(), MOST_BYTES, "a file of %s cells", limit);
        lengths = job.rasterLengths();
        elements = job.settings().grey ? Elements.ofSymbols(job, greys(job)) : Elements.ofCells(job, Float.BYTES);
        fields = USUAL_FIELDS + (elements.isSigned() || elements.areFloats() ? 1 : 0);
        String stack = lengths[0] == 1 ? "" : "images=" + lengths[0] + "\nslices=" + lengths[0] + "\n";
        description = "ImageJ=1.11a\n" + stack + range() + legend() + "\0";
        cellsAt = even(descriptionAt() + description.length());
        directoriesAt = even(cellsAt + cells * elements.bytesEach());
        Job.within(BigInteger.valueOf(leastBytes()), MOST_BYTES, "a file of %s bytes", limit);
        warnOfImageJ();
    }

    private static List<Fraction> greys(Job job) {
        return Arrays.stream(Palette.of(job))
                .mapToObj(color -> Fraction.of(color & WHITE))
                .toList();
    }

    /** With the range, ImageJ shows small values at full contrast. It adds 2^15 to signed 16-bit numbers. */
    private String range() {
        if (elements.areFloats()) {
            return "min=" + elements.least().doubleValue() + "\nmax="
                    + elements.greatest().doubleValue() + "\n";
        }
        long shift = elements.isSigned() && elements.bytesEach() == Short.BYTES ? -Short.MIN_VALUE : 0;
        long least = Math.min(0, Numeric.toLong(elements.least())) + shift;
        long greatest = job.settings().grey ? WHITE : Math.max(1, Numeric.toLong(elements.greatest())) + shift;
        return "min=" + least + "\nmax=" + greatest + "\n";
    }

    private String legend() {
        if (!elements.areBySymbol()) {
            return Legend.NO_CELLS;
        }
        long[] scales = Arrays.stream(job.scales()).asLongStream().toArray();
        long[] unscaled = new long[Job.AXES];
        Arrays.setAll(unscaled, axis -> lengths[axis] / scales[axis]);
        return Legend.of(job, unscaled, scales, Job.LAYER, elements.samples()).text();
    }

    private void warnOfImageJ() {
        if (lengths[1] * lengths[2] * elements.bytesEach() > Integer.MAX_VALUE) {
            job.warn("ImageJ cannot open a page of 2^31 pixels or bytes, and this one has " + lengths[1] * lengths[2]
                    + " pixels; a smaller window opens");
        }
        if (elements.bytesEach() == Long.BYTES) {
            job.warn("ImageJ cannot open a TIFF of 64-bit integers, which these values need");
        } else if (elements.bytesEach() == 1 && elements.isSigned()) {
            job.warn("ImageJ takes signed bytes for unsigned ones, so it shows -1 as 255");
        }
    }

    private long directoryBytes() {
        return 2 + 12L * fields + 4;
    }

    private long resolutionAt() {
        return HEADER_BYTES + directoryBytes();
    }

    private long descriptionAt() {
        return resolutionAt() + RATIONAL_BYTES;
    }

    private static long even(long offset) {
        return offset + offset % 2;
    }

    @Override
    public long leastBytes() {
        return directoriesAt + (lengths[0] - 1) * directoryBytes();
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
        elements.write(cells, out);
        out.zeros(directoriesAt - out.position());
        job.begin("listing pages", lengths[0]);
        for (long page = 1; page < lengths[0]; page++) {
            directory(page, out);
            job.advance(1);
        }
    }

    private void directory(long page, Sink out) throws IOException {
        long pageBytes = lengths[1] * lengths[2] * elements.bytesEach();
        out.littleEndian(fields, 2);
        field(out, 256, LONG, 1, lengths[2]); // ImageWidth
        field(out, 257, LONG, 1, lengths[1]); // ImageLength
        field(out, 258, SHORT, 1, (long) Byte.SIZE * elements.bytesEach()); // BitsPerSample
        field(out, 259, SHORT, 1, 1); // Compression: none
        field(out, 262, SHORT, 1, 1); // PhotometricInterpretation: 0 is black
        field(out, 270, ASCII, description.length(), descriptionAt()); // ImageDescription
        field(out, 273, LONG, 1, cellsAt + page * pageBytes); // StripOffsets
        field(out, 277, SHORT, 1, 1); // SamplesPerPixel
        field(out, 278, LONG, 1, lengths[1]); // RowsPerStrip
        field(out, 279, LONG, 1, pageBytes); // StripByteCounts
        field(out, 282, RATIONAL, 1, resolutionAt()); // XResolution
        field(out, 283, RATIONAL, 1, resolutionAt()); // YResolution
        field(out, 296, SHORT, 1, 1); // ResolutionUnit: none
        if (fields > USUAL_FIELDS) {
            field(out, 339, SHORT, 1, elements.areFloats() ? 3 : 2); // SampleFormat: float or signed
        }
        out.littleEndian(page + 1 < lengths[0] ? directoriesAt + page * directoryBytes() : 0, 4);
    }

    private static void field(Sink out, int tag, int type, int count, long value) throws IOException {
        out.littleEndian(tag, 2);
        out.littleEndian(type, 2);
        out.littleEndian(count, 4);
        out.littleEndian(value, 4);
    }
}
