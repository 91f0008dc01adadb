package org.fracgrid.internal.question.patch;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.geometry.Ruler;
import org.fracgrid.internal.grid.rule.Rule;

/** How often a context occurs, and the first cell of its first occurrence. */
record ContextCount(BigInteger count, BigInteger[] first) {
    private static final int ADDITIONS_PER_CHILD = 5;
    private static final int BYTES_EACH = 400;

    /** Returns that of a whole grid. */
    static ContextCount once() {
        return new ContextCount(ONE, Vectors.zeros(Shape.AXES));
    }

    /** Returns the tally of each context in a grid, where contexts are made of tiles of some level. */
    static Map<Integer, ContextCount> ofAll(Rule rule, Contexts contexts, int tileLevel, Ruler[] rulers, Meter meter) {
        int levels = rulers[0].levels();
        double bits = rule.countBits(levels);
        Map<Integer, ContextCount> tallies = new HashMap<>();
        once().pass(contexts.inSeed(levels - tileLevel), offsets(rule, rule.seed(), levels, rulers), tallies);
        for (int level = levels; level > tileLevel; level--) {
            meter.expectBytes(2.0 * tallies.size() * (BYTES_EACH + 2 * bits / Byte.SIZE));
            Map<Integer, ContextCount> next = new HashMap<>();
            Map<Integer, BigInteger[][]> offsetsBySymbol = new HashMap<>();
            int below = level - 1;
            for (Map.Entry<Integer, ContextCount> parent : tallies.entrySet()) {
                int[] children = contexts.childrenOf(level - tileLevel, parent.getKey());
                // The blocks of a uniform rule are all laid out alike.
                BigInteger[][] offsets = offsetsBySymbol.computeIfAbsent(
                        rule.isUniform() ? 0 : contexts.block(level - tileLevel, parent.getKey())[0],
                        symbol -> offsets(rule, rule.block(symbol), below, rulers));
                parent.getValue().pass(children, offsets, next);
                meter.spend((long) ADDITIONS_PER_CHILD * children.length * Meter.addition(bits / 2));
            }
            tallies = next;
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

    /** Adds this tally to those of its children, which are in reading order. */
    private void pass(int[] children, BigInteger[][] offsets, Map<Integer, ContextCount> tallies) {
        Shape phases = new Shape(offsets[0].length, offsets[1].length, offsets[2].length);
        for (int phase = 0; phase < children.length; phase++) {
            BigInteger[] position = new BigInteger[Shape.AXES];
            for (int axis = 0; axis < Shape.AXES; axis++) {
                position[axis] = first[axis].add(offsets[axis][phases.coordinate(phase, axis)]);
            }
            tallies.merge(children[phase], new ContextCount(count, position), ContextCount::plus);
        }
    }

    private ContextCount plus(ContextCount other) {
        return new ContextCount(count.add(other.count), Arrays.compare(first, other.first) <= 0 ? first : other.first);
    }
}
