package org.fracgrid.internal.read.infer;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.fracgrid.internal.exact.base.IntList;
import org.fracgrid.internal.exact.base.TupleTable;
import org.fracgrid.internal.grid.cells.Shape;
import org.jspecify.annotations.Nullable;

/** The data's distinct tiles for one block shape. A tile of height 0 is a kind of cell; a higher one lists its parts. */
final class TileTree {
    /** A tile of which the data holds nothing. */
    static final int UNKNOWN = -1;
    /** What two tiles merge to if they differ in a cell that both know. */
    static final int CLASH = -2;

    private static final int STEPS_PER_CELL = 3;
    private static final int STEPS_PER_MERGED_PART = 20;

    private final Shape factors;
    private final Effort effort;
    private final TupleTable[] tiles;
    private final IntList[] knownCells;
    private final BitSet[] complete;
    private final Map<Long, Integer> merged = new HashMap<>();

    private TileTree(Shape factors, int depth, Effort effort) {
        this.factors = factors;
        this.effort = effort;
        tiles = new TupleTable[depth + 1];
        knownCells = new IntList[depth + 1];
        complete = new BitSet[depth + 1];
        for (int height = 1; height <= depth; height++) {
            tiles[height] = new TupleTable();
            knownCells[height] = new IntList();
            complete[height] = new BitSet();
        }
    }

    /**
     * Returns null as soon as a height has more than {@code most} complete tiles. The whole data is tile 0 at the top.
     *
     * @param offset the unknown cells before the data, which then has one axis
     */
    static @Nullable TileTree of(Sample sample, int offset, Shape factors, int most, Effort effort) {
        Shape shape = sample.shape().with(2, offset + sample.shape().columns());
        int depth = depthFor(shape, factors);
        TileTree tree = new TileTree(factors, depth, effort);
        int[] below = new int[offset == 0 ? 0 : shape.columns()];
        Arrays.setAll(below, cell -> cell < offset ? UNKNOWN : sample.at(cell - offset));
        for (int height = 1; height <= depth; height++) {
            below = tree.name(shape, sample.cells(), below, height, most);
            if (below == null) {
                return null;
            }
        }
        return tree;
    }

    /** Returns the least depth, from 1, at which one tile covers the data. Only an axis of length 1 may have factor 1. */
    static int depthFor(Shape data, Shape factors) {
        int depth = 1;
        while (tileCounts(data, factors, depth).cells() > 1) {
            depth++;
        }
        return depth;
    }

    /** Returns how many tiles of a height cover the data on each axis. */
    static Shape tileCounts(Shape data, Shape factors, int height) {
        int[] counts = {data.layers(), data.rows(), data.columns()};
        for (int step = 0; step < Shape.AXES * height; step++) {
            int axis = step % Shape.AXES;
            counts[axis] = (counts[axis] - 1) / factors.along(axis) + 1;
        }
        return Shape.of(counts);
    }

    /** Returns the grid of the tiles of a height, from that of the height below or else from the cells. */
    private int @Nullable [] name(Shape shape, byte[] cells, int[] below, int height, int most) {
        Shape inner = tileCounts(shape, factors, height - 1);
        Shape outer = tileCounts(shape, factors, height);
        int[] names = new int[outer.cells()];
        int[] parts = new int[factors.cells()];
        int lines = factors.layers() * factors.rows();
        int[] starts = new int[lines];
        int completeTiles = 0;
        for (int tile = 0; tile < names.length; ) {
            for (int line = 0; line < lines; line++) {
                int layer = outer.coordinate(tile, 0) * factors.layers() + line / factors.rows();
                int row = outer.coordinate(tile, 1) * factors.rows() + line % factors.rows();
                starts[line] = layer < inner.layers() && row < inner.rows() ? inner.index(layer, row, 0) : UNKNOWN;
            }
            for (int left = 0; left < inner.columns(); left += factors.columns()) {
                gather(cells, below, starts, left, inner.columns() - left, parts);
                int before = tiles[height].size();
                names[tile] = intern(height, parts);
                effort.spend((long) STEPS_PER_CELL * parts.length);
                if (names[tile++] == before && complete[height].get(before) && ++completeTiles > most) {
                    return null;
                }
            }
        }
        return names;
    }

    private void gather(byte[] cells, int[] below, int[] starts, int left, int room, int[] parts) {
        int part = 0;
        for (int start : starts) {
            for (int column = 0; column < factors.columns(); column++) {
                int index = start + left + column;
                parts[part++] = start == UNKNOWN || column >= room
                        ? UNKNOWN
                        : below.length == 0 ? cells[index] & 0xFF : below[index];
            }
        }
    }

    private int intern(int height, int[] parts) {
        if (parts[0] == UNKNOWN && Arrays.stream(parts).allMatch(part -> part == UNKNOWN)) {
            return UNKNOWN;
        }
        int tile = tiles[height].intern(parts);
        if (tile == knownCells[height].size()) {
            long known = 0;
            boolean whole = true;
            for (int part : parts) {
                known += knownCells(height - 1, part);
                whole &= isComplete(height - 1, part);
            }
            knownCells[height].add((int) Math.min(known, Integer.MAX_VALUE));
            complete[height].set(tile, whole);
        }
        return tile;
    }

    Shape factors() {
        return factors;
    }

    int depth() {
        return tiles.length - 1;
    }

    int tileCount(int height) {
        return tiles[height].size();
    }

    int[] parts(int height, int tile) {
        return tiles[height].get(tile);
    }

    int knownCells(int height, int tile) {
        return tile == UNKNOWN ? 0 : height == 0 ? 1 : knownCells[height].get(tile);
    }

    boolean isComplete(int height, int tile) {
        return tile != UNKNOWN && (height == 0 || complete[height].get(tile));
    }

    /** Returns the tile that knows what either of two knows, or {@link #CLASH}. */
    int merge(int height, int one, int other) {
        if (one == other || one == UNKNOWN || other == UNKNOWN) {
            return Math.max(one, other);
        }
        if (isComplete(height, one) && isComplete(height, other)) {
            return CLASH;
        }
        long key = (((long) one << Integer.SIZE) + other) * tiles.length + height;
        effort.spend(STEPS_PER_MERGED_PART);
        Integer result = merged.get(key);
        if (result == null) {
            result = mergeParts(height, parts(height, one).clone(), parts(height, other));
            merged.put(key, result);
        }
        return result;
    }

    private int mergeParts(int height, int[] parts, int[] others) {
        effort.spend((long) STEPS_PER_MERGED_PART * parts.length);
        for (int part = 0; part < parts.length; part++) {
            parts[part] = merge(height - 1, parts[part], others[part]);
            if (parts[part] == CLASH) {
                return CLASH;
            }
        }
        return intern(height, parts);
    }

    /** Returns the top tile that knows only the data's first slices across an axis. */
    int firstSlices(int axis, int slices) {
        return cut(depth(), 0, axis, slices, new HashMap<>());
    }

    /** All the tiles of one height that the cut passes through keep the same length, so it is no part of the key. */
    private int cut(int height, int tile, int axis, long length, Map<Long, Integer> done) {
        if (tile == UNKNOWN || length <= 0) {
            return UNKNOWN;
        }
        long side = (long) Math.pow(factors.along(axis), height);
        if (length >= side) {
            return tile;
        }
        long key = (long) tile * tiles.length + height;
        Integer result = done.get(key);
        if (result == null) {
            int[] parts = parts(height, tile).clone();
            for (int part = 0; part < parts.length; part++) {
                long start = side / factors.along(axis) * factors.coordinate(part, axis);
                parts[part] = cut(height - 1, parts[part], axis, length - start, done);
            }
            result = intern(height, parts);
            done.put(key, result);
        }
        return result;
    }

    /** Returns how many distinct complete tiles of each height lie in a top tile. */
    int[] completeTilesIn(int top) {
        int[] counts = new int[tiles.length];
        BitSet present = new BitSet();
        present.set(top);
        for (int height = depth(); height > 0; height--) {
            BitSet below = new BitSet();
            for (int tile = present.nextSetBit(0); tile >= 0; tile = present.nextSetBit(tile + 1)) {
                counts[height] += isComplete(height, tile) ? 1 : 0;
                for (int part : parts(height, tile)) {
                    if (part != UNKNOWN) {
                        below.set(part);
                    }
                }
            }
            present = below;
        }
        counts[0] = present.cardinality();
        return counts;
    }

    /** Returns the bits that it takes to store the data by listing the distinct tiles of each height. */
    double storedBits() {
        int[] counts = completeTilesIn(0);
        Arrays.setAll(counts, height -> Math.max(1, counts[height]));
        double bits = 0;
        for (int height = 1; height < counts.length; height++) {
            bits += (double) counts[height] * factors.cells() * Evidence.bits(counts[height - 1])
                    - Evidence.orderBits(counts[height]);
        }
        return bits;
    }
}
