package org.fracgrid.formats.internal.piece;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.fracgrid.formats.internal.job.Job;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.grid.cells.Shape;

/** Makes pieces of cells that follow no rule, as those of a sample. The pieces of a level are equal boxes from the first cell. */
final class CellTree {
    private static final int CHILDREN_ALONG_SIDE = 16;
    private static final int CHILDREN_ALONG_LINE = 256;

    private final short[] inks;
    private final long[] lengths;
    private final int[] scales;
    private final Meter meter;
    private final int branching;
    private final Map<Short, Piece> cells = new HashMap<>();

    /** The inks are in reading order. */
    CellTree(short[] inks, long[] lengths, int[] scales, Meter meter) {
        this.inks = inks;
        this.lengths = lengths;
        this.scales = scales;
        this.meter = meter;
        branching = Arrays.stream(lengths).filter(length -> length > 1).count() > 1
                ? CHILDREN_ALONG_SIDE
                : CHILDREN_ALONG_LINE;
    }

    Piece window() {
        long childSide = 1;
        while (childSide * branching < Arrays.stream(lengths).max().orElseThrow()) {
            childSide *= branching;
        }
        return box(new long[Job.AXES], childSide);
    }

    private Piece box(long[] corner, long childSide) {
        int[] places = new int[Job.AXES];
        Arrays.setAll(places, axis -> (int) Math.min(branching, (lengths[axis] - corner[axis] - 1) / childSide + 1));
        Shape shape = Shape.of(places);
        meter.hold(Tiling.bytesOf(shape));
        Piece[] children = new Piece[shape.cells()];
        int index = 0;
        for (long z = corner[0]; z < corner[0] + places[0] * childSide; z += childSide) {
            for (long y = corner[1]; y < corner[1] + places[1] * childSide; y += childSide) {
                for (long x = corner[2]; x < corner[2] + places[2] * childSide; x += childSide) {
                    children[index++] = childSide > 1
                            ? box(new long[] {z, y, x}, childSide / branching)
                            : cell(inks[(int) ((z * lengths[1] + y) * lengths[2] + x)]);
                }
            }
        }
        meter.spend(20L * children.length);
        return new Piece(Piece.NO_SYMBOL, 0, shape, children);
    }

    private Piece cell(short ink) {
        return cells.computeIfAbsent(ink, unused -> new Piece(ink, scales));
    }
}
