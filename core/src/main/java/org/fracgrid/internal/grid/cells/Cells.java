package org.fracgrid.internal.grid.cells;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A box of symbol numbers in reading order: a block, a seed or a built tile. The array is never changed. */
public record Cells(Shape shape, short[] cells) {
    public static Cells of(int symbol) {
        return new Cells(Shape.CELL, new short[] {(short) symbol});
    }

    public static Cells of(Shape shape, int[] symbols) {
        short[] cells = new short[symbols.length];
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] = (short) symbols[cell];
        }
        return new Cells(shape, cells);
    }

    /** Returns a block of one row. */
    public static Cells row(int[] symbols) {
        return of(new Shape(1, 1, symbols.length), symbols);
    }

    public int at(int index) {
        return cells[index];
    }

    public int at(int layer, int row, int column) {
        return cells[shape.index(layer, row, column)];
    }

    /** Returns the first symbol of a slice: of the layer, row or column at that place. */
    public int firstOf(int axis, int place) {
        return cells[place * shape.stride(axis)];
    }

    /** Replaces each symbol by its entry in a table. */
    public Cells renamed(int[] names) {
        short[] renamed = new short[cells.length];
        for (int cell = 0; cell < cells.length; cell++) {
            renamed[cell] = (short) names[cells[cell]];
        }
        return new Cells(shape, renamed);
    }

    /** Replaces each symbol by its tile. Tiles in one slice must be equally thick, and the result must fit an array. */
    public Cells expanded(Cells[] tiles) {
        if (cells.length == 1) {
            return tiles[cells[0]];
        }
        int[] lengths = new int[Shape.AXES];
        for (int axis = 0; axis < Shape.AXES; axis++) {
            for (int place = 0; place < shape.along(axis); place++) {
                lengths[axis] = Math.addExact(lengths[axis], tiles[firstOf(axis, place)].shape.along(axis));
            }
        }
        Shape whole = Shape.of(lengths);
        short[] result = new short[whole.cells()];
        int written = 0;
        for (int layer = 0; layer < shape.layers(); layer++) {
            for (int z = 0; z < tiles[firstOf(0, layer)].shape.layers(); z++) {
                for (int row = 0; row < shape.rows(); row++) {
                    for (int y = 0; y < tiles[firstOf(1, row)].shape.rows(); y++) {
                        written = copyLine(shape.index(layer, row, 0), tiles, z, y, result, written);
                    }
                }
            }
        }
        return new Cells(whole, result);
    }

    private int copyLine(int first, Cells[] tiles, int z, int y, short[] target, int start) {
        int written = start;
        for (int cell = first; cell < first + shape.columns(); cell++) {
            Cells tile = tiles[cells[cell]];
            System.arraycopy(tile.cells, tile.shape.index(z, y, 0), target, written, tile.shape.columns());
            written += tile.shape.columns();
        }
        return written;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Cells that && shape.sameAs(that.shape) && Arrays.equals(cells, that.cells);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(cells);
    }
}
