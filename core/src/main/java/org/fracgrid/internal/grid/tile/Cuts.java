package org.fracgrid.internal.grid.tile;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.Arrays;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.geometry.Ruler;
import org.fracgrid.internal.grid.rule.Region;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.model.Budget;
import org.fracgrid.model.Limit;

/**
 * Where a window cuts the tiles of each level. Far above a small window, only a few tiles meet it. Those of the lowest level at
 * which there are at most two on each axis form the {@link #root}, which stands in for the seed.
 */
public final class Cuts {
    /** A tile's cut holds an {@link AxisCut} for each axis, and is below this. A whole tile's is 0. */
    public static final int COUNT = 1 << (2 * Shape.AXES);

    private static final int ROOT_SIDE = 2;

    private final Rule rule;
    private final Ruler[] rulers;
    private final int[][] firstDigits = new int[Shape.AXES][];
    private final AxisCut[] axes = new AxisCut[Shape.AXES];
    private Cells root;
    private int top;

    /** Hears of the children of a tile. */
    @FunctionalInterface
    public interface ChildVisitor {
        void visit(int cut, int symbol);
    }

    public Cuts(Rule rule, long depth, Region region, Budget budget) {
        this(rule, depth, region, 0, budget);
    }

    /** Keeps the root's tiles at some level or above, if the seed's are. */
    public Cuts(Rule rule, long depth, Region region, int lowestTop, Budget budget) {
        this.rule = rule;
        BigInteger[] last = region.lastCell();
        long significant = Math.max(significantDepth(last, depth, lowestTop, budget), Math.min(depth, lowestTop));
        rulers = rule.geometry().rulers(significant, budget);
        root = significant == depth || !rule.isUniform() ? rule.seed() : Cells.of(cornerAfter(depth - significant));
        top = rulers[0].levels();
        int[][] lastDigits = new int[Shape.AXES][];
        int[][] bases = new int[Shape.AXES][];
        for (int axis = 0; axis < Shape.AXES; axis++) {
            firstDigits[axis] = rulers[axis].digits(region.start()[axis]);
            lastDigits[axis] = rulers[axis].digits(last[axis]);
            bases[axis] = rulers[axis].bases(lastDigits[axis]);
        }
        root = crop(root, firstDigits, lastDigits);
        lower(lastDigits, Math.max(lowestTop, rule.geometry().codingLevels()));
        for (int axis = 0; axis < Shape.AXES; axis++) {
            int[] lowFirst = Arrays.copyOf(firstDigits[axis], top + 1);
            lowFirst[top] = 0;
            bases[axis][top] = root.shape().along(axis);
            lastDigits[axis][top] = bases[axis][top] - 1;
            axes[axis] = new AxisCut(lowFirst, Arrays.copyOf(lastDigits[axis], top + 1), bases[axis]);
        }
    }

    /** An uneven grid that is too deep to measure gives way to an earlier one with the same corner. */
    private long significantDepth(BigInteger[] last, long depth, int lowestTop, Budget budget) {
        if (rule.isUniform() || depth <= Limit.UNEVEN_DEPTH.max()) {
            return rule.geometry().significantDepth(last, depth);
        }
        Repeat repeat = Repeat.upTo(rule, last, budget);
        return new Repeat(Math.max(repeat.from(), lowestTop), repeat.period()).earliest(depth);
    }

    /** Under leading zero digits only the first cell matters, and it runs into a cycle. */
    private int cornerAfter(long steps) {
        long[] firstSeen = new long[rule.symbolCount()];
        int symbol = rule.seed().at(0);
        for (long left = steps; left > 0; left--) {
            if (firstSeen[symbol] != 0) {
                left = (left - 1) % (firstSeen[symbol] - left) + 1;
            }
            firstSeen[symbol] = left;
            symbol = rule.block(symbol).at(0);
        }
        return symbol;
    }

    private Cells crop(Cells seed, int[][] first, int[][] last) {
        Shape shape = new Shape(
                last[0][top] - first[0][top] + 1, last[1][top] - first[1][top] + 1, last[2][top] - first[2][top] + 1);
        short[] cells = new short[shape.cells()];
        for (int line = 0; line < shape.layers() * shape.rows(); line++) {
            int from = seed.shape()
                    .index(first[0][top] + line / shape.rows(), first[1][top] + line % shape.rows(), first[2][top]);
            System.arraycopy(seed.cells(), from, cells, line * shape.columns(), shape.columns());
        }
        return new Cells(shape, cells);
    }

    /** Replaces the root by its children in the window, while those are few. */
    private void lower(int[][] last, int lowest) {
        // By axis, then by place in the next root: the place of the parent, and the place in its block.
        int[][] outer = new int[Shape.AXES][ROOT_SIDE];
        int[][] inner = new int[Shape.AXES][ROOT_SIDE];
        int[] lengths = new int[Shape.AXES];
        for (; top > lowest; top--) {
            for (int axis = 0; axis < Shape.AXES; axis++) {
                lengths[axis] = 0;
                int parents = root.shape().along(axis);
                for (int parent = 0; parent < parents; parent++) {
                    int end = parent == parents - 1
                            ? last[axis][top - 1] + 1
                            : rule.block(root.firstOf(axis, parent)).shape().along(axis);
                    for (int place = parent == 0 ? firstDigits[axis][top - 1] : 0; place < end; place++) {
                        if (lengths[axis] == ROOT_SIDE) {
                            return;
                        }
                        outer[axis][lengths[axis]] = parent;
                        inner[axis][lengths[axis]++] = place;
                    }
                }
            }
            Shape shape = Shape.of(lengths);
            short[] cells = new short[shape.cells()];
            for (int cell = 0; cell < cells.length; cell++) {
                int z = shape.coordinate(cell, 0);
                int y = shape.coordinate(cell, 1);
                int x = shape.coordinate(cell, 2);
                cells[cell] = (short) rule.block(root.at(outer[0][z], outer[1][y], outer[2][x]))
                        .at(inner[0][z], inner[1][y], inner[2][x]);
            }
            root = new Cells(shape, cells);
        }
    }

    public Rule rule() {
        return rule;
    }

    /** Returns the tiles of level {@link #top} that meet the window. Treat them as the block of a tile one level higher. */
    public Cells root() {
        return root;
    }

    /** Returns rulers that reach the top level. */
    public Ruler[] rulers() {
        return rulers;
    }

    public int top() {
        return top;
    }

    /** Returns the cut of that tile. */
    public int rootCut() {
        return axes[0].possible(top + 1) | axes[1].possible(top + 1) << 2 | axes[2].possible(top + 1) << 4;
    }

    public AxisCut along(int axis) {
        return axes[axis];
    }

    /** Returns one axis's share of a cut. */
    public static int share(int cut, int axis) {
        return cut >> (2 * axis) & (AxisCut.STARTS | AxisCut.ENDS);
    }

    /** Returns how far inside its first tile of a level the window starts. */
    public BigInteger offsetInTile(int axis, int level) {
        return rulers[axis].offsetInTile(firstDigits[axis], level);
    }

    /** Returns the length of a symbol's whole tile, at a level up to the top. */
    public BigInteger tileLength(int axis, int level, int symbol) {
        return level == 0
                ? ONE
                : rulers[axis].tileLength(level, rule.geometry().axis(axis).typeOf(symbol));
    }

    /** Returns how many children of a tile meet the window on each axis. */
    public Shape childrenMet(int level, int cut, Cells block) {
        int[] lengths = new int[Shape.AXES];
        for (int axis = 0; axis < Shape.AXES; axis++) {
            lengths[axis] = axes[axis].to(level, share(cut, axis), block.shape().along(axis))
                    - axes[axis].from(level, share(cut, axis))
                    + 1;
        }
        return Shape.of(lengths);
    }

    /** Visits those children in reading order. */
    public void forEachChild(int level, int cut, Cells block, ChildVisitor visitor) {
        Shape met = childrenMet(level, cut, block);
        int firstLayer = axes[0].from(level, share(cut, 0));
        int firstRow = axes[1].from(level, share(cut, 1));
        int firstColumn = axes[2].from(level, share(cut, 2));
        for (int layer = firstLayer; layer < firstLayer + met.layers(); layer++) {
            for (int row = firstRow; row < firstRow + met.rows(); row++) {
                int rowCut = axes[0].child(level, share(cut, 0), layer) | axes[1].child(level, share(cut, 1), row) << 2;
                for (int column = firstColumn; column < firstColumn + met.columns(); column++) {
                    visitor.visit(
                            rowCut | axes[2].child(level, share(cut, 2), column) << 4, block.at(layer, row, column));
                }
            }
        }
    }
}
