package org.fracgrid.internal.question.count;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.fracgrid.internal.exact.base.IntList;
import org.fracgrid.internal.exact.base.SparseMatrix;
import org.fracgrid.internal.exact.base.TupleTable;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.grid.rule.Rule;

/** Patterns with all their parents, grandparents and so on. Some rules have far fewer of these than corner blocks. */
final class Ancestors implements States, Parents.Sink {
    // In a race, past this the search gives up and leaves the answer to the corner blocks.
    private static final long MAX_RACING_BYTES = 32 << 20;
    private static final int BYTES_PER_PATTERN = 200;
    private static final int BYTES_PER_EDGE = 18;
    private static final int STEPS_PER_SEED_CELL = 12;

    private final Rule rule;
    private final SeedScan seed;
    private final Parents parents;
    private final Meter meter;
    private final TupleTable distinct = new TupleTable();
    private final List<SetPattern> patterns = new ArrayList<>();
    private final int[] firstIds;
    // Each edge is a phase, a parent and a child.
    private final IntList edges = new IntList();
    private int expanded;
    private long spent;

    Ancestors(Rule rule, Shrinking shrinking, Meter meter) {
        this.rule = rule;
        seed = shrinking.seed();
        parents = shrinking.parents();
        this.meter = meter;
        List<SetPattern> first = shrinking.patterns();
        firstIds = new int[first.size()];
        for (int i = 0; i < firstIds.length; i++) {
            firstIds[i] = idOf(first.get(i));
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
        while (expanded < patterns.size()) {
            if (spent > steps || Parents.setBytes(rule) + parents.bytes() + bytes() > MAX_RACING_BYTES) {
                return false;
            }
            expandNext();
        }
        return true;
    }

    /** Finishes the search, with no limit but the budget. */
    Ancestors complete() {
        while (expanded < patterns.size()) {
            expandNext();
            meter.expectBytes((double) bytes());
        }
        return this;
    }

    private long bytes() {
        return distinct.bytes() + (long) BYTES_PER_PATTERN * patterns.size() + (long) BYTES_PER_EDGE * edges.size() / 3;
    }

    private void expandNext() {
        long before = meter.spent();
        parents.forEach(patterns.get(expanded), this);
        spent += meter.spent()
                - before
                + (long) STEPS_PER_SEED_CELL * rule.seed().cells().length;
        expanded++;
    }

    @Override
    public void parent(int phase, SetPattern parent) {
        edges.add(phase);
        edges.add(idOf(parent));
        edges.add(expanded);
    }

    @Override
    public BigInteger[] seedCounts() {
        BigInteger[] counts = new BigInteger[patterns.size()];
        for (int id = 0; id < counts.length; id++) {
            counts[id] = seed.count(patterns.get(id));
        }
        return counts;
    }

    @Override
    public SparseMatrix matrix(Meter stageMeter) {
        return stage(stageMeter).summed();
    }

    @Override
    public Stage seedStage(Meter stageMeter) {
        return seed.stage(patterns, stageMeter);
    }

    @Override
    public Stage stage(Meter stageMeter) {
        Stage.Builder stage = new Stage.Builder(parents.phases(), stageMeter);
        for (int i = 0; i < edges.size(); i += 3) {
            stage.add(edges.get(i), edges.get(i + 1), edges.get(i + 2));
        }
        return stage.build(patterns.size());
    }

    @Override
    public int[] matching(int index, SetPattern pattern, SymbolSets unused, Meter unusedMeter) {
        return new int[] {firstIds[index]};
    }
}
