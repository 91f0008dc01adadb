package org.fracgrid.internal.grid.cells;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A way to turn or reflect a box: axis a of the image is axis {@code source[a]} of the box, backwards if bit a of the flips is set. */
public record Orientation(int[] source, int flips) {
    // The even permutations come first.
    private static final int[][] PERMUTATIONS = {{0, 1, 2}, {1, 2, 0}, {2, 0, 1}, {0, 2, 1}, {1, 0, 2}, {2, 1, 0}};

    /** Returns the rotations of a grid's own axes, the identity first, and the reflections too if asked. */
    public static List<Orientation> all(int axes, boolean reflections) {
        int unused = Shape.AXES - axes;
        List<Orientation> all = new ArrayList<>();
        for (int i = 0; i < PERMUTATIONS.length; i++) {
            boolean keepsUnused = Arrays.equals(PERMUTATIONS[i], 0, unused, PERMUTATIONS[0], 0, unused);
            for (int flips = 0; keepsUnused && flips < 1 << axes; flips++) {
                if (reflections || (i < PERMUTATIONS.length / 2) == (Integer.bitCount(flips) % 2 == 0)) {
                    all.add(new Orientation(PERMUTATIONS[i], flips << unused));
                }
            }
        }
        return all;
    }

    public boolean reverses(int axis) {
        return (flips >> axis & 1) != 0;
    }

    public Shape apply(Shape shape) {
        return new Shape(shape.along(source[0]), shape.along(source[1]), shape.along(source[2]));
    }

    /** Returns the image of cells in reading order. */
    public int[] apply(Shape shape, int[] cells) {
        Shape turned = apply(shape);
        int[] image = new int[turned.cells()];
        for (int cell = 0; cell < image.length; cell++) {
            int from = 0;
            for (int axis = 0; axis < Shape.AXES; axis++) {
                int place = turned.coordinate(cell, axis);
                from += (reverses(axis) ? turned.along(axis) - 1 - place : place) * shape.stride(source[axis]);
            }
            image[cell] = cells[from];
        }
        return image;
    }
}
