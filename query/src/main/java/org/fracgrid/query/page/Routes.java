package org.fracgrid.query.page;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.fracgrid.Fractal;
import org.fracgrid.query.Engine;
import org.fracgrid.query.Questions;
import org.fracgrid.query.call.Failure;
import org.fracgrid.query.result.Json;
import org.fracgrid.query.result.Result;
import org.jspecify.annotations.Nullable;

/** Answers the explorer's requests, from bytes to bytes. Threads may share one, and an interrupt cancels the work. */
public final class Routes {
    public static final int MAX_FIELD_LENGTH = 1 << 20;

    private static final String LARGER_BUDGET = "10";

    private final Engine engine = new Engine();
    private final Map<String, Route> routes = new TreeMap<>();

    /**
     * An answer or a refusal, as JSON.
     *
     * @param failure null for an answer
     */
    public record Reply(Failure.@Nullable Cause failure, byte[] json) {
        /** The command is one that can go further than the explorer. */
        public static Reply refusal(Failure failure, @Nullable String command) {
            Result result = failure.toResult().put("field", failure.field()).put("command", command);
            return new Reply(failure.kind(), Request.bytesOf(result::writeJson));
        }
    }

    /** The page starts with the rule given, which must be one that it can send back. */
    public Routes(String startingRule) {
        Request.requireShort("rule", startingRule.length());
        Fractal.parse(startingRule);
        Questions.NAMES.forEach(name -> routes.put(name, Relay.of(name)));
        routes.put("law", Relay.of("law"));
        Stream.of(RuleRoutes.all(startingRule), PatternRoutes.ALL, PictureRoutes.ALL)
                .flatMap(List::stream)
                .forEach(route -> routes.put(route.form().name(), route));
    }

    public Set<String> names() {
        return routes.keySet();
    }

    /**
     * Answers one request, and throws nothing.
     *
     * @param name one of {@link #names}
     * @param onCommand hears the command line, if there is one, before the work starts
     */
    public Reply answer(String name, byte[] body, Consumer<String> onCommand) {
        Route route = requireNonNull(routes.get(name));
        Request request = new Request(route.form(), engine, onCommand);
        try {
            request.read(body);
            Result result = route.answer(request);
            return new Reply(null, Request.bytesOf(out -> result.writeJson(out, Json.Numbers.STRINGS)));
        } catch (RuntimeException | OutOfMemoryError | StackOverflowError e) {
            Failure failure = request.explain(e);
            String command = request.command();
            if (command != null && failure.kind() == Failure.Cause.BUDGET) {
                return Reply.refusal(failure, request.commandWith("budget", LARGER_BUDGET));
            }
            // A message that names a flag, or a command, points to the command line.
            boolean points =
                    failure.message().contains(" --") || failure.message().contains("this command");
            return Reply.refusal(failure, points ? command : null);
        }
    }
}
