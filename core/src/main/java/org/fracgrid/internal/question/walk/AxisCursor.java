package org.fracgrid.internal.question.walk;

import java.math.BigInteger;
import java.util.Arrays;
import org.fracgrid.internal.exact.work.Meter;

/** Steps, in rising order, through the coordinates on one axis that some path has. It needs no counts, only reachability. */
final class AxisCursor {
    private final Walk walk;
    private final int axis;
    // By stage and node: whether a path leads on to the end, and whether the digits so far lead here.
    private final boolean[][] alive;
    private final boolean[][] reached;
    private final int[] digits;

    AxisCursor(Walk walk, int axis, Meter meter) {
        this.walk = walk;
        this.axis = axis;
        int stages = walk.stages();
        meter.hold(2.0 * stages * walk.mostNodes());
        meter.expect(walk.additionCost(0) / 2);
        digits = new int[stages];
        alive = new boolean[stages + 1][];
        reached = new boolean[stages + 1][];
        for (int stage = 0; stage <= stages; stage++) {
            alive[stage] = new boolean[walk.nodes(stage)];
            reached[stage] = new boolean[walk.nodes(stage)];
        }
        Arrays.fill(alive[stages], true);
        reached[0][0] = true;
        for (int stage = stages - 1; stage >= 0; stage--) {
            boolean[] above = alive[stage];
            boolean[] below = alive[stage + 1];
            meter.spend(Walk.STEPS_PER_EDGE
                    * walk.visit(stage, Walk.NO_AXIS, 0, (from, to, times) -> above[from] |= below[to]));
        }
    }

    boolean isEmpty() {
        return !alive[0][0];
    }

    /** Moves to the first coordinate whose digits are no smaller, one by one, than those given. */
    void start(int[] least, Meter meter) {
        for (int stage = 0; stage < digits.length; stage++) {
            chooseFrom(stage, least[stage], meter);
        }
    }

    /** Moves to the next coordinate, and says whether there is one. */
    boolean advance(Meter meter) {
        int stage = digits.length - 1;
        while (stage >= 0 && !chooseFrom(stage, digits[stage] + 1, meter)) {
            stage--;
        }
        for (int below = stage + 1; stage >= 0 && below < digits.length; below++) {
            chooseFrom(below, 0, meter);
        }
        return stage >= 0;
    }

    private boolean chooseFrom(int stage, int least, Meter meter) {
        boolean[] above = reached[stage];
        boolean[] below = reached[stage + 1];
        for (int digit = least; digit < walk.base(stage, axis); digit++) {
            Arrays.fill(below, false);
            meter.spend(below.length
                    + Walk.STEPS_PER_EDGE
                            * walk.visit(stage, axis, digit, (from, to, times) -> below[to] |= above[from]));
            for (int node = 0; node < below.length; node++) {
                if (below[node] && alive[stage + 1][node]) {
                    digits[stage] = digit;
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
