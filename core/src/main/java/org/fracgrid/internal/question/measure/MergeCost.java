package org.fracgrid.internal.question.measure;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.fracgrid.internal.exact.base.SparseMatrix;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.grid.tile.Cuts;
import org.fracgrid.internal.grid.tile.Fold;
import org.fracgrid.model.Budget;

/** Sizes the work of {@link TileMerge} by following only the sides of the tiles. */
final class MergeCost extends Fold<double[]> {
    static final int STEPS_PER_BORDER_CELL = 20;
    static final int STEPS_PER_JOIN = 300;

    // Where every level doubles a side, this depth is as hopeless as any greater one.
    private static final int HOPELESS_DEPTH = 62;
    // No less than the fold itself charges for a child.
    private static final int STEPS_PER_VISIT = 20;
    private static final int BYTES_PER_LEVEL = 100;
    // The two halves of the largest join, its result, and its union-find.
    private static final int BORDERS_IN_A_JOIN = 3;
    private static final double[] CELL = {1, 1, 1};

    private final Rule rule;
    private final int[] growingAxes;
    private int level;
    private double steps;
    // In border cells: one level's parts, those below them, the most of both together, and the largest part.
    private double held;
    private double heldBelow;
    private double peak;
    private double largest;

    private MergeCost(Rule rule) {
        this.rule = rule;
        growingAxes = rule.growingAxes();
    }

    static MergeCost ofWindow(Cuts cuts, Budget budget) {
        MergeCost cost = new MergeCost(cuts.rule());
        cost.ofWindow(cuts, Work.COMPONENTS.start(budget));
        return cost;
    }

    /** This needs no position, so it is quick at any depth. */
    static MergeCost ofGrid(Rule rule, long depth) {
        int top = rule.geometry().levels(rule.isUniform() ? Math.min(depth, HOPELESS_DEPTH) : depth);
        BitSet[] needed = symbolsByLevel(rule, top);
        MergeCost cost = new MergeCost(rule);
        double[][] sides = new double[rule.symbolCount()][];
        Arrays.fill(sides, CELL);
        for (int level = 1; level <= top + 1 && Double.isFinite(cost.steps); level++) {
            double[][] larger = new double[sides.length][];
            for (int symbol : level > top ? new int[1] : needed[level].stream().toArray()) {
                Cells block = level > top ? rule.seed() : rule.block(level, symbol);
                List<double[]> children = new ArrayList<>(block.cells().length);
                for (int child : block.cells()) {
                    children.add(sides[child]);
                }
                larger[symbol] = cost.ofPart(level, 0, symbol, block.shape(), children);
            }
            sides = larger;
        }
        return cost;
    }

    /** Returns the symbols whose tiles lie in the grid. */
    private static BitSet[] symbolsByLevel(Rule rule, int top) {
        SparseMatrix growth = rule.symbolMatrix();
        BitSet[] needed = new BitSet[top + 1];
        needed[top] = new BitSet();
        for (int symbol : rule.seed().cells()) {
            needed[top].set(symbol);
        }
        for (int level = top; level > 0; level--) {
            SparseMatrix children = level == 1 ? rule.symbolMatrix(1) : growth;
            needed[level - 1] = Silhouette.parentsOf(
                    needed[level], new SparseMatrix(children.to(), children.from(), children.times()));
        }
        return needed;
    }

    @Override
    protected double[] ofCell(int symbol) {
        return CELL;
    }

    @Override
    protected double[] ofPart(int partLevel, int cut, int symbol, Shape shape, List<double[]> children) {
        if (partLevel != level) {
            level = partLevel;
            heldBelow = held;
            held = 0;
        }
        double[] sides = new double[Shape.AXES];
        for (int axis = 0; axis < Shape.AXES; axis++) {
            for (int place = 0; place < shape.along(axis); place++) {
                sides[axis] += children.get(place * shape.stride(axis))[axis];
            }
        }
        for (double[] child : children) {
            steps += STEPS_PER_VISIT + STEPS_PER_JOIN + STEPS_PER_BORDER_CELL * borderCells(child);
        }
        held += borderCells(sides);
        largest = Math.max(largest, borderCells(sides));
        peak = Math.max(peak, heldBelow + held + BORDERS_IN_A_JOIN * largest);
        return sides;
    }

    private double borderCells(double[] sides) {
        double cells = 0;
        for (int axis : growingAxes) {
            cells += 2 * sides[(axis + 1) % Shape.AXES] * sides[(axis + 2) % Shape.AXES];
        }
        return cells;
    }

    double steps() {
        return steps;
    }

    void requireBudget(Meter meter) {
        if (largest > Integer.MAX_VALUE - Byte.MAX_VALUE) {
            // No array holds such a border, so there is no budget to name.
            meter.expectAtMost(Double.POSITIVE_INFINITY, 0);
        }
        double lists = (double) level * (BYTES_PER_LEVEL + Cuts.COUNT * rule.symbolCount() / Byte.SIZE);
        meter.expectAtMost(steps, Integer.BYTES * peak + lists);
    }
}
