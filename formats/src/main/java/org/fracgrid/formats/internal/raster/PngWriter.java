package org.fracgrid.formats.internal.raster;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import org.fracgrid.formats.internal.job.FormatWriter;
import org.fracgrid.formats.internal.job.Job;
import org.fracgrid.formats.internal.job.Palette;
import org.fracgrid.formats.internal.job.Plane;
import org.fracgrid.formats.internal.job.Settings;
import org.fracgrid.formats.internal.job.Sink;
import org.fracgrid.model.LimitException;

/**
 * PNG, indexed at the least bit depth. A row may have 2^31-1 pixels, so it is streamed in parts; PNG libraries such as pngj and
 * ImageIO take only whole rows.
 */
public final class PngWriter implements FormatWriter {
    private static final int LIBPNG_SIDE = 1_000_000;
    private static final int BEST_DEFLATE_RATIO = 1032;
    private static final int INDEXED = 3;
    private static final int RGBA = 6;
    private static final int UNFILTERED = 0;
    private static final int AS_ABOVE = 2;

    private final Job job;
    private final Pixels pixels;
    private final int scale;
    private final long width;
    private final long height;
    private final int bits;

    public PngWriter(Job job) throws IOException {
        this.job = job;
        Plane plane = job.plane("PNG");
        boolean fitted = job.settings().fit != Settings.NOT_SET;
        pixels = fitted ? Pixels.ofTiles(job, plane) : Pixels.ofCells(job, plane);
        scale = Math.max(1, job.settings().scale);
        try {
            width = side(pixels.width());
            height = side(pixels.height());
            Job.writable(BigInteger.valueOf(width * height), "pixels");
        } catch (LimitException e) {
            String other =
                    scale > 1 ? ", or a smaller --scale" : fitted ? ", or a smaller --fit" : ", or add --fit 2000";
            throw new LimitException(e.getMessage() + other);
        }
        int colors = pixels.palette().size();
        bits = !pixels.isIndexed() ? 32 : colors > 16 ? 8 : colors > 4 ? 4 : colors > 2 ? 2 : 1;
        if (Math.max(width, height) > LIBPNG_SIDE) {
            job.warn("this picture is " + width + " by " + height
                    + " pixels, and by default libpng does not read a side past 1,000,000");
        }
    }

    private long side(BigInteger unscaled) {
        BigInteger side = unscaled.multiply(BigInteger.valueOf(scale));
        return Job.within(side, Integer.MAX_VALUE, "a side of %s pixels", "a PNG's side, which is 2^31-1");
    }

    private long rowBytes() {
        return (width * bits + 7) / 8;
    }

    @Override
    public long leastBytes() {
        return (1 + rowBytes()) * height / BEST_DEFLATE_RATIO;
    }

    @Override
    public void write(Sink out) throws IOException {
        out.write(0x89);
        out.text("PNG\r\n\032\n");
        ByteBuffer header = ByteBuffer.allocate(13).putInt((int) width).putInt((int) height);
        header.put((byte) Math.min(bits, 8)).put((byte) (pixels.isIndexed() ? INDEXED : RGBA));
        new Chunks("IHDR", out).write(header.array());
        if (pixels.isIndexed()) {
            writePalette(out);
        }
        Deflater deflater = new Deflater();
        try {
            Sink compressed = new Sink(new Chunks("IDAT", out));
            DeflaterOutputStream zlib = new DeflaterOutputStream(compressed, deflater, Sink.CAPACITY);
            Sink rows = new Sink(zlib);
            writeRows(rows);
            rows.drain();
            zlib.finish();
            compressed.drain();
        } finally {
            deflater.end();
        }
        new Chunks("IEND", out).write(new byte[0]);
    }

    private void writePalette(Sink out) throws IOException {
        ByteBuffer colors = ByteBuffer.allocate(3 * pixels.palette().size());
        ByteBuffer alphas = ByteBuffer.allocate(pixels.palette().size());
        boolean opaque = true;
        for (int color : pixels.palette()) {
            colors.put((byte) (color >> 16)).putShort((short) color);
            alphas.put((byte) (color >> 24));
            opaque &= (color & Palette.OPAQUE) == Palette.OPAQUE;
        }
        new Chunks("PLTE", out).write(colors.array());
        if (!opaque) {
            new Chunks("tRNS", out).write(alphas.array());
        }
    }

    private void writeRows(Sink rows) throws IOException {
        RowPacker packer = new RowPacker(job, pixels.stream().get(), width / scale, bits, scale);
        job.begin("writing", width * height);
        for (long row = 0; row < height / scale; row++) {
            rows.write(UNFILTERED);
            packer.writeRow(rows);
            for (int copy = 1; copy < scale; copy++) {
                rows.write(AS_ABOVE);
                rows.zeros(rowBytes());
                job.advance(width);
            }
        }
    }

    /** Makes a chunk of each write. */
    private static final class Chunks extends OutputStream {
        private final byte[] type;
        private final Sink out;

        Chunks(String type, Sink out) {
            this.type = type.getBytes(UTF_8);
            this.out = out;
        }

        @Override
        public void write(int oneByte) throws IOException {
            write(new byte[] {(byte) oneByte});
        }

        @Override
        public void write(byte[] data, int offset, int length) throws IOException {
            CRC32 checksum = new CRC32();
            checksum.update(type);
            checksum.update(data, offset, length);
            out.bigEndian(length, 4);
            out.write(type);
            out.write(data, offset, length);
            out.bigEndian(checksum.getValue(), 4);
        }
    }
}
