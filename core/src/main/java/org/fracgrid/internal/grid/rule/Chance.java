package org.fracgrid.internal.grid.rule;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.fracgrid.model.Fraction;
import org.jspecify.annotations.Nullable;

/**
 * What makes a {@link Definition} random, as it is written.
 *
 * @param choices for each step, the symbols that have several blocks there; the step itself holds the first of each
 * @param keep the chance that a solid cell of a new block stays, if one was given
 * @param sample the number of the one sample that is meant, if one was given
 */
public record Chance(
        List<Map<Integer, List<Choice>>> choices,
        @Nullable Fraction keep,
        @Nullable Long sample) {
    static Chance none(int steps) {
        return new Chance(Collections.nCopies(steps, Map.of()), null, null);
    }

    public boolean hasChoices() {
        for (Map<Integer, List<Choice>> step : choices) {
            if (!step.isEmpty()) {
                return true;
            }
        }
        return false;
    }
}
