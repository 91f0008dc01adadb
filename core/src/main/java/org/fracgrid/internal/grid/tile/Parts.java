package org.fracgrid.internal.grid.tile;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.fracgrid.internal.exact.base.TupleTable;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.grid.cells.Shape;

/**
 * The distinct parts of a window, level by level, for work that goes over them more than once or from the top down. Level 0 has
 * the kinds of cell, and the highest has the window alone. Parts with the same children are one, whatever their symbols.
 */
public final class Parts {
    private static final int BYTES_PER_PART = 120;
    private static final int BYTES_PER_LEVEL = 1000;
    private static final int STEPS_PER_CHILD = 10;
    // A seed may be a whole built word. Past this many slices, it is cut into stretches that take a level of their own.
    private static final int LONGEST_WINDOW = 1 << 12;
    private static final int STRETCH = 1 << 8;

    /**
     * One part of a level from 1.
     *
     * @param cut that of the first tile which has this part
     * @param shape how many children it has on each axis
     * @param children their numbers one level down, in reading order
     * @param spans for each axis, the number of its {@linkplain #span span}
     */
    public record Part(int cut, Shape shape, int[] children, int[] spans) {}

    private record Level(List<Part> parts, List<TupleTable> spans) {}

    // From level 1 up.
    private final List<Level> levels = new ArrayList<>();

    /**
     * Lists the parts.
     *
     * @param kinds by symbol, the number of its cells at level 0
     * @param byCut whether parts are kept apart if they lie differently in their blocks
     */
    public Parts(Cuts cuts, int[] kinds, boolean byCut, Meter meter) {
        new Listing(kinds, byCut, meter).ofWindow(cuts, meter);
    }

    /** Returns the level whose only part is the window. */
    public int top() {
        return levels.size();
    }

    public List<Part> at(int level) {
        return levels.get(level - 1).parts;
    }

    public int spanCount(int level, int axis) {
        return levels.get(level - 1).spans.get(axis).size();
    }

    /**
     * Returns the spans, one level down, of the slices that make up a span. A <em>span</em> is a part's extent along one axis. Parts
     * in one row have the same span across it, and a cell's is 0.
     */
    public int[] span(int level, int axis, int span) {
        return levels.get(level - 1).spans.get(axis).get(span);
    }

    private final class Listing extends Fold<Integer> {
        private final int[] kinds;
        private final boolean byCut;
        private final Meter meter;
        private TupleTable seen = new TupleTable();

        Listing(int[] kinds, boolean byCut, Meter meter) {
            this.kinds = kinds;
            this.byCut = byCut;
            this.meter = meter;
        }

        @Override
        protected Integer ofCell(int symbol) {
            return kinds[symbol];
        }

        @Override
        protected Integer ofPart(int level, int cut, int symbol, Shape shape, List<Integer> children) {
            int axis = shape.longestAxis();
            if (symbol >= 0 || shape.along(axis) <= LONGEST_WINDOW) {
                return numberOf(level, cut, shape, children);
            }
            List<Integer> stretches = new ArrayList<>();
            for (int start = 0; start < shape.along(axis); start += STRETCH) {
                Shape stretch = shape.with(axis, Math.min(STRETCH, shape.along(axis) - start));
                List<Integer> inside = new ArrayList<>();
                for (int cell = 0; cell < stretch.cells(); cell++) {
                    inside.add(children.get(start * shape.stride(axis) + shape.indexOf(stretch, cell)));
                }
                stretches.add(numberOf(level, cut, stretch, inside));
            }
            return ofPart(level + 1, cut, symbol, Shape.CELL.with(axis, stretches.size()), stretches);
        }

        private int numberOf(int level, int cut, Shape shape, List<Integer> children) {
            if (level > levels.size()) {
                levels.add(new Level(new ArrayList<>(), List.of(new TupleTable(), new TupleTable(), new TupleTable())));
                meter.hold((double) BYTES_PER_LEVEL - (double) seen.bytes());
                seen = new TupleTable();
            }
            meter.spend((long) STEPS_PER_CHILD * children.size());
            int[] numbers = new int[children.size()];
            for (int child = 0; child < numbers.length; child++) {
                numbers[child] = children.get(child);
            }
            int[] key = Arrays.copyOf(numbers, numbers.length + 3);
            key[numbers.length] = shape.rows();
            key[numbers.length + 1] = shape.columns();
            key[numbers.length + 2] = byCut ? cut : 0;
            int number = meter.intern(seen, key);
            if (number == at(level).size()) {
                meter.hold(BYTES_PER_PART + (double) Integer.BYTES * numbers.length);
                at(level).add(new Part(cut, shape, numbers, spansOf(level, shape, numbers)));
            }
            return number;
        }

        private int[] spansOf(int level, Shape shape, int[] children) {
            int[] spans = new int[Shape.AXES];
            for (int axis = 0; axis < Shape.AXES; axis++) {
                int[] slices = new int[shape.along(axis)];
                for (int place = 0; level > 1 && place < slices.length; place++) {
                    slices[place] = at(level - 1).get(children[place * shape.stride(axis)]).spans[axis];
                }
                spans[axis] = meter.intern(levels.get(level - 1).spans.get(axis), slices);
            }
            return spans;
        }
    }
}
