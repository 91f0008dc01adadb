package org.fracgrid.query.call;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fracgrid.Catalogue;
import org.fracgrid.Fractal;
import org.fracgrid.RuleParser;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.Numbers;
import org.fracgrid.model.UserText;
import org.fracgrid.query.form.FieldException;
import org.jspecify.annotations.Nullable;

/** Finds what a RULE and its options mean, and keeps recent rules with their tables. */
public final class Rules {
    private static final int KEPT = 8;
    private static final String KRON = "kron:";
    private static final List<String> OPTIONS = List.of("keep", "sample", "values");

    private final Map<List<?>, Fractal> recent = new LinkedHashMap<>(KEPT, 0.75f, true);

    public Fractal resolve(Call call) {
        String rule = call.text("rule");
        // Files are read each time, since a caller may rewrite one between two questions.
        RuleParser parser = call.blaming("rule", () -> parser(call, rule));
        String seed = call.has("seed") ? call.text("seed") : null;
        String coding = call.has("coding") ? coding(call) : null;
        List<@Nullable Object> key = new ArrayList<>(Arrays.asList(rule, parser, seed, coding));
        for (String option : OPTIONS) {
            key.add(call.has(option) ? call.text(option) : null);
        }
        synchronized (recent) {
            Fractal known = recent.get(key);
            if (known != null) {
                return known;
            }
        }
        Fractal fractal = withOptions(call, coded(call, parser, rule, seed, coding));
        synchronized (recent) {
            recent.put(key, fractal);
            if (recent.size() > KEPT) {
                recent.remove(recent.keySet().iterator().next());
            }
        }
        return fractal;
    }

    /** A chance to keep cells may add the background, which can then be given a value. */
    private static Fractal withOptions(Call call, Fractal plain) {
        Fractal kept = call.has("keep") ? call.read("keep", text -> plain.withKeep(Fraction.parse(text))) : plain;
        Fractal sampled = call.has("sample") ? call.read("sample", text -> kept.withSample(sample(text))) : kept;
        return call.has("values") ? call.blaming("values", () -> sampled.withValues(call.text("values"))) : sampled;
    }

    private static long sample(String text) {
        BigInteger number = Numbers.parse(text);
        if (number.bitLength() >= Long.SIZE) {
            throw new InvalidInputException("a sample's number is from 0 to 2^63-1, not " + Numbers.abbreviate(number));
        }
        return number.longValue();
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
            } else if (!matrixName(name).isEmpty() && call.host().hasFile(matrixName(name))) {
                parser = parser.withFile(
                        matrixName(name),
                        InputFile.read(call.host(), matrixName(name)).text());
            }
        }
        parser = call.has("space") ? parser.withSpace(call.text("space")) : parser;
        return call.has("order") ? parser.withOrder(call.text("order")) : parser;
    }

    /** Returns what follows {@code kron:}, which may name a file, or else the empty text. */
    private static String matrixName(String step) {
        return step.regionMatches(true, 0, KRON, 0, KRON.length())
                ? step.substring(KRON.length()).strip()
                : "";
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

    private static Fractal coded(
            Call call, RuleParser parser, String rule, @Nullable String seed, @Nullable String coding) {
        Fractal fractal;
        try {
            fractal = seeded(call, parser, rule, seed);
        } catch (FieldException uncoded) {
            if (coding == null || !(uncoded.failure instanceof LimitException)) {
                throw uncoded;
            }
            // More symbols may be hidden than can show.
            return seeded(call, parser.withCoding(coding), rule, seed);
        }
        if (coding == null) {
            return fractal;
        }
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
                String path = matrixName(step).isEmpty() ? step : matrixName(step);
                if (looksLikePath(path) && !call.host().hasFile(path)) {
                    throw new InvalidInputException(
                            call.host().hasFolder(path)
                                    ? UserText.quote(path) + " is a folder, not a file"
                                    : "there is no file " + UserText.quote(path));
                }
            }
            throw e;
        }
    }

    private static boolean looksLikePath(String text) {
        return !text.contains("->") && text.matches("(?s).*\\w\\.[a-z]{3,4}|(\\.{1,2}|~)?/.*[a-z]{2}.*");
    }
}
