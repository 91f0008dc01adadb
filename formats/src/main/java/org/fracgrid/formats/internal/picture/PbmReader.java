package org.fracgrid.formats.internal.picture;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.BitSet;
import java.util.stream.IntStream;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.LimitException;
import org.jspecify.annotations.Nullable;

/** Reads plain and raw PBM. {@code P}, {@code 1} and {@code 4} are symbols too, so the first two bytes prove nothing. */
public final class PbmReader {
    private static final int MOST_DIGITS = 18;

    private final byte[] bytes;
    private final String name;
    private int at = 2;

    private PbmReader(byte[] bytes, String name) {
        this.bytes = bytes;
        this.name = name;
    }

    /** Returns null if the bytes are no Netpbm picture. */
    public static @Nullable DarkPixels read(byte[] bytes, String name) {
        if (bytes.length < 2 || bytes[0] != 'P' || bytes[1] < '1' || bytes[1] > '6') {
            return null;
        }
        PbmReader reader = new PbmReader(bytes, name);
        long columns = reader.number();
        long rows = reader.number();
        if (columns < 0 || rows < 0) {
            return null;
        }
        boolean drawing = reader.isRowsOfSymbols();
        DarkPixels pixels;
        try {
            pixels = reader.raster(columns, rows);
        } catch (InvalidInputException | LimitException e) {
            if (drawing) {
                return null;
            }
            throw e;
        }
        if (drawing) {
            throw new InvalidInputException(
                    name + " has two readings, a PBM picture or rows of symbols; put a picture's width"
                            + " and height on one line, or spaces between the symbols");
        }
        return pixels;
    }

    /** Tells whether this is text whose lines are equally long, with no space inside. */
    private boolean isRowsOfSymbols() {
        int width = 0;
        int length = 0;
        boolean gap = false;
        for (int i = 0; i <= bytes.length; i++) {
            int next = i < bytes.length ? bytes[i] & 0xFF : '\n';
            if (next == '\n' || next == '\r') {
                width = width == 0 ? length : width;
                if (length != 0 && length != width) {
                    return false;
                }
                length = 0;
                gap = false;
            } else if (isSpace(next)) {
                gap = length > 0;
            } else if (gap || next < ' ') {
                return false;
            } else if ((next & 0xC0) != 0x80) {
                length++;
            }
        }
        return true;
    }

    private static boolean isSpace(int character) {
        return character == ' ' || (character >= '\t' && character <= '\r');
    }

    private void skipComment() {
        if (at < bytes.length && bytes[at] == '#') {
            while (at < bytes.length && bytes[at] != '\n' && bytes[at] != '\r') {
                at++;
            }
        }
    }

    private void skipSpaceAndComments() {
        for (skipComment(); at < bytes.length && isSpace(bytes[at]); skipComment()) {
            at++;
        }
    }

    /** Returns -1 unless a number stands here on its own. */
    private long number() {
        int before = at;
        skipSpaceAndComments();
        int start = at;
        long value = 0;
        for (; at < bytes.length && bytes[at] >= '0' && bytes[at] <= '9' && at - start < MOST_DIGITS; at++) {
            value = 10 * value + bytes[at] - '0';
        }
        boolean ended = at == bytes.length || isSpace(bytes[at]) || bytes[at] == '#';
        return start > before && at > start && ended ? value : -1;
    }

    private DarkPixels raster(long columns, long rows) {
        if (bytes[1] != '1' && bytes[1] != '4') {
            throw new InvalidInputException(
                    name + " is a PGM or PPM picture; convert it to PBM or PNG, as with pnmtopng");
        }
        DarkPixels.requireSize(name, columns, rows);
        BitSet dark = bytes[1] == '1' ? plain((int) (columns * rows)) : raw((int) columns, (int) rows);
        skipSpaceAndComments();
        if (at < bytes.length) {
            throw damaged("there is more after its " + columns + " by " + rows + " pixels");
        }
        return new DarkPixels((int) rows, (int) columns, dark, true);
    }

    private BitSet plain(int pixels) {
        BitSet dark = new BitSet(pixels);
        for (int pixel = 0; pixel < pixels; pixel++, at++) {
            skipSpaceAndComments();
            if (at == bytes.length) {
                throw damaged("it ends after " + pixel + " of its " + pixels + " pixels");
            }
            if (bytes[at] != '0' && bytes[at] != '1') {
                long line =
                        1 + IntStream.range(0, at).filter(i -> bytes[i] == '\n').count();
                throw damaged("a pixel on line " + line + " is neither 0 nor 1");
            }
            dark.set(pixel, bytes[at] == '1');
        }
        return dark;
    }

    private BitSet raw(int columns, int rows) {
        int rowBytes = (columns + 7) / 8;
        int size = rowBytes * rows;
        skipComment();
        // One character ends the header, but programs on Windows write two.
        at += bytes.length - at >= size + 2 && bytes[at] == '\r' && bytes[at + 1] == '\n' ? 2 : 1;
        if (bytes.length - at < size) {
            throw damaged("it ends after " + Math.max(0, bytes.length - at) + " of its " + size + " bytes of pixels");
        }
        BitSet dark = new BitSet(columns * rows);
        for (int row = 0; row < rows; row++, at += rowBytes) {
            for (int column = 0; column < columns; column++) {
                if ((bytes[at + column / 8] << (column % 8) & 0x80) != 0) {
                    dark.set(row * columns + column);
                }
            }
        }
        // Bytes that look like white space or a comment may be pixels that a wrong header left over.
        if (bytes.length - at > 0 && !new String(bytes, at, Math.min(3, bytes.length - at), UTF_8).matches("\r?\n")) {
            throw damaged("there is more after its " + columns + " by " + rows + " pixels");
        }
        return dark;
    }

    private InvalidInputException damaged(String cause) {
        return new InvalidInputException(name + " is a damaged PBM picture: " + cause);
    }
}
