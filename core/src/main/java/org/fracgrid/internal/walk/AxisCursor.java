package org.fracgrid.internal.walk;

import java.math.BigInteger;
import java.util.Arrays;
import org.fracgrid.internal.work.Meter;

/** Steps, in rising order, through the coordinates on one axis that some path has. It needs no counts, only reachability. */
final class AxisCursor {
    private static final int STEPS_PER_EDGE = 4;

    private final Walk walk;
    private final int axis;
    // By layer and node: whether a path leads on to the end, and whether the digits so far lead here.
    private final boolean[][] alive;
    private final boolean[][] reached;
    private final int[] digits;

    AxisCursor(Walk walk, int axis, Meter meter) {
        this.walk = walk;
        this.axis = axis;
        int layers = walk.layers();
        meter.hold(2.0 * layers * walk.mostNodes());
        meter.expect(walk.additionCost(0) / 2);
        digits = new int[layers];
        alive = new boolean[layers + 1][];
        reached = new boolean[layers + 1][];
        for (int layer = 0; layer <= layers; layer++) {
            alive[layer] = new boolean[walk.nodes(layer)];
            reached[layer] = new boolean[walk.nodes(layer)];
        }
        Arrays.fill(alive[layers], true);
        reached[0][0] = true;
        for (int layer = layers - 1; layer >= 0; layer--) {
            boolean[] above = alive[layer];
            boolean[] below = alive[layer + 1];
            meter.spend(
                    STEPS_PER_EDGE * walk.visit(layer, Walk.NO_AXIS, 0, (from, to, times) -> above[from] |= below[to]));
        }
    }

    boolean isEmpty() {
        return !alive[0][0];
    }

    /** Moves to the first coordinate whose digits are no smaller, one by one, than those given. */
    void start(int[] least, Meter meter) {
        for (int layer = 0; layer < digits.length; layer++) {
            chooseFrom(layer, least[layer], meter);
        }
    }

    /** Moves to the next coordinate, and says whether there is one. */
    boolean advance(Meter meter) {
        int layer = digits.length - 1;
        while (layer >= 0 && !chooseFrom(layer, digits[layer] + 1, meter)) {
            layer--;
        }
        for (int below = layer + 1; layer >= 0 && below < digits.length; below++) {
            chooseFrom(below, 0, meter);
        }
        return layer >= 0;
    }

    private boolean chooseFrom(int layer, int least, Meter meter) {
        boolean[] above = reached[layer];
        boolean[] below = reached[layer + 1];
        for (int digit = least; digit < walk.base(layer, axis); digit++) {
            Arrays.fill(below, false);
            meter.spend(below.length
                    + STEPS_PER_EDGE * walk.visit(layer, axis, digit, (from, to, times) -> below[to] |= above[from]));
            for (int node = 0; node < below.length; node++) {
                if (below[node] && alive[layer + 1][node]) {
                    digits[layer] = digit;
                    return true;
                }
            }
        }
        return false;
    }

    /** Returns the paths that have the present coordinate. */
    Walk pinned() {
        return walk.pinned(axis, digits);
    }

    BigInteger coordinate() {
        return walk.graph().coordinateOf(axis, digits);
    }
}
