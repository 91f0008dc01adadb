package org.fracgrid.internal.count;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.fracgrid.internal.base.IntList;
import org.fracgrid.internal.base.SparseMatrix;
import org.fracgrid.internal.base.TupleTable;
import org.fracgrid.internal.rule.Rule;
import org.fracgrid.internal.work.Meter;

/** Small patterns with all their parents, grandparents and so on. Some rules have far fewer of these than corner blocks. */
final class Ancestors implements States {
    // Past this the search gives up and leaves the answer to the corner blocks.
    private static final long MAX_BYTES = 32 << 20;

    private final Rule rule;
    private final SymbolSets sets;
    private final Meter meter;
    private final TupleTable distinct = new TupleTable();
    private final List<SetPattern> patterns = new ArrayList<>();
    private final int[] firstIds;
    // By pattern, then by phase: the parent's id, or -1.
    private final IntList parents = new IntList();
    private long spent;

    Ancestors(Rule rule, SymbolSets sets, List<SetPattern> small, Meter meter) {
        this.rule = rule;
        this.sets = sets;
        this.meter = meter;
        firstIds = new int[small.size()];
        for (int i = 0; i < firstIds.length; i++) {
            firstIds[i] = idOf(small.get(i));
        }
    }

    private int idOf(SetPattern pattern) {
        int id = distinct.intern(pattern.tuple());
        if (id == patterns.size()) {
            patterns.add(SetPattern.of(distinct.get(id)));
        }
        return id;
    }

    /** Goes on until this many steps have been spent in all, and says whether the set is complete. */
    boolean advanceTo(long steps) {
        int phases = rule.factors().cells();
        // Each pattern can bring a set for each cell, and each set a table the size of all blocks.
        long bytesEach = 200 + (long) phases * Integer.BYTES * (2 + rule.symbolCount() / 4);
        for (int id = parents.size() / phases; id < patterns.size(); id++) {
            if (spent > steps || (id + 1) * bytesEach + distinct.bytes() > MAX_BYTES) {
                return false;
            }
            long before = meter.spent();
            for (int phase = 0; phase < phases; phase++) {
                SetPattern parent = sets.parent(patterns.get(id), phase);
                parents.add(parent == null ? -1 : idOf(parent));
            }
            spent += meter.spent() - before + 12L * rule.seed().cells().length;
        }
        return true;
    }

    @Override
    public BigInteger[] seedCounts() {
        BigInteger[] counts = new BigInteger[patterns.size()];
        for (int id = 0; id < counts.length; id++) {
            counts[id] = SeedScan.count(rule, sets, patterns.get(id));
        }
        return counts;
    }

    @Override
    public SparseMatrix matrix(Meter layerMeter) {
        return layer(layerMeter).summed();
    }

    @Override
    public Layer seedLayer(Meter layerMeter) {
        return SeedScan.layer(rule, sets, patterns, layerMeter);
    }

    @Override
    public Layer layer(Meter layerMeter) {
        int phases = rule.factors().cells();
        Layer.Builder layer = new Layer.Builder(rule.factors(), layerMeter);
        for (int phase = 0; phase < phases; phase++) {
            for (int id = 0; id < patterns.size(); id++) {
                int parent = parents.get(id * phases + phase);
                if (parent >= 0) {
                    layer.add(parent, id);
                }
            }
            layer.endPhase();
        }
        return layer.build(patterns.size());
    }

    @Override
    public int[] matching(int index, SetPattern pattern, SymbolSets unused, Meter unusedMeter) {
        return new int[] {firstIds[index]};
    }
}
