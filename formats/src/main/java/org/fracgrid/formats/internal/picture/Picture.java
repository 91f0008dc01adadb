package org.fracgrid.formats.internal.picture;

import java.util.List;
import org.fracgrid.formats.internal.job.Legend;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.LimitException;
import org.jspecify.annotations.Nullable;

/** A decoded picture, upright as a viewer shows it. Its pixels are numbered in reading order, page after page. */
public final class Picture {
    /** A picture of 8192 by 8192 pixels takes 256 MiB. */
    static final int MOST_PIXELS = 1 << 26;

    /** What the file's samples are. Numbers are shown from black for 0 to white for the greatest. */
    enum Samples {
        COLORS,
        /** Colours that a legend names, however dark. */
        RECORDED,
        /** Colours that the format has blurred. */
        LOSSY,
        /** Only the numbers 0 and 1. */
        MASK,
        /** Small whole numbers, as in a label image. */
        LABELS,
        /** Different numbers, and NaN, which is transparent. */
        WITH_GAPS
    }

    private final int[] sides;
    private final int[] argb;
    private final Samples samples;
    private @Nullable RecordedCells recorded;
    private boolean withoutCells;
    private List<String> warnings = List.of();

    Picture(int[] sides, int[] argb, Samples samples) {
        this.sides = sides;
        this.argb = argb;
        this.samples = samples;
    }

    /**
     * Reads a PNG, JPEG, GIF, BMP, TIFF, PBM, PGM or PPM, or returns null for other bytes. A damaged or animated picture is an
     * {@link InvalidInputException}, and one past {@link #MOST_PIXELS} a {@link LimitException} before it is decoded.
     */
    public static @Nullable Picture decode(byte[] bytes, String name) {
        FileKind kind = FileKind.of(bytes);
        if (kind == null || !kind.isReadablePicture()) {
            return null;
        }
        PictureFile file = new PictureFile(name);
        return switch (kind) {
            case PNG -> PngReader.read(bytes, file);
            case NETPBM -> NetpbmReader.read(bytes, file);
            case TIFF -> TiffReader.read(bytes, file);
            default -> ImageIoReader.read(bytes, kind, file);
        };
    }

    /** Names a picture as the subject of a message. */
    public static String describe(String name, long columns, long rows) {
        return name + ", a picture of " + columns + " by " + rows + " pixels,";
    }

    /** Takes what the file says of its pixels. The colours are those of the legend's samples. */
    Picture withLegend(Legend legend, int[] colors) {
        recorded = RecordedCells.of(legend, sides, argb, colors);
        return this;
    }

    Picture withoutCells() {
        withoutCells = true;
        return this;
    }

    Picture withWarning(String warning) {
        warnings = List.of(warning);
        return this;
    }

    /** Returns the number of a TIFF's pages, and otherwise 1. */
    public int layers() {
        return sides[0];
    }

    public int rows() {
        return sides[1];
    }

    public int columns() {
        return sides[2];
    }

    int[] sides() {
        return sides;
    }

    /** Returns the colours, not premultiplied; a wholly transparent pixel is 0. This is no copy, since it may be large. */
    public int[] argb() {
        return argb;
    }

    Samples samples() {
        return samples;
    }

    /** Tells whether the format blurs colours, as JPEG does. */
    boolean isLossy() {
        return samples == Samples.LOSSY;
    }

    /** Returns the exact cells of a PNG or TIFF that an export wrote. */
    public @Nullable RecordedCells recorded() {
        return recorded;
    }

    /** Tells whether an export wrote this picture, and said that its pixels are no cells. */
    boolean hasNoCells() {
        return withoutCells;
    }

    /** Returns what was rightly passed over here, but may trouble another program. */
    public List<String> warnings() {
        return warnings;
    }
}
