package org.fracgrid.internal.question.count;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.fracgrid.internal.exact.base.IntList;
import org.fracgrid.internal.exact.base.SparseMatrix;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.CornerClosure;
import org.fracgrid.internal.grid.rule.Rule;
import org.jspecify.annotations.Nullable;

/** The corner blocks of one shape that occur at any depth. They depend on no pattern, so a rule's queries share them. */
final class CornerBlocks implements States {
    // These two keep the counts by depth within a few megabytes.
    private static final int KEPT_DEPTHS = 64;
    private static final int MOST_BLOCKS_KEPT = 256;
    private static final int BYTES_PER_EDGE = 32;
    private static final int STEPS_PER_MATCH = 6;

    private final Rule rule;
    private final Shape span;
    private final int[][] blocks;
    private final long bytes;
    private final BigInteger[] seedCounts;
    private final List<BigInteger[]> countsByDepth = new ArrayList<>();
    private final SparseMatrix matrix;
    private final long cost;
    private volatile @Nullable Stage stage;

    private CornerBlocks(Search search) {
        rule = search.rule;
        span = search.closure.shape();
        blocks = new int[search.closure.size()][];
        for (int id = 0; id < blocks.length; id++) {
            blocks[id] = search.closure.block(id);
        }
        matrix = search.matrix.build();
        bytes = search.closure.bytes() + (long) BYTES_PER_EDGE * matrix.entries();
        cost = search.meter.spent();
        seedCounts = Vectors.zeros(blocks.length);
        for (int id : search.inSeed) {
            seedCounts[id] = seedCounts[id].add(ONE);
        }
    }

    /** Returns the steps that the search took. */
    long cost() {
        return cost;
    }

    long bytes() {
        return bytes;
    }

    @Override
    public BigInteger[] seedCounts() {
        return seedCounts;
    }

    @Override
    public synchronized BigInteger @Nullable [] keptCounts(long depth) {
        if (depth >= KEPT_DEPTHS || seedCounts.length > MOST_BLOCKS_KEPT) {
            return null;
        }
        for (int next = countsByDepth.size(); next <= depth; next++) {
            countsByDepth.add(next == 0 ? seedCounts : matrix.push(countsByDepth.get(next - 1)));
        }
        return countsByDepth.get((int) depth);
    }

    @Override
    public SparseMatrix matrix(Meter meter) {
        return matrix;
    }

    @Override
    public Stage seedStage(Meter meter) {
        Stage.Builder builder = new Stage.Builder(rule.seed().shape(), meter);
        int[] ids = new CornerClosure(rule, span, meter).inSeed();
        for (int cell = 0; cell < ids.length; cell++) {
            builder.add(cell, 0, ids[cell]);
        }
        return builder.build(blocks.length);
    }

    /** The search kept only sums over the phases, which are far smaller. A second one numbers the blocks the same. */
    @Override
    public Stage stage(Meter meter) {
        Stage known = stage;
        if (known != null) {
            return known;
        }
        Shape digits = rule.geometry().digits(Rule.GROWTH);
        Stage.Builder builder = new Stage.Builder(digits, meter);
        CornerClosure closure = new CornerClosure(rule, span, meter);
        closure.inSeed();
        closure.close((id, phases, children) -> {
            for (int phase = 0; phase < children.length; phase++) {
                builder.add(digits.indexOf(phases, phase), id, children[phase]);
            }
        });
        Stage built = builder.build(blocks.length);
        if (built.edges() <= Counter.CACHED_BYTES / BYTES_PER_EDGE) {
            stage = built;
        }
        return built;
    }

    @Override
    public int[] matching(int index, SetPattern pattern, SymbolSets sets, Meter meter) {
        Shape shape = pattern.shape();
        int[] places = new int[shape.cells()];
        for (int cell = 0; cell < places.length; cell++) {
            places[cell] = span.indexOf(shape, cell);
        }
        meter.spend((long) STEPS_PER_MATCH * blocks.length);
        IntList matches = new IntList();
        for (int id = 0; id < blocks.length; id++) {
            int cell = 0;
            while (cell < places.length && sets.contains(pattern.tuple()[cell], blocks[id][places[cell]])) {
                cell++;
            }
            if (cell == places.length) {
                matches.add(id);
            }
        }
        return matches.toArray();
    }

    /** The breadth-first search for the blocks, which can be paused. */
    static final class Search implements CornerClosure.ChildSink {
        private final Rule rule;
        private final Meter meter;
        private final CornerClosure closure;
        private final SparseMatrix.Builder matrix = new SparseMatrix.Builder();
        private final int[] inSeed;

        Search(Rule rule, Shape span, Meter meter) {
            this.rule = rule;
            this.meter = meter;
            closure = new CornerClosure(rule, span, meter);
            inSeed = closure.inSeed();
        }

        /** Goes on until this many steps have been spent in all, and returns the blocks if they are complete. */
        @Nullable
        CornerBlocks advanceTo(long steps) {
            return closure.closeWithin(steps, this) ? new CornerBlocks(this) : null;
        }

        @Override
        public void accept(int id, Shape phases, int[] children) {
            for (int child : children) {
                matrix.add(child, 1);
            }
            matrix.endRow(id);
            meter.expectBytes((double) matrix.bytes());
        }
    }
}
