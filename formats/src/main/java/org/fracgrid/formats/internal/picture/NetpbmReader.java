package org.fracgrid.formats.internal.picture;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.LimitException;
import org.jspecify.annotations.Nullable;

/** Reads plain and raw PBM, PGM and PPM. {@code P} and the digits are symbols too, so the first two bytes prove nothing. */
final class NetpbmReader {
    private static final int MOST_DIGITS = 18;
    private static final int MOST_SAMPLE = 0xFFFF;

    private final byte[] bytes;
    private final PictureFile file;
    private final String format;
    private final boolean raw;
    private int at = 2;

    private NetpbmReader(byte[] bytes, PictureFile file) {
        this.bytes = bytes;
        this.file = file;
        format = List.of("PBM", "PGM", "PPM").get((bytes[1] - '1') % 3);
        raw = bytes[1] >= '4';
    }

    /** Returns null if the bytes are no picture after all. */
    static @Nullable Picture read(byte[] bytes, PictureFile file) {
        NetpbmReader reader = new NetpbmReader(bytes, file);
        long columns = reader.number();
        long rows = reader.number();
        if (columns < 0 || rows < 0) {
            return null;
        }
        if (!reader.isRowsOfSymbols()) {
            return reader.picture(columns, rows);
        }
        try {
            // Rows of symbols stay so unless they are a PBM to the last byte.
            if (!reader.isBitmap() || !reader.picture(columns, rows).warnings().isEmpty()) {
                return null;
            }
        } catch (InvalidInputException | LimitException e) {
            return null;
        }
        throw new InvalidInputException(file.name()
                + " is ambiguous: it is both a PBM picture and rows of symbols; put a picture's width"
                + " and height on one line, or spaces between the symbols");
    }

    private boolean isBitmap() {
        return format.equals("PBM");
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

    private Picture picture(long columns, long rows) {
        file.requireSize(columns, rows, 1);
        long full = isBitmap() ? 1 : number();
        if (full < 1 || full > MOST_SAMPLE) {
            throw damaged("its header lacks a largest value from 1 to " + MOST_SAMPLE);
        }
        int channels = format.equals("PPM") ? 3 : 1;
        long rowBytes = isBitmap() ? (columns + 7) / 8 : columns * channels * (full > Canvas.BYTE ? 2 : 1);
        if (raw) {
            startRaw(rowBytes * rows);
        } else if (bytes.length - at < columns * rows / Byte.SIZE) {
            throw damaged("it is far too short for its " + columns * rows + " pixels");
        }
        Canvas canvas = new Canvas(1, (int) rows, (int) columns, (int) full);
        int[] samples = new int[channels];
        for (int row = 0, pixel = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++, pixel++) {
                for (int channel = 0; channel < channels; channel++) {
                    long sample =
                            raw ? rawSample(column * channels + channel, full) : plainSample(pixel, columns * rows);
                    if (sample < 0 || sample > full) {
                        throw damaged("a pixel " + (raw ? "in row " + row : "on line " + line())
                                + (full == 1 ? " is neither 0 nor 1" : " is no number from 0 to " + full));
                    }
                    // In a bitmap alone, 1 is black.
                    samples[channel] = (int) (isBitmap() ? 1 - sample : sample);
                }
                canvas.set(pixel, samples[0], samples[channels / 2], samples[channels - 1], (int) full);
            }
            at += raw ? (int) rowBytes : 0;
        }
        return withRest(canvas.finish(Picture.Samples.COLORS), columns + " by " + rows + " pixels");
    }

    private void startRaw(long size) {
        skipComment();
        // One character ends the header, but programs on Windows write two.
        at += bytes.length - at >= size + 2 && bytes[at] == '\r' && bytes[at + 1] == '\n' ? 2 : 1;
        if (bytes.length - at < size) {
            throw damaged("it ends after " + Math.max(0, bytes.length - at) + " of its " + size + " bytes of pixels");
        }
    }

    private int rawSample(int index, long full) {
        if (isBitmap()) {
            return bytes[at + index / 8] >> (7 - index % 8) & 1;
        }
        return full > Canvas.BYTE
                ? (bytes[at + 2 * index] & 0xFF) << 8 | (bytes[at + 2 * index + 1] & 0xFF)
                : bytes[at + index] & 0xFF;
    }

    private long plainSample(int pixel, long pixels) {
        int before = at;
        skipSpaceAndComments();
        if (at == bytes.length) {
            throw damaged("it ends after " + pixel + " of its " + pixels + " pixels");
        }
        if (isBitmap()) {
            return (long) bytes[at++] - '0';
        }
        at = before;
        return number();
    }

    private long line() {
        return 1 + IntStream.range(0, at).filter(i -> bytes[i] == '\n').count();
    }

    /** A remark may follow. Anything else may be pixels that a wrong header left over. */
    private Picture withRest(Picture picture, String size) {
        int end = at;
        skipSpaceAndComments();
        String rest = new String(bytes, end, bytes.length - end, ISO_8859_1);
        if (raw ? rest.matches("(\r?\n)?") : at == bytes.length) {
            return picture;
        }
        if (rest.substring(at - end).matches("(?s)P[1-7][\\s#].*")) {
            throw file.severalFrames();
        }
        boolean text = rest.chars().allMatch(next -> next >= ' ' || isSpace(next));
        boolean setOff = isSpace(bytes[end]) || (raw && rest.endsWith("\n"));
        boolean words =
                Pattern.compile("[A-Za-z]{2}|\\n\\s*#").matcher(rest).find() && (raw || !Character.isDigit(bytes[at]));
        if (!text || !setOff || !words) {
            throw damaged("there is more after its " + size);
        }
        return picture.withWarning(file.name() + " has text after its " + size + ", which some programs refuse");
    }

    private InvalidInputException damaged(String cause) {
        return file.damaged(format, cause);
    }
}
