package org.fracgrid.explorer;

import java.math.BigInteger;
import org.fracgrid.Grid;
import org.fracgrid.internal.grid.geometry.Geometry;
import org.fracgrid.internal.grid.geometry.Ruler;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.grid.rule.RuleAccess;

/**
 * One layer of a grid.
 *
 * @param digits for each level, which layer of its parent's block holds the tile that the slice runs through
 * @param types for each level, that tile's type along the layers
 */
record Slice(int[] digits, int[] types) {
    static Slice of(Grid grid, BigInteger layer) {
        Geometry geometry = RuleAccess.of(grid.fractal()).geometry();
        Ruler ruler = geometry.axis(0)
                .ruler(geometry.levels(grid.depth()), grid.fractal().budget());
        int[] digits = ruler.digits(layer);
        return new Slice(digits, ruler.types(digits));
    }

    /** Says whether the slice can run through a symbol's tile of a level from 1. */
    boolean canMeet(Rule rule, int level, int symbol) {
        return rule.geometry().axis(0).typeOf(symbol) == types[level];
    }
}
