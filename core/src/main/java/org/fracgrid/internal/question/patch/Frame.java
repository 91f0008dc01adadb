package org.fracgrid.internal.question.patch;

import java.util.Arrays;
import java.util.BitSet;
import org.fracgrid.internal.exact.base.IntList;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.CornerStep;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.grid.tile.Tiles;
import org.jspecify.annotations.Nullable;

/**
 * The tiles into which a grid is cut to find its patches of one size.
 *
 * @param span the most tiles that a patch can meet on each axis, which is the shape of a context
 * @param largest holds every tile
 */
record Frame(int level, Shape span, Shape largest) {
    // Tiles that grow slowly are not followed further than this.
    private static final int HIGHEST_LEVEL = 256;

    /** Returns the lowest tiles of a uniform rule that leave a context at most so many cells. */
    static Frame shared(Rule rule, Shape size, int contextCells, Meter meter) {
        Shape span = size;
        int level = 0;
        for (; cells(span) > contextCells; level++) {
            span = span.cover(rule.factors());
        }
        meter.arrayLength(Math.pow(rule.factors().cells(), level), Integer.BYTES);
        Shape tile = Shape.CELL;
        for (int done = 0; done < level; done++) {
            tile = tile.times(rule.factors());
        }
        return new Frame(level, span, tile);
    }

    /** Returns the tiles with the smallest contexts, among those not much larger than a patch. For any rule. */
    static Frame built(Rule rule, Shape size) {
        double[][] lengths = new double[Shape.AXES][rule.symbolCount()];
        for (double[] alongAxis : lengths) {
            Arrays.fill(alongAxis, 1);
        }
        BitSet reachable = rule.reachable();
        Frame best = new Frame(0, size, Shape.CELL);
        for (int level = 1; level <= HIGHEST_LEVEL; level++) {
            int[] least = new int[Shape.AXES];
            int[] most = new int[Shape.AXES];
            for (int axis = 0; axis < Shape.AXES; axis++) {
                double[] larger = grown(rule, level, axis, lengths[axis]);
                least[axis] = (int) reachable.stream()
                        .mapToDouble(symbol -> larger[symbol])
                        .min()
                        .orElseThrow();
                most[axis] = (int) Arrays.stream(larger).max().orElseThrow();
                lengths[axis] = larger;
            }
            Frame frame = new Frame(level, size.cover(Shape.of(least)), Shape.of(most));
            boolean isCoding = level <= rule.geometry().codingLevels();
            if (!isCoding && cells(frame.largest) > cells(size) * (1 << rule.axes())) {
                break;
            }
            best = isCoding || cells(frame.span) < cells(best.span) ? frame : best;
        }
        return best;
    }

    private static double[] grown(Rule rule, int level, int axis, double[] lengths) {
        double[] larger = new double[rule.blockCount()];
        for (int symbol = 0; symbol < larger.length; symbol++) {
            Cells block = rule.block(level, symbol);
            for (int place = 0; place < block.shape().along(axis); place++) {
                larger[symbol] += lengths[block.firstOf(axis, place)];
            }
        }
        return larger;
    }

    /** Returns the largest box that fits into every block which is used. */
    static Shape leastBlock(Rule rule) {
        int[] least = new int[Shape.AXES];
        BitSet reachable = rule.reachable();
        Arrays.setAll(
                least,
                axis -> reachable.stream()
                        .map(symbol -> rule.block(symbol).shape().along(axis))
                        .min()
                        .orElseThrow());
        return Shape.of(least);
    }

    /** Returns a box's cells, which may be too many for an int. */
    static double cells(Shape shape) {
        return (double) shape.layers() * shape.rows() * shape.columns();
    }

    /** Returns each symbol's tile, in codes. */
    Cells[] tiles(Rule rule, Meter meter) {
        meter.arrayLength(cells(largest), Integer.BYTES);
        meter.hold(cells(largest) * rule.symbolCount() * Short.BYTES);
        return Tiles.of(rule, level, rule.codeNumbers());
    }

    /** Builds as much of a context as the patches that start in its first tile need. Returns null if it holds none. */
    @Nullable
    Cells specimen(int[] context, Cells[] tiles, Shape size, Meter meter) {
        // By axis and cell: that axis's share of an index into the context, and the place in that tile.
        IntList[] indexes = new IntList[Shape.AXES];
        IntList[] places = new IntList[Shape.AXES];
        for (int axis = 0; axis < Shape.AXES; axis++) {
            indexes[axis] = new IntList();
            places[axis] = new IntList();
            int wanted = tiles[context[0]].shape().along(axis) + size.along(axis) - 1;
            for (int tile = 0; tile < span.along(axis); tile++) {
                int symbol = context[tile * span.stride(axis)];
                int length =
                        symbol == CornerStep.OUTSIDE ? 0 : tiles[symbol].shape().along(axis);
                for (int place = 0; place < length && places[axis].size() < wanted; place++) {
                    indexes[axis].add(tile * span.stride(axis));
                    places[axis].add(place);
                }
            }
        }
        Shape shape = new Shape(places[0].size(), places[1].size(), places[2].size());
        if (!size.fitsIn(shape)) {
            return null;
        }
        short[] cells = new short[meter.arrayLength(cells(shape), Short.BYTES)];
        meter.hold((double) Short.BYTES * cells.length);
        meter.spend((long) Shape.AXES * cells.length);
        for (int z = 0, cell = 0; z < shape.layers(); z++) {
            for (int y = 0; y < shape.rows(); y++) {
                for (int x = 0; x < shape.columns(); x++) {
                    cells[cell++] =
                            (short) tiles[context[indexes[0].get(z) + indexes[1].get(y) + indexes[2].get(x)]].at(
                                    places[0].get(z), places[1].get(y), places[2].get(x));
                }
            }
        }
        return new Cells(shape, cells);
    }
}
