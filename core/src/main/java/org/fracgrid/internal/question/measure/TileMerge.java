package org.fracgrid.internal.question.measure;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.tile.Cuts;
import org.fracgrid.internal.grid.tile.Fold;
import org.fracgrid.model.Budget;
import org.fracgrid.model.Touch;

/** Counts components by joining the {@link Border}s of tiles level by level, at a cost in their surface and not their volume. */
final class TileMerge extends Fold<Border> {
    // Large blocks repeat their small parts many times.
    private static final int REMEMBERED_CELLS = 16;
    private static final long REMEMBERED_BYTES = 48 << 20;

    private final Touch touch;
    private final Meter meter;
    private final BitSet solid;
    private final Border solidCell;
    private final Border emptyCell;
    private final Map<List<Object>, Border> remembered = new HashMap<>();
    private int rememberedLevel;
    private long rememberedBytes;

    /** Refuses at once if the cost is past the budget. */
    TileMerge(Silhouette silhouette, Touch touch, MergeCost cost, Budget budget) {
        this.touch = touch;
        solid = silhouette.solid();
        meter = Work.COMPONENTS.start(budget);
        cost.requireBudget(meter);
        solidCell = Border.ofCell(true, silhouette.rule().growingAxes());
        emptyCell = Border.ofCell(false, silhouette.rule().growingAxes());
    }

    long count(Cuts cuts) {
        return ofWindow(cuts, meter).components();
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
            meter.spend(MergeCost.STEPS_PER_JOIN
                    + MergeCost.STEPS_PER_BORDER_CELL * tiles.get(start).cells());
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
