package org.fracgrid.query.page;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.fracgrid.Block;
import org.fracgrid.Fractal;
import org.fracgrid.model.FracgridException;
import org.fracgrid.query.form.FieldException;
import org.fracgrid.query.form.Fields;

/** Puts a rule that spans lines, as a painted one does, on one line, so that its command is easy to read and paste. */
final class ShortRule {
    private static final int LONGEST_TEXT = 1 << 14;
    private static final List<String> WRITTEN = List.of("rule", "seed", "coding", "order", "space");

    private ShortRule() {}

    /** Returns the fields as they are, unless one line with its options reads back as the same rule. */
    static Fields of(Fields fields, Request request) {
        String typed = fields.has("rule") ? fields.all("rule").get(0) : "";
        if (!typed.contains("\n") || typed.length() > LONGEST_TEXT) {
            return fields;
        }
        Fields written = new Fields();
        Fields others = fields;
        for (String name : WRITTEN) {
            fields.all(name).forEach(text -> written.add(name, text));
            others = others.without(name);
        }
        try {
            Fractal meant = request.call(written).fractal();
            Fields line = onOneLine(meant);
            for (Fields candidate : List.of(line.without("seed"), line)) {
                if (readsAs(candidate, meant, request)) {
                    for (String name : candidate.names()) {
                        others = others.with(name, candidate.all(name).get(0));
                    }
                    return others;
                }
            }
        } catch (FracgridException | FieldException e) {
            // The question itself reports a bad rule, and a random one has no plain blocks.
        }
        return fields;
    }

    private static boolean readsAs(Fields candidate, Fractal meant, Request request) {
        try {
            return request.call(candidate).fractal().equals(meant);
        } catch (FieldException e) {
            return false;
        }
    }

    private static Fields onOneLine(Fractal fractal) {
        Fields line = new Fields()
                .add("rule", fractal.steps().stream().map(ShortRule::entries).collect(Collectors.joining(" then ")))
                .add("seed", fractal.seed().toString());
        RuleRoutes.unusualOrder(fractal).ifPresent(order -> line.add("order", order));
        Map<String, Block> coding = new LinkedHashMap<>(fractal.codingBlocks());
        coding.entrySet().removeIf(entry -> entry.getValue().toString().equals(entry.getKey()));
        return coding.isEmpty() ? line : line.add("coding", entries(coding));
    }

    private static String entries(Map<String, Block> blocks) {
        return blocks.entrySet().stream()
                .map(entry -> entry.getKey() + "->" + entry.getValue())
                .collect(Collectors.joining(","));
    }
}
