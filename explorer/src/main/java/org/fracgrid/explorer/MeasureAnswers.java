package org.fracgrid.explorer;

import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.fracgrid.Boxes;
import org.fracgrid.Fractal;
import org.fracgrid.Quantity;
import org.fracgrid.model.BoxCount;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.Numbers;
import org.fracgrid.model.Touch;
import org.fracgrid.model.UserText;

/** The routes about the solid cells. */
final class MeasureAnswers {
    static final int MAX_BOX_SIZES = 64;

    private static final String DIMENSION = "dimension";
    private static final int USUAL_POWERS = 12;
    private static final List<BigInteger> SIZES_FOR_UNEQUAL_FACTORS =
            LongStream.of(1, 2, 4, 8, 16, 32).mapToObj(BigInteger::valueOf).toList();

    private MeasureAnswers() {}

    static Answer measure(Request request) {
        if (request.text("quantity").equals(DIMENSION)) {
            return dimension(request.without("depth"));
        }
        Quantity quantity = request.read("quantity", Quantity::named);
        Touch touch = request.has("touch") ? request.read("touch", MeasureAnswers::touch) : Touch.FACE;
        Quantity touching = quantity.withTouch(touch);
        ShellCommand command = new ShellCommand("measure", request).argument(quantity);
        return new Answer()
                .put("value", request.grid().measure(touching))
                .put("command", touching.equals(quantity) ? command : command.option("--touch", "corner"));
    }

    private static Touch touch(String name) {
        return switch (name) {
            case "face" -> Touch.FACE;
            case "corner" -> Touch.CORNER;
            default -> throw new InvalidInputException("expected face or corner, not " + UserText.quote(name));
        };
    }

    private static Answer dimension(Request request) {
        return new Answer()
                .put("value", request.fractal().dimension().box())
                .put("command", new ShellCommand("measure", request).argument(DIMENSION));
    }

    static Answer boxes(Request request) {
        Boxes boxes = request.grid().boxes();
        List<BigInteger> sizes = request.has("sizes")
                ? request.read("sizes", MeasureAnswers::sizes)
                : usualSizes(request.fractal(), request.depth());
        List<BoxCount> counts = boxes.count(sizes);
        OptionalDouble slope = BoxCount.slope(counts);
        return new Answer()
                .put(
                        "boxes",
                        counts.stream()
                                .map(row -> new Answer()
                                        .put("size", row.size())
                                        .put("occupied", row.occupied())
                                        .put("full", row.full())
                                        .put("mixed", row.mixed()))
                                .toList())
                .put("slope", slope.isPresent() ? String.format(Locale.ROOT, "%.6f", slope.getAsDouble()) : null)
                .put(
                        "command",
                        new ShellCommand("boxes", request)
                                .option(
                                        "--sizes",
                                        sizes.stream().map(BigInteger::toString).collect(Collectors.joining(","))));
    }

    private static List<BigInteger> sizes(String text) {
        List<BigInteger> sizes = Numbers.parseList(text);
        if (sizes.size() > MAX_BOX_SIZES) {
            throw new LimitException("the list is past the explorer's limit of " + MAX_BOX_SIZES + " box sizes");
        }
        return sizes;
    }

    private static List<BigInteger> usualSizes(Fractal fractal, long depth) {
        boolean equalFactors = fractal.factors().stream()
                        .filter(factor -> factor > 1)
                        .distinct()
                        .count()
                == 1;
        return equalFactors
                ? fractal.atDepth(Math.min(depth, USUAL_POWERS)).boxes().naturalSizes()
                : SIZES_FOR_UNEQUAL_FACTORS;
    }
}
