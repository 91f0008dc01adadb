package org.fracgrid.model;

/** Why a question got no answer. The message is written for the end user and names the cause. */
public abstract sealed class FracgridException extends RuntimeException
        permits InvalidInputException, LimitException, CancelledException {
    private static final long serialVersionUID = 1;

    FracgridException(String message) {
        super(message);
    }
}
