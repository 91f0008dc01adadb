package org.fracgrid.internal.question.walk;

import org.fracgrid.internal.grid.tile.AxisCut;
import org.fracgrid.internal.question.count.DigitGraph;

/**
 * Holds one coordinate between two bounds while its digits are read. The digits so far pick a tile, which the bounds cut in one
 * of the ways of an {@link AxisCut}. The ways that can occur before a stage are numbered from 0. There are at most three, since
 * a tile that holds both bounds is the only one; and the uncut way, if it occurs, is way 0.
 */
final class AxisBounds {
    private final AxisCut cut;
    private final int[] bases;
    // By stage: bit c is set if cut c can occur before it.
    private final byte[] possible;

    AxisBounds(DigitGraph graph, int axis, int[] low, int[] high) {
        bases = new int[low.length];
        for (int stage = 0; stage < bases.length; stage++) {
            bases[stage] = graph.stages().get(stage).digits().along(axis);
        }
        cut = new AxisCut(rising(low), rising(high), rising(bases));
        possible = new byte[bases.length + 1];
        possible[0] = (byte) (1 << cut.possible(bases.length));
        for (int stage = 0; stage < bases.length; stage++) {
            int next = 0;
            for (int way = 0; way < ways(stage); way++) {
                int first = firstDigit(stage, way);
                int last = lastDigit(stage, way);
                next |= 1 << after(stage, way, first) | 1 << after(stage, way, last) | (last - first > 1 ? 1 : 0);
            }
            possible[stage + 1] = (byte) next;
        }
    }

    private static int[] rising(int[] byStage) {
        int[] byLevel = new int[byStage.length];
        for (int stage = 0; stage < byStage.length; stage++) {
            byLevel[byStage.length - 1 - stage] = byStage[stage];
        }
        return byLevel;
    }

    int ways(int stage) {
        return Integer.bitCount(possible[stage]);
    }

    private int cutOf(int stage, int way) {
        int rest = possible[stage];
        for (int skipped = 0; skipped < way; skipped++) {
            rest &= rest - 1;
        }
        return Integer.numberOfTrailingZeros(rest);
    }

    boolean isFree(int stage, int way) {
        return way == 0 && (possible[stage] & 1) != 0;
    }

    int firstDigit(int stage, int way) {
        return cut.from(bases.length - stage, cutOf(stage, way));
    }

    int lastDigit(int stage, int way) {
        return cut.to(bases.length - stage, cutOf(stage, way), bases[stage]);
    }

    private int after(int stage, int way, int digit) {
        return cut.child(bases.length - stage, cutOf(stage, way), digit);
    }

    int next(int stage, int way, int digit) {
        return Integer.bitCount(possible[stage + 1] & ((1 << after(stage, way, digit)) - 1));
    }

    /** Returns the pairs of a way and a digit that a stage allows. */
    int choices(int stage) {
        int choices = 0;
        for (int way = 0; way < ways(stage); way++) {
            choices += lastDigit(stage, way) - firstDigit(stage, way) + 1;
        }
        return choices;
    }
}
