package org.fracgrid.internal.rule;

import org.fracgrid.internal.base.Shape;

/**
 * A cell's <em>corner block</em> is the box of a given shape that starts at it, with {@link #OUTSIDE} past the grid's
 * edge. It depends only on the corner block of the cell's parent and on the cell's <em>phase</em>, its place in the
 * parent's block. This class takes that step.
 */
public final class CornerStep {
    public static final int OUTSIDE = 256;

    private final Rule rule;
    private final Shape childShape;
    // By axis, then by phase plus offset in the child: that axis's share of an index into the parent, and into its
    // block.
    private final int[][] parentIndex = new int[Shape.AXES][];
    private final int[][] blockIndex = new int[Shape.AXES][];

    /** The parent's shape must cover the child's. */
    public CornerStep(Rule rule, Shape parentShape, Shape childShape) {
        this.rule = rule;
        this.childShape = childShape;
        int parentStride = 1;
        int blockStride = 1;
        for (int axis = Shape.AXES - 1; axis >= 0; axis--) {
            int factor = rule.factors().along(axis);
            int reach = factor + childShape.along(axis) - 1;
            parentIndex[axis] = new int[reach];
            blockIndex[axis] = new int[reach];
            for (int offset = 0; offset < reach; offset++) {
                parentIndex[axis][offset] = offset / factor * parentStride;
                blockIndex[axis][offset] = offset % factor * blockStride;
            }
            parentStride *= parentShape.along(axis);
            blockStride *= factor;
        }
    }

    /** Returns the corner block at a place in or around a block. */
    public static int[] cornerOf(Block block, Shape shape, int layer, int row, int column) {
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
    public static int[] cornerOf(Block block, Shape shape, int index) {
        Shape bounds = block.shape();
        return cornerOf(
                block, shape, bounds.coordinate(index, 0), bounds.coordinate(index, 1), bounds.coordinate(index, 2));
    }

    /** Returns the steps that making and looking up one child cost. */
    public long cost() {
        return 20 + 4L * childShape.cells();
    }

    /** Writes the corner block of the child at a phase, given as an index into the block. */
    public void child(int[] parent, int phase, int[] child) {
        Shape factors = rule.factors();
        child(parent, factors.coordinate(phase, 0), factors.coordinate(phase, 1), factors.coordinate(phase, 2), child);
    }

    public void child(int[] parent, int layer, int row, int column, int[] child) {
        int cell = 0;
        for (int z = layer; z < layer + childShape.layers(); z++) {
            for (int y = row; y < row + childShape.rows(); y++) {
                int parentRow = parentIndex[0][z] + parentIndex[1][y];
                int blockRow = blockIndex[0][z] + blockIndex[1][y];
                for (int x = column; x < column + childShape.columns(); x++) {
                    int symbol = parent[parentRow + parentIndex[2][x]];
                    child[cell++] =
                            symbol == OUTSIDE ? OUTSIDE : rule.block(symbol).at(blockRow + blockIndex[2][x]);
                }
            }
        }
    }
}
