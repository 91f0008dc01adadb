package org.fracgrid.internal.question.box;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.CornerClosure;
import org.jspecify.annotations.Nullable;

/**
 * Counts the corner blocks of a grid's tiles by <em>residue</em>: the position of the tile's far end, less the boxes' offset,
 * modulo their period. A <em>line</em> is a residue on the two outer axes, and a <em>row</em> holds one node's counts in a line
 * for every residue of the column.
 *
 * <p>Between levels these hold:
 *
 * <ul>
 *   <li>A block's <em>floor</em> is a number left out of its count at every residue. Residues even out as the grid grows, so that
 *       saves a third of the limbs or more. At the end the floors are added back.
 *   <li>A row is null exactly if all its counts, with the floor, are 0.
 *   <li>The {@link Limbs} have room for the next level's additions, since the rows are carried whenever they would not. A level
 *       adds to a count at most once for each block and phase. At the end every block's row is carried.
 *   <li>A row belongs to one line. A task changes only its own line, and reads others' fragments only while nobody writes any.
 * </ul>
 *
 * <p>A child in the far corner ends where its parent does. So it keeps the residue, and takes over the parent's row.
 */
final class ResidueCensus {
    // Carrying costs as much as several additions, so limbs are kept short enough to do without for a few levels.
    private static final long LEAST_ROOM = 1 << 13;

    private final Scene scene;
    private final Lattice lattice;
    private final Descent descent;
    private final Shape period;
    private final CensusCost cost;
    private Limbs limbs;
    private Line[] lines = {};

    /** Sizes the census, and counts nothing yet. */
    ResidueCensus(Scene scene, Lattice lattice, Shape period, Meter meter) {
        this.scene = scene;
        this.lattice = lattice;
        this.period = period;
        descent = new Descent(scene, lattice, meter);
        limbs = Limbs.forSumsOf(Math.max(
                Math.max(LEAST_ROOM, descent.inSeed.length),
                (long) descent.blocks() * scene.rule.factors().cells()));
        cost = new CensusCost(scene, descent, period, limbs);
    }

    static long tileResidue(Scene scene, int axis, int level, Shape period) {
        return BigInteger.valueOf(scene.rule.factors().along(axis))
                        .modPow(BigInteger.valueOf(level), BigInteger.valueOf(period.along(axis)))
                        .longValue()
                * scene.scale.along(axis)
                % period.along(axis);
    }

    Descent descent() {
        return descent;
    }

    CensusCost cost() {
        return cost;
    }

    Limbs limbs() {
        return limbs;
    }

    /** Returns a block's counts in a line, which must not be changed, or null if it does not occur there. */
    long @Nullable [] row(int block, int layer, int row) {
        return lines[layer * period.rows() + row].rows[block];
    }

    /** Counts the tiles of a level. Tiles just before the grid count where a box starts there. */
    void count(int lowestLevel, Lanes lanes, Meter meter) {
        lines = new Line[meter.arrayLength((double) period.layers() * period.rows(), 0)];
        meter.arrayLength(period.columns() * (1 + cost.limbs(lowestLevel)), 0);
        Arrays.setAll(lines, Line::new);
        countSeed();
        BigInteger[] floors = Vectors.zeros(descent.blocks());
        double[] carried = new double[descent.nodes()];
        Arrays.fill(carried, 1);
        // By node, how many carried rows it will be the sum of after the coming level.
        double[] coming = descent.boundsBelow(carried);
        for (int level = scene.depth - 1; level >= lowestLevel; level--) {
            int[][] shifts = shifts(level);
            double steps = cost.stepsTo(level) / 2;
            coming = descent.boundsBelow(coming);
            boolean carry = level == lowestLevel || Arrays.stream(coming).max().orElse(0) > limbs.room();
            coming = carry ? descent.boundsBelow(carried) : coming;
            long[][] spare = new long[lanes.count()][period.columns() * limbs.count()];
            lanes.run(lines.length, steps, meter, (lane, line) -> lines[line].addUpFragments(spare[lane]));
            lanes.run(lines.length, steps, meter, (lane, line) -> lines[line].gather(shifts, carry, spare[lane]));
            floors = Vectors.isZero(floors) ? floors : descent.countsBelow(floors);
            if (Arrays.stream(lines).anyMatch(line -> !line.carried) && !lowerTops(floors)) {
                widen(limbs.wider());
            }
        }
        addBack(floors);
    }

    /** Moves the least top limb of each block's counts into its floor, and says whether the rows are then carried. */
    private boolean lowerTops(BigInteger[] floors) {
        boolean carried = true;
        for (int block = 0; block < floors.length; block++) {
            long least = Long.MAX_VALUE;
            for (Line line : lines) {
                long[] counts = line.rows[block];
                least = counts == null ? 0 : Math.min(least, limbs.leastTop(counts));
            }
            floors[block] = floors[block].add(limbs.valueOfTop(least));
            for (Line line : lines) {
                long[] counts = line.rows[block];
                carried &= counts == null || limbs.lowerTops(counts, least);
                line.carried = true;
            }
        }
        return carried;
    }

    private void addBack(BigInteger[] floors) {
        if (Vectors.isZero(floors)) {
            return;
        }
        widen(limbs.withRoomToAdd(Vectors.maxBits(floors)));
        for (int block = 0; block < floors.length; block++) {
            long[] floor = limbs.row(floors[block], period.columns());
            for (int line = 0; line < lines.length && floors[block].signum() > 0; line++) {
                long[] counts = lines[line].rowFor(block);
                Limbs.add(floor, counts);
                limbs.carry(counts);
            }
        }
    }

    private void widen(Limbs wider) {
        Limbs narrow = limbs;
        limbs = wider;
        Arrays.stream(lines).forEach(line -> line.widen(narrow));
    }

    private void countSeed() {
        int[] residues = new int[Shape.AXES];
        long[] tile = new long[Shape.AXES];
        Arrays.setAll(tile, axis -> tileResidue(scene, axis, scene.depth, period));
        for (int place = 0; place < descent.inSeed.length; place++) {
            for (int axis = 0; axis < Shape.AXES; axis++) {
                long end = (descent.coordinate(place, axis) + 1) * tile[axis];
                residues[axis] = Math.floorMod(end - lattice.offsets()[axis].longValue(), period.along(axis));
            }
            if (descent.inSeed[place] != CornerClosure.NONE) {
                lines[residues[0] * period.rows() + residues[1]].rowFor(descent.inSeed[place])[residues[2]]++;
            }
        }
    }

    /** Returns, by axis and phase, how far a parent's residue is past that of its child of a level. */
    private int[][] shifts(int level) {
        Shape factors = scene.rule.factors();
        int[][] shifts = new int[Shape.AXES][factors.cells()];
        for (int axis = 0; axis < Shape.AXES; axis++) {
            long tile = tileResidue(scene, axis, level, period);
            for (int phase = 0; phase < factors.cells(); phase++) {
                int later = factors.along(axis) - 1 - factors.coordinate(phase, axis);
                shifts[axis][phase] = (int) (later * tile % period.along(axis));
            }
        }
        return shifts;
    }

    private final class Line {
        private final int layer;
        private final int row;
        // Rows that are no longer needed, and are likely still in the cache.
        private final Deque<long[]> spare = new ArrayDeque<>(0);
        private final long[] @Nullable [] rows = new long[descent.nodes()][];
        private boolean carried = true;

        Line(int index) {
            layer = index / period.rows();
            row = index % period.rows();
        }

        long[] rowFor(int node) {
            long[] counts = rows[node];
            if (counts == null) {
                counts = new long[period.columns() * limbs.count()];
                rows[node] = counts;
            }
            return counts;
        }

        /** Adds a row, moved on by some columns, to a node's. The first is copied, which spares two passes. */
        private void add(long[] counts, int columns, int node, long[] spareRow) {
            long[] target = rows[node];
            if (target != null) {
                limbs.addTurned(counts, columns, target, spareRow);
            } else {
                target = spare.isEmpty() ? new long[counts.length] : spare.pop();
                limbs.copyTurned(counts, columns, target);
                rows[node] = target;
            }
        }

        /** Sums the fragments, and then moves each block's row on to its corner child. */
        void addUpFragments(long[] spareRow) {
            for (int node = descent.blocks(); node < rows.length; node++) {
                if (rows[node] != null) {
                    spare.push(rows[node]);
                    rows[node] = null;
                }
            }
            for (int pair = 0; pair < descent.summands.length; pair += 2) {
                long[] counts = rows[descent.summands[pair]];
                if (counts != null) {
                    add(counts, 0, descent.summands[pair + 1], spareRow);
                }
            }
            long[] @Nullable [] parents = Arrays.copyOf(rows, descent.blocks());
            Arrays.fill(rows, 0, parents.length, null);
            for (int block = 0; block < parents.length; block++) {
                long[] counts = parents[block];
                int child = descent.cornerChild[block];
                if (counts != null && child != CornerClosure.NONE && rows[child] == null) {
                    rows[child] = counts;
                } else if (counts != null) {
                    if (child != CornerClosure.NONE) {
                        add(counts, 0, child, spareRow);
                    }
                    spare.push(counts);
                }
            }
        }

        /** Adds the children at all other phases, from the fragments of the lines that their parents lie in. */
        void gather(int[][] shifts, boolean carry, long[] spareRow) {
            for (int block = 0; block < descent.blocks(); block++) {
                int[] sources = descent.sources[block];
                for (int pair = 0; pair < sources.length; pair += 2) {
                    int phase = sources[pair + 1];
                    long[] counts = row(
                            sources[pair],
                            (layer + shifts[0][phase]) % period.layers(),
                            (row + shifts[1][phase]) % period.rows());
                    if (counts != null) {
                        add(counts, (period.columns() - shifts[2][phase]) % period.columns(), block, spareRow);
                    }
                }
                long[] counts = rows[block];
                if (carry && counts != null) {
                    carried &= limbs.carry(counts);
                }
            }
        }

        void widen(Limbs narrow) {
            spare.clear();
            for (int node = 0; node < rows.length; node++) {
                long[] counts = rows[node];
                rows[node] = counts == null || node >= descent.blocks() ? null : limbs.widened(counts, narrow);
            }
            carried = true;
        }
    }
}
