package org.fracgrid.internal.question.count;

import java.math.BigInteger;
import java.util.List;
import org.fracgrid.internal.exact.base.IntList;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Rule;

/** Looks for patterns in the seed, place by place. */
final class SeedScan {
    private static final int STEPS_PER_PLACE = 12;
    private static final int STEPS_PER_CELL = 2;

    private final Cells seed;
    private final SymbolSets sets;
    private final Spacings[] spacings;
    private final Meter meter;

    SeedScan(Rule rule, SymbolSets sets, Spacings[] spacings, Meter meter) {
        seed = rule.seed();
        this.sets = sets;
        this.spacings = spacings;
        this.meter = meter;
    }

    BigInteger count(SetPattern pattern) {
        return BigInteger.valueOf(starts(pattern).size());
    }

    Stage stage(List<SetPattern> patterns, Meter stageMeter) {
        Stage.Builder stage = new Stage.Builder(seed.shape(), stageMeter);
        for (int id = 0; id < patterns.size(); id++) {
            IntList starts = starts(patterns.get(id));
            for (int i = 0; i < starts.size(); i++) {
                stage.add(starts.get(i), 0, id);
            }
        }
        return stage.build(patterns.size());
    }

    /** Returns the first cell of each occurrence. */
    private IntList starts(SetPattern pattern) {
        IntList starts = new IntList();
        Shape shape = pattern.shape();
        if (!shape.fitsIn(seed.shape())) {
            return starts;
        }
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
                        starts.add(seed.shape().index(layers.place(z, 0), rows.place(y, 0), columns.place(x, 0)));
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
