package org.fracgrid.internal.patch;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fracgrid.internal.base.Shape;
import org.fracgrid.internal.base.TupleTable;
import org.fracgrid.internal.rule.CornerStep;
import org.fracgrid.internal.rule.Rule;
import org.fracgrid.internal.work.Meter;

/** The corner blocks of one shape in a grid, found through those of ever smaller shapes in its ancestors. */
final class Contexts {
    private final Rule rule;
    private final Meter meter;
    // From the wanted shape up to the one that covers itself.
    private final List<Stage> stages = new ArrayList<>();

    /** How often a block occurs, and where first. */
    record Tally(BigInteger count, BigInteger[] first) {}

    Contexts(Rule rule, Shape shape, Meter meter) {
        this.rule = rule;
        this.meter = meter;
        stages.add(new Stage(shape));
        for (Shape last = shape; !last.cover(rule.factors()).sameAs(last); last = last.cover(rule.factors())) {
            stages.add(new Stage(last.cover(rule.factors())));
        }
    }

    Shape shape() {
        return stages.get(0).shape;
    }

    int[] block(int id) {
        return stages.get(0).blocks.get(id);
    }

    private Stage stage(int levelsAbove) {
        return stages.get(Math.min(levelsAbove, stages.size() - 1));
    }

    BitSet atDepth(int depth) {
        BitSet present = stage(depth).inSeed();
        for (int level = depth; level > 0; level--) {
            present = children(present, level);
        }
        return present;
    }

    BitSet atAnyDepth() {
        int top = stages.size() - 1;
        BitSet present = stage(top).inSeed();
        for (BitSet fresh = present; !fresh.isEmpty(); ) {
            fresh = children(fresh, top + 1);
            fresh.andNot(present);
            present.or(fresh);
        }
        for (int level = top; level > 0; level--) {
            present = children(present, level);
            present.or(stage(level - 1).inSeed());
        }
        return present;
    }

    private BitSet children(BitSet parents, int level) {
        BitSet children = new BitSet();
        for (int parent = parents.nextSetBit(0); parent >= 0; parent = parents.nextSetBit(parent + 1)) {
            for (int child : stage(level - 1).childrenOf(parent, stage(level))) {
                children.set(child);
            }
            meter.spend(2L * rule.factors().cells());
        }
        return children;
    }

    Map<Integer, Tally> talliesAt(int depth) {
        Map<Integer, Tally> tallies = new HashMap<>();
        Shape seed = rule.seed().shape();
        for (int cell = 0; cell < seed.cells(); cell++) {
            add(tallies, stage(depth).atSeedCell(cell), ONE, new BigInteger[] {ZERO, ZERO, ZERO}, seed, cell);
        }
        Shape factors = rule.factors();
        for (int level = depth; level > 0; level--) {
            long cost = 5L * factors.cells() * Meter.addition(rule.countBits(depth - level) / 2);
            meter.expectBytes(2.0 * tallies.size() * (400 + rule.countBits(depth) / 4));
            Map<Integer, Tally> next = new HashMap<>();
            for (Map.Entry<Integer, Tally> parent : tallies.entrySet()) {
                int[] children = stage(level - 1).childrenOf(parent.getKey(), stage(level));
                BigInteger[] corner = scaled(parent.getValue().first(), factors);
                for (int phase = 0; phase < children.length; phase++) {
                    add(next, children[phase], parent.getValue().count(), corner, factors, phase);
                }
                meter.spend(cost);
            }
            tallies = next;
        }
        return tallies;
    }

    private static void add(
            Map<Integer, Tally> tallies, int id, BigInteger count, BigInteger[] corner, Shape phases, int phase) {
        BigInteger[] position = shifted(corner, phases, phase);
        Tally old = tallies.get(id);
        tallies.put(
                id,
                old == null
                        ? new Tally(count, position)
                        : new Tally(
                                old.count().add(count),
                                Arrays.compare(old.first(), position) <= 0 ? old.first() : position));
    }

    static BigInteger[] scaled(BigInteger[] position, Shape by) {
        BigInteger[] result = new BigInteger[Shape.AXES];
        Arrays.setAll(result, axis -> position[axis].multiply(BigInteger.valueOf(by.along(axis))));
        return result;
    }

    static BigInteger[] shifted(BigInteger[] corner, Shape phases, int phase) {
        BigInteger[] result = new BigInteger[Shape.AXES];
        Arrays.setAll(result, axis -> corner[axis].add(BigInteger.valueOf(phases.coordinate(phase, axis))));
        return result;
    }

    private final class Stage {
        private final Shape shape;
        private final TupleTable blocks = new TupleTable();
        private final CornerStep step;
        // By the id of a block one stage up.
        private final Map<Integer, int[]> childrenByParent = new HashMap<>();

        Stage(Shape shape) {
            this.shape = shape;
            step = new CornerStep(rule, shape.cover(rule.factors()), shape);
        }

        BitSet inSeed() {
            BitSet present = new BitSet();
            for (int cell = 0; cell < rule.seed().cells().length; cell++) {
                present.set(atSeedCell(cell));
            }
            return present;
        }

        int atSeedCell(int cell) {
            return intern(CornerStep.cornerOf(rule.seed(), shape, cell));
        }

        int[] childrenOf(int parent, Stage above) {
            int[] children = childrenByParent.get(parent);
            if (children == null) {
                children = new int[rule.factors().cells()];
                meter.hold(80.0 + Integer.BYTES * children.length);
                int[] child = new int[shape.cells()];
                for (int phase = 0; phase < children.length; phase++) {
                    step.child(above.blocks.get(parent), phase, child);
                    children[phase] = intern(child);
                }
                childrenByParent.put(parent, children);
            }
            return children;
        }

        private int intern(int[] block) {
            meter.spend(step.cost());
            return meter.intern(blocks, block);
        }
    }
}
