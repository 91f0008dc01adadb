package org.fracgrid.model;

/** The work is past its {@link Budget}. A larger budget may get the answer. */
public final class BudgetException extends LimitException {
    private static final long serialVersionUID = 1;

    /** The least multiple of the standard budget that could do. */
    private final long neededMultiple;

    /**
     * Creates the exception.
     *
     * @param message which budget ran out, and its value
     * @param neededMultiple see {@link #neededMultiple()}
     */
    public BudgetException(String message, long neededMultiple) {
        super(message);
        this.neededMultiple = neededMultiple;
    }

    /** {@return the least multiple of the standard budget that could do; later stages of the work may need more} */
    public long neededMultiple() {
        return neededMultiple;
    }
}
