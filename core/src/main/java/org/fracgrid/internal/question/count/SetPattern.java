package org.fracgrid.internal.question.count;

import org.fracgrid.internal.grid.cells.Shape;

/**
 * A pattern whose cells are ids of {@link SymbolSets}.
 *
 * @param tuple the cells in reading order, each axis's number in the {@link Spacings}, and the shape; so equal tuples are equal
 *     patterns
 */
record SetPattern(Shape shape, int[] tuple) {
    static SetPattern blank(Shape shape, int layerSpacing, int rowSpacing, int columnSpacing) {
        int cells = shape.cells();
        int[] tuple = new int[cells + 2 * Shape.AXES];
        tuple[cells] = layerSpacing;
        tuple[cells + 1] = rowSpacing;
        tuple[cells + 2] = columnSpacing;
        for (int axis = 0; axis < Shape.AXES; axis++) {
            tuple[cells + Shape.AXES + axis] = shape.along(axis);
        }
        return new SetPattern(shape, tuple);
    }

    static SetPattern of(int[] tuple) {
        return new SetPattern(
                new Shape(tuple[tuple.length - 3], tuple[tuple.length - 2], tuple[tuple.length - 1]), tuple);
    }

    int spacing(int axis) {
        return tuple[tuple.length - 2 * Shape.AXES + axis];
    }

    boolean hasGaps() {
        return spacing(0) != Spacings.CONTIGUOUS
                || spacing(1) != Spacings.CONTIGUOUS
                || spacing(2) != Spacings.CONTIGUOUS;
    }
}
