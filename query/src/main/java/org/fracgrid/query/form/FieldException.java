package org.fracgrid.query.form;

import org.fracgrid.model.FracgridException;
import org.fracgrid.model.InvalidInputException;

/** A failure that one field caused. */
public class FieldException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public final String field;
    public final FracgridException failure;

    /** The field would not act, so the question can be asked again without it. */
    public static final class Idle extends FieldException {
        private static final long serialVersionUID = 1;

        public Idle(String field, String message) {
            super(field, message);
        }
    }

    /** The prefix goes before the failure's message. */
    public FieldException(String field, String prefix, FracgridException failure) {
        super(prefix, failure);
        this.field = field;
        this.failure = failure;
    }

    public FieldException(String field, String message) {
        this(field, "", new InvalidInputException(message));
    }
}
