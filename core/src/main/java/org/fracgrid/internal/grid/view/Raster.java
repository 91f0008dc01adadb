package org.fracgrid.internal.grid.view;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.model.Window;

/**
 * Evenly spaced values, and where they lie, so that the page can draw them without knowing the rule's shape.
 *
 * @param level that of the tiles which the values stand for
 * @param at where the first value's tile starts
 * @param pitch the cells from one value to the next, on each axis
 * @param values in reading order
 */
public record Raster(int level, List<BigInteger> at, List<BigInteger> pitch, List<Integer> counts, int[] values) {
    /**
     * The values along one axis.
     *
     * @param spans for each value, the index of its span of tiles
     */
    private record Line(BigInteger start, BigInteger pitch, int[] spans) {}

    /** Returns the raster that has a value for each cell of a window. */
    public static Raster ofCells(Window window, int[] values) {
        List<Integer> counts =
                window.size().lengths().stream().map(BigInteger::intValueExact).toList();
        return new Raster(0, window.at().coordinates(), Collections.nCopies(counts.size(), ONE), counts, values);
    }

    public Raster map(IntUnaryOperator change) {
        return with(Arrays.stream(values).map(change).toArray());
    }

    Raster with(int[] others) {
        return new Raster(level, at, pitch, counts, others);
    }

    /** Returns where a value lies along one of the rule's own axes. */
    BigInteger place(int axis, int index) {
        return at.get(axis).add(pitch.get(axis).multiply(BigInteger.valueOf(index)));
    }

    public static Raster ofTiles(Samples samples, int axes, IntUnaryOperator ofSymbol) {
        List<Line> lines = IntStream.range(0, Shape.AXES)
                .mapToObj(axis -> line(samples, axis))
                .toList();
        Shape shape =
                Shape.of(lines.stream().mapToInt(line -> line.spans().length).toArray());
        Cells tiles = samples.tiles();
        int[] values = new int[shape.cells()];
        int next = 0;
        for (int layer : lines.get(0).spans()) {
            for (int row : lines.get(1).spans()) {
                int rowStart = tiles.shape().index(layer, row, 0);
                for (int column : lines.get(2).spans()) {
                    values[next++] = ofSymbol.applyAsInt(tiles.at(rowStart + column));
                }
            }
        }
        List<Line> own = lines.subList(Shape.AXES - axes, Shape.AXES);
        return new Raster(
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
}
