package org.fracgrid.internal.read.infer.picture;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.read.infer.Effort;
import org.fracgrid.internal.read.infer.Sample;

/** Finds where tiles of one shape start in a grid with no known origin: where they are least varied. */
final class Alignment {
    private static final int MOST_PROBES = 1024;
    private static final int MOST_OFFSETS = 9;
    private static final int BUCKETS = 1 << 11;
    private static final int FEWEST_TILES_A_SIDE = 3;
    /** A wrong offset loses the figure, and a few tiles can favour one by chance. */
    private static final int FEWEST_LARGER_TILES = 48;
    /** The best offset counts only if its entropy is below this share of every other's. */
    private static final double CLEAR_LEAD = 0.93;

    private static final int STEPS_PER_CELL = 3;

    private final Shape factors;
    private final Effort effort;
    private final int[] probes = new int[2 * MOST_PROBES];
    /** By axis, rows first: a tile starts at {@code origins} modulo {@code periods}. */
    private final int[] origins;

    private final int[] periods = {1, 1};
    private int[] grid;
    private int[] lengths;
    private int[] offsets = {0, 0};
    private double entropy;
    private boolean clear;

    /** The core's cells, as the constructor takes them. */
    static int[] cellsOf(Sample core) {
        int[] cells = new int[core.cells().length];
        Arrays.setAll(cells, core::at);
        return cells;
    }

    /** Aligns the smallest tiles only. */
    Alignment(int[] cells, Box core, Shape factors, Effort effort) {
        this.factors = factors;
        this.effort = effort;
        grid = cells;
        lengths = new int[] {core.height(), core.width()};
        origins = new int[] {core.top(), core.left()};
        SplittableRandom random = new SplittableRandom(0);
        for (int probe = 0; probe < probes.length; probe++) {
            probes[probe] = random.nextInt(Integer.MAX_VALUE);
        }
        chooseOffsets();
    }

    Shape factors() {
        return factors;
    }

    /** Returns the entropy of the aligned tiles, or infinity if too few fit. */
    double entropy() {
        return entropy;
    }

    /** Aligns larger and larger tiles, for as long as the evidence is clear. */
    void climb() {
        while (clear) {
            int[] counts = {tilesAlong(0), tilesAlong(1)};
            int[] tiles = new int[counts[0] * counts[1]];
            Arrays.setAll(tiles, tile -> hash(tile / counts[1], tile % counts[1]));
            effort.spend((long) STEPS_PER_CELL * grid.length);
            for (int axis = 0; axis < 2; axis++) {
                origins[axis] += offsets[axis] * periods[axis];
                periods[axis] *= factor(axis);
            }
            grid = tiles;
            lengths = counts;
            chooseOffsets();
        }
    }

    int period(int axis) {
        return periods[axis];
    }

    /** Returns the first place on an axis, from 0, where an aligned tile starts. */
    int firstOrigin(int axis) {
        return origins[axis] % periods[axis];
    }

    private int factor(int axis) {
        return factors.along(axis + 1);
    }

    /** Counts the tiles that fit at every offset, so that all offsets are judged on equally many. */
    private int tilesAlong(int axis) {
        return (lengths[axis] + 1) / factor(axis) - 1;
    }

    private void chooseOffsets() {
        offsets = new int[2];
        entropy = Double.POSITIVE_INFINITY;
        clear = Math.min(tilesAlong(0), tilesAlong(1)) >= FEWEST_TILES_A_SIDE
                && (periods[0] == 1 || tilesAlong(0) * tilesAlong(1) >= FEWEST_LARGER_TILES);
        if (!clear) {
            return;
        }
        // A large block is searched along one axis at a time, which costs far less and seldom goes astray.
        if (factors.cells() <= MOST_OFFSETS) {
            clear = chooseAmong(factors.cells(), choice -> new int[] {choice / factor(1), choice % factor(1)});
        } else {
            chooseAmong(factor(0), row -> new int[] {row, 0});
            clear = chooseAmong(factor(1), column -> new int[] {offsets[0], column})
                    && chooseAmong(factor(0), row -> new int[] {row, offsets[1]});
        }
    }

    /** Takes the offsets with the least entropy, and returns whether they clearly lead. */
    private boolean chooseAmong(int choices, IntFunction<int[]> offsetsOf) {
        double[] entropies = new double[choices];
        int best = 0;
        for (int choice = 0; choice < choices; choice++) {
            offsets = offsetsOf.apply(choice);
            entropies[choice] = measure();
            best = entropies[choice] < entropies[best] ? choice : best;
        }
        offsets = offsetsOf.apply(best);
        entropy = entropies[best];
        Arrays.sort(entropies);
        return entropies[0] < CLEAR_LEAD * entropies[1];
    }

    private double measure() {
        int rows = tilesAlong(0);
        int columns = tilesAlong(1);
        int count = Math.min(rows * columns, MOST_PROBES);
        short[] buckets = new short[BUCKETS];
        for (int probe = 0; probe < count; probe++) {
            int hash = count < MOST_PROBES
                    ? hash(probe / columns, probe % columns)
                    : hash(probes[2 * probe] % rows, probes[2 * probe + 1] % columns);
            buckets[hash & (BUCKETS - 1)]++;
        }
        effort.spend((long) STEPS_PER_CELL * count * factors.cells() + BUCKETS);
        double sum = 0;
        for (short members : buckets) {
            sum += members == 0 ? 0 : members * Math.log((double) count / members);
        }
        return sum / count;
    }

    private int hash(int row, int column) {
        long hash = 0;
        int start = (offsets[0] + row * factor(0)) * lengths[1] + offsets[1] + column * factor(1);
        for (int line = 0; line < factors.rows(); line++, start += lengths[1]) {
            for (int cell = start; cell < start + factors.columns(); cell++) {
                hash = (Long.rotateLeft(hash, 29) + grid[cell] + 1) * 0x9E3779B97F4A7C15L;
            }
        }
        return (int) (hash >>> Integer.SIZE);
    }
}
