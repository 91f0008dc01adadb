package org.fracgrid;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.fracgrid.internal.grid.rule.Region;
import org.fracgrid.internal.grid.tile.Ray;
import org.fracgrid.internal.grid.value.Floats;
import org.fracgrid.internal.grid.value.KronFloats;
import org.fracgrid.internal.grid.value.KronWindow;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.Line;
import org.fracgrid.model.Size;
import org.fracgrid.model.Window;

/**
 * The numbers in a window's cells, in reading order: the entries of a Kronecker power, or else {@link Fractal#cellValues()}. Each way of reading
 * them starts afresh, and takes constant memory.
 */
public final class CellNumbers {
    private final Grid grid;
    private final Window window;
    private final Region region;

    /** Hands out doubles, on one thread. */
    @FunctionalInterface
    public interface FloatReader {
        /**
         * Reads on.
         *
         * @param buffer where to put the values
         * @param start the first place in it
         * @param length the most values wanted
         * @return how many there were, which is fewer only at the window's end
         * @throws LimitException at a value that no double holds, which is never given as 0 or infinity
         */
        int read(double[] buffer, int start, int length);
    }

    CellNumbers(Grid grid, Window window) {
        this.grid = grid;
        this.window = window;
        region = grid.region(window);
    }

    /** {@return the exact values, each made as it is read} */
    public Stream<Fraction> exact() {
        return stream(
                Grid.hasKronValues(grid.fractal()) ? kron()::next : bySymbol(grid, grid.cells(window)),
                window.size().cells());
    }

    private static Supplier<Fraction> bySymbol(Grid grid, InputStream cells) {
        List<Fraction> values = grid.fractal().cellValues();
        byte[] one = new byte[1];
        return () -> {
            read(cells, one, 1);
            return values.get(Byte.toUnsignedInt(one[0]));
        };
    }

    /** {@return the nearest doubles, at about a nanosecond each} */
    public FloatReader floats() {
        if (Grid.hasKronValues(grid.fractal())) {
            KronFloats floats = new KronFloats(kron());
            return (buffer, start, length) ->
                    floats.fill(buffer, Objects.checkFromIndexSize(start, length, buffer.length), length);
        }
        List<Fraction> values = grid.fractal().cellValues();
        // Only a value that occurs has to fit.
        double[] known = new double[values.size()];
        Arrays.fill(known, Double.NaN);
        InputStream cells = grid.cells(window);
        return (buffer, start, length) -> {
            byte[] codes = new byte[length];
            int count = read(cells, codes, length);
            for (int cell = 0; cell < count; cell++) {
                int code = Byte.toUnsignedInt(codes[cell]);
                if (Double.isNaN(known[code])) {
                    known[code] = Floats.of(values.get(code));
                }
                buffer[start + cell] = known[code];
            }
            return count;
        };
    }

    static Stream<Fraction> onLine(Grid grid, Line line) {
        if (!Grid.hasKronValues(grid.fractal())) {
            return stream(bySymbol(grid, grid.cells(line)), line.length());
        }
        // A line that leaves the grid is refused before its first cell.
        Ray.inside(grid.fractal().layout(), grid.depth(), line);
        Iterator<Window> cells = Stream.iterate(BigInteger.ZERO, BigInteger.ONE::add)
                .map(steps -> new Window(line.cell(steps), Size.of(1)))
                .iterator();
        return stream(() -> grid.numbers(cells.next()).kron().next(), line.length());
    }

    private static Stream<Fraction> stream(Supplier<Fraction> next, BigInteger cells) {
        long count = cells.min(BigInteger.valueOf(Long.MAX_VALUE)).longValue();
        return Series.stream(Stream.generate(next).limit(count).iterator());
    }

    /** {@return the least value and the greatest, found without reading the cells} */
    public List<Fraction> range() {
        Fractal fractal = grid.fractal();
        // As in the other readers, a random rule stands for its first sample.
        Grid read = fractal.isRandom() && fractal.sample().isEmpty()
                ? fractal.withSample(0).atDepth(grid.depth())
                : grid;
        return read.window(window).weights(fractal.cellValues()).range();
    }

    private KronWindow kron() {
        Fractal fractal = grid.fractal();
        return new KronWindow(
                fractal.rule().block(0).shape(), grid.kronMatrix(), grid.walkDepth(), region, fractal.budget());
    }

    private static int read(InputStream cells, byte[] codes, int length) {
        try {
            return cells.readNBytes(codes, 0, length);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
