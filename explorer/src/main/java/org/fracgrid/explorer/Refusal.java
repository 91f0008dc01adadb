package org.fracgrid.explorer;

import org.fracgrid.query.call.Failure;
import org.fracgrid.query.page.Routes;
import org.jspecify.annotations.Nullable;

/** Why the server turns a request away, before or instead of asking its question. */
final class Refusal extends RuntimeException {
    static final int OUT_OF_REACH = 422;

    private static final long serialVersionUID = 1;

    private final int status;
    private final byte[] json;

    /** The command is one that can go further than the explorer. */
    Refusal(int status, Failure.Cause kind, String message, @Nullable String command) {
        super(message);
        this.status = status;
        json = Routes.Reply.refusal(new Failure(kind, message, null), command).json();
    }

    Refusal(int status, Failure.Cause kind, String message) {
        this(status, kind, message, null);
    }

    /** For a request that is at fault as a whole. */
    Refusal(int status, String message) {
        this(status, Failure.Cause.INPUT, message);
    }

    int status() {
        return status;
    }

    byte[] json() {
        return json;
    }
}
