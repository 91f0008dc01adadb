package org.fracgrid.formats.internal.tile;

import static java.math.BigInteger.ONE;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import org.fracgrid.formats.internal.job.Job;
import org.fracgrid.model.Limit;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.Position;
import org.fracgrid.model.Size;
import org.fracgrid.model.Window;

/**
 * Where the window's sides cut the tiles of each level up to a top one. A tile's <em>kind</em> has two bits for each axis, which
 * say whether the window starts and whether it ends strictly inside the tile. A whole tile is of kind 0.
 */
public final class Cuts {
    public static final int KINDS = 1 << (2 * Job.AXES);

    private final Job job;
    private final int top;
    private final int[] factors = new int[Job.AXES];
    private final int[][] firstDigits = new int[Job.AXES][];
    private final int[][] lastDigits = new int[Job.AXES][];
    private final int[] possible;
    private final BigInteger[] coverStart = new BigInteger[Job.AXES];
    private final BigInteger[] offset = new BigInteger[Job.AXES];
    private final long[] cover = new long[Job.AXES];

    /** Takes the lowest top level at which at most so many tiles meet the window on each axis, or else the seed's. */
    public Cuts(Job job, int mostTiles) {
        this.job = job;
        top = topLevel(job, mostTiles);
        possible = new int[top + 1];
        for (int axis = 0; axis < Job.AXES; axis++) {
            factors[axis] = job.factor(axis);
            BigInteger side = BigInteger.valueOf(factors[axis]).pow(top);
            BigInteger[] first = job.start(axis).divideAndRemainder(side);
            BigInteger[] last = first[1].add(job.length(axis)).subtract(ONE).divideAndRemainder(side);
            coverStart[axis] = first[0];
            offset[axis] = first[1];
            cover[axis] = last[0].longValueExact() + 1;
            firstDigits[axis] = digits(first[1], factors[axis]);
            lastDigits[axis] = digits(last[1], factors[axis]);
        }
        for (int level = 0; level < top; level++) {
            possible[level + 1] = possible[level];
            for (int axis = 0; axis < Job.AXES; axis++) {
                possible[level + 1] |=
                        bits(axis, firstDigits[axis][level] > 0, lastDigits[axis][level] < factors[axis] - 1);
            }
        }
    }

    private static int topLevel(Job job, int mostTiles) {
        long depth = job.grid().depth();
        BigInteger most = BigInteger.valueOf(mostTiles);
        long level = 0;
        for (int axis = 0; axis < Job.AXES; axis++) {
            if (job.factor(axis) == 1) {
                continue;
            }
            // No lower level can do, and the right one is seldom more than two above.
            double bitsToLose = job.length(axis).bitLength() - most.bitLength() - 1.0;
            level = Math.min(depth, Math.max(level, (long) (bitsToLose * Math.log(2) / Math.log(job.factor(axis)))));
            requireReachable(level);
            BigInteger factor = BigInteger.valueOf(job.factor(axis));
            BigInteger side = factor.pow((int) level);
            BigInteger first = job.start(axis).divide(side);
            BigInteger last =
                    job.start(axis).add(job.length(axis)).subtract(ONE).divide(side);
            for (; level < depth && last.subtract(first).compareTo(most) >= 0; level++) {
                requireReachable(level + 1);
                first = first.divide(factor);
                last = last.divide(factor);
            }
        }
        return (int) level;
    }

    private static void requireReachable(long level) {
        if (level > Limit.WALK_DEPTH.max()) {
            throw new LimitException(
                    "a pixel's tile is past the limit on the depth of an exact mean, which is 10^4" + Job.SMALLER);
        }
    }

    private int[] digits(BigInteger number, int base) {
        int[] digits = new int[top];
        BigInteger rest = number;
        for (int level = 0; level < top && rest.signum() > 0; level++) {
            BigInteger[] split = rest.divideAndRemainder(BigInteger.valueOf(base));
            digits[level] = split[1].intValue();
            rest = split[0];
        }
        return digits;
    }

    private static int bits(int axis, boolean starts, boolean ends) {
        return ((starts ? 1 : 0) | (ends ? 2 : 0)) << (2 * axis);
    }

    public int top() {
        return top;
    }

    /** Returns how many tiles of the top level meet the window along an axis. */
    public long cover(int axis) {
        return cover[axis];
    }

    /** Returns the uncoded symbols of those tiles in reading order. */
    public InputStream coverSymbols() {
        List<BigInteger> lengths =
                Arrays.stream(cover).mapToObj(BigInteger::valueOf).toList();
        Window window = new Window(new Position(own(List.of(coverStart))), new Size(own(lengths)));
        return job.fractal().uncoded().atDepth(job.grid().depth() - top).cells(window);
    }

    /** Returns the window in the grid that those tiles make up. */
    Window windowInCover() {
        return new Window(new Position(own(List.of(offset))), job.window().size());
    }

    private List<BigInteger> own(List<BigInteger> numbers) {
        return numbers.subList(job.firstAxis(), Job.AXES);
    }

    /** Returns one axis's share of the kind of a top tile, given its place in the cover. */
    public int coverKind(int axis, long place) {
        return possible[top] & bits(axis, place == 0, place == cover[axis] - 1);
    }

    /** Returns the first place in a tile's block, along an axis, whose child meets the window. */
    public int from(int level, int kind, int axis) {
        return (kind & bits(axis, true, false)) == 0 ? 0 : firstDigits[axis][level - 1];
    }

    /** Returns the last such place. */
    public int to(int level, int kind, int axis) {
        return (kind & bits(axis, false, true)) == 0 ? factors[axis] - 1 : lastDigits[axis][level - 1];
    }

    /** Returns one axis's share of the kind of a tile's child. */
    public int childKind(int level, int kind, int axis, int place) {
        return kind
                & possible[level - 1]
                & bits(axis, place == firstDigits[axis][level - 1], place == lastDigits[axis][level - 1]);
    }

    /** Hears of a tile's children. */
    @FunctionalInterface
    public interface ChildVisitor {
        void visit(int kind, int symbol) throws IOException;
    }

    /** Visits in reading order the children of a tile that meet the window. */
    public void forEachChild(int level, int kind, byte[] block, ChildVisitor visitor) throws IOException {
        int firstColumn = from(level, kind, Job.COLUMN);
        int lastColumn = to(level, kind, Job.COLUMN);
        for (int layer = from(level, kind, Job.LAYER); layer <= to(level, kind, Job.LAYER); layer++) {
            for (int row = from(level, kind, Job.ROW); row <= to(level, kind, Job.ROW); row++) {
                int rowKind = childKind(level, kind, Job.LAYER, layer) | childKind(level, kind, Job.ROW, row);
                int rowStart = (layer * factors[Job.ROW] + row) * factors[Job.COLUMN];
                for (int column = firstColumn; column <= lastColumn; column++) {
                    visitor.visit(
                            rowKind | childKind(level, kind, Job.COLUMN, column), block[rowStart + column] & 0xFF);
                }
            }
        }
    }
}
