package org.fracgrid.model;

/** The question is sound but out of reach: it is past a {@link Limit} or a {@link Budget}, or no method covers it. */
public sealed class LimitException extends FracgridException permits BudgetException {
    private static final long serialVersionUID = 1;

    /**
     * Creates the exception.
     *
     * @param message what is out of reach, and why
     */
    public LimitException(String message) {
        super(message);
    }
}
