package org.fracgrid.formats.internal.piece;

import java.util.Arrays;
import org.fracgrid.formats.internal.job.Job;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.tile.Cuts;

/**
 * The part of a tile that lies inside the window, or the window itself. Its cells have <em>inks</em>, of which 0 is blank. Its
 * children form a box, in which those side by side are equally long.
 */
public final class Piece {
    public static final int MIXED = -1;

    /** The symbol of a piece that grew from none. */
    public static final int NO_SYMBOL = -1;

    static final int UNLISTED = -1;

    // Its tiling sets this once.
    int id = UNLISTED;
    private final int level;
    private final int symbol;
    private final int cut;
    private final Shape shape;
    private final Piece[] children;
    // By axis: where the children at each place start, and then where the last end.
    private final long[][] offsets = new long[Job.AXES][];
    private final int ink;
    private final long inked;

    /** Makes a single cell of the grid, which is a box of cells in a scaled file. */
    Piece(int ink, int[] scales) {
        this.ink = ink;
        level = 0;
        symbol = 0;
        cut = 0;
        shape = Shape.CELL;
        children = new Piece[0];
        Arrays.setAll(offsets, axis -> new long[] {0, scales[axis]});
        inked = ink == 0 ? 0 : (long) ((double) scales[0] * scales[1] * scales[2]);
    }

    Piece(int symbol, int cut, Shape shape, Piece[] children) {
        this.symbol = symbol;
        this.cut = cut;
        this.shape = shape;
        this.children = children;
        level = children[0].level + 1;
        for (int axis = 0; axis < Job.AXES; axis++) {
            offsets[axis] = new long[places(axis) + 1];
            for (int place = 0; place < places(axis); place++) {
                offsets[axis][place + 1] = offsets[axis][place] + children[place * stride(axis)].length(axis);
            }
        }
        int common = children[0].ink;
        long sum = 0;
        for (Piece child : children) {
            common = child.ink == common ? common : MIXED;
            sum = sum + child.inked < 0 ? Long.MAX_VALUE : sum + child.inked;
        }
        ink = common;
        inked = sum;
    }

    /** Returns a number below that of every piece which holds this one. */
    public int id() {
        return id;
    }

    public int level() {
        return level;
    }

    /** Returns the symbol that the tile grew from, if it is neither a cell nor the window. */
    public int symbol() {
        return symbol;
    }

    /** Returns which of the window's sides cut the tile, as {@link Cuts} numbers that. */
    public int cut() {
        return cut;
    }

    public long length(int axis) {
        return offsets[axis][offsets[axis].length - 1];
    }

    /** Returns the ink that all cells share, or {@link #MIXED}. */
    public int ink() {
        return ink;
    }

    /** Returns the number of cells that are not blank, or {@link Long#MAX_VALUE} if it is no less. */
    public long inked() {
        return inked;
    }

    /** Returns the number of children along an axis. */
    public int places(int axis) {
        return shape.along(axis);
    }

    /** Returns how far apart in {@link #child} two neighbours along an axis are. */
    public int stride(int axis) {
        return shape.stride(axis);
    }

    public int childCount() {
        return children.length;
    }

    /** Returns a child by its number in reading order. */
    public Piece child(int index) {
        return children[index];
    }

    /** Returns where the children at a place start along an axis. */
    public long offset(int axis, int place) {
        return offsets[axis][place];
    }

    /** Returns where a child starts along an axis. */
    public long offsetOfChild(int axis, int index) {
        return offset(axis, shape.coordinate(index, axis));
    }

    /** Returns the place of the children that hold a coordinate. */
    public int placeOf(int axis, long coordinate) {
        int found = Arrays.binarySearch(offsets[axis], coordinate);
        return found >= 0 ? found : -found - 2;
    }
}
