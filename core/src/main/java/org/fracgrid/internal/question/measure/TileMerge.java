package org.fracgrid.internal.question.measure;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fracgrid.internal.exact.base.SparseMatrix;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Region;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.grid.tile.Cuts;
import org.fracgrid.internal.grid.tile.Fold;
import org.fracgrid.model.Budget;
import org.fracgrid.model.Touch;

/** Counts components by joining the {@link Border}s of tiles level by level, at a cost in their surface and not their volume. */
final class TileMerge extends Fold<Border> {
    // Where every level doubles a side, this depth is as hopeless as any greater one.
    private static final int HOPELESS_DEPTH = 62;
    private static final int STEPS_PER_BORDER_CELL = 20;
    private static final int STEPS_PER_JOIN = 300;
    // No less than the fold itself charges for a child.
    private static final int STEPS_PER_VISIT = 20;
    private static final int BYTES_PER_LEVEL = 100;
    // The two halves of the largest join, its result, and its union-find.
    private static final int BORDERS_IN_A_JOIN = 3;
    // Large blocks repeat their small parts many times.
    private static final int REMEMBERED_CELLS = 16;
    private static final long REMEMBERED_BYTES = 48 << 20;

    private final Rule rule;
    private final long depth;
    private final Touch touch;
    private final Budget budget;
    private final Meter meter;
    private final BitSet solid;
    private final Border solidCell;
    private final Border emptyCell;
    private final Map<List<Object>, Border> remembered = new HashMap<>();
    private int rememberedLevel;
    private long rememberedBytes;
    private double steps;
    private double bytes;
    private double largest;

    /** Sizes the work, and does none of it. */
    TileMerge(Silhouette silhouette, Touch touch, long depth, Budget budget) {
        rule = silhouette.rule();
        solid = silhouette.solid();
        this.touch = touch;
        this.depth = depth;
        this.budget = budget;
        meter = Work.COMPONENTS.start(budget);
        solidCell = Border.ofCell(true, rule.growingAxes());
        emptyCell = Border.ofCell(false, rule.growingAxes());
        estimate(rule.geometry().levels(rule.isUniform() ? Math.min(depth, HOPELESS_DEPTH) : depth));
    }

    private void estimate(int top) {
        SparseMatrix growth = rule.symbolMatrix();
        SparseMatrix lowest = rule.symbolMatrix(1);
        // By level: the symbols whose tiles lie in the grid.
        BitSet[] needed = new BitSet[top + 1];
        needed[top] = new BitSet();
        for (int symbol : rule.seed().cells()) {
            needed[top].set(symbol);
        }
        for (int level = top; level > 0; level--) {
            needed[level - 1] = childrenOf(needed[level], level == 1 ? lowest : growth);
        }
        double[][] sides = new double[rule.symbolCount()][];
        Arrays.fill(sides, new double[] {1, 1, 1});
        double heldBelow = 0;
        for (int level = 1; level <= top + 1 && Double.isFinite(steps); level++) {
            double[][] larger = new double[sides.length][];
            double held = 0;
            for (int symbol : level > top ? new int[1] : needed[level].stream().toArray()) {
                larger[symbol] = sidesOf(level > top ? rule.seed() : rule.block(level, symbol), sides);
                held += borderCells(larger[symbol]);
                largest = Math.max(largest, borderCells(larger[symbol]));
            }
            bytes = Math.max(bytes, Integer.BYTES * (heldBelow + held + BORDERS_IN_A_JOIN * largest));
            heldBelow = held;
            sides = larger;
        }
        bytes += (double) top * (BYTES_PER_LEVEL + Cuts.COUNT * rule.symbolCount() / Byte.SIZE);
    }

    private static BitSet childrenOf(BitSet symbols, SparseMatrix matrix) {
        return Silhouette.parentsOf(symbols, new SparseMatrix(matrix.to(), matrix.from(), matrix.times()));
    }

    /** Returns the sides of a block of tiles, and adds what joining them will cost. */
    private double[] sidesOf(Cells block, double[][] tiles) {
        double[] sides = new double[Shape.AXES];
        for (int axis = 0; axis < Shape.AXES; axis++) {
            for (int place = 0; place < block.shape().along(axis); place++) {
                sides[axis] += tiles[block.firstOf(axis, place)][axis];
            }
        }
        for (int child : block.cells()) {
            steps += STEPS_PER_VISIT + STEPS_PER_JOIN + STEPS_PER_BORDER_CELL * borderCells(tiles[child]);
        }
        return sides;
    }

    private double borderCells(double[] sides) {
        double cells = 0;
        for (int axis = 0; axis < Shape.AXES; axis++) {
            cells += solidCell.hasFaces(axis) ? 2 * sides[(axis + 1) % Shape.AXES] * sides[(axis + 2) % Shape.AXES] : 0;
        }
        return cells;
    }

    double steps() {
        return steps;
    }

    void requireBudget() {
        if (largest > Integer.MAX_VALUE - Byte.MAX_VALUE) {
            // No array holds such a border, so there is no budget to name.
            meter.expectAtMost(Double.POSITIVE_INFINITY, 0);
        }
        meter.expectAtMost(steps, bytes);
    }

    long count() {
        requireBudget();
        return ofWindow(new Cuts(rule, depth, Region.whole(rule, depth), budget), meter)
                .components();
    }

    @Override
    protected Border ofCell(int symbol) {
        return solid.get(symbol) ? solidCell : emptyCell;
    }

    @Override
    protected Border ofPart(int level, int cut, int symbol, Shape shape, List<Border> children) {
        if (level != rememberedLevel) {
            rememberedLevel = level;
            remembered.clear();
            rememberedBytes = 0;
        }
        return join(children, shape, 0, shape);
    }

    /** Joins the part of a layout that starts at a cell, halving its longest side. */
    private Border join(List<Border> tiles, Shape layout, int start, Shape part) {
        if (part.cells() == 1) {
            meter.spend(
                    STEPS_PER_JOIN + STEPS_PER_BORDER_CELL * tiles.get(start).cells());
            return tiles.get(start);
        }
        int axis = part.longestAxis();
        int half = part.along(axis) / 2;
        Border first = join(tiles, layout, start, part.with(axis, half));
        Border second =
                join(tiles, layout, start + half * layout.stride(axis), part.with(axis, part.along(axis) - half));
        List<Object> key = List.of(axis, first, second);
        Border joined = remembered.get(key);
        if (joined == null) {
            joined = first.join(second, axis, touch);
            if (part.cells() <= REMEMBERED_CELLS && rememberedBytes + 2 * joined.bytes() <= REMEMBERED_BYTES) {
                remembered.put(key, joined);
                rememberedBytes += joined.bytes();
            }
        }
        return joined;
    }
}
