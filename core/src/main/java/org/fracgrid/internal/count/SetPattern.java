package org.fracgrid.internal.count;

import org.fracgrid.internal.base.Shape;

/**
 * A pattern whose cells are ids of {@link SymbolSets}.
 *
 * @param tuple the cells in reading order and then the shape, so that equal tuples are equal patterns
 */
record SetPattern(Shape shape, int[] tuple) {
    static SetPattern blank(Shape shape) {
        int cells = shape.cells();
        int[] tuple = new int[cells + Shape.AXES];
        for (int axis = 0; axis < Shape.AXES; axis++) {
            tuple[cells + axis] = shape.along(axis);
        }
        return new SetPattern(shape, tuple);
    }

    static SetPattern of(int[] tuple) {
        return new SetPattern(
                new Shape(tuple[tuple.length - 3], tuple[tuple.length - 2], tuple[tuple.length - 1]), tuple);
    }
}
