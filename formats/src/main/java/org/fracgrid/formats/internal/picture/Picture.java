package org.fracgrid.formats.internal.picture;

import java.util.BitSet;
import java.util.List;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Limit;
import org.fracgrid.model.LimitException;
import org.jspecify.annotations.Nullable;

/** A decoded picture, upright as a viewer shows it. Its pixels are numbered in reading order. */
public final class Picture {
    /** A picture of 8192 by 8192 pixels takes 256 MiB. */
    public static final int MOST_PIXELS = 1 << 26;

    private final int rows;
    private final int columns;
    private final int[] argb;
    private final @Nullable BitSet exactlyDark;
    private final boolean lossy;
    private final List<String> warnings;

    Picture(int rows, int columns, int[] argb, @Nullable BitSet exactlyDark, boolean lossy, List<String> warnings) {
        this.rows = rows;
        this.columns = columns;
        this.argb = argb;
        this.exactlyDark = exactlyDark;
        this.lossy = lossy;
        this.warnings = List.copyOf(warnings);
    }

    /**
     * Reads a PNG, JPEG, GIF, BMP, TIFF, PBM, PGM or PPM, or returns null for other bytes. A damaged picture is an
     * {@link InvalidInputException}, and one past {@link #MOST_PIXELS} a {@link LimitException} before it is decoded.
     */
    public static @Nullable Picture decode(byte[] bytes, String name) {
        return decode(bytes, new PictureFile(name, false));
    }

    /** Does the same within {@link Limit#PATTERN_CELLS}, for a picture whose every pixel is a cell. */
    public static @Nullable Picture decodeCells(byte[] bytes, String name) {
        return decode(bytes, new PictureFile(name, true));
    }

    private static @Nullable Picture decode(byte[] bytes, PictureFile file) {
        FileKind kind = FileKind.of(bytes);
        if (kind == null || !kind.isReadablePicture()) {
            return null;
        }
        return switch (kind) {
            case PNG -> PngReader.read(bytes, file);
            case NETPBM -> NetpbmReader.read(bytes, file);
            default -> ImageIoReader.read(bytes, kind, file);
        };
    }

    /** Names a picture as the subject of a message. */
    public static String describe(String name, long columns, long rows) {
        return name + ", a picture of " + columns + " by " + rows + " pixels,";
    }

    public int rows() {
        return rows;
    }

    public int columns() {
        return columns;
    }

    /** Returns the colours, not premultiplied; a wholly transparent pixel is 0. This is no copy, since it may be large. */
    public int[] argb() {
        return argb;
    }

    /** Tells whether the format blurs colours, as JPEG does. */
    public boolean isLossy() {
        return lossy;
    }

    /** Returns what was left unread, such as further pages. */
    public List<String> warnings() {
        return warnings;
    }

    /** Tells whether a pixel is darker than mid-grey, at the precision of the file. */
    boolean isDark(int pixel) {
        return exactlyDark == null ? lightness(argb[pixel]) < 0.5 : exactlyDark.get(pixel);
    }

    static double lightness(int color) {
        return lightness(color >> 16 & 0xFF, color >> 8 & 0xFF, color & 0xFF, color >>> 24, 0xFF);
    }

    /** Returns the Rec. 601 luma over white. Both integers are below 2^43, so it is 0, 1/2 or 1 only where it should be. */
    static double lightness(int red, int green, int blue, int alpha, int full) {
        long luma = 299L * red + 587L * green + 114L * blue;
        long white = 1000L * full;
        return (double) (luma * alpha + white * (full - alpha)) / (double) (white * full);
    }
}
