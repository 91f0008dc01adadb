package org.fracgrid.explorer;

import java.math.BigInteger;
import java.util.List;
import org.fracgrid.Catalogue;
import org.fracgrid.Fractal;
import org.fracgrid.Quantity;
import org.fracgrid.model.Numbers;

/** The routes that read and describe input. */
final class RuleAnswers {
    private static final int MAX_NUMBERS = 3;

    private RuleAnswers() {}

    static Answer catalogue(String startingRule) {
        return new Answer()
                .put("start", startingRule)
                .put(
                        "rules",
                        Catalogue.entries().stream()
                                .map(entry -> new Answer()
                                        .put("name", entry.name())
                                        .put("example", entry.example())
                                        .put("description", entry.description()))
                                .toList());
    }

    static Answer rule(Request request) {
        Fractal fractal = request.fractal();
        List<String> symbols = fractal.uncoded().symbols();
        return new Answer()
                .put("factors", fractal.factors())
                .put("symbols", symbols)
                .put("blocks", RuleText.blocks(fractal))
                .put("seed", RuleText.seed(fractal))
                .put("seedSize", fractal.atDepth(0).bounds().size().lengths())
                .put("codes", fractal.symbols())
                .put("coding", fractal.coding())
                .put("background", fractal.background().orElse(null))
                .put("quantities", Quantity.all(fractal.axes()))
                .put("maxDepth", Request.MAX_DEPTH);
    }

    static Answer numbers(Request request) {
        List<BigInteger> numbers = request.read("text", Numbers::parseList);
        if (numbers.size() > MAX_NUMBERS) {
            throw Refusal.badRequest("expected at most three numbers, not " + numbers.size())
                    .inField("text");
        }
        return new Answer().put("numbers", numbers);
    }
}
