package org.fracgrid.query.call;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fracgrid.Catalogue;
import org.fracgrid.Fractal;
import org.fracgrid.RuleParser;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.UserText;
import org.fracgrid.query.form.FieldException;
import org.jspecify.annotations.Nullable;

/** Finds what a RULE and its options mean, and keeps recent rules with their tables. */
public final class Rules {
    private static final int KEPT = 8;

    private final Map<List<?>, Fractal> recent = new LinkedHashMap<>(KEPT, 0.75f, true);

    public Fractal resolve(Call call) {
        String rule = call.text("rule");
        // Files are read each time, since a caller may rewrite one between two questions.
        RuleParser parser = call.blaming("rule", () -> parser(call, rule));
        String seed = call.has("seed") ? call.text("seed") : null;
        String coding = call.has("coding") ? coding(call) : null;
        List<?> key = Arrays.asList(rule, parser, seed, coding);
        synchronized (recent) {
            Fractal known = recent.get(key);
            if (known != null) {
                return known;
            }
        }
        Fractal seeded = seeded(call, parser, rule, seed);
        Fractal coded = coding == null ? seeded : coded(call, seeded, coding);
        synchronized (recent) {
            recent.put(key, coded);
            if (recent.size() > KEPT) {
                recent.remove(recent.keySet().iterator().next());
            }
        }
        return coded;
    }

    /** A name of the first release is never a file, and a later name must not hide one. */
    public static boolean isFile(Host host, String name) {
        return (!Catalogue.contains(name) || Catalogue.yieldsToFile(name)) && host.hasFile(name);
    }

    private static RuleParser parser(Call call, String rule) {
        RuleParser parser = RuleParser.STANDARD;
        for (String name : isFile(call.host(), rule) ? List.of(rule) : RuleParser.steps(rule)) {
            if (isFile(call.host(), name)) {
                parser = parser.withFile(name, InputFile.read(call.host(), name).ruleText(call));
            }
        }
        parser = call.has("space") ? parser.withSpace(call.text("space")) : parser;
        return call.has("order") ? parser.withOrder(call.text("order")) : parser;
    }

    private static String coding(Call call) {
        String coding = call.text("coding");
        if (coding.contains("->")) {
            return coding;
        }
        return call.host().hasFile(coding) || looksLikePath(coding)
                ? call.file("coding").text()
                : coding;
    }

    private static Fractal seeded(Call call, RuleParser parser, String rule, @Nullable String seed) {
        Fractal plain;
        try {
            plain = call.blaming("rule", () -> parse(call, parser, rule));
        } catch (FieldException fromOwnSeed) {
            if (seed == null) {
                throw fromOwnSeed;
            }
            // Steps may lack blocks that only the rule's own seed would need.
            return call.blaming("rule", () -> parse(call, parser.withSeed(seed), rule));
        }
        return seed == null ? plain : call.blaming("seed", () -> plain.withSeed(seed));
    }

    private static Fractal coded(Call call, Fractal fractal, String coding) {
        try {
            return fractal.withCoding(coding);
        } catch (InvalidInputException | LimitException e) {
            String given = call.text("coding");
            throw new FieldException("coding", given.equals(coding) ? "" : UserText.quote(given) + ": ", e);
        }
    }

    private static Fractal parse(Call call, RuleParser parser, String rule) {
        try {
            return parser.parse(rule);
        } catch (InvalidInputException e) {
            for (String step : call.host().hasFile(rule) ? List.<String>of() : RuleParser.steps(rule)) {
                if (looksLikePath(step) && !call.host().hasFile(step)) {
                    throw new InvalidInputException(
                            call.host().hasFolder(step)
                                    ? UserText.quote(step) + " is a folder, not a file"
                                    : "there is no file " + UserText.quote(step));
                }
            }
            throw e;
        }
    }

    private static boolean looksLikePath(String text) {
        return !text.contains("->") && text.matches("(?s).*\\w\\.[a-z]{3,4}|(\\.{1,2}|~)?/.*[a-z]{2}.*");
    }
}
