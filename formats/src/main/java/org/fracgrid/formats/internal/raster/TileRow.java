package org.fracgrid.formats.internal.raster;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.fracgrid.formats.internal.job.Job;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.tile.AxisCut;
import org.fracgrid.internal.grid.tile.Cuts;
import org.fracgrid.internal.grid.tile.Fold;
import org.fracgrid.model.Limit;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.Position;
import org.fracgrid.model.Size;
import org.fracgrid.model.Window;

/**
 * The tiles of one level that the window meets along one axis. Tiles side by side are equally long on it, so any one line of
 * them will do.
 *
 * @param parts how often each {@link Fold#part} occurs in the line, with this axis's share of the cut
 */
record TileRow(Cuts cuts, int axis, int level, Map<Integer, Long> parts) {
    /**
     * Returns the tiles along each axis, at the lowest level that fits the picture or else at the highest.
     *
     * @param longerSide the picture's longer side in pixels, given the number of tiles along each axis
     */
    static TileRow[] smallest(Job job, ToLongFunction<long[]> longerSide) {
        int fit = job.settings().fit;
        // The usual root may be two tiles wide.
        Cuts cuts = job.cuts(fit < longerSide.applyAsLong(new long[] {2, 2, 2}) ? (int) Limit.WALK_DEPTH.max() + 1 : 0);
        TileRow[] rows = IntStream.range(0, Job.AXES)
                .mapToObj(axis -> ofRoot(cuts, axis))
                .toArray(TileRow[]::new);
        while (rows[0].level() > 0) {
            TileRow[] smaller = Arrays.stream(rows).map(TileRow::children).toArray(TileRow[]::new);
            if (longerSide.applyAsLong(counts(smaller)) > fit) {
                break;
            }
            rows = smaller;
        }
        if (rows[0].level() > Limit.WALK_DEPTH.max() + job.rule().geometry().codingLevels()) {
            throw new LimitException(
                    "a fitted tile is past the limit on its depth, which is 10^4" + Job.SMALLER, Limit.WALK_DEPTH);
        }
        return rows;
    }

    /** Returns the cells that these tiles of a uniform rule grew from, as a window of that earlier depth. */
    static Window origins(Job job, TileRow[] rows) {
        List<BigInteger> at = new ArrayList<>();
        List<BigInteger> lengths = new ArrayList<>();
        for (int axis = job.firstAxis(); axis < Job.AXES; axis++) {
            at.add(job.start(axis).divide(rows[axis].cuts().tileLength(axis, rows[axis].level(), 0)));
            lengths.add(BigInteger.valueOf(rows[axis].count()));
        }
        return new Window(new Position(at), new Size(lengths));
    }

    static long[] counts(TileRow[] rows) {
        return Arrays.stream(rows).mapToLong(TileRow::count).toArray();
    }

    private static TileRow ofRoot(Cuts cuts, int axis) {
        TileRow row = new TileRow(cuts, axis, cuts.top(), new HashMap<>());
        row.addChildren(cuts.root(), Cuts.share(cuts.rootCut(), axis), 1);
        return row;
    }

    /** The count must be below 2^40, since a block may multiply it by a million. */
    private TileRow children() {
        TileRow row = new TileRow(cuts, axis, level - 1, new HashMap<>());
        parts.forEach((part, times) ->
                row.addChildren(cuts.rule().block(level, part / Cuts.COUNT), part % Cuts.COUNT, times));
        return row;
    }

    private void addChildren(Cells block, int cut, long times) {
        AxisCut along = cuts.along(axis);
        int last = along.to(level + 1, cut, block.shape().along(axis));
        for (int place = along.from(level + 1, cut); place <= last; place++) {
            parts.merge(Fold.part(along.child(level + 1, cut, place), block.firstOf(axis, place)), times, Long::sum);
        }
    }

    long count() {
        return parts.values().stream().mapToLong(Long::longValue).sum();
    }

    boolean isEven() {
        return cuts.rule().isUniform()
                || parts.keySet().stream()
                                .map(part -> cuts.tileLength(axis, level, part / Cuts.COUNT))
                                .distinct()
                                .count()
                        == 1;
    }

    /** Returns this axis's bits of the cut of the tile at a place in a line of so many. */
    int cutAt(long place, long count) {
        int ends = (place == 0 ? AxisCut.STARTS : 0) | (place == count - 1 ? AxisCut.ENDS : 0);
        return (ends & cuts.along(axis).possible(level)) << (2 * axis);
    }
}
