package org.fracgrid.internal.walk;

import org.fracgrid.internal.count.DigitGraph;

/**
 * Holds one coordinate between two bounds while its digits are read. A prefix is <em>tight</em> on a bound while it equals
 * the bound's prefix and the bound's remaining digits still exclude something. The ways of being tight that can occur
 * before a layer are numbered from 0; there are at most three.
 */
final class AxisBounds {
    private static final int LOW = 1;
    private static final int HIGH = 2;

    private final int[] low;
    private final int[] high;
    private final int[] bases;
    private final int lowEnd;
    private final int highEnd;
    // By layer: bit t is set if tightness t can occur before it.
    private final byte[] possible;

    AxisBounds(DigitGraph graph, int axis, int[] low, int[] high) {
        this.low = low;
        this.high = high;
        bases = new int[low.length];
        int lastLow = 0;
        int lastHigh = 0;
        for (int layer = 0; layer < bases.length; layer++) {
            bases[layer] = graph.layers().get(layer).digits().along(axis);
            lastLow = low[layer] > 0 ? layer + 1 : lastLow;
            lastHigh = high[layer] < bases[layer] - 1 ? layer + 1 : lastHigh;
        }
        lowEnd = lastLow;
        highEnd = lastHigh;
        possible = new byte[bases.length + 1];
        possible[0] = (byte) (1 << ((lowEnd > 0 ? LOW : 0) | (highEnd > 0 ? HIGH : 0)));
        for (int layer = 0; layer < bases.length; layer++) {
            int next = 0;
            for (int way = 0; way < ways(layer); way++) {
                int first = firstDigit(layer, way);
                int last = lastDigit(layer, way);
                next |= 1 << after(layer, way, first) | 1 << after(layer, way, last) | (last - first > 1 ? 1 : 0);
            }
            possible[layer + 1] = (byte) next;
        }
    }

    int ways(int layer) {
        return Integer.bitCount(possible[layer]);
    }

    private int tightness(int layer, int way) {
        int rest = possible[layer];
        for (int skipped = 0; skipped < way; skipped++) {
            rest &= rest - 1;
        }
        return Integer.numberOfTrailingZeros(rest);
    }

    boolean isFree(int layer, int way) {
        return way == 0 && (possible[layer] & 1) != 0;
    }

    int firstDigit(int layer, int way) {
        return (tightness(layer, way) & LOW) != 0 ? low[layer] : 0;
    }

    int lastDigit(int layer, int way) {
        return (tightness(layer, way) & HIGH) != 0 ? high[layer] : bases[layer] - 1;
    }

    private int after(int layer, int way, int digit) {
        return tightness(layer, way)
                & ((digit == low[layer] && layer + 1 < lowEnd ? LOW : 0)
                        | (digit == high[layer] && layer + 1 < highEnd ? HIGH : 0));
    }

    int next(int layer, int way, int digit) {
        return Integer.bitCount(possible[layer + 1] & ((1 << after(layer, way, digit)) - 1));
    }

    /** Returns the pairs of a way and a digit that a layer allows. */
    int choices(int layer) {
        int choices = 0;
        for (int way = 0; way < ways(layer); way++) {
            choices += lastDigit(layer, way) - firstDigit(layer, way) + 1;
        }
        return choices;
    }
}
