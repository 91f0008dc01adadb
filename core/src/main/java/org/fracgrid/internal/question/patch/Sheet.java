package org.fracgrid.internal.question.patch;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.fracgrid.internal.exact.base.TupleTable;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.CornerStep;

/** Contexts over one set of tiles, with a name for the patch at each of their phases. */
final class Sheet {
    private static final long STEPS_PER_PART = 50;
    private static final long STEPS_PER_PART_CELL = 8;
    /** The name of a patch that leaves the grid, and the id of a context that starts outside it. */
    static final int NONE = -1;

    private static final int STEPS_PER_NAME = 60;
    // A context has three parts: the first half's, the second half's,
    // and the second half's where its phase carries over.
    private static final int PARTS = 3;

    private final Cells[] tiles;
    private final Shape tile;
    private final Shape span;
    private final List<int[]> contexts;
    private final Meter meter;
    private final List<int[]> partsByStep = new ArrayList<>();
    private int[][] names;

    /** The tiles hold codes. Works out which smaller contexts each step needs, and names single cells. */
    Sheet(Cells[] tiles, Shape span, List<int[]> contexts, List<Halving> plan, Meter meter) {
        this.tiles = tiles;
        this.span = span;
        this.contexts = contexts;
        this.meter = meter;
        tile = tiles[0].shape();
        meter.expectBytes(nameBytes(contexts.size()));
        List<int[]> current = contexts;
        Shape shape = span;
        for (Halving step : plan) {
            Shape smaller = step.half().cover(tile);
            current = split(current, shape, smaller, step);
            shape = smaller;
        }
        meter.hold(nameBytes(current.size()));
        names = new int[current.size()][tile.cells()];
        for (int id = 0; id < names.length; id++) {
            Arrays.setAll(names[id], tiles[current.get(id)[0]]::at);
        }
    }

    private List<int[]> split(List<int[]> wholes, Shape shape, Shape smaller, Halving step) {
        TupleTable distinct = new TupleTable();
        int[] parts = new int[PARTS * wholes.size()];
        int length = tile.along(step.axis());
        int[] offsets = {0, step.shift() / length, (step.shift() + length - 1) / length};
        for (int i = 0; i < parts.length; i++) {
            int[] part = part(wholes.get(i / PARTS), shape, smaller, step.axis(), offsets[i % PARTS]);
            parts[i] = part[0] == CornerStep.OUTSIDE ? NONE : meter.intern(distinct, part);
            meter.spend(STEPS_PER_PART + STEPS_PER_PART_CELL * part.length);
        }
        partsByStep.add(parts);
        meter.hold(-(double) distinct.bytes());
        return IntStream.range(0, distinct.size()).mapToObj(distinct::get).toList();
    }

    /** Cells past the whole's end count as outside. No phase that the whole asks for reaches them. */
    private static int[] part(int[] whole, Shape shape, Shape smaller, int axis, int offset) {
        int[] part = new int[smaller.cells()];
        int[] from = new int[Shape.AXES];
        from[axis] = offset;
        int cell = 0;
        for (int z = from[0]; z < from[0] + smaller.layers(); z++) {
            for (int y = from[1]; y < from[1] + smaller.rows(); y++) {
                for (int x = from[2]; x < from[2] + smaller.columns(); x++) {
                    part[cell++] = z < shape.layers() && y < shape.rows() && x < shape.columns()
                            ? whole[shape.index(z, y, x)]
                            : CornerStep.OUTSIDE;
                }
            }
        }
        return part;
    }

    private double nameBytes(int count) {
        return count * (16 + (double) Integer.BYTES * tile.cells());
    }

    double cost() {
        return partsByStep.stream()
                .mapToDouble(parts -> (double) parts.length / PARTS * tile.cells() * STEPS_PER_NAME)
                .sum();
    }

    /** Takes a step of the plan, which is done last step first. */
    void join(int index, Halving step, PairNames pairs) {
        int[] parts = partsByStep.get(index);
        meter.hold(nameBytes(parts.length / PARTS));
        int stride = tile.stride(step.axis());
        int period = stride * tile.along(step.axis());
        int shift = stride * (step.shift() % tile.along(step.axis()));
        int[][] joined = new int[parts.length / PARTS][tile.cells()];
        for (int id = 0; id < joined.length; id++) {
            int[] first = names[parts[PARTS * id]];
            for (int start = 0; start < first.length; start += period) {
                pair(joined[id], first, start, period - shift, parts[PARTS * id + 1], shift, pairs);
                pair(joined[id], first, start + period - shift, shift, parts[PARTS * id + 2], shift - period, pairs);
            }
        }
        meter.hold(-nameBytes(names.length));
        names = joined;
    }

    private void pair(int[] joined, int[] first, int from, int count, int secondId, int shift, PairNames pairs) {
        meter.spend((long) count * STEPS_PER_NAME);
        if (secondId == NONE) {
            Arrays.fill(joined, from, from + count, NONE);
            return;
        }
        int[] second = names[secondId];
        for (int phase = from; phase < from + count; phase++) {
            joined[phase] = first[phase] == NONE || second[phase + shift] == NONE
                    ? NONE
                    : pairs.nameOf(first[phase], second[phase + shift]);
        }
    }

    /** Returns the names by context and phase. */
    int[][] names() {
        return names;
    }

    Shape tile() {
        return tile;
    }

    /** Reads out the patch of a context and phase. */
    Cells patch(int context, int phase, Shape size) {
        short[] cells = new short[size.cells()];
        for (int cell = 0; cell < cells.length; cell++) {
            int z = tile.coordinate(phase, 0) + size.coordinate(cell, 0);
            int y = tile.coordinate(phase, 1) + size.coordinate(cell, 1);
            int x = tile.coordinate(phase, 2) + size.coordinate(cell, 2);
            int symbol = contexts.get(context)[span.index(z / tile.layers(), y / tile.rows(), x / tile.columns())];
            cells[cell] = (short) tiles[symbol].at(z % tile.layers(), y % tile.rows(), x % tile.columns());
        }
        return new Cells(size, cells);
    }
}
