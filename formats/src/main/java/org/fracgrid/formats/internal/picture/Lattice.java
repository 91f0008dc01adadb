package org.fracgrid.formats.internal.picture;

import java.util.List;

/**
 * How a picture's pixels make cells. Both are numbered in reading order.
 *
 * @param sides the pages, rows and columns of pixels
 * @param steps the pixels of a cell on each of those axes, which divide the sides
 */
public record Lattice(int[] sides, int[] steps) {
    /** A claim about a pixel and the one at the centre of its cell. */
    @FunctionalInterface
    interface PixelTest {
        boolean holds(int pixel, int centre);
    }

    int length(int axis) {
        return sides[axis] / steps[axis];
    }

    public List<Integer> shape() {
        return List.of(length(0), length(1), length(2));
    }

    int cells() {
        return length(0) * length(1) * length(2);
    }

    int pixelsPerCell() {
        return steps[0] * steps[1] * steps[2];
    }

    /** Returns the pixel at the centre of a cell. */
    int centre(int cell) {
        if (pixelsPerCell() == 1) {
            return cell;
        }
        int line = cell / length(2);
        return pixel(middle(0, line / length(1)), middle(1, line % length(1)), middle(2, cell % length(2)));
    }

    private int middle(int axis, int place) {
        return place * steps[axis] + steps[axis] / 2;
    }

    private int pixel(int page, int row, int column) {
        return (page * sides[1] + row) * sides[2] + column;
    }

    /** Tests the pixels that lie at least a margin inside their cell, on its page. */
    boolean everyPixel(int margin, PixelTest test) {
        for (int page = 0; page < sides[0]; page++) {
            for (int row = 0; row < sides[1]; row++) {
                if (row % steps[1] < margin || row % steps[1] >= steps[1] - margin) {
                    continue;
                }
                int start = pixel(page, row, 0);
                int centres = pixel(middle(0, page / steps[0]), middle(1, row / steps[1]), steps[2] / 2);
                for (int left = 0; left < sides[2]; left += steps[2]) {
                    for (int column = left + margin; column < left + steps[2] - margin; column++) {
                        if (!test.holds(start + column, centres + left)) {
                            return false;
                        }
                    }
                }
            }
        }
        return true;
    }
}
