package org.fracgrid.explorer;

import static java.math.BigInteger.ONE;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.fracgrid.Grid;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.model.Window;
import org.fracgrid.query.result.Result;

/** Answers with evenly spaced values, and where they lie, so that the page can draw them without knowing the rule's shape. */
final class Raster {
    private Raster() {}

    /**
     * The values along one axis.
     *
     * @param spans for each value, the index of its span of tiles
     */
    private record Line(BigInteger start, BigInteger pitch, int[] spans) {}

    static byte[] cellsOf(Grid grid, Window window) {
        return read(grid.cells(window), window);
    }

    private static byte[] read(InputStream in, Window window) {
        try (in) {
            byte[] cells = new byte[window.size().cells().intValueExact()];
            in.readNBytes(cells, 0, cells.length);
            return cells;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Result ofCells(Grid grid, Window window, IntUnaryOperator ofCode) {
        byte[] bytesByCode = new byte[grid.fractal().symbols().size()];
        for (int code = 0; code < bytesByCode.length; code++) {
            bytesByCode[code] = (byte) ofCode.applyAsInt(code);
        }
        byte[] values = read(grid.cells(window, bytesByCode), window);
        List<BigInteger> counts = window.size().lengths();
        return result(0, window.at().coordinates(), Collections.nCopies(counts.size(), ONE), counts, values);
    }

    static Result ofTiles(Samples samples, int axes, IntUnaryOperator ofSymbol) {
        List<Line> lines = IntStream.range(0, Shape.AXES)
                .mapToObj(axis -> line(samples, axis))
                .toList();
        Shape shape =
                Shape.of(lines.stream().mapToInt(line -> line.spans().length).toArray());
        Cells tiles = samples.tiles();
        byte[] values = new byte[shape.cells()];
        int next = 0;
        for (int layer : lines.get(0).spans()) {
            for (int row : lines.get(1).spans()) {
                int rowStart = tiles.shape().index(layer, row, 0);
                for (int column : lines.get(2).spans()) {
                    values[next++] = (byte) ofSymbol.applyAsInt(tiles.at(rowStart + column));
                }
            }
        }
        List<Line> own = lines.subList(Shape.AXES - axes, Shape.AXES);
        return result(
                samples.level(),
                own.stream().map(Line::start).toList(),
                own.stream().map(Line::pitch).toList(),
                own.stream().map(line -> line.spans().length).toList(),
                values);
    }

    /** Equal tiles side by side are given as they are, which draws their edges exactly. Others are given once for each sample. */
    private static Line line(Samples samples, int axis) {
        List<Samples.Span> spans = samples.spans(axis);
        Samples.Span first = spans.get(0);
        boolean areEven = first.length().compareTo(samples.spacing(axis)) >= 0
                && IntStream.range(1, spans.size())
                        .allMatch(i -> spans.get(i).length().equals(first.length())
                                && spans.get(i).start().equals(spans.get(i - 1).end()));
        IntStream indexes = IntStream.range(0, spans.size());
        if (areEven) {
            return new Line(samples.windowStart(axis).add(first.start()), first.length(), indexes.toArray());
        }
        IntStream bySample = indexes.flatMap(i -> IntStream.range(
                        samples.countBefore(axis, spans.get(i).start()),
                        samples.countBefore(axis, spans.get(i).end()))
                .map(sample -> i));
        return new Line(samples.windowStart(axis), samples.spacing(axis), bySample.toArray());
    }

    private static Result result(int level, List<?> at, List<?> pitch, List<?> counts, byte[] values) {
        return new Result()
                .put("level", level)
                .put("at", at)
                .put("pitch", pitch)
                .put("counts", counts)
                .put("values", values);
    }
}
