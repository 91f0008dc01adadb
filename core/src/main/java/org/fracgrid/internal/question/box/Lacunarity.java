package org.fracgrid.internal.question.box;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.model.Budget;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.InvalidInputException;

/** The gliding-box lacunarity E[M^2]/E[M]^2, M being the solid cells in a box, over every box wholly inside the grid. */
final class Lacunarity {
    private static final double STEPS_PER_MASS = 1.5;
    private static final int STEPS_PER_BUILT_BOX = 2 * PrefixSums.STEPS_PER_BOX;

    private final Scene scene;
    private final Lattice lattice;
    private final Budget budget;
    private final Meter meter;
    private BigInteger masses = ZERO;
    private BigInteger squares = ZERO;

    /** The sums of fewer than 2^31 masses below 2^31, and of their squares in two halves. None reaches 2^63. */
    private static final class Moments {
        private long mass;
        private long highSquare;
        private long lowSquare;

        /** A negative value stands for a box that is left out. */
        void add(long[] values, int count) {
            for (int i = 0; i < count; i++) {
                long cells = values[i] & ~(values[i] >> (Long.SIZE - 1));
                mass += cells;
                highSquare += (cells * cells) >> Integer.SIZE;
                lowSquare += Integer.toUnsignedLong((int) (cells * cells));
            }
        }
    }

    /** The box fits the grid. */
    Lacunarity(Scene scene, BigInteger[] sides, Budget budget) {
        this.scene = scene;
        this.budget = budget;
        lattice = new Lattice(scene.lengths, sides, Vectors.zeros(Shape.AXES));
        meter = Work.BOXES.start(budget);
    }

    Fraction find(Lanes lanes) {
        BigInteger boxes = ONE;
        for (int axis = 0; axis < Shape.AXES; axis++) {
            boxes = boxes.multiply(
                    lattice.lengths()[axis].subtract(lattice.sides()[axis]).add(ONE));
        }
        int level = scene.tileLevel(lattice.sides());
        UnevenTiles tiles = scene.rule.isUniform() || Vectors.maxBits(lattice.sides()) > BoxSurvey.SIDE_BITS
                ? null
                : scene.unevenTiles(lattice, 3 * scene.plainSteps(), UnevenTiles::viewingSteps, meter, budget);
        if (tiles != null) {
            tiles.viewAll(this::glide);
        } else if (level > scene.depth) {
            scene.expect(level, STEPS_PER_BUILT_BOX * boxes.doubleValue(), 0, meter);
            PrefixSums sums = scene.sums(level, meter, budget)[0];
            glide(sums, sums.shape(), ONE);
        } else {
            byCornerBlocks(level, lanes);
        }
        if (masses.signum() == 0) {
            throw new InvalidInputException("lacunarity is undefined here: the grid has no solid cell");
        }
        return new Fraction(squares.multiply(boxes), masses.pow(2));
    }

    /** Adds the boxes that start in a corner of something built and end inside it, so many times. */
    private void glide(PrefixSums sums, Shape corner, BigInteger times) {
        Shape grid = sums.shape();
        Shape box = lattice.box();
        Moments moments = new Moments();
        long[] mass = new long[1];
        for (int z = 0; z < corner.layers() && z <= grid.layers() - box.layers(); z++) {
            for (int y = 0; y < corner.rows() && y <= grid.rows() - box.rows(); y++) {
                for (int x = 0; x < corner.columns() && x <= grid.columns() - box.columns(); x++) {
                    mass[0] = sums.solids(z, z + box.layers(), y, y + box.rows(), x, x + box.columns());
                    moments.add(mass, 1);
                    meter.spend(STEPS_PER_BUILT_BOX);
                }
            }
        }
        add(moments, times);
    }

    private void byCornerBlocks(int level, Lanes lanes) {
        ResidueCensus census = new ResidueCensus(scene, lattice, Shape.CELL, meter);
        Descent descent = census.descent();
        meter.expect(census.cost().steps(level));
        census.count(level, lanes, meter);
        int[] present = IntStream.range(0, descent.blocks())
                .filter(block -> census.row(block, 0, 0) != null)
                .toArray();
        double probing = scene.cellsAt(level)
                * (Probe.steps(descent.span, scene.rule.symbolCount(), present.length)
                        + STEPS_PER_MASS * present.length);
        scene.expect(level, probing, 0, meter);
        meter.arrayLength(
                Arrays.stream(lattice.sides()).reduce(ONE, BigInteger::multiply).doubleValue(), 0);
        PrefixSums[] tiles = scene.sums(level, meter, budget);
        Probe[] probes = new Probe[lanes.count()];
        Arrays.setAll(probes, lane -> new Probe(tiles, descent.span, lattice.box(), Probe.Reading.MASS));
        Moments[][] moments = new Moments[lanes.count()][present.length];
        for (Moments[] ofLane : moments) {
            Arrays.setAll(ofLane, block -> new Moments());
        }
        lanes.run(probes[0].strips(), probing, meter, (lane, strip) -> {
            Probe probe = probes[lane];
            probe.moveTo(strip);
            for (int i = 0; i < present.length; i++) {
                moments[lane][i].add(probe.values(descent.block(present[i])), probe.width());
            }
        });
        for (int i = 0; i < present.length; i++) {
            long[] total = census.limbs().totals(1);
            census.limbs().addTo(total, 0, requireNonNull(census.row(present[i], 0, 0)), 0);
            for (Moments[] ofLane : moments) {
                add(ofLane[i], census.limbs().value(total, 0));
            }
        }
    }

    private void add(Moments moments, BigInteger times) {
        masses = masses.add(times.multiply(BigInteger.valueOf(moments.mass)));
        squares = squares.add(times.multiply(BigInteger.valueOf(moments.highSquare)
                .shiftLeft(Integer.SIZE)
                .add(BigInteger.valueOf(moments.lowSquare))));
    }
}
