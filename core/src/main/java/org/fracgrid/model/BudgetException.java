package org.fracgrid.model;

/** The work is past its {@link Budget}. A larger budget may get the answer. */
public final class BudgetException extends LimitException {
    private static final long serialVersionUID = 1;

    /** The least multiple of the standard budget that could do. */
    private final long neededMultiple;

    /** Whether that multiple will do. */
    private final boolean needKnown;

    /**
     * Creates the exception.
     *
     * @param message which budget ran out, and its value
     * @param neededMultiple see {@link #neededMultiple()}
     * @param needKnown see {@link #isNeedKnown()}
     */
    public BudgetException(String message, long neededMultiple, boolean needKnown) {
        super(message);
        this.neededMultiple = neededMultiple;
        this.needKnown = needKnown;
    }

    /** {@return whether the work was sized beforehand, so that {@link #neededMultiple()} will do for it and is no mere lower bound} */
    public boolean isNeedKnown() {
        return needKnown;
    }

    /** {@return the least multiple of the standard budget that could do; later stages of the work may need more} */
    public long neededMultiple() {
        return neededMultiple;
    }
}
