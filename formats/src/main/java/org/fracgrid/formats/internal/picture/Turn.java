package org.fracgrid.formats.internal.picture;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * How a camera or scanner says that a viewer should turn its picture. ImageIO ignores this.
 *
 * @param tag TIFF's and Exif's field 274, from 1 for upright to 8
 */
record Turn(int tag) {
    static final Turn UPRIGHT = new Turn(1);

    private static final int FIELD = 274;
    private static final int FIELD_BYTES = 12;
    private static final int START_OF_SCAN = 0xFFDA;
    private static final int APP1 = 0xFFE1;

    static Turn of(byte[] bytes, FileKind kind) {
        try {
            return switch (kind) {
                case TIFF -> inTiff(ByteBuffer.wrap(bytes));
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
            if (jpeg.getChar(at) == APP1 && FileKind.has(bytes, at + 4, "Exif\0\0")) {
                return inTiff(jpeg.slice(at + 10, jpeg.getChar(at + 2) - 8));
            }
        }
        return UPRIGHT;
    }

    private static Turn inTiff(ByteBuffer tiff) {
        tiff.order(tiff.get(0) == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
        int directory = tiff.getInt(4);
        for (int field = 0; field < tiff.getChar(directory); field++) {
            int at = directory + 2 + field * FIELD_BYTES;
            if (tiff.getChar(at) == FIELD && tiff.getChar(at + 8) >= 1 && tiff.getChar(at + 8) <= 8) {
                return new Turn(tiff.getChar(at + 8));
            }
        }
        return UPRIGHT;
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
