package org.fracgrid.internal.grid.sample;

import java.math.BigInteger;
import org.fracgrid.internal.grid.cells.Shape;

/** A method that finds a sample's cells at evenly spaced places. For one thread. */
interface Drawing {
    /** Writes them in reading order. On each axis they lie inside the grid, and span less than 2^61 cells. */
    void draw(BigInteger[] start, long[] step, Shape count, byte[] cells);
}
