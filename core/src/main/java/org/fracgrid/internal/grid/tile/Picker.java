package org.fracgrid.internal.grid.tile;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Region;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.model.Budget;
import org.jspecify.annotations.Nullable;

/** Reads scattered cells of one window. Each costs a step for each level of the tiles that hold the window, whatever the depth. */
public final class Picker {
    /** Lengths are cut off here, so that two of them add up within a long. No offset is as large. */
    private static final BigInteger FAR = BigInteger.valueOf(Long.MAX_VALUE / 2);

    private final Rule rule;
    private final Cuts cuts;
    private final int firstAxis;
    private final long[] origin = new long[Shape.AXES];
    /** By axis, level and type: where each child of a tile starts. They are made when first needed. */
    private final long[][][][] starts = new long[Shape.AXES][][][];

    private Picker(Cuts cuts) {
        this.cuts = cuts;
        rule = cuts.rule();
        firstAxis = Shape.AXES - rule.axes();
        for (int axis = firstAxis; axis < Shape.AXES; axis++) {
            origin[axis] = cuts.offsetInTile(axis, cuts.top()).longValue();
            starts[axis] = new long[cuts.top() + 2][rule.geometry().axis(axis).typeCount()][];
        }
    }

    /** Returns null if the window reaches too far into its tiles for a long. */
    public static @Nullable Picker of(Rule rule, long depth, Region window, Budget budget) {
        Cuts cuts = new Cuts(rule, depth, window, budget);
        for (int axis = 0; axis < Shape.AXES; axis++) {
            if (cuts.offsetInTile(axis, cuts.top()).add(window.size()[axis]).compareTo(FAR) > 0) {
                return null;
            }
        }
        return new Picker(cuts);
    }

    /** Returns the code of a cell, given by its offsets in the window along the rule's own axes. */
    public int codeAt(long[] offsets) {
        long[] rest = origin.clone();
        for (int axis = firstAxis; axis < Shape.AXES; axis++) {
            rest[axis] += offsets[axis - firstAxis];
        }
        int symbol = -1;
        for (int level = cuts.top() + 1; level > 0; level--) {
            Cells block = symbol < 0 ? cuts.root() : rule.block(level, symbol);
            int index = 0;
            for (int axis = firstAxis; axis < Shape.AXES; axis++) {
                long[] children = starts(axis, level, symbol, block);
                int place = lastUpTo(children, rest[axis]);
                rest[axis] -= children[place];
                index = index * children.length + place;
            }
            symbol = block.at(index);
        }
        return rule.codeOf(symbol);
    }

    private static int lastUpTo(long[] rising, long most) {
        int found = Arrays.binarySearch(rising, most);
        return found < 0 ? -found - 2 : found;
    }

    private long[] starts(int axis, int level, int symbol, Cells block) {
        int type = symbol < 0 ? 0 : rule.geometry().axis(axis).typeOf(symbol);
        if (starts[axis][level][type] == null) {
            long[] children = new long[block.shape().along(axis)];
            Map<Integer, Long> lengths = new HashMap<>();
            for (int place = 1; place < children.length; place++) {
                long length = lengths.computeIfAbsent(
                        block.firstOf(axis, place - 1),
                        child ->
                                cuts.tileLength(axis, level - 1, child).min(FAR).longValue());
                children[place] = Math.min(children[place - 1] + length, FAR.longValue());
            }
            starts[axis][level][type] = children;
        }
        return starts[axis][level][type];
    }
}
