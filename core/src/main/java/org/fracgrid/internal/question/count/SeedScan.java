package org.fracgrid.internal.question.count;

import java.math.BigInteger;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Rule;

/** Looks for patterns in the seed. */
final class SeedScan {
    private static final int STEPS_PER_PLACE = 12;
    private static final int STEPS_PER_CELL = 2;
    private static final int MOST_CELLS_BY_WORDS = 1024;
    private static final long KEPT_BITS = 1 << 25;

    private final Cells seed;
    private final SymbolSets sets;
    private final Spacings[] spacings;
    private final Meter meter;
    private final Map<Integer, BitSet> cellsBySet = new HashMap<>();

    SeedScan(Rule rule, SymbolSets sets, Spacings[] spacings, Meter meter) {
        seed = rule.seed();
        this.sets = sets;
        this.spacings = spacings;
        this.meter = meter;
    }

    BigInteger count(SetPattern pattern) {
        return BigInteger.valueOf(starts(pattern).cardinality());
    }

    Stage stage(List<SetPattern> patterns, Meter stageMeter) {
        Stage.Builder stage = new Stage.Builder(seed.shape(), stageMeter);
        for (int id = 0; id < patterns.size(); id++) {
            BitSet starts = starts(patterns.get(id));
            for (int start = starts.nextSetBit(0); start >= 0; start = starts.nextSetBit(start + 1)) {
                stage.add(start, 0, id);
            }
        }
        return stage.build(patterns.size());
    }

    /** Returns the first cell of each occurrence. */
    private BitSet starts(SetPattern pattern) {
        if (!pattern.shape().fitsIn(seed.shape())) {
            return new BitSet();
        }
        return !pattern.hasGaps() && pattern.shape().cells() <= MOST_CELLS_BY_WORDS && seed.cells().length > Long.SIZE
                ? byWords(pattern)
                : byPlaces(pattern);
    }

    /** Tries 64 places at once, since a sample of a random rule is a seed of a million cells. */
    private BitSet byWords(SetPattern pattern) {
        Shape whole = seed.shape();
        Shape shape = pattern.shape();
        BitSet starts = new BitSet(whole.cells());
        for (int z = 0; z <= whole.layers() - shape.layers(); z++) {
            for (int y = 0; y <= whole.rows() - shape.rows(); y++) {
                starts.set(whole.index(z, y, 0), whole.index(z, y, whole.columns() - shape.columns()) + 1);
            }
        }
        meter.spend((long) STEPS_PER_PLACE * whole.layers() * whole.rows());
        for (int cell = 0; cell < shape.cells() && !starts.isEmpty(); cell++) {
            starts.and(cellsIn(pattern.tuple()[cell]).get(whole.indexOf(shape, cell), whole.cells()));
            meter.spend(STEPS_PER_PLACE + (long) STEPS_PER_CELL * whole.cells() / Long.SIZE);
        }
        return starts;
    }

    private BitSet cellsIn(int set) {
        BitSet cells = cellsBySet.get(set);
        if (cells == null) {
            cells = new BitSet(seed.cells().length);
            for (int cell = 0; cell < seed.cells().length; cell++) {
                cells.set(cell, sets.contains(set, seed.at(cell)));
            }
            meter.spend((long) STEPS_PER_CELL * seed.cells().length);
            if ((long) cellsBySet.size() * seed.cells().length < KEPT_BITS) {
                cellsBySet.put(set, cells);
            }
        }
        return cells;
    }

    private BitSet byPlaces(SetPattern pattern) {
        BitSet starts = new BitSet();
        Shape shape = pattern.shape();
        Ways layers = ways(pattern, 0);
        Ways rows = ways(pattern, 1);
        Ways columns = ways(pattern, 2);
        for (int z = 0; z < layers.count; z++) {
            for (int y = 0; y < rows.count; y++) {
                for (int x = 0; x < columns.count; x++) {
                    int cell = 0;
                    while (cell < shape.cells()
                            && sets.contains(
                                    pattern.tuple()[cell],
                                    seed.at(
                                            layers.place(z, shape.coordinate(cell, 0)),
                                            rows.place(y, shape.coordinate(cell, 1)),
                                            columns.place(x, shape.coordinate(cell, 2))))) {
                        cell++;
                    }
                    meter.spend(STEPS_PER_PLACE + (long) STEPS_PER_CELL * cell);
                    if (cell == shape.cells()) {
                        starts.set(seed.shape().index(layers.place(z, 0), rows.place(y, 0), columns.place(x, 0)));
                    }
                }
            }
        }
        return starts;
    }

    private Ways ways(SetPattern pattern, int axis) {
        if (pattern.spacing(axis) == Spacings.CONTIGUOUS) {
            return new Ways(seed.shape().along(axis) - pattern.shape().along(axis) + 1, List.of());
        }
        List<int[]> listed = spacings[axis].get(pattern.spacing(axis)).inSeed();
        return new Ways(listed.size(), listed);
    }

    /** The ways in which a pattern's slices can lie along an axis. Without gaps, way k just starts at k. */
    private record Ways(int count, List<int[]> listed) {
        int place(int way, int slice) {
            return listed.isEmpty() ? way + slice : listed.get(way)[slice];
        }
    }
}
