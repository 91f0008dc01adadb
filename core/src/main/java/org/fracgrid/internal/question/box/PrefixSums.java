package org.fracgrid.internal.question.box;

import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.grid.cells.Shape;
import org.jspecify.annotations.Nullable;

/** Counts the cells of each shade in any box of a built tile, with eight look-ups. A box ends before its second bounds. */
final class PrefixSums {
    static final int STEPS_PER_CELL = 12;
    static final int STEPS_PER_BOX = 12;

    private final Shape shape;
    // Null where there is no such cell, or for the gaps where they are all the cells that are not solid.
    private final int @Nullable [] solids;
    private final int @Nullable [] gaps;

    /**
     * Adds up a tile, with each cell repeated to a scale.
     *
     * @param shades by cell, the bits of {@link Shades}
     */
    PrefixSums(Shape cells, IntUnaryOperator shades, Shape scale, boolean mayBeMixed, Meter meter) {
        shape = cells.times(scale);
        solids = sums(cells, shades, Shades.SOLID, scale, meter);
        gaps = mayBeMixed && solids != null ? allocated(sums(cells, shades, Shades.GAP, scale, meter)) : null;
    }

    private int[] allocated(int @Nullable [] sums) {
        return sums == null ? new int[shape.cells()] : sums;
    }

    private int @Nullable [] sums(Shape cells, IntUnaryOperator shades, int shade, Shape scale, Meter meter) {
        if (IntStream.range(0, cells.cells()).noneMatch(cell -> (shades.applyAsInt(cell) & shade) != 0)) {
            return null;
        }
        int[] sums = new int[shape.cells()];
        for (int z = 0, at = 0; z < shape.layers(); z++) {
            for (int y = 0; y < shape.rows(); y++) {
                int first = cells.index(z / scale.layers(), y / scale.rows(), 0);
                int inRow = 0;
                for (int x = 0; x < cells.columns(); x++) {
                    int counted = (shades.applyAsInt(first + x) & shade) / shade;
                    for (int copy = 0; copy < scale.columns(); copy++, at++) {
                        inRow += counted;
                        sums[at] = inRow + (y == 0 ? 0 : sums[at - shape.columns()]);
                    }
                }
                meter.spend((long) STEPS_PER_CELL * shape.columns());
            }
        }
        for (int stride = shape.stride(0), at = stride; at < sums.length; at++) {
            sums[at] += sums[at - stride];
        }
        return sums;
    }

    Shape shape() {
        return shape;
    }

    int solids(int z0, int z1, int y0, int y1, int x0, int x1) {
        return solids == null ? 0 : inBox(solids, z0, z1, y0, y1, x0, x1);
    }

    /** Returns the bits of the {@link Shades} that a box holds. */
    int shades(int z0, int z1, int y0, int y1, int x0, int x1) {
        int solid = solids(z0, z1, y0, y1, x0, x1);
        boolean gap =
                gaps == null ? solid < (z1 - z0) * (y1 - y0) * (x1 - x0) : inBox(gaps, z0, z1, y0, y1, x0, x1) > 0;
        return (solid > 0 ? Shades.SOLID : 0) | (gap ? Shades.GAP : 0);
    }

    private int inBox(int[] sums, int z0, int z1, int y0, int y1, int x0, int x1) {
        return slab(sums, z1, y0, y1, x0, x1) - slab(sums, z0, y0, y1, x0, x1);
    }

    private int slab(int[] sums, int z, int y0, int y1, int x0, int x1) {
        return z == 0 ? 0 : strip(sums, z, y1, x0, x1) - strip(sums, z, y0, x0, x1);
    }

    private int strip(int[] sums, int z, int y, int x0, int x1) {
        int before = shape.index(z - 1, y - 1, -1);
        return y == 0 ? 0 : sums[before + x1] - (x0 == 0 ? 0 : sums[before + x0]);
    }
}
