package org.fracgrid.internal.question.box;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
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
 *   <li>A row is null exactly if all its counts are 0.
 *   <li>Every block's row is {@linkplain Limbs carried}. One level adds to a count at most once for each block and phase, and
 *       the limbs leave room for that.
 *   <li>A row belongs to one line. A task changes only its own line, and reads others' fragments only while nobody writes any.
 * </ul>
 *
 * <p>A child in the far corner ends where its parent does. So it keeps the residue, and takes over the parent's row.
 */
final class ResidueCensus {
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
                descent.inSeed.length,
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
        for (int level = scene.depth - 1; level >= lowestLevel; level--) {
            int[][] shifts = shifts(level);
            double steps = cost.stepsTo(level) / 2;
            lanes.run(lines.length, steps, meter, (lane, line) -> lines[line].addUpFragments());
            lanes.run(lines.length, steps, meter, (lane, line) -> lines[line].gather(shifts));
            if (Arrays.stream(lines).anyMatch(line -> !line.carried)) {
                Limbs narrow = limbs;
                limbs = limbs.wider();
                Arrays.stream(lines).forEach(line -> line.widen(narrow));
            }
        }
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
                counts = spare.poll();
                if (counts == null) {
                    counts = new long[period.columns() * limbs.count()];
                } else {
                    Arrays.fill(counts, 0);
                }
                rows[node] = counts;
            }
            return counts;
        }

        /** Sums the fragments, and then moves each block's row on to its corner child. */
        void addUpFragments() {
            for (int node = descent.blocks(); node < rows.length; node++) {
                if (rows[node] != null) {
                    spare.push(rows[node]);
                    rows[node] = null;
                }
            }
            for (int pair = 0; pair < descent.summands.length; pair += 2) {
                long[] counts = rows[descent.summands[pair]];
                if (counts != null) {
                    Limbs.add(counts, rowFor(descent.summands[pair + 1]));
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
                        Limbs.add(counts, rowFor(child));
                    }
                    spare.push(counts);
                }
            }
        }

        /** Adds the children at all other phases, from the fragments of the lines that their parents lie in. */
        void gather(int[][] shifts) {
            for (int block = 0; block < descent.blocks(); block++) {
                int[] sources = descent.sources[block];
                for (int pair = 0; pair < sources.length; pair += 2) {
                    int phase = sources[pair + 1];
                    long[] counts = row(
                            sources[pair],
                            (layer + shifts[0][phase]) % period.layers(),
                            (row + shifts[1][phase]) % period.rows());
                    if (counts != null) {
                        limbs.addTurned(
                                counts, (period.columns() - shifts[2][phase]) % period.columns(), rowFor(block));
                    }
                }
                long[] counts = rows[block];
                if (counts != null) {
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
