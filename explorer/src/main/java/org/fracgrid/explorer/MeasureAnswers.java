package org.fracgrid.explorer;

import static java.math.BigInteger.ONE;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fracgrid.Fractal;
import org.fracgrid.Quantity;
import org.fracgrid.internal.grid.rule.RuleAccess;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.Numbers;
import org.fracgrid.query.call.Range;
import org.fracgrid.query.result.Result;
import org.jspecify.annotations.Nullable;

/** The routes about the solid cells. */
final class MeasureAnswers {
    static final int MAX_BOX_SIZES = 64;

    private static final String DIMENSION = "dimension";
    private static final int USUAL_POWERS = 12;
    private static final int SLOPE_DECIMALS = 6;
    private static final String SIZES_WITHOUT_ONE_FACTOR = "1,2,4,8,16,32";

    private MeasureAnswers() {}

    static Result measure(Request request) {
        if (request.text("quantity").equalsIgnoreCase(DIMENSION)) {
            Command command = Command.onRule("measure", request).argument("quantity", DIMENSION);
            Map<String, @Nullable Object> values = request.ask(command).values();
            return new Result()
                    .put("value", values.get(DIMENSION))
                    .put("hausdorff", values.get("hausdorff"))
                    .put("command", command);
        }
        Quantity quantity = request.read("quantity", Quantity::named);
        Command command = Command.onGrid("measure", request).argument("quantity", quantity);
        if (!quantity.withTouch(request.touch()).equals(quantity)) {
            command.option("touch", "corner");
        }
        return new Result()
                .put("value", request.ask(command).values().get(quantity.toString()))
                .put("command", command);
    }

    static Result boxes(Request request) {
        String sizes = request.has("sizes")
                ? request.read("sizes", MeasureAnswers::sizes)
                : usualSizes(request.fractal(), request.depth());
        Command command = Command.onGrid("boxes", request).option("sizes", sizes);
        Result boxes = request.ask(command).put("command", command);
        return boxes.values().get("slope") instanceof BigDecimal slope
                ? boxes.put("slope", slope.setScale(SLOPE_DECIMALS, RoundingMode.HALF_EVEN))
                : boxes;
    }

    private static String sizes(String text) {
        List<BigInteger> sizes = Range.isWrittenIn(text) ? firstOf(Range.parse(text)) : Numbers.parseList(text);
        if (sizes.size() > MAX_BOX_SIZES) {
            throw new LimitException("the list is past the explorer's limit of " + MAX_BOX_SIZES + " box sizes");
        }
        return joined(sizes);
    }

    private static List<BigInteger> firstOf(Range range) {
        return Stream.iterate(range.first(), size -> size.compareTo(range.last()) <= 0, ONE::add)
                .limit(MAX_BOX_SIZES + 1)
                .toList();
    }

    private static String usualSizes(Fractal fractal, long depth) {
        return RuleAccess.of(fractal).commonFactor() > 0
                ? joined(fractal.atDepth(Math.min(depth, USUAL_POWERS)).boxes().naturalSizes())
                : SIZES_WITHOUT_ONE_FACTOR;
    }

    private static String joined(List<BigInteger> sizes) {
        return sizes.stream().map(BigInteger::toString).collect(Collectors.joining(","));
    }
}
