package org.fracgrid.internal.read.infer;

import java.util.Arrays;
import org.fracgrid.internal.grid.cells.Shape;

/**
 * The data: a box of cells in reading order.
 *
 * @param cells unsigned numbers below {@code kinds}
 */
public record Sample(Shape shape, byte[] cells, int kinds) {
    public static final int MOST_KINDS = 256;

    public int at(int index) {
        return cells[index] & 0xFF;
    }

    /** Returns how many cells there are of each kind. */
    public int[] census() {
        int[] counts = new int[kinds];
        for (byte cell : cells) {
            counts[cell & 0xFF]++;
        }
        return counts;
    }

    /** Returns the largest K such that the data is a smaller grid with each cell made K cells long on every axis. */
    public int enlargement() {
        int scale = 0;
        for (int axis = 0; axis < Shape.AXES; axis++) {
            scale = shape.along(axis) > 1 ? gcd(scale, shape.along(axis)) : scale;
        }
        int columns = shape.columns();
        for (int start = 0; start < cells.length && scale > 1; start += columns) {
            for (int axis = 0; axis < 2; axis++) {
                int place = shape.coordinate(start, axis);
                int before = start - shape.stride(axis);
                if (place > 0 && !Arrays.equals(cells, start, start + columns, cells, before, before + columns)) {
                    scale = gcd(scale, place);
                }
            }
            for (int column = 1; column < columns; column++) {
                if (cells[start + column] != cells[start + column - 1] && column % scale != 0) {
                    scale = gcd(scale, column);
                }
            }
        }
        return Math.max(1, scale);
    }

    private static int gcd(int one, int other) {
        return other == 0 ? one : gcd(other, one % other);
    }

    /** Returns the first cell of each box of a side. */
    public Sample shrunk(int scale) {
        Shape small = TileTree.tileCounts(shape, new Shape(scale, scale, scale), 1);
        byte[] kept = new byte[small.cells()];
        for (int cell = 0; cell < kept.length; cell++) {
            kept[cell] = cells[
                    scale
                            * shape.index(
                                    small.coordinate(cell, 0), small.coordinate(cell, 1), small.coordinate(cell, 2))];
        }
        return new Sample(small, kept, kinds);
    }

    /** Returns, for each axis and each slice across it, the cells that differ from the one before them on some axis. */
    public long[][] changes() {
        long[][] changes = {new long[shape.layers()], new long[shape.rows()], new long[shape.columns()]};
        int columns = shape.columns();
        for (int line = 0; line < shape.layers() * shape.rows(); line++) {
            int above = line % shape.rows() == 0 ? 0 : columns;
            int behind = line < shape.rows() ? 0 : shape.stride(0);
            int inLine = 0;
            for (int column = 0, index = line * columns; column < columns; column++, index++) {
                byte cell = cells[index];
                int left = column == 0 ? index : index - 1;
                if (cell != cells[left] || cell != cells[index - above] || cell != cells[index - behind]) {
                    changes[2][column]++;
                    inLine++;
                }
            }
            changes[0][line / shape.rows()] += inLine;
            changes[1][line % shape.rows()] += inLine;
        }
        return changes;
    }
}
