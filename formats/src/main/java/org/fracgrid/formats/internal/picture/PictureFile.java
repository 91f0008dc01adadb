package org.fracgrid.formats.internal.picture;

import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.LimitException;

/**
 * The file that is being read.
 *
 * @param name how messages name it
 */
record PictureFile(String name) {
    /** Refuses a size from a header, before anything is allocated for it. */
    void requireSize(long columns, long rows, long pages) {
        String picture = Picture.describe(name, columns, rows) + (pages > 1 ? " on " + pages + " pages," : "");
        if (columns <= 0 || rows <= 0 || pages <= 0) {
            throw new InvalidInputException(picture + " has no cell");
        }
        if ((double) columns * (double) rows * (double) pages > Picture.MOST_PIXELS) {
            throw new LimitException(picture + " is past the limit on pixels in a picture, which is 2^26");
        }
    }

    InvalidInputException severalFrames() {
        return new InvalidInputException(
                name + " holds several pictures; save one of them alone, or save layers as the pages of a TIFF");
    }

    InvalidInputException damaged(String format, String cause) {
        return new InvalidInputException(name + " is a damaged " + format + " picture: " + cause);
    }
}
