package org.fracgrid.internal.question.patch;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fracgrid.internal.exact.base.IntList;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.geometry.Ruler;
import org.fracgrid.internal.grid.rule.Rule;
import org.jspecify.annotations.Nullable;

/** How often a context occurs, and the first cell of its first occurrence. */
record ContextCount(BigInteger count, BigInteger[] first) {
    private static final int ADDITIONS_PER_CHILD = 2;
    private static final int BYTES_EACH = 400;
    private static final int BYTES_PER_CHILD = 12;

    /** Returns that of a whole grid. */
    static ContextCount once() {
        return new ContextCount(ONE, Vectors.zeros(Shape.AXES));
    }

    /** Returns the tally of each context in a grid, where contexts are made of tiles of some level. */
    static Map<Integer, ContextCount> ofAll(Rule rule, Contexts contexts, int tileLevel, Ruler[] rulers, Meter meter) {
        int levels = rulers[0].levels();
        double bits = rule.countBits(levels);
        Generation generation = new Generation();
        generation.add(
                once(), Brood.of(contexts.inSeed(levels - tileLevel)), offsets(rule, rule.seed(), levels, rulers));
        List<@Nullable Brood> broods = new ArrayList<>();
        for (int level = levels; level > tileLevel; level--) {
            int above = level - tileLevel;
            if (above <= contexts.top()) {
                // Down here each level numbers its contexts anew.
                broods.clear();
            }
            Generation next = new Generation();
            BigInteger[] @Nullable [][] offsetsBySymbol = new BigInteger[rule.isUniform() ? 1 : rule.blockCount()][][];
            meter.expectBytes(2.0 * generation.ids.size() * (BYTES_EACH + 2 * bits / Byte.SIZE));
            for (int index = 0; index < generation.ids.size(); index++) {
                int id = generation.ids.get(index);
                while (broods.size() <= id) {
                    broods.add(null);
                }
                Brood brood = broods.get(id);
                if (brood == null) {
                    brood = Brood.of(contexts.childrenOf(above, id));
                    meter.hold((double) BYTES_PER_CHILD * brood.ids.length);
                    broods.set(id, brood);
                }
                // The blocks of a uniform rule are all laid out alike.
                int symbol = rule.isUniform() ? 0 : contexts.block(above, id)[0];
                BigInteger[][] offsets = offsetsBySymbol[symbol];
                if (offsets == null) {
                    offsets = offsets(rule, rule.block(symbol), level - 1, rulers);
                    offsetsBySymbol[symbol] = offsets;
                }
                next.add(generation.tally(id), brood, offsets);
                meter.spend((ADDITIONS_PER_CHILD * (long) brood.ids.length + Shape.AXES) * Meter.addition(bits / 2));
            }
            generation = next;
        }
        Map<Integer, ContextCount> tallies = new HashMap<>();
        for (int id : generation.ids.toArray()) {
            tallies.put(id, generation.tally(id));
        }
        return tallies;
    }

    /** Returns, by axis and place, where each tile of a level starts in a block of them. */
    private static BigInteger[][] offsets(Rule rule, Cells block, int level, Ruler[] rulers) {
        BigInteger[][] offsets = new BigInteger[Shape.AXES][];
        for (int axis = 0; axis < Shape.AXES; axis++) {
            int[] types = rule.geometry().axis(axis).slices(block);
            offsets[axis] = Vectors.zeros(types.length);
            BigInteger length = ZERO;
            for (int place = 1; place < types.length; place++) {
                if (place == 1 || types[place - 1] != types[place - 2]) {
                    length = rulers[axis].tileLength(level, types[place - 1]);
                }
                offsets[axis][place] = offsets[axis][place - 1].add(length);
            }
        }
        return offsets;
    }

    /** A context's distinct children, each with how often it is one, and the first phase at which it is. */
    private record Brood(int[] ids, int[] times, int[] phases) {
        static Brood of(int[] children) {
            Map<Integer, int[]> byId = new LinkedHashMap<>();
            for (int phase = 0; phase < children.length; phase++) {
                byId.putIfAbsent(children[phase], new int[] {0, phase});
                requireNonNull(byId.get(children[phase]))[0]++;
            }
            return new Brood(
                    byId.keySet().stream().mapToInt(id -> id).toArray(),
                    byId.values().stream().mapToInt(child -> child[0]).toArray(),
                    byId.values().stream().mapToInt(child -> child[1]).toArray());
        }
    }

    /** The contexts of one level. A first cell stays a parent's and a phase until it is asked for, so losers cost no addition. */
    private static final class Generation {
        private final IntList ids = new IntList();
        private @Nullable Child[] children = new Child[16];

        private static final class Child {
            private BigInteger count = ZERO;
            private final BigInteger[] parent = new BigInteger[Shape.AXES];
            private final BigInteger[] offset = new BigInteger[Shape.AXES];
        }

        void add(ContextCount parent, Brood brood, BigInteger[][] offsets) {
            Shape phases = new Shape(offsets[0].length, offsets[1].length, offsets[2].length);
            for (int index = 0; index < brood.ids.length; index++) {
                Child child = child(brood.ids[index]);
                // Tiles of one level start in the same slice or a whole tile apart, so parents decide unless they tie.
                int order = child.count.signum() == 0 ? -1 : 0;
                for (int axis = 0; axis < Shape.AXES && order == 0; axis++) {
                    order = parent.first[axis].compareTo(child.parent[axis]);
                    order = order != 0
                            ? order
                            : offsets[axis][phases.coordinate(brood.phases[index], axis)].compareTo(child.offset[axis]);
                }
                for (int axis = 0; axis < Shape.AXES && order < 0; axis++) {
                    child.parent[axis] = parent.first[axis];
                    child.offset[axis] = offsets[axis][phases.coordinate(brood.phases[index], axis)];
                }
                int times = brood.times[index];
                child.count =
                        child.count.add(times == 1 ? parent.count : parent.count.multiply(BigInteger.valueOf(times)));
            }
        }

        private Child child(int id) {
            if (id >= children.length) {
                children = Arrays.copyOf(children, 2 * id);
            }
            Child child = children[id];
            if (child == null) {
                child = new Child();
                children[id] = child;
                ids.add(id);
            }
            return child;
        }

        ContextCount tally(int id) {
            Child child = requireNonNull(children[id]);
            return new ContextCount(child.count, Vectors.sum(child.parent, child.offset));
        }
    }
}
