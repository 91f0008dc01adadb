package org.fracgrid.internal.grid.rule;

import java.util.Arrays;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * Which step each replacement uses, from the seed on.
 *
 * @param steps numbers from 0
 * @param repeatFrom the place that follows the last; the number of places if the order is finite
 */
public record Order(int[] steps, int repeatFrom) {
    /** Returns the order that uses the steps in turn, for ever. */
    public static Order inTurn(int count) {
        int[] steps = new int[count];
        for (int step = 0; step < count; step++) {
            steps[step] = step;
        }
        return new Order(steps, 0);
    }

    public boolean isFinite() {
        return repeatFrom == steps.length;
    }

    /** Returns the length of the repeating end, which is 0 if there is none. */
    public int period() {
        return steps.length - repeatFrom;
    }

    /** Returns the place of the replacement that follows a depth. A finite order stays just past its end. */
    public int placeAt(long depth) {
        return depth < repeatFrom
                ? (int) depth
                : repeatFrom + (isFinite() ? 0 : (int) ((depth - repeatFrom) % period()));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Order that && repeatFrom == that.repeatFrom && Arrays.equals(steps, that.steps);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(steps) + repeatFrom;
    }

    /** Returns the order as it is written, such as {@code 1,1,(2,3)}. */
    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(",", "", isFinite() ? "" : ")");
        for (int place = 0; place < steps.length; place++) {
            text.add((place == repeatFrom ? "(" : "") + (steps[place] + 1));
        }
        return text.toString();
    }
}
