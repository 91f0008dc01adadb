package org.fracgrid.model;

/** The input is malformed or ambiguous, or the question makes no sense for this grid. */
public final class InvalidInputException extends FracgridException {
    private static final long serialVersionUID = 1;

    /**
     * Creates the exception.
     *
     * @param message the cause and, where there is one, the place
     */
    public InvalidInputException(String message) {
        super(message);
    }
}
