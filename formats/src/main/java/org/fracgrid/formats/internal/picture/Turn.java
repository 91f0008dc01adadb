package org.fracgrid.formats.internal.picture;

import java.nio.ByteBuffer;

/**
 * How a camera or scanner says that a viewer should turn its picture. ImageIO ignores this.
 *
 * @param tag TIFF's and Exif's field 274, from 1 for upright to 8
 */
record Turn(int tag) {
    static final Turn UPRIGHT = new Turn(1);

    private static final int START_OF_SCAN = 0xFFDA;
    private static final String EXIF = "Exif\0\0";
    private static final int APP1 = 0xFFE1;

    static Turn of(byte[] bytes, FileKind kind) {
        try {
            return switch (kind) {
                case TIFF -> inTiff(ByteBuffer.wrap(bytes));
                // What comes for a PNG is its eXIf chunk, in which some programs repeat JPEG's label.
                case PNG ->
                    inTiff(
                            FileKind.has(bytes, 0, EXIF)
                                    ? ByteBuffer.wrap(bytes)
                                            .position(EXIF.length())
                                            .slice()
                                    : ByteBuffer.wrap(bytes));
                case JPEG -> inJpeg(bytes);
                default -> UPRIGHT;
            };
        } catch (IndexOutOfBoundsException brokenMetadata) {
            // Viewers show such a picture as it is stored.
            return UPRIGHT;
        }
    }

    /** The Exif segment of a JPEG is a TIFF file without pixels. */
    private static Turn inJpeg(byte[] bytes) {
        ByteBuffer jpeg = ByteBuffer.wrap(bytes);
        for (int at = 2; jpeg.getChar(at) != START_OF_SCAN; at += 2 + jpeg.getChar(at + 2)) {
            if (jpeg.getChar(at) == APP1 && FileKind.has(bytes, at + 4, EXIF)) {
                return inTiff(jpeg.slice(at + 10, jpeg.getChar(at + 2) - 8));
            }
        }
        return UPRIGHT;
    }

    private static Turn inTiff(ByteBuffer tiff) {
        int tag = TiffFields.first(tiff).number(TiffFields.ORIENTATION, 1);
        return tag >= 1 && tag <= 8 ? new Turn(tag) : UPRIGHT;
    }

    boolean swapsAxes() {
        return tag >= 5;
    }

    /** Returns the number of a stored pixel in the upright picture, given the stored size. */
    int place(int x, int y, int width, int height) {
        int alongRow = tag == 2 || tag == 3 || tag == 7 || tag == 8 ? width - 1 - x : x;
        int alongColumn = tag == 3 || tag == 4 || tag == 6 || tag == 7 ? height - 1 - y : y;
        return swapsAxes() ? alongRow * height + alongColumn : alongColumn * width + alongRow;
    }
}
