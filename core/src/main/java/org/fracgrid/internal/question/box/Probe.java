package org.fracgrid.internal.question.box;

import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.CornerStep;
import org.jspecify.annotations.Nullable;

/**
 * Looks into the boxes that start in one <em>strip</em> of a tile, a stretch of a row, for any corner block. A box's value is
 * the sum of its shares in the tiles that it meets. A share depends only on the tile's symbol and its place in the block, so
 * blocks have them in common. For one lane.
 */
final class Probe {
    /** What a box's value tells. */
    enum Reading {
        /** For {@link #kind}. */
        KIND,
        /** Its solid cells, or a negative number if it sticks out of the grid. */
        MASS
    }

    private static final int LONGEST_STRIP = 512;
    private static final double STEPS_PER_SHARE = 0.5;
    // A kind's value counts the shares with a solid cell, with a gap and outside.
    // A box has at most 8, so 4 bits hold each.
    private static final int FIELD = 0xF;
    private static final int GAP_SHIFT = 4;
    private static final int OUTSIDE_SHIFT = 8;
    // No box's mass reaches 2^31.
    private static final long OUTSIDE_MASS = -(1L << 40);

    private final PrefixSums[] tiles;
    private final Shape tile;
    private final Shape span;
    private final Shape box;
    private final Reading reading;
    // By place in the block and symbol, with the outside last: the shares, and the strip that they are for.
    private final long[] @Nullable [] shares;
    private final int[] stripOfShares;
    private final long[] values;
    private final int[] start = new int[Shape.AXES];
    private int strip;

    Probe(PrefixSums[] tiles, Shape span, Shape box, Reading reading) {
        this.tiles = tiles;
        this.span = span;
        this.box = box;
        this.reading = reading;
        tile = tiles[0].shape();
        shares = new long[span.cells() * (tiles.length + 1)][];
        stripOfShares = new int[shares.length];
        values = new long[Math.min(LONGEST_STRIP, tile.columns())];
    }

    /** Returns the steps, for each cell of a tile, of finding the shares and the values of so many blocks. */
    static double steps(Shape span, int symbols, double blocks) {
        return span.cells() * (Math.min(symbols, blocks) * PrefixSums.STEPS_PER_BOX + blocks * STEPS_PER_SHARE);
    }

    static int kind(long value) {
        return Tally.kind((value & FIELD) != 0, (value >> GAP_SHIFT & FIELD) != 0, value >> OUTSIDE_SHIFT != 0);
    }

    int strips() {
        return tile.layers() * tile.rows() * stripsPerRow();
    }

    private int stripsPerRow() {
        return (tile.columns() - 1) / values.length + 1;
    }

    void moveTo(int index) {
        strip = index + 1;
        start[0] = index / stripsPerRow() / tile.rows();
        start[1] = index / stripsPerRow() % tile.rows();
        start[2] = index % stripsPerRow() * values.length;
    }

    /** Returns how far the strip's first cell lies before the tile's far end. */
    int beforeEnd(int axis) {
        return tile.along(axis) - start[axis];
    }

    int width() {
        return Math.min(values.length, beforeEnd(2));
    }

    /** Returns the value of each box of the strip, in an array that the next call overwrites. */
    long[] values(int[] block) {
        System.arraycopy(shares(0, block[0]), 0, values, 0, values.length);
        for (int place = 1; place < block.length; place++) {
            Limbs.add(shares(place, block[place]), values);
        }
        return values;
    }

    private long[] shares(int place, int symbol) {
        int slot = place * (tiles.length + 1) + Math.min(symbol, tiles.length);
        long[] known = shares[slot];
        if (known == null) {
            known = new long[values.length];
            shares[slot] = known;
        }
        if (stripOfShares[slot] != strip) {
            stripOfShares[slot] = strip;
            fill(known, place, symbol);
        }
        return known;
    }

    private void fill(long[] target, int place, int symbol) {
        int z = start[0] - span.coordinate(place, 0) * tile.layers();
        int y = start[1] - span.coordinate(place, 1) * tile.rows();
        int z0 = Math.max(z, 0);
        int y0 = Math.max(y, 0);
        int z1 = Math.min(z + box.layers(), tile.layers());
        int y1 = Math.min(y + box.rows(), tile.rows());
        for (int i = 0, x = start[2] - span.coordinate(place, 2) * tile.columns(); i < width(); i++, x++) {
            int x0 = Math.max(x, 0);
            int x1 = Math.min(x + box.columns(), tile.columns());
            if (z1 <= z0 || y1 <= y0 || x1 <= x0) {
                target[i] = 0;
            } else if (symbol == CornerStep.OUTSIDE) {
                target[i] = reading == Reading.MASS ? OUTSIDE_MASS : 1 << OUTSIDE_SHIFT;
            } else if (reading == Reading.MASS) {
                target[i] = tiles[symbol].solids(z0, z1, y0, y1, x0, x1);
            } else {
                int shades = tiles[symbol].shades(z0, z1, y0, y1, x0, x1);
                target[i] = (shades & Shades.SOLID) + ((long) (shades / Shades.GAP) << GAP_SHIFT);
            }
        }
    }
}
