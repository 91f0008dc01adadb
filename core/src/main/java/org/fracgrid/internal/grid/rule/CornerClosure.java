package org.fracgrid.internal.grid.rule;

import java.util.BitSet;
import org.fracgrid.internal.exact.base.TupleTable;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.grid.cells.Shape;
import org.jspecify.annotations.Nullable;

/**
 * Numbers the {@linkplain CornerStep corner blocks} of one shape as they are met, and finds the children of each. It is for one
 * thread, and numbers the same blocks the same way every time.
 */
public final class CornerClosure {
    /** The number of a block that is left out. */
    public static final int NONE = -1;

    private static final int STEPS_PER_KNOWN_CHILD = 2;

    private final Rule rule;
    private final Shape shape;
    private final CornerStep step;
    private final Meter meter;
    private final TupleTable blocks = new TupleTable();
    private final int[] child;
    // Children away from a block's far faces depend on the first symbol alone, which makes large blocks cheap.
    private final int[] @Nullable [] childrenBySymbol;
    private @Nullable BitSet wanted;
    private int expanded;

    /** Hears of a block's children, by phase. */
    @FunctionalInterface
    public interface ChildSink {
        void accept(int id, Shape phases, int[] children);
    }

    /** Makes the table whose blocks are their own parents under the substitution. */
    public CornerClosure(Rule rule, Shape shape, Meter meter) {
        this(rule, Rule.GROWTH, shape, shape, meter);
    }

    /** Makes the table for the children, at a level from 1, of blocks of another table. */
    public CornerClosure(Rule rule, int level, Shape parentShape, Shape shape, Meter meter) {
        this.rule = rule;
        this.shape = shape;
        this.meter = meter;
        step = new CornerStep(rule, level, parentShape, shape);
        child = new int[meter.arrayLength((double) shape.layers() * shape.rows() * shape.columns(), Integer.BYTES)];
        childrenBySymbol = new int[rule.blockCount()][];
    }

    /** Leaves out every block that has none of some symbols. Call it first. */
    public CornerClosure onlyWith(BitSet symbols) {
        wanted = symbols;
        return this;
    }

    public Shape shape() {
        return shape;
    }

    public int size() {
        return blocks.size();
    }

    /** Returns the table's own array, which must not be changed. */
    public int[] block(int id) {
        return blocks.get(id);
    }

    public long bytes() {
        return blocks.bytes();
    }

    public int idOf(int[] block) {
        meter.spend(step.cost());
        BitSet symbols = wanted;
        boolean keep = symbols == null;
        for (int cell = 0; symbols != null && !keep && cell < block.length; cell++) {
            keep = symbols.get(block[cell]);
        }
        return keep ? meter.intern(blocks, block) : NONE;
    }

    /** Returns the block at each cell of the seed. */
    public int[] inSeed() {
        int[] ids = new int[rule.seed().cells().length];
        for (int cell = 0; cell < ids.length; cell++) {
            ids[cell] = idOf(CornerStep.cornerOf(rule.seed(), shape, cell));
        }
        return ids;
    }

    /** Returns the shape of the block in which a parent's phases lie. */
    public Shape phases(int[] parent) {
        return step.phases(parent);
    }

    /** Returns a parent's children by phase, in an array that must not be changed. */
    public int[] childrenOf(int[] parent) {
        Shape phases = step.phases(parent);
        boolean outside = parent[0] == CornerStep.OUTSIDE;
        int[] known = outside ? null : childrenBySymbol[parent[0]];
        int[] children = known == null ? new int[phases.cells()] : known.clone();
        meter.spend((long) STEPS_PER_KNOWN_CHILD * children.length);
        for (int z = 0; z < phases.layers(); z++) {
            for (int y = 0; y < phases.rows(); y++) {
                boolean inner =
                        known != null && z + shape.layers() <= phases.layers() && y + shape.rows() <= phases.rows();
                int from = inner ? Math.max(0, phases.columns() - shape.columns() + 1) : 0;
                for (int x = from; x < phases.columns(); x++) {
                    step.child(parent, z, y, x, child);
                    children[phases.index(z, y, x)] = idOf(child);
                }
            }
        }
        if (known == null && !outside) {
            meter.hold((double) Integer.BYTES * children.length);
            childrenBySymbol[parent[0]] = children;
        }
        return children;
    }

    /** Expands the blocks in the order of their numbers until the meter has spent so many steps, and says whether all are done. */
    public boolean closeWithin(long steps, ChildSink sink) {
        for (; expanded < blocks.size(); expanded++) {
            if (meter.spent() > steps) {
                return false;
            }
            int[] parent = blocks.get(expanded);
            sink.accept(expanded, step.phases(parent), childrenOf(parent));
        }
        return true;
    }

    /** Expands every block. */
    public void close(ChildSink sink) {
        closeWithin(Long.MAX_VALUE, sink);
    }
}
