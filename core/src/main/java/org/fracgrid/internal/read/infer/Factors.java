package org.fracgrid.internal.read.infer;

import java.util.ArrayList;
import java.util.List;
import org.fracgrid.internal.grid.cells.Shape;

/** The block shapes that are tried. */
public final class Factors {
    private static final int LARGEST_EQUAL = 64;
    private static final int LARGEST_UNEQUAL = 7;
    private static final int LARGEST_UNEQUAL_IN_THREE_AXES = 4;

    private Factors() {}

    /** Lists the shapes whose powers are the data's own, then equal factors, then small unequal ones. */
    public static List<Shape> likely(Shape data) {
        List<Shape> shapes = new ArrayList<>(ofWholeGrid(data));
        for (int factor = 2; factor <= LARGEST_EQUAL; factor++) {
            add(shapes, new Shape(factor, factor, factor), data);
        }
        int largest = data.layers() > 1 ? LARGEST_UNEQUAL_IN_THREE_AXES : LARGEST_UNEQUAL;
        Shape choices = new Shape(largest - 1, largest - 1, largest - 1);
        for (int choice = 0; choice < choices.cells(); choice++) {
            int[] factors = new int[Shape.AXES];
            for (int axis = 0; axis < Shape.AXES; axis++) {
                factors[axis] = 2 + choices.coordinate(choice, axis);
            }
            add(shapes, Shape.of(factors), data);
        }
        return shapes;
    }

    /** Lists the shapes that grow from one cell to exactly the data in two steps or more, the smallest first. */
    public static List<Shape> ofWholeGrid(Shape data) {
        List<Shape> shapes = new ArrayList<>();
        for (int depth = Integer.SIZE; depth >= 2 && data.cells() > 1; depth--) {
            int[] roots = new int[Shape.AXES];
            boolean exact = true;
            for (int axis = 0; axis < Shape.AXES; axis++) {
                roots[axis] = (int) Math.round(Math.pow(data.along(axis), 1.0 / depth));
                exact &= Math.pow(roots[axis], depth) == data.along(axis);
            }
            if (exact) {
                shapes.add(Shape.of(roots));
            }
        }
        return shapes;
    }

    /** Returns a shape with factor 1 on each axis where the data is one cell thick. */
    public static Shape flattened(Shape factors, Shape data) {
        Shape flat = factors;
        for (int axis = 0; axis < Shape.AXES; axis++) {
            flat = data.along(axis) == 1 ? flat.with(axis, 1) : flat;
        }
        return flat;
    }

    private static void add(List<Shape> shapes, Shape factors, Shape data) {
        Shape flat = flattened(factors, data);
        if (flat.cells() > 1 && flat.fitsIn(data) && shapes.stream().noneMatch(flat::sameAs)) {
            shapes.add(flat);
        }
    }
}
