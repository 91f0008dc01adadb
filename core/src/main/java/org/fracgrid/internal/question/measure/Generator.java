package org.fracgrid.internal.question.measure;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Rule;

/**
 * One step of a rule that is a generator, however it was written: every solid cell becomes the same picture, and every other
 * cell becomes as much background.
 *
 * @param picture the solid cells of the block
 */
record Generator(Shape shape, BitSet picture) {
    /** Returns the steps that repeat for ever, or nothing if the rule is no generator. */
    static List<Generator> period(Silhouette silhouette) {
        Rule rule = silhouette.rule();
        BitSet everSolid = silhouette.everSolid();
        List<Generator> steps = new ArrayList<>();
        List<Integer> symbols = new ArrayList<>();
        for (Cells block = rule.seed(); ; ) {
            BitSet picture = new BitSet();
            int solid = -1;
            for (int cell = 0; cell < block.cells().length; cell++) {
                int symbol = block.at(cell);
                if (!growAlike(rule, symbol, block.at(0)) || (everSolid.get(symbol) && solid >= 0 && symbol != solid)) {
                    return List.of();
                }
                picture.set(cell, everSolid.get(symbol));
                solid = everSolid.get(symbol) ? symbol : solid;
            }
            if (solid < 0) {
                return List.of();
            }
            // Step i leads to symbol i, so the steps after a symbol's first visit lead back to it.
            steps.add(new Generator(block.shape(), picture));
            if (symbols.contains(solid)) {
                return steps.subList(symbols.indexOf(solid) + 1, steps.size());
            }
            symbols.add(solid);
            block = rule.block(solid);
        }
    }

    private static boolean growAlike(Rule rule, int symbol, int other) {
        for (int axis = 0; axis < Shape.AXES; axis++) {
            if (rule.geometry().axis(axis).typeOf(symbol)
                    != rule.geometry().axis(axis).typeOf(other)) {
                return false;
            }
        }
        return true;
    }

    /** Returns the solid cells in each slice along an axis that has any. */
    int[] usedSlices(int axis) {
        int[] counts = new int[shape.along(axis)];
        picture.stream().forEach(cell -> counts[shape.coordinate(cell, axis)]++);
        return Arrays.stream(counts).filter(cells -> cells > 0).toArray();
    }
}
