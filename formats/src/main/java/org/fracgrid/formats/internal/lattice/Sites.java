package org.fracgrid.formats.internal.lattice;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import org.fracgrid.formats.internal.job.Job;
import org.fracgrid.formats.internal.piece.Tiling;
import org.fracgrid.model.Limit;

/** A cursor over the solid cells in reading order, which can look at their neighbours. */
final class Sites {
    private final Job job;
    private final Tiling tiling;
    private final Runs runs;
    private final long[] lengths = new long[Job.AXES];
    private final long[] position = new long[Job.AXES];
    private long index;
    private long leftInRun;
    private long rank = -1;

    Sites(Job job, Tiling tiling, String task) {
        this.job = job;
        this.tiling = tiling;
        runs = new Runs(tiling);
        Arrays.setAll(lengths, tiling.window()::length);
        job.begin(task, tiling.window().inked());
    }

    /** Returns the number of solid cells, or refuses a window in which they cannot be numbered or listed. */
    static long count(Job job, Tiling tiling) {
        Job.within(job.scaledCells(), Limit.WINDOW_SIDE.max(), "a window of %s cells", "a lattice, which is 10^18");
        long sites = Job.writable(BigInteger.valueOf(tiling.window().inked()), "solid cells");
        if (sites == 0) {
            job.warn(Job.NOTHING_SOLID);
        }
        return sites;
    }

    boolean next() {
        if (leftInRun > 0) {
            index++;
            position[Job.COLUMN]++;
        } else if (runs.next()) {
            index = runs.start();
            leftInRun = runs.length();
            long line = index / lengths[Job.COLUMN];
            position[Job.COLUMN] = index - line * lengths[Job.COLUMN];
            position[Job.LAYER] = line / lengths[Job.ROW];
            position[Job.ROW] = line - position[Job.LAYER] * lengths[Job.ROW];
        } else {
            return false;
        }
        leftInRun--;
        rank++;
        job.advance(1);
        return true;
    }

    long coordinate(int axis) {
        return position[axis];
    }

    /** Returns the number of solid cells before this one. */
    long rank() {
        return rank;
    }

    int ink() {
        return runs.ink();
    }

    /** Follows the cell at a fixed offset from this cursor. That cell also moves in reading order, so no row is stored. */
    final class Neighbour {
        private final long[] offset;
        private final long indexOffset;
        private final Runs behind = new Runs(tiling);

        Neighbour(long[] offset) {
            this.offset = offset;
            indexOffset =
                    (offset[Job.LAYER] * lengths[Job.ROW] + offset[Job.ROW]) * lengths[Job.COLUMN] + offset[Job.COLUMN];
        }

        /** Returns {@link Runs#NONE} unless the cell is inside the window and solid. */
        long rank() {
            for (int axis = 0; axis < Job.AXES; axis++) {
                long coordinate = position[axis] + offset[axis];
                if (coordinate < 0 || coordinate >= lengths[axis]) {
                    return Runs.NONE;
                }
            }
            return behind.rankOf(index + indexOffset);
        }

        boolean isSolid() {
            return rank() != Runs.NONE;
        }
    }

    Neighbour[] neighbours(List<long[]> offsets) {
        return offsets.stream().map(offset -> new Neighbour(offset)).toArray(Neighbour[]::new);
    }
}
