package org.fracgrid.internal.read.infer;

import static org.fracgrid.internal.read.infer.TileTree.UNKNOWN;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.fracgrid.internal.exact.base.TupleTable;
import org.fracgrid.internal.grid.cells.Shape;
import org.jspecify.annotations.Nullable;

/** Removes stray cells from a picture's grid: height by height, a rare tile gives way to a common one that is nearly the same. */
public final class Mending {
    private static final int MOST_TILES = 4096;
    private static final int MOST_KEPT = 64;
    private static final int TIMES_RARER = 2;
    private static final int PARTS_PER_FAULT = 3;

    private final TileTree tree;
    private final Shape factors;
    private final Shape shape;
    private final TupleTable[] mended;
    private final byte[] cells;

    private Mending(TileTree tree, Shape shape) {
        this.tree = tree;
        this.shape = shape;
        factors = tree.factors();
        mended = new TupleTable[tree.depth() + 1];
        cells = new byte[shape.cells()];
    }

    /** Returns the mended cells of a grid with one layer, or null if it has too many common tiles to be a rule's. */
    public static @Nullable Sample of(Sample sample, Shape factors, Effort effort) {
        TileTree tree = TileTree.of(sample, 0, factors, MOST_TILES, effort);
        if (tree == null) {
            return null;
        }
        Mending mending = new Mending(tree, sample.shape());
        long[][] uses = mending.countUses();
        int[] standIns = IntStream.range(0, sample.kinds()).toArray();
        for (int height = 1; height <= tree.depth(); height++) {
            standIns = mending.mend(height, standIns, uses[height], effort);
            if (standIns == null) {
                return null;
            }
        }
        mending.draw(tree.depth(), standIns[0], 0, 0);
        return new Sample(sample.shape(), mending.cells, sample.kinds());
    }

    private long[][] countUses() {
        long[][] uses = new long[tree.depth() + 1][];
        uses[tree.depth()] = new long[] {1};
        for (int height = tree.depth(); height > 1; height--) {
            uses[height - 1] = new long[tree.tileCount(height - 1)];
            for (int tile = 0; tile < uses[height].length; tile++) {
                for (int part : tree.parts(height, tile)) {
                    if (part != UNKNOWN) {
                        uses[height - 1][part] += uses[height][tile];
                    }
                }
            }
        }
        return uses;
    }

    /** Returns the mended tile that stands in for each of the tree's, given the same for the height below. */
    private int @Nullable [] mend(int height, int[] below, long[] uses, Effort effort) {
        TupleTable table = new TupleTable();
        mended[height] = table;
        int[] names = new int[uses.length];
        long[] counts = new long[uses.length];
        for (int tile = 0; tile < uses.length; tile++) {
            int[] parts = tree.parts(height, tile).clone();
            Arrays.setAll(parts, part -> parts[part] == UNKNOWN ? UNKNOWN : below[parts[part]]);
            names[tile] = table.intern(parts);
            counts[names[tile]] += uses[tile];
        }
        Integer[] commonFirst = IntStream.range(0, table.size()).boxed().toArray(Integer[]::new);
        Arrays.sort(commonFirst, Comparator.comparingLong(tile -> -counts[tile]));
        List<Integer> kept = new ArrayList<>();
        int[] standIns = new int[table.size()];
        for (int tile : commonFirst) {
            standIns[tile] = tile;
            int[] parts = table.get(tile);
            int known =
                    (int) Arrays.stream(parts).filter(part -> part != UNKNOWN).count();
            int fewestFaults = known / PARTS_PER_FAULT + 1;
            for (int common : kept) {
                int faults = faults(parts, table.get(common));
                if (faults < fewestFaults && (known < parts.length || counts[common] >= TIMES_RARER * counts[tile])) {
                    fewestFaults = faults;
                    standIns[tile] = common;
                }
            }
            effort.spend((long) kept.size() * parts.length);
            if (standIns[tile] == tile && known == parts.length && kept.add(tile) && kept.size() > MOST_KEPT) {
                return null;
            }
        }
        Arrays.setAll(names, tile -> standIns[names[tile]]);
        return names;
    }

    private static int faults(int[] parts, int[] model) {
        int faults = 0;
        for (int part = 0; part < parts.length; part++) {
            faults += parts[part] != UNKNOWN && parts[part] != model[part] ? 1 : 0;
        }
        return faults;
    }

    /** The row and column count tiles of this height. */
    private void draw(int height, int tile, int row, int column) {
        if (height > 0) {
            int[] parts = mended[height].get(tile);
            for (int part = 0; part < parts.length; part++) {
                if (parts[part] != UNKNOWN) {
                    draw(
                            height - 1,
                            parts[part],
                            row * factors.rows() + part / factors.columns(),
                            column * factors.columns() + part % factors.columns());
                }
            }
        } else if (row < shape.rows() && column < shape.columns()) {
            cells[shape.index(0, row, column)] = (byte) tile;
        }
    }
}
