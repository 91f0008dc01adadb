package org.fracgrid.internal.grid.geometry;

import java.math.BigInteger;
import java.util.StringJoiner;
import java.util.function.Function;
import org.fracgrid.internal.exact.base.Digits;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.model.Budget;
import org.fracgrid.model.Limit;
import org.fracgrid.model.Numbers;

/** The three axes of a rule. */
public final class Geometry {
    private static final String[] AXIS_NAMES = {"layers", "rows", "columns"};
    private static final double SPELLED_OUT_BITS = 64;

    private final Axis[] axes = new Axis[Shape.AXES];
    private final Shape seed;
    private final Shape largestBlock;
    private final Shape largestCoding;
    private final int codingLevels;
    private final int mostCells;

    /** The coding has a block for each symbol, or none at all if it is to single cells. */
    public Geometry(Cells[] blocks, Cells[] coding, Cells seed, Function<Misfit, RuntimeException> refusal) {
        for (int axis = 0; axis < Shape.AXES; axis++) {
            axes[axis] = new Axis(axis, Typing.of(axis, blocks, coding, seed, refusal), blocks, coding, seed);
        }
        this.seed = seed.shape();
        largestBlock = largest(blocks);
        largestCoding = largest(coding);
        codingLevels = coding.length == 0 ? 0 : 1;
        int most = 1;
        for (Cells block : blocks) {
            most = Math.max(most, block.cells().length);
        }
        mostCells = most;
    }

    private static Shape largest(Cells[] blocks) {
        Shape largest = Shape.CELL;
        for (Cells block : blocks) {
            largest = largest.max(block.shape());
        }
        Limit.PATTERN_CELLS.check(
                (long) ((double) largest.layers() * largest.rows() * largest.columns()),
                "a box that holds each block, " + largest + ",");
        return largest;
    }

    public static String axisName(int axis) {
        return AXIS_NAMES[axis];
    }

    public Axis axis(int axis) {
        return axes[axis];
    }

    /** Returns whether all blocks have one shape, and the coding is to single cells. */
    public boolean isUniform() {
        return codingLevels == 0 && axes[0].factor() > 0 && axes[1].factor() > 0 && axes[2].factor() > 0;
    }

    /** Returns the shape of every block of a uniform rule. */
    public Shape factors() {
        if (!isUniform()) {
            throw new IllegalStateException("only a uniform rule has factors");
        }
        return largestBlock;
    }

    /** Returns the least box that holds each block of a level from 1. Digits and phases are places in it. */
    public Shape digits(int level) {
        return level <= codingLevels ? largestCoding : largestBlock;
    }

    /** Returns 1 if there is a coding to blocks, and else 0. */
    public int codingLevels() {
        return codingLevels;
    }

    /** Returns the level of the seed's tiles. */
    public int levels(long depth) {
        if (!isUniform()) {
            Limit.UNEVEN_DEPTH.check(depth, "depth " + depth);
        }
        return Math.toIntExact(depth) + codingLevels;
    }

    /** Returns the least box that holds every block, the coding's included. */
    public Shape span() {
        return largestBlock.max(largestCoding);
    }

    public BigInteger length(int axis, long depth) {
        if (axes[axis].factor() == 1) {
            return BigInteger.valueOf(seed.along(axis));
        }
        return depth > Limit.UNEVEN_DEPTH.max() && !axes[axis].grows()
                ? axes[axis].boundedLength(depth)
                : axes[axis].length(levels(depth));
    }

    public Ruler[] rulers(long depth, Budget budget) {
        Ruler[] rulers = new Ruler[Shape.AXES];
        for (int axis = 0; axis < Shape.AXES; axis++) {
            rulers[axis] = axes[axis].ruler(levels(depth), budget);
        }
        return rulers;
    }

    /** Returns whether a coordinate from 0 lies inside a grid, whose own length may be too large to write down. */
    public boolean holds(int axis, long depth, BigInteger coordinate) {
        return axes[axis].surelyReaches(coordinate, depth) || coordinate.compareTo(length(axis, depth)) < 0;
    }

    /** Returns a depth, no greater than the one given, above which the digits of a cell are known to be 0. */
    public long significantDepth(BigInteger[] cell, long depth) {
        if (!isUniform()) {
            return depth;
        }
        int needed = 0;
        for (int axis = 0; axis < Shape.AXES; axis++) {
            needed = axes[axis].factor() == 1
                    ? needed
                    : Math.max(needed, Digits.enoughFor(cell[axis], axes[axis].factor()));
        }
        return Math.min(needed, depth);
    }

    /** Refuses a depth at which a side has more digits than a number may. */
    public void requireWritable(long depth) {
        if (isUniform()) {
            Limit.NUMBER_DIGITS.check(
                    (long) ((double) depth * Math.log10(largestBlock.along(largestBlock.longestAxis()))),
                    "the side of the whole grid at depth " + depth);
        }
    }

    /** Returns a bound on the bits in the number of the grid's cells, and so in every count. */
    public double countBits(long depth) {
        return (Math.log(seed.cells()) + Math.log(largestCoding.cells()) + (double) depth * Math.log(mostCells))
                        / Math.log(2)
                + 1;
    }

    /** Returns the grid's lengths in words. */
    public String extent(long depth) {
        StringJoiner text = new StringJoiner(" by ");
        for (int axis = Shape.AXES - span().axes(); axis < Shape.AXES; axis++) {
            int factor = axes[axis].factor();
            boolean asPower = isUniform() && (double) depth * Math.log(factor) / Math.log(2) > SPELLED_OUT_BITS;
            text.add((asPower
                            ? (seed.along(axis) > 1 ? seed.along(axis) + "*" : "") + factor + "^" + depth
                            : Numbers.abbreviate(length(axis, depth)))
                    + " " + AXIS_NAMES[axis]);
        }
        return text.toString();
    }
}
