package org.fracgrid.internal.grid.rule;

import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.model.Fraction;

/** One of the blocks that a symbol of a random rule may become. */
public record Choice(Cells block, Fraction chance) {
    Choice renamed(int[] names) {
        return new Choice(block.renamed(names), chance);
    }
}
