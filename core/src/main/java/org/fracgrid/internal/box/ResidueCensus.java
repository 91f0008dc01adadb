package org.fracgrid.internal.box;

import static java.math.BigInteger.ZERO;
import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import org.fracgrid.internal.base.Shape;
import org.fracgrid.internal.base.TupleTable;
import org.fracgrid.internal.rule.CornerStep;
import org.fracgrid.internal.rule.Rule;
import org.fracgrid.internal.work.Meter;
import org.jspecify.annotations.Nullable;

/**
 * Counts the corner blocks of a grid's tiles by residue: the tile's position, less the boxes' offset, modulo their period.
 *
 * <p>Going down a level only shifts a block's table of residues and adds it to its children's. The counts are huge, so
 * each is a run of limbs in a long array, with spare bits for a whole level's additions. A shift then adds two plain
 * ranges of longs. A row of residues in which a block never occurs stays null.
 */
final class ResidueCensus {
    private static final int NONE = -1;

    private final Rule rule;
    private final Shape span;
    private final Shape period;
    private final BitSet everSolid;
    private final Meter meter;
    private final TupleTable blocks = new TupleTable();
    private final List<int[]> children = new ArrayList<>();
    private final int limbBits;
    private int limbs = 1;
    // By block, then by the residues of layer and row, then by the column's residue and limb.
    private long[][] @Nullable [] rows;
    private long rowCount;
    // Rows that a level is done with, which are still in the cache when the next needs one.
    private final Deque<long[]> spareRows = new ArrayDeque<>();

    /** Blocks with nothing solid below them are left out. Tiles just before the grid count where a box starts there. */
    ResidueCensus(Rule rule, int depth, int tileLevel, Lattice lattice, Shape period, BitSet everSolid, Meter meter) {
        this.rule = rule;
        this.period = period;
        this.everSolid = everSolid;
        this.meter = meter;
        Shape box = lattice.box();
        span = new Shape(Math.min(2, box.layers()), Math.min(2, box.rows()), Math.min(2, box.columns()));
        int[] before = new int[Shape.AXES];
        Arrays.setAll(before, axis -> lattice.offsets()[axis].signum());
        Shape seed = rule.seed().shape();
        Shape places = new Shape(seed.layers() + before[0], seed.rows() + before[1], seed.columns() + before[2]);
        int[] inSeed = new int[places.cells()];
        Arrays.setAll(
                inSeed,
                place -> idOf(CornerStep.cornerOf(
                        rule.seed(),
                        span,
                        places.coordinate(place, 0) - before[0],
                        places.coordinate(place, 1) - before[1],
                        places.coordinate(place, 2) - before[2])));
        limbBits = Long.numberOfLeadingZeros(Math.max(inSeed.length, findChildren())) - 2;
        meter.hold(2.0 * blocks.size() * Integer.BYTES * period.layers() * period.rows());
        rows = emptyRows();
        long[] tile = tileResidues(depth);
        int[] residues = new int[Shape.AXES];
        for (int place = 0; place < inSeed.length; place++) {
            for (int axis = 0; axis < Shape.AXES; axis++) {
                residues[axis] = Math.floorMod(
                        (places.coordinate(place, axis) - before[axis]) * tile[axis]
                                - lattice.offsets()[axis].longValue(),
                        period.along(axis));
            }
            if (inSeed[place] != NONE) {
                rowIn(rows[inSeed[place]], residues[0] * period.rows() + residues[1])[residues[2]]++;
            }
        }
        for (int level = depth - 1; level >= tileLevel; level--) {
            descend(tileResidues(level), level - tileLevel + 1);
        }
    }

    private int idOf(int[] block) {
        for (int symbol : block) {
            if (everSolid.get(symbol)) {
                return meter.intern(blocks, block);
            }
        }
        return NONE;
    }

    /** Returns a bound on the additions that one count gets in one level. */
    private long findChildren() {
        CornerStep step = new CornerStep(rule, span, span);
        int[] child = new int[span.cells()];
        for (int id = 0; id < blocks.size(); id++) {
            int[] ids = new int[rule.factors().cells()];
            meter.hold(16.0 + Integer.BYTES * ids.length);
            meter.spend(ids.length * step.cost());
            for (int phase = 0; phase < ids.length; phase++) {
                step.child(blocks.get(id), phase, child);
                ids[phase] = idOf(child);
            }
            children.add(ids);
        }
        return (long) blocks.size() * rule.factors().cells();
    }

    private long[] tileResidues(int level) {
        long[] residues = new long[Shape.AXES];
        Arrays.setAll(
                residues,
                axis -> BigInteger.valueOf(rule.factors().along(axis))
                        .modPow(BigInteger.valueOf(level), BigInteger.valueOf(period.along(axis)))
                        .longValue());
        return residues;
    }

    private long[][] @Nullable [] emptyRows() {
        return new long[blocks.size()][period.layers() * period.rows()][];
    }

    private long[] rowIn(long[] @Nullable [] table, int index) {
        long[] row = table[index];
        if (row == null) {
            row = spareRows.poll();
            if (row == null) {
                row = new long[meter.arrayLength((double) period.columns() * limbs, Long.BYTES)];
            } else {
                Arrays.fill(row, 0);
            }
            meter.hold(rowBytes());
            table[index] = row;
            rowCount++;
        }
        return row;
    }

    private double rowBytes() {
        return 16 + (double) Long.BYTES * period.columns() * limbs;
    }

    private void descend(long[] childTile, int levelsLeft) {
        Shape factors = rule.factors();
        long rowSteps = 15 + (long) period.columns() * limbs / 2;
        // Later levels cost no less than this one, so hopeless work is refused early.
        meter.expect((double) rowCount * factors.cells() * (double) rowSteps * levelsLeft);
        int[][] shifts = new int[Shape.AXES][factors.cells()];
        for (int axis = 0; axis < Shape.AXES; axis++) {
            for (int phase = 0; phase < factors.cells(); phase++) {
                shifts[axis][phase] = (int) (factors.coordinate(phase, axis) * childTile[axis] % period.along(axis));
            }
        }
        long[][] @Nullable [] next = emptyRows();
        for (int id = 0; id < rows.length; id++) {
            for (int index = 0; index < rows[id].length; index++) {
                long[] row = rows[id][index];
                if (row != null) {
                    spread(row, index, children.get(id), shifts, next);
                    meter.spend(factors.cells() * rowSteps);
                    rows[id][index] = null;
                    spareRows.push(row);
                    meter.hold(-rowBytes());
                    rowCount--;
                }
            }
        }
        rows = next;
        if (carry()) {
            widen();
        }
    }

    private void spread(long[] row, int index, int[] ids, int[][] shifts, long[][] @Nullable [] next) {
        int layer = index / period.rows();
        int line = index % period.rows();
        for (int phase = 0; phase < ids.length; phase++) {
            if (ids[phase] != NONE) {
                long[] target = rowIn(
                        next[ids[phase]],
                        (layer + shifts[0][phase]) % period.layers() * period.rows()
                                + (line + shifts[1][phase]) % period.rows());
                int shift = shifts[2][phase] * limbs;
                addRange(row, 0, target, shift, row.length - shift);
                addRange(row, row.length - shift, target, 0, shift);
            }
        }
    }

    private static void addRange(long[] source, int from, long[] target, int to, int count) {
        for (int i = 0; i < count; i++) {
            target[to + i] += source[from + i];
        }
    }

    /** Frees the spare bits of all limbs but the top ones, and says whether one of those has outgrown its size. */
    private boolean carry() {
        long tops = 0;
        for (long[] @Nullable [] table : rows) {
            for (long[] row : table) {
                for (int start = 0; row != null && start < row.length; start += limbs) {
                    for (int limb = start; limb < start + limbs - 1; limb++) {
                        carryOne(row, limb);
                    }
                    tops |= row[start + limbs - 1];
                }
            }
        }
        return tops >> limbBits != 0;
    }

    private void carryOne(long[] row, int limb) {
        row[limb + 1] += row[limb] >> limbBits;
        row[limb] &= (1L << limbBits) - 1;
    }

    private void widen() {
        spareRows.clear();
        meter.hold((double) rowCount * Long.BYTES * period.columns());
        for (long[] @Nullable [] table : rows) {
            for (int index = 0; index < table.length; index++) {
                long[] row = table[index];
                if (row != null) {
                    long[] wider = new long[row.length + period.columns()];
                    for (int column = 0; column < period.columns(); column++) {
                        System.arraycopy(row, column * limbs, wider, column * (limbs + 1), limbs);
                        carryOne(wider, column * (limbs + 1) + limbs - 1);
                    }
                    table[index] = wider;
                }
            }
        }
        limbs++;
    }

    Shape span() {
        return span;
    }

    int size() {
        return blocks.size();
    }

    int[] block(int id) {
        return blocks.get(id);
    }

    /** Adds up the counts of chosen residues of one block. */
    final class Sum {
        // The low and high half of each limb, so that 2^31 additions fit.
        private final long[] halves = new long[2 * limbs];
        private final int id;

        Sum(int id) {
            this.id = id;
        }

        /** The residue must {@link #occurs occur}. */
        void add(int layer, int row, int column) {
            long[] counts = requireNonNull(rows[id][layer * period.rows() + row]);
            for (int limb = 0; limb < limbs; limb++) {
                halves[2 * limb] += counts[column * limbs + limb] & 0xFFFFFFFFL;
                halves[2 * limb + 1] += counts[column * limbs + limb] >> Integer.SIZE;
            }
        }

        BigInteger value() {
            BigInteger value = ZERO;
            for (int limb = limbs - 1; limb >= 0; limb--) {
                value = value.shiftLeft(limbBits)
                        .add(BigInteger.valueOf(halves[2 * limb + 1]).shiftLeft(Integer.SIZE))
                        .add(BigInteger.valueOf(halves[2 * limb]));
            }
            return value;
        }
    }

    boolean occursInRow(int id, int layer, int row) {
        return rows[id][layer * period.rows() + row] != null;
    }

    boolean occurs(int id, int layer, int row, int column) {
        long[] counts = rows[id][layer * period.rows() + row];
        for (int limb = 0; counts != null && limb < limbs; limb++) {
            if (counts[column * limbs + limb] != 0) {
                return true;
            }
        }
        return false;
    }
}
