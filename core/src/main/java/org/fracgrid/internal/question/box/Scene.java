package org.fracgrid.internal.question.box;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.ToDoubleFunction;
import org.fracgrid.internal.exact.base.Digits;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Region;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.grid.show.CellStream;
import org.fracgrid.internal.grid.tile.Tiles;
import org.fracgrid.model.Budget;
import org.fracgrid.model.LimitException;
import org.jspecify.annotations.Nullable;

/** The grid on which boxes lie, with each cell repeated to a scale. It keeps the last sums that it built, for the next size. */
final class Scene {
    private static final int NO_LEVEL = -1;
    private static final double TRIVIAL_STEPS = 2000;
    private static final double LARGEST_PLAIN_GRID = 1 << 25;
    private static final int LONGEST_ARRAY = Integer.MAX_VALUE - Byte.MAX_VALUE;
    // An estimate of the digits in a number is too large by less than this.
    private static final int SPARE_DIGITS = 3;
    // A tile is built in shorts, beside the one a level down.
    private static final int BYTES_WHILE_BUILDING = 3;

    final Rule rule;
    final int depth;
    final Shades shades;
    final Shape scale;
    final BigInteger[] lengths = new BigInteger[Shape.AXES];
    private PrefixSums[] sums = {};
    private int sumsLevel = NO_LEVEL;

    /** The lengths are those before scaling. */
    Scene(Rule rule, int depth, BigInteger[] cells, Shades shades, Shape scale) {
        this.rule = rule;
        this.depth = depth;
        this.shades = shades;
        this.scale = scale;
        Arrays.setAll(lengths, axis -> cells[axis].multiply(BigInteger.valueOf(scale.along(axis))));
    }

    /**
     * Returns the least level whose tiles are so long that a box meets at most two on each axis. Returns more than the depth
     * if there is none, or if tiles differ in shape.
     */
    int tileLevel(BigInteger[] sides) {
        int level = rule.isUniform() ? 0 : depth + 1;
        for (int axis = 0; axis < Shape.AXES && level <= depth; axis++) {
            int factor = rule.factors().along(axis);
            BigInteger reach = sides[axis].subtract(BigInteger.ONE);
            if (factor == 1 && reach.signum() + scale.along(axis) > 1) {
                return depth + 1;
            }
            BigInteger cells = reach.divide(BigInteger.valueOf(scale.along(axis)));
            level = factor == 1 ? level : Math.max(level, Digits.enoughFor(cells, factor) - SPARE_DIGITS);
            while (tileLength(axis, level).compareTo(reach) < 0) {
                level++;
            }
        }
        return level;
    }

    BigInteger tileLength(int axis, int level) {
        return BigInteger.valueOf(rule.factors().along(axis))
                .pow(level)
                .multiply(BigInteger.valueOf(scale.along(axis)));
    }

    /** Returns the cells of one tile of a level, or above the depth those of the whole grid. */
    double cellsAt(int level) {
        double cells = 1;
        for (int axis = 0; axis < Shape.AXES; axis++) {
            cells *= (level > depth ? lengths[axis] : tileLength(axis, level)).doubleValue();
        }
        return cells;
    }

    /** Returns the cells that {@link #sums} builds. */
    double builtCells(int level) {
        return cellsAt(level) * (level > depth ? 1 : rule.symbolCount());
    }

    /** Returns about the steps of building the whole grid and looking into it, taken as endless if it needs much memory. */
    double plainSteps() {
        double cells = cellsAt(depth + 1);
        return cells > LARGEST_PLAIN_GRID ? Double.POSITIVE_INFINITY : cells * PrefixSums.STEPS_PER_CELL;
    }

    /** Returns the tiles of a rule that is not uniform, or null if they would cost more than so many steps of another method. */
    @Nullable
    UnevenTiles unevenTiles(
            Lattice lattice, double otherSteps, ToDoubleFunction<UnevenTiles> steps, Meter meter, Budget budget) {
        if (otherSteps < TRIVIAL_STEPS) {
            return null;
        }
        try {
            UnevenTiles tiles = new UnevenTiles(this, lattice, meter, budget);
            return steps.applyAsDouble(tiles) <= otherSteps ? tiles : null;
        } catch (LimitException e) {
            if (otherSteps > (double) meter.left()) {
                throw e;
            }
            return null;
        }
    }

    /** Refuses at once unless the {@link #sums} of a level fit the budget, with so much work beside them. */
    void expect(int level, double otherSteps, double otherBytes, Meter meter) {
        // No budget will do for a tile that no array holds.
        double sumsSteps = cellsAt(level) > LONGEST_ARRAY
                ? Double.POSITIVE_INFINITY
                : builtCells(level) * PrefixSums.STEPS_PER_CELL * tables();
        meter.expectAtMost(sumsSteps + otherSteps, sumsBytes(level) + otherBytes);
    }

    private double sumsBytes(int level) {
        return level > depth
                ? cellsAt(level) * (1 + Integer.BYTES * tables())
                : builtCells(level) * BYTES_WHILE_BUILDING
                        + cellsAt(level) * everSolid().cardinality() * Integer.BYTES * tables();
    }

    private int tables() {
        return shades.hasMixedTiles() ? 2 : 1;
    }

    /** Returns the symbols that have a solid descendant at some depth, or are solid themselves. */
    BitSet everSolid() {
        return rule.symbolMatrix().withAncestors(shades.anySolid());
    }

    /** Returns the sums of each symbol's tile of a level, or above the depth those of the whole grid alone. */
    PrefixSums[] sums(int level, Meter meter, Budget budget) {
        if (sumsLevel != Math.min(level, depth + 1)) {
            sums = new PrefixSums[0];
            sumsLevel = NO_LEVEL;
            int[] bits = shades.bits(rule.symbolCount());
            sums = level > depth
                    ? new PrefixSums[] {ofGrid(bits, meter, budget)}
                    : Arrays.stream(Tiles.of(rule, level, bits))
                            .map(tile -> new PrefixSums(tile.shape(), tile::at, scale, shades.hasMixedTiles(), meter))
                            .toArray(PrefixSums[]::new);
            sumsLevel = Math.min(level, depth + 1);
        }
        return sums;
    }

    private PrefixSums ofGrid(int[] bits, Meter meter, Budget budget) {
        Region whole = Region.whole(rule, depth);
        Shape shape = Shape.of(
                Arrays.stream(whole.size()).mapToInt(BigInteger::intValueExact).toArray());
        byte[] cells = new byte[shape.cells()];
        CellStream stream = new CellStream(rule, depth, whole, bits, budget);
        for (int done = 0; done < cells.length; ) {
            done += stream.read(cells, done, cells.length - done);
        }
        return new PrefixSums(shape, cell -> cells[cell], scale, shades.hasMixedTiles(), meter);
    }
}
