package org.fracgrid.internal.grid.cells;

/** The lengths of a box. Inside the library everything has three axes; the unused leading ones have length 1. */
public record Shape(int layers, int rows, int columns) {
    public static final int AXES = 3;
    public static final Shape CELL = new Shape(1, 1, 1);

    public static Shape of(int[] lengths) {
        return new Shape(lengths[0], lengths[1], lengths[2]);
    }

    public int along(int axis) {
        return axis == 0 ? layers : axis == 1 ? rows : columns;
    }

    public Shape with(int axis, int length) {
        return new Shape(axis == 0 ? length : layers, axis == 1 ? length : rows, axis == 2 ? length : columns);
    }

    public int cells() {
        return Math.multiplyExact(Math.multiplyExact(layers, rows), columns);
    }

    /** Returns the axes needed to write this shape down. */
    public int axes() {
        return layers > 1 ? 3 : rows > 1 ? 2 : 1;
    }

    /** Returns a cell's place in reading order. */
    public int index(int layer, int row, int column) {
        return (layer * rows + row) * columns + column;
    }

    /** Returns the place here of the cell that has a place in a box which starts at the same corner. */
    public int indexOf(Shape box, int index) {
        return index(box.coordinate(index, 0), box.coordinate(index, 1), box.coordinate(index, 2));
    }

    /** Undoes {@link #index} on one axis. */
    public int coordinate(int index, int axis) {
        return axis == 0 ? index / columns / rows : axis == 1 ? index / columns % rows : index % columns;
    }

    /** Returns how far apart in reading order two neighbours along an axis are. */
    public int stride(int axis) {
        return axis == 0 ? rows * columns : axis == 1 ? columns : 1;
    }

    public int longestAxis() {
        return layers >= Math.max(rows, columns) ? 0 : rows >= columns ? 1 : 2;
    }

    public boolean fitsIn(Shape other) {
        return layers <= other.layers && rows <= other.rows && columns <= other.columns;
    }

    public boolean sameAs(Shape other) {
        return fitsIn(other) && other.fitsIn(this);
    }

    public Shape max(Shape other) {
        return new Shape(Math.max(layers, other.layers), Math.max(rows, other.rows), Math.max(columns, other.columns));
    }

    public Shape min(Shape other) {
        return new Shape(Math.min(layers, other.layers), Math.min(rows, other.rows), Math.min(columns, other.columns));
    }

    public Shape times(Shape other) {
        return new Shape(
                Math.multiplyExact(layers, other.layers),
                Math.multiplyExact(rows, other.rows),
                Math.multiplyExact(columns, other.columns));
    }

    /** Returns the most tiles that a box of this shape can meet on each axis. */
    public Shape cover(Shape tile) {
        return new Shape(cover(layers, tile.layers), cover(rows, tile.rows), cover(columns, tile.columns));
    }

    private static int cover(int length, int tile) {
        return (length + tile - 2) / tile + 1;
    }

    @Override
    public String toString() {
        return (layers > 1 ? layers + "x" : "") + rows + "x" + columns;
    }
}
