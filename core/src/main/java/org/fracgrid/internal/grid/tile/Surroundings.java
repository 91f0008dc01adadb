package org.fracgrid.internal.grid.tile;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.fracgrid.internal.exact.base.SparseMatrix;
import org.fracgrid.internal.exact.base.TupleTable;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.geometry.Axis;
import org.fracgrid.internal.grid.geometry.Subwords;
import org.fracgrid.internal.grid.rule.CornerStep;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.model.Budget;

/**
 * What lies within a <em>reach</em> of the tiles of one level, for blocks of any shape.
 *
 * <p>A tile's <em>surrounding</em> is the box of tiles that starts with it and goes on, along each axis, until the further tiles
 * are together as long as the reach, or the grid ends. So it has few tiles where they are long, and many only where they never
 * grow. Tiles never get shorter, so a surrounding fixes those of its tile's children. They are the states of one matrix.
 */
public final class Surroundings {
    private static final Work LISTING = new Work("listing what surrounds the tiles", 2e9, 256);
    private static final int DEEPEST_TILE = 256;
    private static final double TILE_CELLS_ALWAYS_ALLOWED = 1 << 16;
    private static final double TILE_CELLS_PER_CELL_IN_REACH = 16;
    private static final int STEPS_PER_SURROUNDING = 100;
    private static final int STEPS_PER_CELL = 6;
    private static final int BYTES_PER_CHILD = 32;
    private static final int BYTES_PER_NUMBER = 64;

    private final Rule rule;
    private final int[] reach;

    private final Meter meter;
    private final int tileDepth;
    private final long generations;
    // By axis and type: a tile's length before any coding to blocks, which can only add to it.
    private final double[][] lengths = new double[Shape.AXES][];
    // Each is its symbols, its shape, and the axes along which it is known to start the grid.
    private final TupleTable table = new TupleTable();
    private final int[] inSeed;
    private final List<int[]> children = new ArrayList<>();

    /**
     * Chooses the tiles. Nothing but the seed is looked at until {@link #close}.
     *
     * @param depth the grid's, or {@link Long#MAX_VALUE} for all
     * @param marksStart whether the tiles at the start of an axis are kept apart from the others
     */
    public Surroundings(Rule rule, long depth, int[] reach, boolean marksStart, Budget budget) {
        this.rule = rule;
        this.reach = reach;

        meter = LISTING.start(budget);
        tileDepth = growTiles(Math.min(depth, DEEPEST_TILE));
        generations = depth - tileDepth;
        inSeed = cutAll(rule.seed(), rule.seed().shape(), marksStart ? (1 << Shape.AXES) - 1 : 0);
    }

    /** Takes the first tiles of which all that grow are as long as the reach, unless the largest get too large before. */
    private int growTiles(long deepest) {
        double inReach = 1;
        BitSet[] growing = new BitSet[Shape.AXES];
        for (int index = 0; index < Shape.AXES; index++) {
            Axis axis = rule.geometry().axis(index);
            lengths[index] = new double[axis.typeCount()];
            Arrays.fill(lengths[index], 1);
            growing[index] = axis.growingTypes();
            growing[index].and(Subwords.reachable(axis.growth(), axis.seed()));
            inReach *= reach[index] + 1.0;
        }
        int depth = 0;
        for (; depth < deepest && !growingTilesReach(growing); depth++) {
            double[][] longer = new double[Shape.AXES][];
            double largest = 1;
            for (int axis = 0; axis < Shape.AXES; axis++) {
                double[] below = lengths[axis];
                longer[axis] = Arrays.stream(rule.geometry().axis(axis).growth())
                        .mapToDouble(word -> Arrays.stream(word)
                                .mapToDouble(type -> below[type])
                                .sum())
                        .toArray();
                largest *= Arrays.stream(longer[axis]).max().orElseThrow();
            }
            if (largest > Math.max(TILE_CELLS_ALWAYS_ALLOWED, TILE_CELLS_PER_CELL_IN_REACH * inReach)) {
                break;
            }
            System.arraycopy(longer, 0, lengths, 0, Shape.AXES);
        }
        return depth;
    }

    private boolean growingTilesReach(BitSet[] growing) {
        return IntStream.range(0, Shape.AXES)
                .allMatch(axis -> growing[axis].stream().allMatch(type -> lengths[axis][type] >= reach[axis]));
    }

    /** Finds all that occur down to the depth. */
    public Surroundings close() {
        Cells[] blocks = new Cells[rule.blockCount()];
        Arrays.setAll(blocks, rule::block);
        for (long generation = 0; generation < generations && children.size() < size(); generation++) {
            for (int end = size(); children.size() < end; ) {
                int id = children.size();
                children.add(cutAll(expanded(symbols(id), blocks, meter), blocks[symbol(id)].shape(), starts(id)));
            }
        }
        return this;
    }

    private static Cells expanded(Cells box, Cells[] tiles, Meter meter) {
        double cells = 0;
        for (int symbol : box.cells()) {
            cells += tiles[symbol].cells().length;
        }
        meter.spend(meter.arrayLength(cells, Short.BYTES));
        return box.expanded(tiles);
    }

    /** Returns the surrounding at each place of a corner of some tiles. */
    private int[] cutAll(Cells tiles, Shape corner, int starts) {
        int[][] spans = new int[Shape.AXES][];
        Arrays.setAll(spans, axis -> spans(tiles, axis, corner.along(axis)));
        meter.hold((double) BYTES_PER_CHILD * corner.cells());
        int[] ids = new int[corner.cells()];
        for (int place = 0; place < ids.length; place++) {
            int z = corner.coordinate(place, 0);
            int y = corner.coordinate(place, 1);
            int x = corner.coordinate(place, 2);
            Shape span = new Shape(spans[0][z], spans[1][y], spans[2][x]);
            meter.spend(STEPS_PER_SURROUNDING + (long) STEPS_PER_CELL * span.cells());
            int[] tuple = Arrays.copyOf(CornerStep.cornerOf(tiles, span, z, y, x), span.cells() + Shape.AXES + 1);
            for (int axis = 0; axis < Shape.AXES; axis++) {
                tuple[span.cells() + axis] = span.along(axis);
            }
            tuple[tuple.length - 1] = starts & ((z == 0 ? 1 : 0) | (y == 0 ? 2 : 0) | (x == 0 ? 4 : 0));
            ids[place] = meter.intern(table, tuple);
        }
        return ids;
    }

    /** Returns how many tiles a surrounding has along an axis, for each of the first places. */
    private int[] spans(Cells tiles, int axis, int places) {
        int[] types = rule.geometry().axis(axis).slices(tiles);
        int[] spans = new int[places];
        double further = 0;
        for (int place = 0, end = 1; place < places; place++) {
            for (; further < reach[axis] && end < types.length; end++) {
                further += lengths[axis][types[end]];
            }
            spans[place] = end - place;
            if (end == place + 1) {
                end++;
            } else {
                further -= lengths[axis][types[place + 1]];
            }
        }
        return spans;
    }

    public int size() {
        return table.size();
    }

    /** Returns the depth of the grids that the tiles are. */
    public int tileDepth() {
        return tileDepth;
    }

    /** Returns the tiles' level, which counts a coding to blocks too. */
    public int level() {
        return tileDepth + rule.geometry().codingLevels();
    }

    /** Returns the surrounding at each cell of the seed. */
    public int[] inSeed() {
        return inSeed;
    }

    /** Returns those at each cell of the first tile's block; none if only the last depth has this one. */
    public int[] children(int id) {
        return id < children.size() ? children.get(id) : new int[0];
    }

    /** Returns the symbol of the first tile. */
    public int symbol(int id) {
        return table.get(id)[0];
    }

    /** Returns, as bits, the axes along which a marked surrounding starts the grid. */
    public int starts(int id) {
        int[] tuple = table.get(id);
        return tuple[tuple.length - 1];
    }

    private Cells symbols(int id) {
        int[] tuple = table.get(id);
        int cells = tuple.length - Shape.AXES - 1;
        return Cells.of(Shape.of(Arrays.copyOfRange(tuple, cells, tuple.length - 1)), Arrays.copyOf(tuple, cells));
    }

    public BigInteger[] seedCounts() {
        BigInteger[] counts = Vectors.zeros(size());
        for (int id : inSeed) {
            Vectors.addTimes(counts, id, ONE, 1);
        }
        return counts;
    }

    public SparseMatrix matrix() {
        return SparseMatrix.counting(children.toArray(new int[0][]));
    }

    /** Returns how often each occurs at the depth, which is finite. */
    public BigInteger[] counts(Meter adding) {
        SparseMatrix matrix = matrix();
        BigInteger[] counts = seedCounts();
        for (long generation = 0; generation < generations; generation++) {
            int bits = Vectors.maxBits(counts);
            adding.spend(matrix.entries() * Meter.addition(bits));
            adding.expectBytes(2.0 * counts.length * (BYTES_PER_NUMBER + (double) bits / Byte.SIZE));
            counts = matrix.push(counts);
        }
        return counts;
    }

    /** Returns a bound on a tile's length, were it coded to the longest blocks. */
    public double longestTile(int axis) {
        return Arrays.stream(lengths[axis]).max().orElseThrow()
                * (level() == tileDepth ? 1 : rule.geometry().digits(1).along(axis));
    }

    /** Builds each symbol's tile, with each cell turned into the value given for its symbol. */
    public Cells[] tiles(int[] values, Meter building) {
        double cells = longestTile(0) * longestTile(1) * longestTile(2);
        building.arrayLength(cells, 0);
        building.hold(2.0 * Short.BYTES * cells * rule.blockCount());
        building.spend((long) (cells * rule.blockCount()));
        return Tiles.of(rule, level(), values);
    }

    /** Builds a surrounding's first tile, and as much of the grid past it as lies within the reach. */
    public Cells built(int id, Cells[] tiles, Meter building) {
        Cells whole = expanded(symbols(id), tiles, building);
        Shape first = tiles[symbol(id)].shape();
        Shape shape = whole.shape()
                .min(new Shape(first.layers() + reach[0], first.rows() + reach[1], first.columns() + reach[2]));
        short[] cells = new short[shape.cells()];
        for (int line = 0; line < shape.layers() * shape.rows(); line++) {
            int from = whole.shape().index(line / shape.rows(), line % shape.rows(), 0);
            System.arraycopy(whole.cells(), from, cells, line * shape.columns(), shape.columns());
        }
        return new Cells(shape, cells);
    }
}
