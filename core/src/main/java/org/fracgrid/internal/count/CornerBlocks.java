package org.fracgrid.internal.count;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.fracgrid.internal.base.IntList;
import org.fracgrid.internal.base.Shape;
import org.fracgrid.internal.base.SparseMatrix;
import org.fracgrid.internal.base.TupleTable;
import org.fracgrid.internal.base.Vectors;
import org.fracgrid.internal.rule.CornerStep;
import org.fracgrid.internal.rule.Rule;
import org.fracgrid.internal.work.Meter;
import org.jspecify.annotations.Nullable;

/** The corner blocks of one shape that occur at any depth. They depend on no pattern, so a rule's queries share them. */
final class CornerBlocks implements States {
    // These two keep the counts by depth within a few megabytes.
    private static final int KEPT_DEPTHS = 64;
    private static final int MOST_BLOCKS_KEPT = 256;

    private final Rule rule;
    private final Shape span;
    private final TupleTable blocks;
    private final BigInteger[] seedCounts;
    private final List<BigInteger[]> countsByDepth = new ArrayList<>();
    private final SparseMatrix matrix;
    private final long cost;
    private volatile @Nullable Layer layer;

    private CornerBlocks(Search search) {
        rule = search.rule;
        span = search.span;
        blocks = search.blocks;
        matrix = search.matrix.build();
        cost = search.meter.spent();
        seedCounts = Vectors.zeros(blocks.size());
        for (int i = 0; i < search.inSeed.length; i += 2) {
            seedCounts[search.inSeed[i]] = BigInteger.valueOf(search.inSeed[i + 1]);
        }
    }

    /** Returns the steps that the search took. */
    long cost() {
        return cost;
    }

    long bytes() {
        return blocks.bytes() + 32L * matrix.entries();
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
    public Layer seedLayer(Meter meter) {
        Layer.Builder builder = new Layer.Builder(rule.seed().shape(), meter);
        for (int cell = 0; cell < rule.seed().cells().length; cell++) {
            builder.add(0, blocks.find(CornerStep.cornerOf(rule.seed(), span, cell)));
            builder.endPhase();
        }
        return builder.build(blocks.size());
    }

    @Override
    public Layer layer(Meter meter) {
        Layer known = layer;
        if (known != null) {
            return known;
        }
        Layer.Builder builder = new Layer.Builder(rule.factors(), meter);
        CornerStep step = new CornerStep(rule, span, span);
        int[] child = new int[span.cells()];
        for (int phase = 0; phase < rule.factors().cells(); phase++) {
            meter.spend(blocks.size() * step.cost());
            for (int id = 0; id < blocks.size(); id++) {
                step.child(blocks.get(id), phase, child);
                builder.add(id, blocks.find(child));
            }
            builder.endPhase();
        }
        Layer built = builder.build(blocks.size());
        if (built.edges() <= Counter.CACHED_BYTES / 32) {
            layer = built;
        }
        return built;
    }

    @Override
    public int[] matching(int index, SetPattern pattern, SymbolSets sets, Meter meter) {
        Shape shape = pattern.shape();
        int[] places = new int[shape.cells()];
        for (int cell = 0; cell < places.length; cell++) {
            places[cell] = span.index(shape.coordinate(cell, 0), shape.coordinate(cell, 1), shape.coordinate(cell, 2));
        }
        meter.spend(6L * blocks.size());
        IntList matches = new IntList();
        for (int id = 0; id < blocks.size(); id++) {
            int cell = 0;
            while (cell < places.length && sets.contains(pattern.tuple()[cell], blocks.get(id)[places[cell]])) {
                cell++;
            }
            if (cell == places.length) {
                matches.add(id);
            }
        }
        return matches.toArray();
    }

    /** The breadth-first search for the blocks, which can be paused. */
    static final class Search {
        private final Rule rule;
        private final Shape span;
        private final Meter meter;
        private final CornerStep step;
        private final TupleTable blocks = new TupleTable();
        private final SparseMatrix.Builder matrix = new SparseMatrix.Builder();
        private final int[] inSeed;
        private final int[] child;
        // Children away from a block's far faces depend on the first symbol alone, which makes large blocks cheap.
        private final int[] @Nullable [] innerChildren;
        private final Shape inner;
        private int expanded;

        Search(Rule rule, Shape span, Meter meter) {
            this.rule = rule;
            this.span = span;
            this.meter = meter;
            step = new CornerStep(rule, span, span);
            child = new int[span.cells()];
            innerChildren = new int[rule.symbolCount()][];
            Shape factors = rule.factors();
            inner = new Shape(
                    factors.layers() - span.layers() + 1,
                    factors.rows() - span.rows() + 1,
                    factors.columns() - span.columns() + 1);
            SparseMatrix.Builder counts = new SparseMatrix.Builder();
            for (int cell = 0; cell < rule.seed().cells().length; cell++) {
                counts.add(blocks.intern(CornerStep.cornerOf(rule.seed(), span, cell)), 1);
            }
            inSeed = counts.rowSoFar();
        }

        /** Goes on until this many steps have been spent in all, and returns the blocks if they are complete. */
        @Nullable
        CornerBlocks advanceTo(long steps) {
            for (; expanded < blocks.size(); expanded++) {
                if (meter.spent() > steps) {
                    return null;
                }
                expand(blocks.get(expanded));
                matrix.endRow(expanded);
                meter.expectBytes((double) (blocks.bytes() + matrix.bytes()));
            }
            return new CornerBlocks(this);
        }

        private void expand(int[] parent) {
            int[] known = innerChildren[parent[0]];
            if (known == null) {
                addChildren(parent, true);
                innerChildren[parent[0]] = matrix.rowSoFar();
            } else {
                for (int i = 0; i < known.length; i += 2) {
                    matrix.add(known[i], known[i + 1]);
                }
                meter.spend(4L * known.length);
            }
            addChildren(parent, false);
        }

        private void addChildren(int[] parent, boolean innerOnes) {
            Shape factors = rule.factors();
            for (int z = 0; z < factors.layers(); z++) {
                for (int y = 0; y < factors.rows(); y++) {
                    int firstOuter = z < inner.layers() && y < inner.rows() ? inner.columns() : 0;
                    int from = innerOnes ? 0 : firstOuter;
                    int to = innerOnes ? firstOuter : factors.columns();
                    for (int x = from; x < to; x++) {
                        step.child(parent, z, y, x, child);
                        matrix.add(blocks.intern(child), 1);
                    }
                    meter.spend(1 + (to - from) * step.cost());
                }
            }
        }
    }
}
