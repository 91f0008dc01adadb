package org.fracgrid.internal.question.box;

import java.math.BigInteger;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.geometry.Ruler;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.grid.tile.Surroundings;
import org.fracgrid.model.Budget;
import org.jspecify.annotations.Nullable;

/**
 * Boxes on a scene whose tiles differ in shape. A box belongs to the tile that holds its first cell inside the grid, so it lies in
 * that tile's surrounding. Where it starts there is fixed by the tile's <em>residue</em>: its position modulo the boxes' sides.
 */
final class UnevenTiles {
    private static final double STEPS_PER_ROW = 80;
    private static final double STEPS_PER_LIMB = 0.5;
    private static final double STEPS_PER_BOX = 3 * PrefixSums.STEPS_PER_BOX;
    private static final int BYTES_PER_ROW = 24;
    private static final int BYTES_PER_BUILT_CELL = 12;

    private static final long[] @Nullable [] NO_ROWS = {};

    private final Scene scene;
    private final Lattice lattice;
    private final Shape box;
    private final Budget budget;
    private final Meter meter;
    private final Surroundings surroundings;
    private Limbs limbs = Limbs.forSumsOf(1);
    // By surrounding and residue on the two outer axes: the counts for each residue of the column, or null for zeros.
    // A surrounding that does not occur has no rows at all.
    private long[] @Nullable [][] rows = {};
    private long[] spare = {};

    /** Hears of a built surrounding. */
    interface Viewer {
        /** The first tile's shape is in repeated cells, as the sums are. */
        void view(PrefixSums sums, Shape firstTile, BigInteger occurrences);
    }

    /** Where a box lies along one axis of a built surrounding, and the residue that a tile has if it starts one there. */
    private record Stretch(int from, int to, boolean cut, int residue) {}

    UnevenTiles(Scene scene, Lattice lattice, Meter meter, Budget budget) {
        this.scene = scene;
        this.lattice = lattice;
        this.meter = meter;
        this.budget = budget;
        box = lattice.box();
        int[] reach = new int[Shape.AXES];
        Arrays.setAll(reach, axis -> (box.along(axis) + scene.scale.along(axis) - 2) / scene.scale.along(axis));
        surroundings =
                new Surroundings(scene.rule, scene.depth, reach, !Vectors.isZero(lattice.offsets()), budget).close();
    }

    private double tileCells() {
        double cells = 1;
        for (int axis = 0; axis < Shape.AXES; axis++) {
            cells *= surroundings.longestTile(axis) * scene.scale.along(axis);
        }
        return cells;
    }

    private double builtCells() {
        double cells = 1;
        for (int axis = 0; axis < Shape.AXES; axis++) {
            cells *= Math.min(
                    scene.lengths[axis].doubleValue(),
                    surroundings.longestTile(axis) * scene.scale.along(axis) + box.along(axis));
        }
        return cells;
    }

    /** Returns about the steps of looking into a box at each place of each surrounding. */
    double viewingSteps() {
        return surroundings.size() * (STEPS_PER_BOX * tileCells() + PrefixSums.STEPS_PER_CELL * builtCells());
    }

    /** Returns about the steps of {@link #kinds}. */
    double steps() {
        double edges = IntStream.range(0, surroundings.size())
                .mapToDouble(id -> surroundings.children(id).length)
                .sum();
        double steps = viewingSteps();
        for (int depth = 1; depth <= scene.depth - surroundings.tileDepth(); depth++) {
            steps += edges * lines(depth) * (STEPS_PER_ROW + STEPS_PER_LIMB * box.columns() * limbCount(depth));
        }
        return steps;
    }

    /** A grid has no more residues on an axis than tiles. */
    private double lines(int depth) {
        double lines = 1;
        for (int axis = 0; axis < Shape.AXES - 1; axis++) {
            lines *= Math.min(
                    box.along(axis),
                    scene.rule.seed().shape().along(axis)
                            * Math.pow(scene.rule.geometry().span().along(axis), depth));
        }
        return lines;
    }

    /** Takes the cells to grow evenly from the seed to the scene. */
    private double limbCount(int depth) {
        double bits =
                Arrays.stream(scene.lengths).mapToInt(BigInteger::bitLength).sum();
        return 1 + Math.floor(bits * depth / Math.max(1, scene.depth) / (Long.SIZE - Short.SIZE));
    }

    private void expect(double steps, double bytes) {
        meter.expectAtMost(steps, bytes + BYTES_PER_BUILT_CELL * builtCells());
        meter.arrayLength(builtCells(), 0);
    }

    /** Shows each surrounding that occurs. */
    void viewAll(Viewer viewer) {
        expect(viewingSteps(), 0);
        BigInteger[] counts = surroundings.counts(meter);
        Cells[] tiles = tiles();
        for (int id = 0; id < counts.length; id++) {
            if (counts[id].signum() > 0) {
                viewer.view(sums(id, tiles), firstTile(id, tiles), counts[id]);
            }
        }
    }

    private Cells[] tiles() {
        return surroundings.tiles(scene.shades.bits(scene.rule.symbolCount()), meter);
    }

    private PrefixSums sums(int id, Cells[] tiles) {
        Cells built = surroundings.built(id, tiles, meter);
        return new PrefixSums(built.shape(), built::at, scene.scale, scene.shades.hasMixedTiles(), meter);
    }

    private Shape firstTile(int id, Cells[] tiles) {
        return tiles[surroundings.symbol(id)].shape().times(scene.scale);
    }

    /** Returns the number of boxes of each {@link Tally} kind. */
    BigInteger[] kinds() {
        int generations = scene.depth - surroundings.tileDepth();
        double rowBytes = BYTES_PER_ROW + Long.BYTES * limbCount(generations) * box.columns();
        expect(
                steps(),
                2.0
                        * surroundings.size()
                        * (lines(generations) * rowBytes + (double) Integer.BYTES * box.layers() * box.rows()));
        meter.arrayLength(Math.max(rowBytes, (double) box.layers() * box.rows()), 0);
        countByResidue();
        Cells[] tiles = tiles();
        long[] totals = limbs.totals(Tally.KINDS);
        for (int id = 0; id < rows.length; id++) {
            if (rows[id].length > 0) {
                survey(id, sums(id, tiles), firstTile(id, tiles), totals);
            }
        }
        BigInteger[] found = new BigInteger[Tally.KINDS];
        Arrays.setAll(found, kind -> limbs.value(totals, kind));
        return found;
    }

    private void countByResidue() {
        Rule rule = scene.rule;
        Ruler[] rulers = rule.geometry().rulers(scene.depth, budget);
        limbs = Limbs.forSumsOf(surroundings.inSeed().length
                + IntStream.range(0, surroundings.size())
                        .mapToLong(id -> surroundings.children(id).length)
                        .sum());
        long[] @Nullable [] whole = new long[box.layers() * box.rows()][];
        whole[0] = new long[box.columns()];
        whole[0][0] = 1;
        rows = new long[surroundings.size()][][];
        Arrays.fill(rows, NO_ROWS);
        spread(whole, surroundings.inSeed(), offsets(rule.seed(), tileResidues(rulers, rulers[0].levels())));
        for (int level = rulers[0].levels() - 1; level >= surroundings.level(); level--) {
            long[][] residues = tileResidues(rulers, level);
            int[] @Nullable [][] offsetsBySymbol = new int[rule.blockCount()][][];
            long[] @Nullable [][] parents = rows;
            rows = new long[parents.length][][];
            Arrays.fill(rows, NO_ROWS);
            for (int id = 0; id < parents.length; id++) {
                if (parents[id].length > 0) {
                    int symbol = surroundings.symbol(id);
                    int[][] offsets = offsetsBySymbol[symbol];
                    offsets = offsets != null ? offsets : offsets(rule.block(symbol), residues);
                    offsetsBySymbol[symbol] = offsets;
                    spread(parents[id], surroundings.children(id), offsets);
                    parents[id] = NO_ROWS;
                }
            }
            limbs = limbs.carryAll(rows);
        }
    }

    /** Returns, by axis and type, the length of a level's tiles modulo the boxes' side. */
    private long[][] tileResidues(Ruler[] rulers, int level) {
        long[][] residues = new long[Shape.AXES][];
        for (int axis = 0; axis < Shape.AXES; axis++) {
            residues[axis] = new long[scene.rule.geometry().axis(axis).typeCount()];
            for (int type = 0; type < residues[axis].length; type++) {
                BigInteger length = rulers[axis].tileLength(level, type);
                meter.spend(Meter.addition(length.bitLength()));
                residues[axis][type] =
                        length.mod(lattice.sides()[axis]).longValue() * scene.scale.along(axis) % box.along(axis);
            }
        }
        return residues;
    }

    /** Returns, by axis and cell, where each tile of a block starts, modulo the boxes' side. */
    private int[][] offsets(Cells block, long[][] tileResidues) {
        int[][] offsets = new int[Shape.AXES][block.cells().length];
        for (int axis = 0; axis < Shape.AXES; axis++) {
            int[] types = scene.rule.geometry().axis(axis).slices(block);
            int[] starts = new int[types.length];
            for (int place = 1; place < types.length; place++) {
                starts[place] = (int) ((starts[place - 1] + tileResidues[axis][types[place - 1]]) % box.along(axis));
            }
            for (int cell = 0; cell < offsets[axis].length; cell++) {
                offsets[axis][cell] = starts[block.shape().coordinate(cell, axis)];
            }
        }
        return offsets;
    }

    /** Adds a parent's counts to those of its children, each turned by the child's offset. */
    private void spread(long[] @Nullable [] parent, int[] children, int[][] offsets) {
        spare = spare.length == box.columns() * limbs.count() ? spare : new long[box.columns() * limbs.count()];
        for (int line = 0; line < parent.length; line++) {
            long[] counts = parent[line];
            for (int phase = 0; counts != null && phase < children.length; phase++) {
                int layer = (line / box.rows() + offsets[0][phase]) % box.layers();
                int row = (line % box.rows() + offsets[1][phase]) % box.rows();
                if (rows[children[phase]].length == 0) {
                    rows[children[phase]] = new long[parent.length][];
                }
                long[] @Nullable [] child = rows[children[phase]];
                long[] target = child[layer * box.rows() + row];
                if (target == null) {
                    target = new long[counts.length];
                    child[layer * box.rows() + row] = target;
                }
                limbs.addTurned(counts, offsets[2][phase], target, spare);
                meter.spend((long) (STEPS_PER_ROW + STEPS_PER_LIMB * counts.length) / 2);
            }
        }
    }

    private void survey(int id, PrefixSums sums, Shape tile, long[] totals) {
        List<Stretch> columns = stretches(id, 2, tile, sums.shape());
        List<Stretch> ys = stretches(id, 1, tile, sums.shape());
        for (Stretch z : stretches(id, 0, tile, sums.shape())) {
            for (Stretch y : ys) {
                long[] counts = rows[id][z.residue * box.rows() + y.residue];
                for (int place = 0; counts != null && place < columns.size(); place++) {
                    Stretch x = columns.get(place);
                    int shades = sums.shades(z.from, z.to, y.from, y.to, x.from, x.to);
                    int kind = Tally.kind(
                            (shades & Shades.SOLID) != 0, (shades & Shades.GAP) != 0, z.cut || y.cut || x.cut);
                    limbs.addTo(totals, kind, counts, x.residue);
                }
                meter.spend(counts == null ? 1 : (long) (STEPS_PER_BOX * columns.size() / 2));
            }
        }
    }

    /** A box may start at each place of the first tile, and one more may start before the grid. */
    private List<Stretch> stretches(int id, int axis, Shape tile, Shape built) {
        int side = box.along(axis);
        int offset = lattice.offsets()[axis].intValue();
        int length = built.along(axis);
        return new AbstractList<>() {
            @Override
            public Stretch get(int place) {
                return place < tile.along(axis)
                        ? new Stretch(
                                place,
                                Math.min(place + side, length),
                                place + side > length,
                                Math.floorMod(offset - place, side))
                        : new Stretch(0, Math.min(offset, length), true, 0);
            }

            @Override
            public int size() {
                return tile.along(axis) + (offset > 0 ? surroundings.starts(id) >> axis & 1 : 0);
            }
        };
    }
}
