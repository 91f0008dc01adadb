package org.fracgrid.formats.internal.picture;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.fracgrid.formats.internal.job.Legend;
import org.fracgrid.formats.internal.job.Palette;
import org.jspecify.annotations.Nullable;

/** Reads our own TIFF, whose samples may be finer than any colour, and leaves every other to {@link ImageIoReader}. */
final class TiffReader {
    // An export's first directory follows the header. Editors that keep the description write it after the pixels.
    private static final int OUR_DIRECTORY = 8;

    private TiffReader() {}

    static Picture read(byte[] bytes, PictureFile file) {
        String description;
        try {
            TiffFields fields = TiffFields.first(ByteBuffer.wrap(bytes));
            boolean ours = fields.start() == OUR_DIRECTORY && fields.file().order() == ByteOrder.LITTLE_ENDIAN;
            description = ours ? fields.text(TiffFields.DESCRIPTION) : "";
            Legend legend = description.contains("fracgrid.") ? Legend.parse(description) : null;
            Picture picture = legend == null ? null : ours(fields, legend, file);
            if (picture != null && picture.recorded() != null) {
                return picture;
            }
        } catch (IndexOutOfBoundsException e) {
            throw file.damaged("TIFF", "it ends too early");
        }
        Picture picture = ImageIoReader.read(bytes, FileKind.TIFF, file);
        return description.contains(Legend.NO_CELLS) ? picture.withoutCells() : picture;
    }

    /** Shows the legend's samples as greys in their order. The pages lie end to end. */
    private static @Nullable Picture ours(TiffFields fields, Legend legend, PictureFile file) {
        long pages = legend.cells()[0] * legend.scales()[0];
        int[] sides = {(int) pages, fields.number(TiffFields.HEIGHT, 0), fields.number(TiffFields.WIDTH, 0)};
        file.requireSize(sides[2], sides[1], pages);
        long[] samples =
                legend.symbols().keySet().stream().mapToLong(Long::longValue).toArray();
        int[] greys = IntStream.range(0, samples.length)
                .map(rank -> Palette.OPAQUE | rank * Canvas.BYTE / Math.max(1, samples.length - 1) * Canvas.GREY_STEP)
                .toArray();
        int bytes = fields.number(TiffFields.BITS, 0) / Byte.SIZE;
        boolean signed = fields.number(TiffFields.SAMPLE_FORMAT, 1) == 2;
        int pixels = sides[0] * sides[1] * sides[2];
        ByteBuffer data = fields.file().slice(fields.number(TiffFields.STRIP_OFFSETS, -1), pixels * bytes);
        int[] argb = new int[pixels];
        for (int pixel = 0; pixel < argb.length; pixel++) {
            long sample = 0;
            for (int at = (pixel + 1) * bytes - 1; at >= pixel * bytes; at--) {
                boolean top = at == (pixel + 1) * bytes - 1;
                sample = top && signed ? data.get(at) : sample << Byte.SIZE | (data.get(at) & Canvas.BYTE);
            }
            int rank = Arrays.binarySearch(samples, sample);
            if (rank < 0) {
                return null;
            }
            argb[pixel] = greys[rank];
        }
        return new Picture(sides, argb, Picture.Samples.LABELS).withLegend(legend, greys);
    }
}
