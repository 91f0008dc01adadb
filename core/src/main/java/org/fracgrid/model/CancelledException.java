package org.fracgrid.model;

/** The work was stopped by its {@link Budget}'s cancellation or by an interrupt. Every object stays usable. */
public final class CancelledException extends FracgridException {
    private static final long serialVersionUID = 1;

    /** Creates the exception. */
    public CancelledException() {
        super("the work was cancelled");
    }
}
