package org.fracgrid.internal.question.patch;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fracgrid.internal.exact.base.TupleTable;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.CornerClosure;
import org.fracgrid.internal.grid.rule.CornerStep;
import org.fracgrid.internal.grid.rule.Rule;

/** The corner blocks of one shape in a grid, found through those of ever smaller shapes in its ancestors. */
final class Contexts {
    private static final int STEPS_PER_FACE = 60;
    private static final int BYTES_PER_LIST = 80;
    private static final int STEPS_PER_DESCENDANT = 30;

    private final Meter meter;
    // From the wanted shape up to the one that covers itself.
    private final List<Level> levels = new ArrayList<>();

    /** The blocks of one shape, with the children that they are of blocks one level up. */
    private record Level(CornerClosure blocks, CornerStep step, Map<Integer, int[]> childrenByParent) {}

    Contexts(Rule rule, Shape shape, Meter meter) {
        this.meter = meter;
        meter.arrayLength((double) shape.layers() * shape.rows() * shape.columns(), Integer.BYTES);
        Shape least = rule.isUniform() ? rule.factors() : Frame.leastBlock(rule);
        for (Shape next = shape;
                levels.isEmpty() || !next.sameAs(level(levels.size()).blocks.shape()); ) {
            Shape parent = next.cover(least);
            levels.add(new Level(
                    new CornerClosure(rule, Rule.GROWTH, parent, next, meter),
                    new CornerStep(rule, parent, next),
                    new HashMap<>()));
            next = parent;
        }
    }

    Shape shape() {
        return level(0).blocks.shape();
    }

    int[] block(int id) {
        return block(0, id);
    }

    /** Returns a block of the shape that is used so many levels above the wanted one. */
    int[] block(int above, int id) {
        return level(above).blocks.block(id);
    }

    /** Returns how many levels above the wanted shape the blocks begin to be their own parents. */
    int top() {
        return levels.size() - 1;
    }

    private Level level(int above) {
        return levels.get(Math.min(above, top()));
    }

    /** Returns the block at each cell of the seed. */
    int[] inSeed(int above) {
        return level(above).blocks.inSeed();
    }

    private BitSet presentInSeed(int above) {
        BitSet present = new BitSet();
        for (int id : inSeed(above)) {
            present.set(id);
        }
        return present;
    }

    BitSet atDepth(int depth) {
        BitSet present = presentInSeed(depth);
        Map<BitSet, Integer> seen = new HashMap<>();
        for (int above = depth; above > 0; above--) {
            Integer before = above > top() ? seen.put(present, above) : null;
            if (before != null) {
                // The sets repeat, so whole periods can be left out.
                above -= (above - top() - 1) / (before - above) * (before - above);
            }
            meter.hold((double) present.size() / Byte.SIZE);
            present = children(present, above, new TupleTable());
        }
        return present;
    }

    /** Returns the blocks of the top shape that occur at any depth. */
    BitSet atTop() {
        BitSet present = presentInSeed(top());
        TupleTable faces = new TupleTable();
        for (BitSet fresh = present; !fresh.isEmpty(); ) {
            fresh = children(fresh, top() + 1, faces);
            fresh.andNot(present);
            present.or(fresh);
        }
        return present;
    }

    BitSet atAnyDepth() {
        BitSet present = atTop();
        for (int above = top(); above > 0; above--) {
            present = children(present, above, new TupleTable());
            present.or(presentInSeed(above - 1));
        }
        return present;
    }

    /**
     * Returns the children of some blocks. A child that stays within the first block along some axes depends only on the
     * parent's <em>face</em> across the others, so it is left out if that face is in a table, to which it is then added.
     */
    private BitSet children(BitSet parents, int above, TupleTable faces) {
        Level below = level(above - 1);
        Shape shape = below.blocks.shape();
        BitSet children = new BitSet();
        int[] child = new int[shape.cells()];
        int[] from = new int[Shape.AXES];
        int[] to = new int[Shape.AXES];
        for (int id = parents.nextSetBit(0); id >= 0; id = parents.nextSetBit(id + 1)) {
            int[] parent = block(above, id);
            Shape phases = below.step.phases(parent);
            for (int crossed = 0; crossed < 1 << Shape.AXES; crossed++) {
                boolean any = true;
                for (int axis = 0; axis < Shape.AXES; axis++) {
                    int inner = Math.max(0, phases.along(axis) - shape.along(axis) + 1);
                    from[axis] = (crossed >> axis & 1) == 0 ? 0 : inner;
                    to[axis] = (crossed >> axis & 1) == 0 ? inner : phases.along(axis);
                    any &= from[axis] < to[axis];
                }
                if (!any || !isNewFace(parent, level(above).blocks.shape(), crossed, faces)) {
                    continue;
                }
                for (int z = from[0]; z < to[0]; z++) {
                    for (int y = from[1]; y < to[1]; y++) {
                        for (int x = from[2]; x < to[2]; x++) {
                            below.step.child(parent, z, y, x, child);
                            children.set(below.blocks.idOf(child));
                        }
                    }
                }
            }
        }
        return children;
    }

    private boolean isNewFace(int[] parent, Shape shape, int crossed, TupleTable faces) {
        Shape face = shape;
        for (int axis = 0; axis < Shape.AXES; axis++) {
            face = (crossed >> axis & 1) == 0 ? face.with(axis, 1) : face;
        }
        if (face.sameAs(shape)) {
            return true;
        }
        int[] key = new int[face.cells() + 1];
        for (int cell = 0; cell < key.length - 1; cell++) {
            key[cell] =
                    parent[shape.index(face.coordinate(cell, 0), face.coordinate(cell, 1), face.coordinate(cell, 2))];
        }
        key[key.length - 1] = crossed;
        meter.spend(STEPS_PER_FACE);
        meter.expectBytes((double) faces.bytes());
        int known = faces.size();
        return faces.intern(key) == known;
    }

    /** Returns a block's children by phase, in an array that must not be changed. */
    int[] childrenOf(int above, int id) {
        Level below = level(above - 1);
        int[] children = below.childrenByParent.get(id);
        if (children == null) {
            children = below.blocks.childrenOf(block(above, id));
            meter.hold(BYTES_PER_LIST + (double) Integer.BYTES * children.length);
            below.childrenByParent.put(id, children);
        }
        return children;
    }

    /** Returns how often each block of the wanted shape descends from one of the top shape. */
    Map<Integer, BigInteger> descendants(int topId) {
        Map<Integer, BigInteger> counts = Map.of(topId, BigInteger.ONE);
        for (int above = top(); above > 0; above--) {
            Map<Integer, BigInteger> next = new HashMap<>();
            for (Map.Entry<Integer, BigInteger> parent : counts.entrySet()) {
                for (int child : childrenOf(above, parent.getKey())) {
                    meter.spend(STEPS_PER_DESCENDANT);
                    next.merge(child, parent.getValue(), BigInteger::add);
                }
            }
            counts = next;
        }
        return counts;
    }
}
