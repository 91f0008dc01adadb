package org.fracgrid.query.page;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fracgrid.Block;
import org.fracgrid.Catalogue;
import org.fracgrid.Fractal;
import org.fracgrid.Quantity;
import org.fracgrid.internal.grid.rule.Chance;
import org.fracgrid.internal.grid.rule.RuleAccess;
import org.fracgrid.model.Limit;
import org.fracgrid.model.Numbers;
import org.fracgrid.query.call.Call;
import org.fracgrid.query.call.Host;
import org.fracgrid.query.call.InputFile;
import org.fracgrid.query.form.FieldException;
import org.fracgrid.query.result.Result;

/** The routes that read and describe input. */
final class RuleRoutes {
    private static final int MAX_NUMBERS = 3;
    private static final int MOST_EARLY_DEPTHS = 64;
    private static final BigInteger LARGEST_SCREEN = BigInteger.valueOf(1 << 14);

    private RuleRoutes() {}

    static List<Route> all(String startingRule) {
        return List.of(
                Route.of("catalogue", call -> catalogue(startingRule)),
                Route.of("numbers", RuleRoutes::numbers, "text"),
                Route.of("text", call -> new Result().put("text", file(call).text()), "name"),
                Route.of("open", call -> new Result().put("rule", file(call).ruleText(call)), "name", "pixels", "ink"),
                Route.onRule("rule", RuleRoutes::rule),
                Route.onRule("grid", RuleRoutes::grid, "depth"));
    }

    private static InputFile file(Call call) {
        return InputFile.read(call, call.text("name", Host.STANDARD_STREAM));
    }

    private static Result catalogue(String startingRule) {
        return new Result()
                .put("start", startingRule)
                .put(
                        "rules",
                        Catalogue.entries().stream()
                                .map(entry -> new Result()
                                        .put("name", entry.name())
                                        .put("example", entry.example())
                                        .put("description", entry.description()))
                                .toList());
    }

    private static Result rule(Call call) {
        Fractal fractal = call.fractal();
        Map<String, Block> coding = fractal.codingBlocks();
        // Nobody paints a choice of blocks, or thousands of them.
        boolean paintable = !hasChoices(fractal) && coding.size() <= Limit.SYMBOLS.max();
        List<Map<String, Block>> steps = paintable ? fractal.steps() : List.of();
        List<String> codes = fractal.symbols();
        Block seed = fractal.seed();
        List<Integer> seedSize = List.of(seed.layers(), seed.rows(), seed.columns());
        long maxDepth = Math.min(PageLimits.MAX_DEPTH, fractal.lastDepth().orElse(Long.MAX_VALUE));
        return new Result()
                .put("factors", fractal.isUniform() ? fractal.factors() : null)
                .put("symbols", coding.keySet())
                .put(
                        "blocks",
                        paintable
                                ? coding.keySet().stream()
                                        .map(steps.get(0)::get)
                                        .toList()
                                : List.of())
                .put(
                        "steps",
                        steps.stream()
                                .map(step -> new Result()
                                        .put("symbols", step.keySet())
                                        .put("blocks", step.values()))
                                .toList())
                .put("order", unusualOrder(fractal).orElse(null))
                .put("seed", seed)
                .put("seedSize", seedSize.subList(seedSize.size() - fractal.axes(), seedSize.size()))
                .put("sizes", earlySizes(fractal, maxDepth))
                .put("codes", codes)
                .put(
                        "coding",
                        coding.values().stream()
                                .map(block -> codes.indexOf(block.cells().get(0)))
                                .toList())
                .put("codingBlocks", coding.values())
                .put("background", fractal.background().orElse(null))
                .put("quantities", Quantity.all(fractal.axes()))
                .put("maxDepth", maxDepth)
                .put(
                        "kind",
                        fractal.isRandom() ? "random" : fractal.kronEntries().isPresent() ? "kron" : "plain")
                .put("values", fractal.values())
                .put("lines", keptLines(fractal))
                .put("valuesStated", fractal.hasStatedValues())
                .put("sample", fractal.sample().isPresent() ? fractal.sample().getAsLong() : null);
    }

    /** Returns the lines of the rule file that painting its blocks must keep. */
    private static List<String> keptLines(Fractal fractal) {
        return fractal.toString()
                .lines()
                .filter(line -> Stream.of("values:", "correlate:", "solid:").anyMatch(line::startsWith))
                .toList();
    }

    private static boolean hasChoices(Fractal fractal) {
        Chance chance = RuleAccess.layoutOf(fractal).definition().chance();
        return chance != null && chance.hasChoices();
    }

    /** Returns the order of the steps, unless they simply take turns. */
    static Optional<String> unusualOrder(Fractal fractal) {
        String inTurn = IntStream.rangeClosed(
                        1, RuleAccess.layoutOf(fractal).definition().steps().size())
                .mapToObj(String::valueOf)
                .collect(Collectors.joining(",", "(", ")"));
        return Optional.of(fractal.order()).filter(order -> !order.equals(inTurn));
    }

    /** Lists the sizes from depth 0, until no screen has a pixel for each cell. */
    private static List<List<BigInteger>> earlySizes(Fractal fractal, long maxDepth) {
        List<List<BigInteger>> sizes = new ArrayList<>();
        for (int depth = 0; depth <= Math.min(maxDepth, MOST_EARLY_DEPTHS); depth++) {
            List<BigInteger> size = sizeAt(fractal, depth);
            sizes.add(size);
            List<BigInteger> slice = size.subList(Math.max(0, size.size() - 2), size.size());
            if (depth > 0 && Collections.max(slice).compareTo(LARGEST_SCREEN) > 0) {
                break;
            }
        }
        return sizes;
    }

    private static List<BigInteger> sizeAt(Fractal fractal, long depth) {
        return fractal.atDepth(depth).bounds().size().lengths();
    }

    private static Result grid(Call call) {
        return new Result().put("size", sizeAt(call.fractal(), call.depth()));
    }

    private static Result numbers(Call call) {
        List<BigInteger> numbers = call.blaming("text", () -> Numbers.parseList(call.text("text")));
        if (numbers.size() > MAX_NUMBERS) {
            throw new FieldException("text", "expected at most three numbers, not " + numbers.size());
        }
        return new Result().put("numbers", numbers);
    }
}
