package org.fracgrid.query.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fracgrid.internal.grid.rule.RuleAccess;
import org.fracgrid.model.Numbers;
import org.fracgrid.model.Touch;
import org.fracgrid.query.Questions;
import org.fracgrid.query.call.Call;
import org.fracgrid.query.call.Host;
import org.fracgrid.query.call.Question;
import org.fracgrid.query.form.FieldException;
import org.fracgrid.query.form.Fields;
import org.fracgrid.query.form.Form;
import org.fracgrid.query.result.Result;
import org.jspecify.annotations.Nullable;

/**
 * A command as a route: its own fields go in, and its own keys come out with its command line. A few routes have shorter
 * fields or further keys, for the page's sake.
 *
 * @param before turns the request's fields into the command's
 * @param after adds keys to the answer
 */
record Relay(Question question, Form form, Function<Request, Fields> before, BiConsumer<Fields, Result> after)
        implements Route {
    private static final int MAX_PATCH_SIZE = 100;
    private static final int MAX_REACH = 100;
    private static final int USUAL_POWERS = 12;
    private static final int POWERS_OF_TWO = 5;

    Relay(Question question, Form form, Function<Request, Fields> before) {
        this(question, form, before, (fields, result) -> {});
    }

    static Relay of(String route) {
        Question question = Questions.named(route.equals("law") ? "formula" : route);
        Form form = question.form();
        return switch (route) {
            case "show" -> new Relay(question, form, Relay::show, Relay::addBlock);
            case "find" -> new Relay(question, form, Relay::find, Relay::addPosition);
            case "formula", "info" -> new Relay(question, form, Request::fields, Relay::addText);
            case "law" ->
                new Relay(
                        question,
                        new Form(route, "").rule(),
                        request -> request.fields().with("of", "patches"),
                        Relay::addText);
            case "measure" -> new Relay(question, form, Relay::measure, Relay::addValue);
            case "boxes" -> new Relay(question, form, Relay::boxes);
            case "patches" -> new Relay(question, Route.with(form, "largest"), Relay::patches);
            case "correlate" -> new Relay(question, Route.with(form, "reach"), Relay::correlate);
            case "infer" -> new Relay(question, Route.with(form, "name"), Relay::infer);
            case "export" -> new Relay(question, form, Relay::export, Relay::addData);
            default -> new Relay(question, form, Request::fields);
        };
    }

    @Override
    public Result answer(Request request) {
        return answer(request, before.apply(request));
    }

    /** The page sends the rule's values with every question, and the command leaves them out where they play no part. */
    private Result answer(Request request, Fields fields) {
        try {
            if (fields.has("pattern")) {
                PatternRoutes.pattern(request.call(fields));
            }
            // The flag of infer only adds to the JSON.
            Result result = request.ask(question, fields, ShortRule.of(fields.without("cells"), request));
            after.accept(fields, result);
            return result;
        } catch (FieldException.Idle idle) {
            if (idle.field.equals("values") || (idle.field.equals("solid") && fields.has("values"))) {
                return answer(request, fields.without(idle.field));
            }
            throw idle;
        }
    }

    /** The page sends the rule's values with every question, so they are shown only with a separator. */
    private static Fields show(Request request) {
        Call call = request.call();
        if (!call.hasLine()) {
            PageLimits.atMost(PageLimits.MAX_CELLS, call.view().window());
        }
        return call.has("separator") ? request.fields() : request.fields().without("values");
    }

    private static void addBlock(Fields fields, Result result) {
        result.put("block", text(result).replace('\n', '/'));
    }

    private static Fields find(Request request) {
        Fields fields = request.fields();
        return fields.has("limit") ? fields : fields.with("limit", "1");
    }

    private static void addPosition(Fields fields, Result result) {
        List<?> found = (List<?>) requireNonNull(result.values().get("positions"));
        result.put("position", found.isEmpty() ? null : found.get(0));
    }

    private static void addText(Fields fields, Result result) {
        result.put("text", text(result));
    }

    /** Returns what the command line prints, without its last line end. */
    private static String text(Result result) {
        return new String(Request.bytesOf(result::writeText), UTF_8).replaceFirst("\n\\z", "");
    }

    /** The page sends its depth and touch with every quantity, and the command leaves out what goes without saying. */
    private static Fields measure(Request request) {
        Call call = request.call();
        Fields fields = request.fields();
        if (call.text("quantity", "").equalsIgnoreCase("dimension")) {
            return fields.without("depth").without("touch");
        }
        return call.choice("touch", Touch.FACE) == Touch.FACE ? fields.without("touch") : fields;
    }

    private static void addValue(Fields fields, Result result) {
        Map<String, @Nullable Object> values = result.lazyValues();
        if (fields.has("quantity") && !values.containsKey("results")) {
            result.put("value", values.values().iterator().next());
        }
        if (values.containsKey("dimension")) {
            values.putIfAbsent("hausdorff", null);
        }
    }

    /** The tiles of a deep grid have more sides than a table can show. */
    private static Fields boxes(Request request) {
        Call call = request.call();
        if (!call.has("depth") || call.has("sizes") || call.has("check") || call.has("gliding")) {
            return request.fields();
        }
        int factor = RuleAccess.layoutOf(call.fractal()).commonFactor();
        Stream<BigInteger> sizes = IntStream.rangeClosed(
                        0, factor == 0 ? POWERS_OF_TWO : (int) Math.min(call.depth(), USUAL_POWERS))
                .mapToObj(power -> BigInteger.valueOf(factor == 0 ? 2 : factor).pow(power));
        if (call.hasWindow()) {
            // Larger boxes all count 1, which would flatten the slope.
            BigInteger longest = Collections.max(call.view().window().size().lengths());
            sizes = sizes.filter(size -> size.compareTo(longest) <= 0);
        }
        return request.fields().with("sizes", sizes.map(BigInteger::toString).collect(Collectors.joining(",")));
    }

    private static Fields patches(Request request) {
        return replacing(request, "largest", MAX_PATCH_SIZE, "size", largest -> Math.min(1, largest) + ".." + largest);
    }

    /** A lag and its opposite have the same value, but both are asked for, so that the command prints the whole map. */
    private static Fields correlate(Request request) {
        return replacing(request, "reach", MAX_REACH, "lags", reach -> {
            String range = -reach + ".." + reach;
            return List.of(range, range + "," + range, "0," + range + "," + range)
                    .get(request.call().fractal().axes() - 1);
        });
    }

    private static Fields replacing(Request request, String brief, int most, String full, IntFunction<String> text) {
        Call call = request.call();
        if (!call.has(brief)) {
            return request.fields();
        }
        call.exclude(brief, full);
        int number = call.read(brief, typed -> PageLimits.within(Numbers.parse(typed), most, "numbers"));
        return request.fields().without(brief).with(full, text.apply(number));
    }

    private static Fields infer(Request request) {
        Call call = request.call();
        call.exclude("name", "file");
        String name = call.text("name", call.text("file", Host.STANDARD_STREAM));
        return request.fields().without("name").with("file", name).with("cells", "");
    }

    private static Fields export(Request request) {
        Fields fields = request.fields();
        return fields.has("output") ? fields : fields.with("output", Host.STANDARD_STREAM);
    }

    private static void addData(Fields fields, Result result) {
        result.lazyValues().remove("file");
        result.put("data", Request.bytesOf(result::writeText));
    }
}
