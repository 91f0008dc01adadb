package org.fracgrid.internal.read.infer.picture;

/** A rectangle of pixels or of cells. The bottom row and the right column are the first ones outside it. */
public record Box(int top, int left, int bottom, int right) {
    public int height() {
        return bottom - top;
    }

    public int width() {
        return right - left;
    }

    long area() {
        return (long) height() * width();
    }

    boolean isEmpty() {
        return height() <= 0 || width() <= 0;
    }

    public Box within(Box other) {
        return new Box(
                Math.max(top, other.top),
                Math.max(left, other.left),
                Math.min(bottom, other.bottom),
                Math.min(right, other.right));
    }
}
