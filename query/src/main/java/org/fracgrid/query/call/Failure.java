package org.fracgrid.query.call;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Locale;
import org.fracgrid.model.BudgetException;
import org.fracgrid.model.CancelledException;
import org.fracgrid.model.FracgridException;
import org.fracgrid.model.LimitException;
import org.fracgrid.query.form.FieldException;
import org.fracgrid.query.result.Result;
import org.jspecify.annotations.Nullable;

/**
 * Why a question has no answer.
 *
 * @param field the field at fault, if it is known
 */
public record Failure(Cause kind, String message, @Nullable String field) {
    /** Who can mend a failure. Its text is the JSON key {@code kind}. */
    public enum Cause {
        INPUT,
        LIMIT,
        BUDGET,
        CANCELLED,
        INTERNAL;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Explains anything that was thrown, and names fields as the host does. */
    public static Failure of(Throwable thrown, Host host) {
        if (thrown instanceof FieldException inField) {
            Failure failure = of(inField.failure, host);
            return new Failure(failure.kind, inField.getMessage() + failure.message, inField.field);
        }
        if (thrown instanceof UncheckedIOException unchecked) {
            return of(requireNonNull(unchecked.getCause()), host);
        }
        if (thrown instanceof FracgridException known) {
            return new Failure(kindOf(known), known.getMessage() + Advice.after(known, host), null);
        }
        if (thrown instanceof IOException) {
            return new Failure(Cause.INPUT, "cannot write the output: " + thrown.getMessage(), null);
        }
        if (thrown instanceof OutOfMemoryError) {
            return new Failure(
                    Cause.LIMIT,
                    "this is past the limit that Java's heap of "
                            + (Runtime.getRuntime().maxMemory() >> 20)
                            + " MiB sets; give Java more, as in JAVA_OPTS=-Xmx8g",
                    null);
        }
        return new Failure(Cause.INTERNAL, "internal error, please report it with what you asked: " + thrown, null);
    }

    private static Cause kindOf(FracgridException failure) {
        if (failure instanceof LimitException) {
            return failure instanceof BudgetException ? Cause.BUDGET : Cause.LIMIT;
        }
        return failure instanceof CancelledException ? Cause.CANCELLED : Cause.INPUT;
    }

    /** Returns the keys {@code error} and {@code kind}. */
    public Result toResult() {
        return new Result().put("error", message).put("kind", kind);
    }
}
