package org.fracgrid.explorer;

import java.net.HttpURLConnection;
import org.fracgrid.query.call.Failure;
import org.fracgrid.query.result.Result;
import org.jspecify.annotations.Nullable;

/** Why a request gets no answer. */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int OUT_OF_REACH = 422;
    private static final int LARGER_BUDGET = 10;

    private final int status;
    private final Failure.Cause kind;
    private @Nullable String field;
    private @Nullable String command;

    Refusal(int status, Failure.Cause kind, String message) {
        super(message);
        this.status = status;
        this.kind = kind;
    }

    /** For a request that is at fault as a whole. */
    Refusal(int status, String message) {
        this(status, Failure.Cause.INPUT, message);
    }

    static Refusal badRequest(String message) {
        return new Refusal(HttpURLConnection.HTTP_BAD_REQUEST, message);
    }

    static Refusal outOfReach(String message) {
        return new Refusal(OUT_OF_REACH, Failure.Cause.LIMIT, message);
    }

    static Refusal of(Throwable thrown, Request request) {
        if (thrown instanceof Refusal refusal) {
            return refusal;
        }
        Failure failure = Failure.of(thrown, request);
        int status = switch (failure.kind()) {
            case INPUT -> HttpURLConnection.HTTP_BAD_REQUEST;
            case LIMIT, BUDGET, CANCELLED -> OUT_OF_REACH;
            case INTERNAL -> HttpURLConnection.HTTP_INTERNAL_ERROR;
        };
        Refusal refusal = new Refusal(status, failure.kind(), failure.message()).inField(failure.field());
        Command asked = request.asked();
        if (asked != null && failure.kind() == Failure.Cause.BUDGET) {
            return refusal.offering(asked.option("budget", LARGER_BUDGET));
        }
        // A message that names a flag points to the command line.
        return failure.message().contains(" --") ? refusal.offering(asked) : refusal;
    }

    Refusal inField(@Nullable String name) {
        field = name;
        return this;
    }

    /** Adds a command line that can go further than the explorer. */
    Refusal offering(@Nullable Command further) {
        command = further == null ? null : further.toString();
        return this;
    }

    int status() {
        return status;
    }

    Result toResult() {
        return new Result()
                .put("error", getMessage())
                .put("kind", kind)
                .put("field", field)
                .put("command", command);
    }
}
