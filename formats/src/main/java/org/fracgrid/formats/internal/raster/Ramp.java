package org.fracgrid.formats.internal.raster;

import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.fracgrid.CellNumbers;
import org.fracgrid.Grid;
import org.fracgrid.formats.internal.job.Job;
import org.fracgrid.formats.internal.job.Palette;
import org.fracgrid.model.Window;

/**
 * The colours of a Kronecker power's values, as in the explorer. They span many powers of ten, so the ramp is logarithmic, from the
 * least size in the window to the greatest. Zero is white, and each sign has a ramp of its own from light to dark.
 */
final class Ramp {
    private static final int SHADES = 127;
    private static final int[] POSITIVE = {0xF3E6A2, 0x2A9D8F, 0x14284B};
    private static final int[] NEGATIVE = {0xFBD9CB, 0xE8743B, 0x6E1626};

    private final CellNumbers numbers;
    private final double low;
    private final double high;

    /** Reads the numbers once, since the least that is not 0 shows no other way. */
    private Ramp(Job job, Grid grid, Window window) {
        numbers = grid.numbers(window);
        double least = Double.POSITIVE_INFINITY;
        double greatest = 0;
        double[] values = new double[CascadeBytes.CELLS_AT_ONCE];
        CellNumbers.FloatReader reader = numbers.floats();
        job.begin("finding the range", window.size().cells().longValueExact());
        for (int count; (count = reader.read(values, 0, values.length)) > 0; job.advance(count)) {
            for (int cell = 0; cell < count; cell++) {
                double size = Math.abs(values[cell]);
                least = size > 0 && size < least ? size : least;
                greatest = size > greatest ? size : greatest;
            }
        }
        low = StrictMath.log(least);
        high = StrictMath.log(greatest);
    }

    static Ramp ofCells(Job job) {
        return new Ramp(job, job.grid(), job.window());
    }

    /** Each tile is the cell that it grew from times one power, which a logarithmic ramp does not show. */
    static Ramp ofTiles(Job job, TileRow[] rows) {
        return new Ramp(job, job.fractal().atDepth(job.grid().depth() - rows[0].level()), TileRow.origins(job, rows));
    }

    /** Returns each cell's or tile's index in {@link #colors}, in reading order. */
    InputStream shades() {
        return CascadeBytes.shades(numbers, this);
    }

    /** Returns the ARGB colour of each shade. */
    static List<Integer> colors(boolean inverted) {
        int paper = Palette.OPAQUE | (inverted ? 0 : Palette.RGB);
        List<Integer> colors = new ArrayList<>(List.of(paper));
        for (int[] stops : List.of(POSITIVE, NEGATIVE)) {
            for (int color : Palette.ramp(stops, SHADES)) {
                colors.add(Palette.OPAQUE | (inverted ? ~color : color));
            }
        }
        return colors;
    }

    int shadeOf(double value) {
        if (value == 0) {
            return 0;
        }
        double share = high > low ? (Math.log(Math.abs(value)) - low) / (high - low) : 1;
        // Many values of a cascade lie exactly between two shades, where the last bit of a logarithm must not decide.
        return 1 + (value < 0 ? SHADES : 0) + (int) Math.max(0, Math.min(SHADES - 1, share * (SHADES - 1) + 0.500001));
    }
}
