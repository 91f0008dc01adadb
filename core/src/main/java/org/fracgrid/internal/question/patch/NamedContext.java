package org.fracgrid.internal.question.patch;

import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.read.text.rule.RuleWriter;

/**
 * One context of a named sheet.
 *
 * @param index its place in the sheet
 * @param context its id among the {@link Contexts}, or {@link #WHOLE_GRID}
 */
record NamedContext(Sheet sheet, int index, int context) {
    static final int WHOLE_GRID = -1;

    /** Returns the name of the patch at each phase. */
    int[] names() {
        return sheet.names()[index];
    }

    /** Writes the patch at a phase as a pattern. */
    String spell(int phase, Shape size, Rule rule) {
        return RuleWriter.inline(sheet.patch(index, phase, size), rule.codes());
    }
}
