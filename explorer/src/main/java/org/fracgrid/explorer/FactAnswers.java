package org.fracgrid.explorer;

import java.util.List;
import org.fracgrid.model.Numbers;
import org.fracgrid.query.call.Host;
import org.fracgrid.query.result.Result;

/** The routes that pass on a command's own answer, with its keys. */
final class FactAnswers {
    static final int MAX_PATCH_SIZE = 100;
    static final int MAX_REACH = 100;

    private FactAnswers() {}

    static Result info(Request request) {
        return withText(request, Command.onRule("info", request));
    }

    static Result law(Request request) {
        return withText(request, Command.onRule("formula", request).option("of", "patches"));
    }

    static Result patches(Request request) {
        int largest = request.read("largest", text -> Request.within(Numbers.parse(text), MAX_PATCH_SIZE, "sizes"));
        return passOn(
                request, Command.onRule("patches", request).option("size", Math.min(1, largest) + ".." + largest));
    }

    /** A lag and its opposite have the same value, but both are asked for, so that the command prints the whole map. */
    static Result correlate(Request request) {
        int reach = request.read("reach", text -> Request.within(Numbers.parse(text), MAX_REACH, "lags"));
        String range = -reach + ".." + reach;
        String lags = List.of(range, range + "," + range, "0," + range + "," + range)
                .get(request.fractal().axes() - 1);
        Command command =
                request.has("depth") ? Command.onGrid("correlate", request) : Command.onRule("correlate", request);
        return passOn(request, command.option("lags", lags).options(request, "values"));
    }

    static Result infer(Request request) {
        String name = request.has("name") ? request.text("name") : Host.STANDARD_STREAM;
        return passOn(
                request,
                new Command("infer")
                        .argument("file", name)
                        .options(request, "factor", "crop")
                        .withJsonFlag("cells"));
    }

    private static Result passOn(Request request, Command command) {
        return request.ask(command).put("command", command);
    }

    private static Result withText(Request request, Command command) {
        Result result = passOn(request, command);
        return result.put("text", Results.text(result));
    }
}
