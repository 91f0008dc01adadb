package org.fracgrid.internal.grid.value;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fracgrid.internal.exact.base.Digits;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Region;
import org.fracgrid.model.Budget;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.Limit;

/**
 * The exact cells of a window of a Kronecker power. A tile of some level is one number times the power of that level, and the number is
 * its parent's times an entry. The last of each level is kept, so reading in order costs about one product a cell. For one thread.
 */
public final class KronWindow {
    private static final double REMEMBERED_BYTES = 16 << 20;
    private static final int BYTES_PER_ENTRY = 200;

    final Shape block;
    final BigInteger[] entries;
    final BigInteger denominator;
    final int depth;
    final long[] size = new long[Shape.AXES];
    /** The next cell to read. */
    final long[] position = new long[Shape.AXES];

    final Budget budget;
    /** How many values a cache may hold. A cascade has few distinct ones. */
    final int remembered;

    // From this level up, the window meets at most two tiles on each axis.
    private final int top;
    // By axis: the rising digits of the window's first cell below the top, and the index of its tile there.
    private final int[][] firstDigits = new int[Shape.AXES][];
    private final BigInteger[] firstTop = new BigInteger[Shape.AXES];
    private final Map<Integer, BigInteger> topTiles = new HashMap<>();
    private final long[][] lastTiles;
    private final BigInteger[] lastNumerators;
    private final BigInteger cellDenominator;
    private final Map<BigInteger, Fraction> fractions = new HashMap<>();

    public KronWindow(Shape block, List<Fraction> matrix, int depth, Region region, Budget budget) {
        this.block = block;
        this.depth = depth;
        this.budget = budget;
        denominator = Fraction.commonDenominator(matrix);
        entries = Weights.numerators(matrix, denominator);
        int levels = 0;
        for (int axis = 0; axis < Shape.AXES; axis++) {
            size[axis] =
                    region.size()[axis].min(BigInteger.valueOf(Long.MAX_VALUE)).longValue();
            Limit.WINDOW_SIDE.check(size[axis], "the window");
            levels = size[axis] == 1
                    ? levels
                    : Math.max(levels, Digits.enoughFor(region.size()[axis], block.along(axis)));
        }
        top = Math.min(levels, depth);
        double bits = (double) depth * Math.max(denominator.bitLength(), Vectors.maxBits(entries));
        Work.ARITHMETIC
                .start(budget)
                .expectAtMost(bits * (double) Meter.addition(bits), (top + 10.0) * bits / Byte.SIZE);
        remembered = (int) (REMEMBERED_BYTES / (BYTES_PER_ENTRY + bits / 2));
        for (int axis = 0; axis < Shape.AXES; axis++) {
            BigInteger[] split = region.start()[axis].divideAndRemainder(
                    BigInteger.valueOf(block.along(axis)).pow(top));
            firstTop[axis] = split[0];
            firstDigits[axis] = Digits.split(split[1], block.along(axis), top);
        }
        lastTiles = new long[top][Shape.AXES];
        lastNumerators = new BigInteger[top];
        cellDenominator = denominator.pow(depth);
    }

    /** Returns the next cell in reading order. */
    public Fraction next() {
        budget.requireWanted();
        Fraction value = cell(position[0], position[1], position[2]);
        advance(1);
        return value;
    }

    /** Passes over cells, at most to the end of the row. */
    void advance(int cells) {
        position[2] += cells;
        for (int axis = Shape.AXES - 1; axis > 0 && position[axis] == size[axis]; axis--) {
            position[axis] = 0;
            position[axis - 1]++;
        }
    }

    /** Returns a cell, by its place in the window. */
    Fraction cell(long layer, long row, long column) {
        BigInteger numerator = numerator(0, layer, row, column);
        Fraction known = fractions.get(numerator);
        if (known == null) {
            if (fractions.size() > remembered) {
                fractions.clear();
            }
            known = new Fraction(numerator, cellDenominator);
            fractions.put(numerator, known);
        }
        return known;
    }

    /** Returns how far inside its first tile of a small level the window starts. */
    int offsetInTile(int axis, int level) {
        return level == 0 || block.along(axis) == 1
                ? 0
                : Digits.join(Arrays.copyOf(firstDigits[axis], level), block.along(axis))
                        .intValueExact();
    }

    /** Returns the product of the whole entries that lead to a tile. Tiles are counted from the first that the window meets. */
    BigInteger numerator(int level, long layer, long row, long column) {
        if (level == top) {
            return ofTopTile((int) layer, (int) row, (int) column);
        }
        long[] last = lastTiles[level];
        if (lastNumerators[level] == null || last[0] != layer || last[1] != row || last[2] != column) {
            long z = layer + firstDigits[0][level];
            long y = row + firstDigits[1][level];
            long x = column + firstDigits[2][level];
            int entry = block.index((int) (z % block.layers()), (int) (y % block.rows()), (int) (x % block.columns()));
            lastNumerators[level] = numerator(level + 1, z / block.layers(), y / block.rows(), x / block.columns())
                    .multiply(entries[entry]);
            last[0] = layer;
            last[1] = row;
            last[2] = column;
        }
        return lastNumerators[level];
    }

    private BigInteger ofTopTile(int... tile) {
        return topTiles.computeIfAbsent(4 * tile[0] + 2 * tile[1] + tile[2], key -> {
            int[][] digits = new int[Shape.AXES][];
            Arrays.setAll(
                    digits,
                    axis -> Digits.split(
                            firstTop[axis].add(BigInteger.valueOf(tile[axis])), block.along(axis), depth - top));
            Map<Integer, Integer> uses = new HashMap<>();
            for (int level = 0; level < depth - top; level++) {
                uses.merge(block.index(digits[0][level], digits[1][level], digits[2][level]), 1, Integer::sum);
            }
            BigInteger product = ONE;
            for (Map.Entry<Integer, Integer> use : uses.entrySet()) {
                product = product.multiply(entries[use.getKey()].pow(use.getValue()));
            }
            return product;
        });
    }
}
