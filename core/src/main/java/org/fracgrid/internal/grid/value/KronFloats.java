package org.fracgrid.internal.grid.value;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.grid.cells.Shape;

/**
 * A window of a Kronecker power as doubles, in reading order. Each row is made of scaled copies of the rows of one small power. A cell
 * is the nearest double to its exact value, or within 10^-7 of a tie the other one.
 */
public final class KronFloats {
    // The small power should stay in a core's cache.
    private static final int TILE_CELLS = 1 << 14;
    private static final int TILE_BITS = 1 << 14;
    // A product of two numbers within 2 to this power of 1, or of their low halves, is a normal double.
    private static final int SAFE_EXPONENT = 450;

    private final KronWindow window;
    private final int level;
    private final Shape tile;
    private final WideFloat[] cells;
    // The cells' halves with their exponents, which hold if the tile is safe.
    private final double[] highs;
    private final double[] lows;
    private final double[] products;
    private final boolean tileIsSafe;
    private final BigInteger outerDenominator;
    private final Map<BigInteger, WideFloat> outerFactors = new HashMap<>();
    private final int[] offsets = new int[Shape.AXES];
    private final long[] next;

    public KronFloats(KronWindow window) {
        this.window = window;
        next = window.position;
        level = tileLevel(window);
        Shape shape = Shape.CELL;
        BigInteger[] numerators = {BigInteger.ONE};
        for (int done = 0; done < level; done++) {
            numerators = nextPower(numerators, shape);
            shape = shape.times(window.block);
        }
        tile = shape;
        highs = new double[numerators.length];
        lows = new double[numerators.length];
        products = new double[numerators.length];
        cells = new WideFloat[numerators.length];
        BigInteger denominator = window.denominator.pow(level);
        Map<BigInteger, WideFloat> known = new HashMap<>();
        boolean safe = true;
        for (int cell = 0; cell < numerators.length; cell++) {
            WideFloat value = known.computeIfAbsent(numerators[cell], whole -> WideFloat.of(whole, denominator));
            cells[cell] = value;
            highs[cell] = Math.scalb(value.high(), value.exponent());
            lows[cell] = Math.scalb(value.low(), value.exponent());
            safe &= Math.abs(value.exponent()) <= SAFE_EXPONENT;
        }
        tileIsSafe = safe;
        outerDenominator = window.denominator.pow(window.depth - level);
        for (int axis = 0; axis < Shape.AXES; axis++) {
            offsets[axis] = window.offsetInTile(axis, level);
        }
    }

    private static int tileLevel(KronWindow window) {
        double wanted = (double) window.size[0] * (double) window.size[1] * (double) window.size[2];
        double most = Math.min(wanted, Math.max(TILE_CELLS, window.block.cells()));
        int levels = Math.min(window.depth, Math.max(1, TILE_BITS / (1 + Vectors.maxBits(window.entries))));
        int level = 0;
        for (double size = window.block.cells(); size <= most && level < levels; size *= window.block.cells()) {
            level++;
        }
        return level;
    }

    private BigInteger[] nextPower(BigInteger[] numerators, Shape shape) {
        Shape block = window.block;
        Shape larger = shape.times(block);
        BigInteger[] power = new BigInteger[larger.cells()];
        for (int cell = 0; cell < numerators.length; cell++) {
            int corner = larger.index(
                    shape.coordinate(cell, 0) * block.layers(),
                    shape.coordinate(cell, 1) * block.rows(),
                    shape.coordinate(cell, 2) * block.columns());
            for (int entry = 0; entry < window.entries.length; entry++) {
                power[corner + larger.indexOf(block, entry)] = numerators[cell].multiply(window.entries[entry]);
            }
        }
        return power;
    }

    /** Returns how many cells there were, which is fewer than asked for only at the end. */
    public int fill(double[] buffer, int start, int length) {
        window.budget.requireWanted();
        int done = 0;
        while (done < length && next[0] < window.size[0]) {
            long z = next[0] + offsets[0];
            long y = next[1] + offsets[1];
            long x = next[2] + offsets[2];
            int column = (int) (x % tile.columns());
            int count = (int) Math.min(Math.min(length - done, tile.columns() - column), window.size[2] - next[2]);
            WideFloat factor = factor(z / tile.layers(), y / tile.rows(), x / tile.columns());
            int from = tile.index((int) (z % tile.layers()), (int) (y % tile.rows()), column);
            if (tileIsSafe && Math.abs(factor.exponent()) <= SAFE_EXPONENT) {
                scale(factor, from, buffer, start + done, count);
            } else {
                scaleWithCare(factor, from, buffer, start + done, count);
            }
            done += count;
            window.advance(count);
        }
        return done;
    }

    private WideFloat factor(long layer, long row, long column) {
        if (outerFactors.size() > window.remembered) {
            outerFactors.clear();
        }
        return outerFactors.computeIfAbsent(
                window.numerator(level, layer, row, column), whole -> WideFloat.of(whole, outerDenominator));
    }

    /** The loop has one index for all its arrays, which lets Java use vector instructions. */
    private void scale(WideFloat factor, int from, double[] buffer, int to, int count) {
        double high = Math.scalb(factor.high(), factor.exponent());
        double low = Math.scalb(factor.low(), factor.exponent());
        for (int cell = from, end = from + count; cell < end; cell++) {
            products[cell] = WideFloat.product(high, low, highs[cell], lows[cell]);
        }
        System.arraycopy(products, from, buffer, to, count);
    }

    private void scaleWithCare(WideFloat factor, int from, double[] buffer, int to, int count) {
        for (int i = 0; i < count; i++) {
            WideFloat cell = cells[from + i];
            double product = WideFloat.product(factor.high(), factor.low(), cell.high(), cell.low());
            double value = Math.scalb(product, factor.exponent() + cell.exponent());
            boolean normal = product == 0 || (Double.isFinite(value) && Math.abs(value) >= Double.MIN_NORMAL);
            buffer[to + i] = normal ? value : Floats.of(window.cell(next[0], next[1], next[2] + i));
        }
    }
}
