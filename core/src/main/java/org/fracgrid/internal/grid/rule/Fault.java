package org.fracgrid.internal.grid.rule;

import org.fracgrid.model.InvalidInputException;

/**
 * Why a {@link Definition} is no rule, and where.
 *
 * @param step the step from 0 whose entry is at fault, or {@link #SEED} or {@link #CODING}
 * @param symbol the written symbol of that entry, which may be missing; -1 for the whole part
 */
public record Fault(int step, int symbol, String cause) {
    public static final int SEED = -1;
    public static final int CODING = -2;

    /** Turns a fault into the error to throw. A reader of text puts the place first. */
    @FunctionalInterface
    public interface Reporter {
        InvalidInputException report(Fault fault);
    }
}
