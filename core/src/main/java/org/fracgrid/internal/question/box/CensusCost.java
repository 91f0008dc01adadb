package org.fracgrid.internal.question.box;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import org.fracgrid.internal.exact.base.SparseMatrix;
import org.fracgrid.internal.grid.cells.Shape;

/**
 * Bounds the work of a {@link ResidueCensus} before it starts. Along an axis, tiles have no more residues than there are
 * tiles, or than their length leaves of the period. No count passes the number of tiles that have something solid below them.
 */
final class CensusCost {
    private static final double STEPS_PER_LOOK = 4;
    private static final double STEPS_PER_ROW = 15;
    private static final double STEPS_PER_LIMB = 0.5;
    private static final int BYTES_PER_ROW = 16;
    private static final int BYTES_PER_LINE = 150;

    private final Scene scene;
    private final Descent descent;
    private final Shape period;
    private final int limbBits;
    private final double bitsPerLevel;
    // By the set of the two outer axes along which a node is at an end: such nodes, and the additions of their rows.
    private final double[] nodes = new double[4];
    private final double[] blocks = new double[4];
    private final double[] additions = new double[4];

    CensusCost(Scene scene, Descent descent, Shape period, Limbs limbs) {
        this.scene = scene;
        this.descent = descent;
        this.period = period;
        limbBits = limbs.bits();
        BitSet everSolid = scene.everSolid();
        SparseMatrix children = scene.rule.symbolMatrix();
        int[] live = new int[scene.rule.symbolCount()];
        for (int entry = 0; entry < children.entries(); entry++) {
            live[children.from()[entry]] += everSolid.get(children.to()[entry]) ? children.times()[entry] : 0;
        }
        bitsPerLevel = Math.log(Math.max(1, Arrays.stream(live).max().orElse(1))) / Math.log(2);
        int[] ends = new int[descent.nodes()];
        for (int node = 0; node < ends.length; node++) {
            ends[node] = (descent.isAtEnd(node, 0) ? 1 : 0) + (descent.isAtEnd(node, 1) ? 2 : 0);
            nodes[ends[node]]++;
        }
        for (int block = 0; block < descent.blocks(); block++) {
            blocks[ends[block]]++;
            // A block's row is also carried.
            additions[ends[block]] += descent.sources[block].length / 2.0 + 1;
        }
        for (int pair = 0; pair < descent.summands.length; pair += 2) {
            additions[ends[descent.summands[pair]]]++;
        }
    }

    private double lines() {
        return (double) period.layers() * period.rows();
    }

    private double residues(int axis, int level) {
        BigInteger length = BigInteger.valueOf(period.along(axis));
        return Math.min(
                length.divide(length.gcd(BigInteger.valueOf(ResidueCensus.tileResidue(scene, axis, level, period))))
                        .doubleValue(),
                descent.places.along(axis) * Math.pow(scene.rule.factors().along(axis), scene.depth - level));
    }

    /** Returns a sum over nodes, each weighted by the lines in which it can occur at a level. */
    private double rows(double[] byEnds, int level) {
        double layers = residues(0, level);
        double rows = residues(1, level);
        return byEnds[0] * layers * rows + byEnds[1] * rows + byEnds[2] * layers + byEnds[3];
    }

    /** Returns how many blocks occur in a line, on average. */
    double blocksPerLine(int level) {
        return rows(blocks, level) / lines();
    }

    double limbs(int level) {
        return 1
                + Math.floor((Math.log(descent.places.cells()) / Math.log(2) + bitsPerLevel * (scene.depth - level))
                        / limbBits);
    }

    /** Returns the steps of going down to a level from the one above. */
    double stepsTo(int level) {
        return lines() * STEPS_PER_LOOK * Arrays.stream(additions).sum()
                + rows(additions, level) * (STEPS_PER_ROW + STEPS_PER_LIMB * period.columns() * limbs(level));
    }

    double steps(int lowestLevel) {
        double steps = 0;
        for (int level = lowestLevel; level < scene.depth; level++) {
            steps += stepsTo(level);
        }
        return steps;
    }

    double bytes(int lowestLevel) {
        return lines() * (BYTES_PER_LINE + 2.0 * Integer.BYTES * descent.nodes())
                + rows(nodes, lowestLevel) * (BYTES_PER_ROW + Long.BYTES * limbs(lowestLevel) * period.columns());
    }
}
