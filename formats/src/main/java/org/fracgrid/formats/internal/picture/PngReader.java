package org.fracgrid.formats.internal.picture;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.InflaterInputStream;
import org.fracgrid.formats.internal.job.Legend;
import org.fracgrid.model.UserText;

/** Reads every kind of PNG. ImageIO would skip the checksums and starts slowly. */
final class PngReader {
    private static final byte[] SIGNATURE = {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};
    private static final int CHUNK_FRAME_BYTES = 12;
    private static final int HEADER_BYTES = 13;
    // For each pass: the first column and row, and the steps between columns and between rows.
    private static final int[][] ADAM7 = {
        {0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4}, {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}
    };
    private static final int[][] ONE_PASS = {{0, 0, 1, 1}};

    private final Map<String, ByteArrayOutputStream> chunks = new HashMap<>();
    private Turn turn = Turn.UPRIGHT;
    private int columns;
    private int rows;

    private PngReader() {}

    static Picture read(byte[] bytes, PictureFile file) {
        try {
            PngReader reader = new PngReader();
            reader.readChunks(bytes, file);
            return reader.decode();
        } catch (IOException e) {
            throw file.damaged("PNG", e instanceof EOFException ? "it ends too early" : String.valueOf(e.getMessage()));
        }
    }

    private void readChunks(byte[] bytes, PictureFile file) throws IOException {
        if (!Arrays.equals(bytes, 0, Math.min(bytes.length, SIGNATURE.length), SIGNATURE, 0, SIGNATURE.length)) {
            throw new IOException("its signature is wrong, as after a transfer in text mode");
        }
        ByteBuffer buffer = ByteBuffer.wrap(bytes);
        for (int at = SIGNATURE.length; !chunks.containsKey("IEND"); ) {
            int length = bytes.length - at < CHUNK_FRAME_BYTES ? -1 : buffer.getInt(at);
            if (length < 0 || length > bytes.length - at - CHUNK_FRAME_BYTES) {
                throw new EOFException();
            }
            String type = new String(bytes, at + 4, 4, StandardCharsets.ISO_8859_1);
            CRC32 checksum = new CRC32();
            checksum.update(bytes, at + 4, 4 + length);
            if ((int) checksum.getValue() != buffer.getInt(at + 8 + length)) {
                throw new IOException("the checksum of its chunk " + UserText.quote(type) + " is wrong");
            }
            if (chunks.isEmpty()) {
                if (!type.equals("IHDR") || length != HEADER_BYTES) {
                    throw new IOException("it does not start with a header");
                }
                columns = buffer.getInt(at + 8);
                rows = buffer.getInt(at + 12);
                file.requireSize(Integer.toUnsignedLong(columns), Integer.toUnsignedLong(rows), 1);
            }
            if (type.equals("acTL") && buffer.getInt(at + 8) > 1) {
                throw file.severalFrames();
            }
            keep(type, bytes, at + 8, length);
            at += CHUNK_FRAME_BYTES + length;
        }
    }

    private void keep(String type, byte[] bytes, int from, int length) throws IOException {
        // Some programs write the Exif data twice.
        if (type.equals("eXIf") && chunks.containsKey(type)) {
            return;
        }
        if (List.of("IHDR", "PLTE", "tRNS", "IDAT", "IEND", "eXIf", Legend.CHUNK)
                .contains(type)) {
            if (chunks.containsKey(type) && !type.equals("IDAT")) {
                throw new IOException("it has two chunks " + UserText.quote(type));
            }
            chunks.computeIfAbsent(type, unused -> new ByteArrayOutputStream()).write(bytes, from, length);
        } else if (!Character.isLowerCase(type.charAt(0))) {
            throw new IOException("it depends on an unknown chunk " + UserText.quote(type));
        }
    }

    private byte[] take(String type) {
        ByteArrayOutputStream data = chunks.remove(type);
        return data == null ? new byte[0] : data.toByteArray();
    }

    private Picture decode() throws IOException {
        byte[] header = take("IHDR");
        if (header[10] != 0 || header[11] != 0 || (header[12] & 0xFF) > 1) {
            throw new IOException("its header names an unknown method");
        }
        PngSamples samples = new PngSamples(header[8], header[9], take("PLTE"), take("tRNS"));
        turn = chunks.containsKey("eXIf") ? Turn.of(take("eXIf"), FileKind.PNG) : Turn.UPRIGHT;
        Canvas canvas =
                new Canvas(1, turn.swapsAxes() ? columns : rows, turn.swapsAxes() ? rows : columns, samples.full());
        try (InputStream in =
                new BufferedInputStream(new InflaterInputStream(new ByteArrayInputStream(take("IDAT"))))) {
            for (int[] pass : header[12] == 0 ? ONE_PASS : ADAM7) {
                readPass(in, samples, pass, canvas);
            }
            if (in.read() >= 0) {
                throw new IOException("it has more pixels than its header says");
            }
        }
        String text = new String(take(Legend.CHUNK), StandardCharsets.ISO_8859_1);
        Legend legend = text.isEmpty() ? null : Legend.parse(text);
        Picture picture = canvas.finish(legend == null ? Picture.Samples.COLORS : Picture.Samples.RECORDED);
        if (legend != null) {
            return picture.withLegend(
                    legend,
                    legend.symbols().keySet().stream().mapToInt(Long::intValue).toArray());
        }
        return text.equals(Legend.NO_CELLS) ? picture.withoutCells() : picture;
    }

    private void readPass(InputStream in, PngSamples samples, int[] pass, Canvas canvas) throws IOException {
        int left = pass[0];
        int top = pass[1];
        int across = pass[2];
        int down = pass[3];
        int width = (columns - left + across - 1) / across;
        int rowBytes = (int) (((long) width * samples.pixelBits() + 7) / 8);
        byte[] above = new byte[0];
        byte[] line = new byte[0];
        for (int row = top; row < rows && width > 0; row += down) {
            line = line.length == 0 ? new byte[rowBytes] : line;
            int filter = in.read();
            if (in.readNBytes(line, 0, rowBytes) < rowBytes) {
                throw new EOFException();
            }
            unfilter(filter, line, above, Math.max(1, samples.pixelBits() / 8));
            for (int pixel = 0; pixel < width; pixel++) {
                samples.paint(line, pixel, canvas, turn.place(left + pixel * across, row, columns, rows));
            }
            byte[] spare = above;
            above = line;
            line = spare;
        }
    }

    /** The row above the first is empty, and counts as zeros. */
    private static void unfilter(int filter, byte[] line, byte[] above, int pixelBytes) throws IOException {
        for (int i = 0; i < line.length && filter != 0; i++) {
            int left = i < pixelBytes ? 0 : line[i - pixelBytes] & 0xFF;
            int up = above.length == 0 ? 0 : above[i] & 0xFF;
            int predicted = switch (filter) {
                case 1 -> left;
                case 2 -> up;
                case 3 -> (left + up) / 2;
                case 4 -> paeth(left, up, i < pixelBytes || above.length == 0 ? 0 : above[i - pixelBytes] & 0xFF);
                default -> throw new IOException("a row has the unknown filter " + filter);
            };
            line[i] = (byte) (line[i] + predicted);
        }
    }

    private static int paeth(int left, int up, int corner) {
        int toLeft = Math.abs(up - corner);
        int toUp = Math.abs(left - corner);
        int toCorner = Math.abs(left + up - 2 * corner);
        return toLeft <= toUp && toLeft <= toCorner ? left : toUp <= toCorner ? up : corner;
    }
}
