package org.fracgrid.internal.grid.sample;

import java.math.BigInteger;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Outcomes;
import org.fracgrid.internal.grid.rule.Region;
import org.fracgrid.internal.grid.show.ByteSource;
import org.fracgrid.internal.grid.tile.Ray;
import org.fracgrid.model.Budget;
import org.fracgrid.model.Limit;
import org.fracgrid.model.LimitException;

/** One sample at one depth. Each cell reads as the byte given for its code. For one thread. */
public final class Sampler {
    private static final int BOX_CELLS = 1 << 18;
    private static final long[] NEIGHBOURS = {1, 1, 1};

    private final Drawing drawing;

    public Sampler(Outcomes outcomes, long sample, long depth, int[] byCode, Budget budget) {
        if (depth > Limit.WALK_DEPTH.max()) {
            throw new LimitException(
                    "depth " + depth + " is past the limit on the depth of a sample, which is 10^4", Limit.WALK_DEPTH);
        }
        drawing = outcomes.rule().isUniform()
                ? new EvenDrawing(outcomes, sample, (int) depth, byCode, budget)
                : new WordDrawing(outcomes, sample, (int) depth, byCode, budget);
    }

    /**
     * Returns the cells at evenly spaced places inside the grid, in reading order. On each axis the step is positive, and the places
     * span no more than {@link Limit#WINDOW_SIDE}. Each costs a mix for each level at which no other shares its tile.
     */
    public byte[] spaced(BigInteger[] start, long[] step, Shape count) {
        for (int axis = 0; axis < Shape.AXES; axis++) {
            Limit.WINDOW_SIDE.check((long) ((double) step[axis] * (count.along(axis) - 1)), "the view");
        }
        byte[] cells = new byte[count.cells()];
        drawing.draw(start, step, count, cells);
        return cells;
    }

    /** Returns a window's cells in reading order, in constant memory. */
    public ByteSource cells(Region window) {
        long[] size = new long[Shape.AXES];
        double cells = 1;
        for (int axis = 0; axis < Shape.AXES; axis++) {
            size[axis] = side(window.size()[axis], "the window");
            cells *= (double) size[axis];
        }
        return new Boxes(window.start(), size, (int) Math.min(cells, BOX_CELLS));
    }

    /** Returns a line's cells in its own order. Each costs a few steps for each level. */
    public ByteSource cells(Ray line) {
        long length = side(line.length(), "the line");
        return new ByteSource() {
            private long done;

            @Override
            protected int fill(byte[] buffer, int start, int most) {
                int count = (int) Math.min(most, length - done);
                for (int cell = 0; cell < count; cell++) {
                    buffer[start + cell] = spaced(line.cell(BigInteger.valueOf(done++)), NEIGHBOURS, Shape.CELL)[0];
                }
                return count;
            }
        };
    }

    private static long side(BigInteger length, String what) {
        long side = length.min(BigInteger.valueOf(Long.MAX_VALUE)).longValue();
        Limit.WINDOW_SIDE.check(side, what);
        return side;
    }

    /** Reads a window as boxes that follow one another in reading order: layers, rows of a layer, or parts of a row. */
    private final class Boxes extends ByteSource {
        private final BigInteger[] corner;
        private final long[] size;
        private final long[] position = new long[Shape.AXES];
        private final byte[] box;
        private int filled;
        private int next;

        Boxes(BigInteger[] corner, long[] size, int boxCells) {
            this.corner = corner;
            this.size = size;
            box = new byte[boxCells];
        }

        @Override
        protected int fill(byte[] buffer, int start, int length) {
            int done = 0;
            while (done < length && (next < filled || position[0] < size[0])) {
                if (next == filled) {
                    drawNext();
                }
                int count = Math.min(length - done, filled - next);
                System.arraycopy(box, next, buffer, start + done, count);
                next += count;
                done += count;
            }
            return done;
        }

        private void drawNext() {
            int[] count = {1, 1, 1};
            int cut = Shape.AXES;
            long room = box.length;
            do {
                cut--;
                count[cut] = (int) Math.min(room, size[cut] - position[cut]);
                room /= count[cut];
            } while (cut > 0 && count[cut] == size[cut]);
            BigInteger[] start = new BigInteger[Shape.AXES];
            for (int axis = 0; axis < Shape.AXES; axis++) {
                start[axis] = corner[axis].add(BigInteger.valueOf(position[axis]));
            }
            Shape shape = Shape.of(count);
            drawing.draw(start, NEIGHBOURS, shape, box);
            filled = shape.cells();
            next = 0;
            position[cut] += count[cut];
            for (int axis = cut; axis > 0 && position[axis] == size[axis]; axis--) {
                position[axis] = 0;
                position[axis - 1]++;
            }
        }
    }
}
