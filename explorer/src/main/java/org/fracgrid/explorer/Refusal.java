package org.fracgrid.explorer;

import java.net.HttpURLConnection;
import org.fracgrid.model.BudgetException;
import org.fracgrid.model.FracgridException;
import org.fracgrid.model.InvalidInputException;
import org.jspecify.annotations.Nullable;

/** Why a request gets no answer. */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int OUT_OF_REACH = 422;

    private final int status;
    private final @Nullable String field;

    Refusal(int status, String message) {
        this(status, message, null);
    }

    private Refusal(int status, String message, @Nullable String field) {
        super(message);
        this.status = status;
        this.field = field;
    }

    static Refusal badRequest(String message) {
        return new Refusal(HttpURLConnection.HTTP_BAD_REQUEST, message);
    }

    static Refusal outOfReach(String message) {
        return new Refusal(OUT_OF_REACH, message);
    }

    static Refusal of(Throwable failure) {
        if (failure instanceof Refusal refusal) {
            return refusal;
        }
        if (failure instanceof BudgetException) {
            return outOfReach(failure.getMessage() + "; on the command line, --budget allows more");
        }
        if (failure instanceof FracgridException) {
            String message = String.valueOf(failure.getMessage());
            return failure instanceof InvalidInputException ? badRequest(message) : outOfReach(message);
        }
        if (failure instanceof OutOfMemoryError) {
            return outOfReach("this is past the limit that Java's heap sets; give Java more, as in JAVA_OPTS=-Xmx8g");
        }
        return new Refusal(
                HttpURLConnection.HTTP_INTERNAL_ERROR, "internal error, please report it with this link: " + failure);
    }

    Refusal inField(String name) {
        return new Refusal(status, String.valueOf(getMessage()), name);
    }

    int status() {
        return status;
    }

    Answer toAnswer() {
        return new Answer().put("error", getMessage()).put("field", field);
    }
}
