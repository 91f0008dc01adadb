package org.fracgrid.internal.question.count;

import java.math.BigInteger;
import java.util.List;
import org.fracgrid.internal.grid.geometry.Ruler;

/**
 * A graph in stages with exactly one path, from its single root to its last stage, for each occurrence of a pattern. The
 * phases along a path are the digits of the occurrence's position, the most significant first.
 *
 * @param stages the seed's stage, one for each level, and perhaps the link
 * @param link the index of the one stage that has no digit, or the number of stages if there is none
 * @param bits a bound on the bits of any count
 */
public record DigitGraph(List<Stage> stages, int link, Ruler[] rulers, double bits) {
    /** Returns a coordinate's digit for each stage. */
    public int[] digitsOf(int axis, BigInteger coordinate) {
        int[] rising = rulers[axis].digits(coordinate);
        int[] digits = new int[stages.size()];
        for (int stage = 0, next = rising.length - 1; stage < digits.length; stage++) {
            if (stage != link) {
                digits[stage] = rising[next--];
            }
        }
        return digits;
    }

    /** Undoes {@link #digitsOf}. */
    public BigInteger coordinateOf(int axis, int[] digits) {
        int[] rising = new int[rulers[axis].levels() + 1];
        for (int stage = 0, next = rising.length - 1; stage < digits.length; stage++) {
            if (stage != link) {
                rising[next--] = digits[stage];
            }
        }
        return rulers[axis].position(rising);
    }
}
