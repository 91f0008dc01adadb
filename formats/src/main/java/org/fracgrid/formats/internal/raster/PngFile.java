package org.fracgrid.formats.internal.raster;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import org.fracgrid.formats.internal.job.Legend;
import org.fracgrid.formats.internal.job.Palette;
import org.fracgrid.formats.internal.job.Sink;

/**
 * The frame of a PNG around its rows. A row may have 2^31-1 pixels, so it is streamed in parts; PNG libraries such as pngj and
 * ImageIO take only whole rows.
 *
 * @param bits the bits of a pixel: 32 for RGBA, and otherwise of an index or a grey
 * @param palette ARGB colours, or none if a pixel is its own colour
 * @param legend what the pixels mean
 */
public record PngFile(long width, long height, int bits, List<Integer> palette, String legend) {
    /** The filter that starts a row of plain pixels. */
    public static final int UNFILTERED = 0;
    /** The filter that starts a row of differences from the one above. */
    public static final int AS_ABOVE = 2;

    private static final int BEST_DEFLATE_RATIO = 1032;
    private static final int GREY = 0;
    private static final int INDEXED = 3;
    private static final int RGBA = 6;

    /** Writes every row, each after its filter. */
    @FunctionalInterface
    public interface Rows {
        void write(Sink rows) throws IOException;
    }

    long rowBytes() {
        return (width * bits + 7) / 8;
    }

    public long leastBytes() {
        return (1 + rowBytes()) * height / BEST_DEFLATE_RATIO;
    }

    public void write(Rows content, Sink out) throws IOException {
        out.write(0x89);
        out.text("PNG\r\n\032\n");
        ByteBuffer header = ByteBuffer.allocate(13).putInt((int) width).putInt((int) height);
        header.put((byte) Math.min(bits, Byte.SIZE))
                .put((byte) (!palette.isEmpty() ? INDEXED : bits > Byte.SIZE ? RGBA : GREY));
        new Chunks("IHDR", out).write(header.array());
        if (!palette.isEmpty()) {
            writePalette(out);
        }
        new Chunks(Legend.CHUNK, out).write(legend.getBytes(UTF_8));
        Deflater deflater = new Deflater();
        try {
            Sink compressed = new Sink(new Chunks("IDAT", out));
            DeflaterOutputStream zlib = new DeflaterOutputStream(compressed, deflater, Sink.CAPACITY);
            Sink rows = new Sink(zlib);
            content.write(rows);
            rows.drain();
            zlib.finish();
            compressed.drain();
        } finally {
            deflater.end();
        }
        new Chunks("IEND", out).write(new byte[0]);
    }

    private void writePalette(Sink out) throws IOException {
        ByteBuffer colors = ByteBuffer.allocate(3 * palette.size());
        ByteBuffer alphas = ByteBuffer.allocate(palette.size());
        boolean opaque = true;
        for (int color : palette) {
            colors.put((byte) (color >> 16)).putShort((short) color);
            alphas.put((byte) (color >> 24));
            opaque &= (color & Palette.OPAQUE) == Palette.OPAQUE;
        }
        new Chunks("PLTE", out).write(colors.array());
        if (!opaque) {
            new Chunks("tRNS", out).write(alphas.array());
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
