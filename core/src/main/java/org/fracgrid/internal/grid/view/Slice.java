package org.fracgrid.internal.grid.view;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.geometry.Ruler;
import org.fracgrid.internal.grid.rule.Rule;
import org.jspecify.annotations.Nullable;

/**
 * One layer of a grid. Where a slice may be null, that stands for all layers.
 *
 * @param digits for each level, which layer of its parent's block holds the tile that the slice runs through
 * @param types for each level, that tile's type along the layers
 */
public record Slice(int[] digits, int[] types) {
    public static Slice of(Scene scene, BigInteger layer) {
        Ruler ruler = scene.rule().geometry().axis(0).ruler(scene.top(), scene.budget());
        int[] digits = ruler.digits(layer);
        return new Slice(digits, ruler.types(digits));
    }

    /** Says whether the slice can run through a symbol's tile of a level from 1. */
    boolean canMeet(Rule rule, int level, int symbol) {
        return rule.geometry().axis(0).typeOf(symbol) == types[level];
    }

    /** Returns the children that a slice runs through. For a tile that it cannot meet, they mean nothing. */
    static Cells within(@Nullable Slice slice, int level, Cells block) {
        if (slice == null || block.shape().layers() == 1) {
            return block;
        }
        int area = block.shape().stride(0);
        int first = Math.min(slice.digits[level - 1], block.shape().layers() - 1) * area;
        return new Cells(block.shape().with(0, 1), Arrays.copyOfRange(block.cells(), first, first + area));
    }

    /** Returns a key that is equal for levels at which {@link #within} gives the same children. */
    static List<Integer> kindOf(@Nullable Slice slice, int level) {
        return List.of(Math.min(level, Rule.GROWTH), slice == null ? 0 : slice.digits[level - 1]);
    }
}
