package org.fracgrid.internal.grid.rule;

import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.cells.Shape;
import org.jspecify.annotations.Nullable;

/**
 * A cell's <em>corner block</em> is the box of a given shape that starts at it, with {@link #OUTSIDE} past the grid's
 * edge. It depends only on the corner block of the cell's parent and on the cell's <em>phase</em>, its place in the
 * parent's block. This class takes that step, on one thread.
 */
public final class CornerStep {
    public static final int OUTSIDE = Short.MAX_VALUE;

    private static final int STEPS_PER_CHILD = 20;
    private static final int STEPS_PER_CELL = 4;

    private final Rule rule;
    private final int level;
    private final Shape parentShape;
    private final Shape childShape;
    // By axis, then by phase plus offset in the child: that axis's share of an index into the parent, and the place in
    // that cell's block. A uniform rule has the same for every parent.
    private final int[][] parentIndex = new int[Shape.AXES][];
    private final int[][] places = new int[Shape.AXES][];
    private int @Nullable [] located;

    /** Takes the step of the substitution itself. */
    public CornerStep(Rule rule, Shape parentShape, Shape childShape) {
        this(rule, Rule.GROWTH, parentShape, childShape);
    }

    /** The parent's shape must cover the child's. The child's own shape always does. */
    public CornerStep(Rule rule, int level, Shape parentShape, Shape childShape) {
        this.rule = rule;
        this.level = level;
        this.parentShape = parentShape;
        this.childShape = childShape;
        for (int axis = 0; axis < Shape.AXES; axis++) {
            int reach = rule.geometry().digits(level).along(axis) + childShape.along(axis) - 1;
            parentIndex[axis] = new int[reach];
            places[axis] = new int[reach];
        }
    }

    /** Returns the corner block at a place in or around a block. */
    public static int[] cornerOf(Cells block, Shape shape, int layer, int row, int column) {
        int[] corner = new int[shape.cells()];
        Shape bounds = block.shape();
        int cell = 0;
        for (int z = layer; z < layer + shape.layers(); z++) {
            for (int y = row; y < row + shape.rows(); y++) {
                for (int x = column; x < column + shape.columns(); x++) {
                    boolean inside = z >= 0
                            && y >= 0
                            && x >= 0
                            && z < bounds.layers()
                            && y < bounds.rows()
                            && x < bounds.columns();
                    corner[cell++] = inside ? block.at(z, y, x) : OUTSIDE;
                }
            }
        }
        return corner;
    }

    /** Returns the corner block of a block's cell. */
    public static int[] cornerOf(Cells block, Shape shape, int index) {
        Shape bounds = block.shape();
        return cornerOf(
                block, shape, bounds.coordinate(index, 0), bounds.coordinate(index, 1), bounds.coordinate(index, 2));
    }

    /** Returns the steps that making and looking up one child cost. */
    public long cost() {
        return STEPS_PER_CHILD + (long) STEPS_PER_CELL * childShape.cells();
    }

    /** Returns the shape of the block in which a parent's phases lie. Only in a uniform rule may a parent start outside. */
    public Shape phases(int[] parent) {
        return shapeOf(parent[0]);
    }

    private Shape shapeOf(int symbol) {
        return symbol == OUTSIDE
                ? rule.geometry().digits(level)
                : rule.block(level, symbol).shape();
    }

    /** Writes the corner block of the child at a phase, given as an index into {@link #phases}. */
    public void child(int[] parent, int phase, int[] child) {
        Shape phases = phases(parent);
        child(parent, phases.coordinate(phase, 0), phases.coordinate(phase, 1), phases.coordinate(phase, 2), child);
    }

    /** The parent's array must not change between calls. */
    @SuppressWarnings("ReferenceEquality")
    public void child(int[] parent, int layer, int row, int column, int[] child) {
        if (located == null || (located != parent && !rule.isUniform())) {
            locate(parent);
        }
        int cell = 0;
        for (int z = layer; z < layer + childShape.layers(); z++) {
            for (int y = row; y < row + childShape.rows(); y++) {
                int parentRow = parentIndex[0][z] + parentIndex[1][y];
                for (int x = column; x < column + childShape.columns(); x++) {
                    int symbol = parent[parentRow + parentIndex[2][x]];
                    child[cell++] = symbol == OUTSIDE
                            ? OUTSIDE
                            : rule.block(level, symbol).at(places[0][z], places[1][y], places[2][x]);
                }
            }
        }
    }

    private void locate(int[] parent) {
        located = parent;
        for (int axis = 0; axis < Shape.AXES; axis++) {
            int reach = phases(parent).along(axis) + childShape.along(axis) - 1;
            for (int offset = 0, cell = 0; offset < reach && cell < parentShape.along(axis); cell++) {
                int index = cell * parentShape.stride(axis);
                int length = shapeOf(parent[index]).along(axis);
                for (int place = 0; place < length && offset < reach; place++, offset++) {
                    parentIndex[axis][offset] = index;
                    places[axis][offset] = place;
                }
            }
        }
    }
}
