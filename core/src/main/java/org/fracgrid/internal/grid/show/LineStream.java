package org.fracgrid.internal.grid.show;

import java.math.BigInteger;
import java.util.Arrays;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Region;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.grid.tile.Cuts;
import org.fracgrid.internal.grid.tile.LineParts;
import org.fracgrid.internal.grid.tile.Ray;
import org.fracgrid.model.Budget;
import org.fracgrid.model.Limit;

/** A line's cells in its own order, a byte each. It works a stretch at a time, so memory stays small whatever the step. */
public final class LineStream extends ByteSource {
    // A stretch has about this many cells times levels.
    private static final int STRETCH_PIECES = 1 << 19;
    private static final int LEVELS_IN_A_STRETCH = 16;

    private final Rule rule;
    private final long depth;
    private final Ray ray;
    private final int[] values;
    private final Budget budget;
    private final long stretchCells;
    private long done;
    private int[] symbols = new int[0];
    private int next;

    /** Each cell reads as the value given for its symbol. */
    public LineStream(Rule rule, long depth, Ray ray, int[] values, Budget budget) {
        Limit.WINDOW_SIDE.check(
                ray.length().min(BigInteger.valueOf(Long.MAX_VALUE)).longValue(), "the line");
        this.rule = rule;
        this.depth = depth;
        this.ray = ray;
        this.values = values;
        this.budget = budget.withProgress((task, steps, total) -> {});
        stretchCells = Math.max(1, STRETCH_PIECES / (LEVELS_IN_A_STRETCH + Vectors.maxBits(ray.step())));
    }

    @Override
    protected int fill(byte[] buffer, int start, int length) {
        int count = 0;
        while (count < length && (next < symbols.length || nextStretch())) {
            buffer[start + count++] = (byte) values[symbols[next++]];
        }
        return count;
    }

    private boolean nextStretch() {
        long cells = Math.min(stretchCells, ray.length().longValue() - done);
        if (cells == 0) {
            return false;
        }
        budget.requireWanted();
        Ray stretch = ray.part(BigInteger.valueOf(done), BigInteger.valueOf(cells));
        Region box = stretch.box();
        Cuts cuts = new Cuts(rule, depth, box, budget);
        BigInteger[] corner = new BigInteger[Shape.AXES];
        Arrays.setAll(corner, axis -> box.start()[axis].subtract(cuts.offsetInTile(axis, cuts.top())));
        symbols = new LineParts(
                        rule,
                        cuts.rulers(),
                        cuts.root(),
                        cuts.top(),
                        stretch.relativeTo(corner),
                        LineParts.WORK.start(budget))
                .symbols(cuts.root());
        next = 0;
        done += cells;
        return true;
    }
}
