package org.fracgrid.internal.read.infer.picture;

/**
 * Equally spaced cells along one axis of a picture.
 *
 * @param origin where the first cell starts, in pixels
 * @param pitch a cell's length in pixels
 */
record Ruling(double origin, double pitch, int cells) {
    /** Returns the cells whose centres lie in the picture, given any one of their borders. */
    static Ruling through(double border, double pitch, int pixels) {
        double origin = border - Math.floor(border / pitch + 0.5) * pitch;
        return new Ruling(origin, pitch, Math.max(1, (int) Math.round((pixels - origin) / pitch)));
    }

    static Ruling between(int from, int to, int cells) {
        return new Ruling(from, (double) (to - from) / cells, cells);
    }

    double start(double cell) {
        return origin + cell * pitch;
    }

    /** Returns the border between cells that is nearest to a place. */
    int borderNear(int pixel) {
        return (int) Math.max(0, Math.min(cells, Math.round((pixel - origin) / pitch)));
    }

    /** Returns the whole groups of so many cells. */
    Ruling joined(int count) {
        return new Ruling(origin, pitch * count, cells / count);
    }

    /** Returns some of the cells, each divided into equal parts. */
    Ruling part(int from, int to, int parts) {
        return new Ruling(start(from), pitch / parts, (to - from) * parts);
    }
}
