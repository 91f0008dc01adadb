package org.fracgrid.internal.question.patch;

import java.util.ArrayList;
import java.util.List;
import org.fracgrid.internal.grid.cells.Shape;

/**
 * One step of naming: patches of a size are made of two halves, the second shifted along an axis.
 *
 * @param half the size of each half
 */
record Halving(Shape half, int axis, int shift) {
    /** Returns the steps from a size down to single cells, always halving the longest side. */
    static List<Halving> plan(Shape size) {
        List<Halving> steps = new ArrayList<>();
        for (Shape rest = size; !rest.sameAs(Shape.CELL); rest = steps.get(steps.size() - 1).half) {
            int axis = rest.longestAxis();
            int length = rest.along(axis);
            steps.add(new Halving(rest.with(axis, length - length / 2), axis, length / 2));
        }
        return steps;
    }
}
