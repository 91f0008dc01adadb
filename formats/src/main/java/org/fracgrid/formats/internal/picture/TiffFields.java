package org.fracgrid.formats.internal.picture;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * One directory of a TIFF, or of Exif data, which is a TIFF without pixels. In a broken one, any method may throw
 * {@link IndexOutOfBoundsException}.
 *
 * @param start where the directory lies in the file; 0 is past the last
 */
record TiffFields(ByteBuffer file, int start) {
    static final int SUBFILE_TYPE = 254;
    static final int WIDTH = 256;
    static final int HEIGHT = 257;
    static final int BITS = 258;
    static final int PHOTOMETRIC = 262;
    static final int DESCRIPTION = 270;
    static final int STRIP_OFFSETS = 273;
    static final int ORIENTATION = 274;
    static final int EXTRA_SAMPLES = 338;
    static final int SAMPLE_FORMAT = 339;

    private static final int FIELD_BYTES = 12;
    private static final int SHORT = 3;

    static TiffFields first(ByteBuffer file) {
        file.order(file.get(0) == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
        return new TiffFields(file, file.getInt(4));
    }

    TiffFields next() {
        return new TiffFields(file, file.getInt(start + 2 + FIELD_BYTES * file.getChar(start)));
    }

    private int find(int tag) {
        for (int field = 0; field < file.getChar(start); field++) {
            if (file.getChar(start + 2 + field * FIELD_BYTES) == tag) {
                return start + 2 + field * FIELD_BYTES;
            }
        }
        return -1;
    }

    /** Returns the first number of a field of 16 or 32 bits. */
    int number(int tag, int otherwise) {
        int field = find(tag);
        if (field < 0) {
            return otherwise;
        }
        return file.getChar(field + 2) == SHORT
                ? file.getChar(data(field, Short.BYTES))
                : file.getInt(data(field, Integer.BYTES));
    }

    String text(int tag) {
        int field = find(tag);
        return field < 0
                ? ""
                : ISO_8859_1
                        .decode(file.slice(data(field, 1), file.getInt(field + 4)))
                        .toString();
    }

    /** Up to four bytes stand in the field itself. */
    private int data(int field, int bytesEach) {
        return (long) file.getInt(field + 4) * bytesEach <= Integer.BYTES ? field + 8 : file.getInt(field + 8);
    }
}
