package org.fracgrid.internal.rule;

import org.fracgrid.internal.base.Shape;

/** A box of symbol numbers in reading order. The array is never changed. */
public record Block(Shape shape, byte[] cells) {
    public static Block of(int symbol) {
        return new Block(Shape.CELL, new byte[] {(byte) symbol});
    }

    public int at(int index) {
        return cells[index] & 0xFF;
    }

    public int at(int layer, int row, int column) {
        return at(shape.index(layer, row, column));
    }
}
