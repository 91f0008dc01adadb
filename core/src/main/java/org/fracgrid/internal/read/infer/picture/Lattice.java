package org.fracgrid.internal.read.infer.picture;

import org.fracgrid.internal.grid.cells.Shape;

/** Where the cells lie in a picture. */
record Lattice(Ruling rows, Ruling columns) {
    static Lattice filling(Box pixels, int rows, int columns) {
        return new Lattice(
                Ruling.between(pixels.top(), pixels.bottom(), rows),
                Ruling.between(pixels.left(), pixels.right(), columns));
    }

    Box bounds() {
        return new Box(0, 0, rows.cells(), columns.cells());
    }

    double leastPitch() {
        return Math.min(rows.pitch(), columns.pitch());
    }

    double cellArea() {
        return rows.pitch() * columns.pitch();
    }

    Shape shape() {
        return new Shape(1, rows.cells(), columns.cells());
    }

    Box cellsIn(Box pixels) {
        return new Box(
                rows.borderNear(pixels.top()),
                columns.borderNear(pixels.left()),
                rows.borderNear(pixels.bottom()),
                columns.borderNear(pixels.right()));
    }

    Box pixels() {
        return new Box(
                (int) Math.round(rows.start(0)),
                (int) Math.round(columns.start(0)),
                (int) Math.round(rows.start(rows.cells())),
                (int) Math.round(columns.start(columns.cells())));
    }

    /** Returns the lattice over a whole picture whose cells are so many times as high and as wide. */
    Lattice scaled(double high, double wide, Box picture) {
        return new Lattice(
                Ruling.through(rows.origin(), high * rows.pitch(), picture.height()),
                Ruling.through(columns.origin(), wide * columns.pitch(), picture.width()));
    }

    /** Returns the cells of a window, each divided into so many rows and columns. */
    Lattice part(Box window, int rowsEach, int columnsEach) {
        return new Lattice(
                rows.part(window.top(), window.bottom(), rowsEach),
                columns.part(window.left(), window.right(), columnsEach));
    }
}
