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
import org.fracgrid.model.Budget;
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
    private static final String BUILT_IN = "builtin:";
    private static final String KRON = "kron:";
    private static final List<String> OPTIONS = List.of("keep", "sample", "values", "where");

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
        Fractal fractal = withOptions(call, read(call, parser, seed, coding));
        synchronized (recent) {
            // A call's own budget holds on to its caller.
            recent.put(key, fractal.withBudget(Budget.STANDARD));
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
        Fractal valued =
                call.has("values") ? call.blaming("values", () -> sampled.withValues(call.text("values"))) : sampled;
        return call.has("where") ? call.blaming("where", () -> valued.withWhere(call.text("where"))) : valued;
    }

    private static long sample(String text) {
        BigInteger number = Numbers.parse(text);
        if (number.bitLength() >= Long.SIZE) {
            throw new InvalidInputException("a sample's number is from 0 to 2^63-1, not " + Numbers.abbreviate(number));
        }
        return number.longValue();
    }

    /** A name that is both a file's and the catalogue's is refused, since either may be meant. */
    private static boolean isFile(Host host, String name) {
        if (name.regionMatches(true, 0, BUILT_IN, 0, BUILT_IN.length()) || !host.hasFile(name)) {
            return false;
        }
        if (Catalogue.contains(name)) {
            throw new InvalidInputException(UserText.quote(name) + " is both a built-in rule and a file; write "
                    + UserText.quote("./" + name) + " or " + UserText.quote(BUILT_IN + name));
        }
        return true;
    }

    /** Refuses two generators that, where there are files and a shell, are more likely slips. */
    private static void refuseSlip(Host host, String step) {
        int length = step.codePointCount(0, step.length());
        if (length == 2 && (step.endsWith("-") || step.endsWith("=")) && host.hasFolder(".")) {
            throw new InvalidInputException(UserText.quote(step)
                    + " is what a shell leaves of a rule whose '>' is not in quotes, so quote the rule, and look for a stray file;"
                    + " a generator of these two cells is written "
                    + UserText.quote(step.substring(0, step.length() - 1) + "," + step.charAt(step.length() - 1)));
        }
        if (step.startsWith("./") && step.matches("\\.(?:/+[^/])+/?") && host.hasFolder(".")) {
            throw new InvalidInputException((host.hasFolder(step)
                            ? UserText.quote(step) + " is a folder, not a file"
                            : "there is no file " + UserText.quote(step))
                    + "; a generator of one column is written as in '[[.],[X]]'");
        }
    }

    private static RuleParser parser(Call call, String rule) {
        RuleParser parser = RuleParser.STANDARD;
        for (String name : isFile(call.host(), rule) ? List.of(rule) : RuleParser.steps(rule)) {
            if (isFile(call.host(), name)) {
                parser = parser.withFile(name, InputFile.read(call, name).ruleText(call));
            } else if (!matrixName(name).isEmpty() && call.host().hasFile(matrixName(name))) {
                parser = parser.withFile(
                        matrixName(name), InputFile.read(call, matrixName(name)).matrixText());
            } else {
                refuseSlip(call.host(), name);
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

    private static Fractal read(Call call, RuleParser plain, @Nullable String seed, @Nullable String coding) {
        RuleParser seeded = seed == null ? plain : plain.withSeed(seed);
        Budget budget = call.budget();
        try {
            return parse(call, coding == null ? seeded : seeded.withCoding(coding), budget);
        } catch (InvalidInputException | LimitException e) {
            // The field at fault is the one without which the rule can be read.
            if (coding != null && reads(call, seeded)) {
                String given = call.text("coding");
                throw new FieldException("coding", given.equals(coding) ? "" : UserText.quote(given) + ": ", e);
            }
            throw new FieldException(seed != null && reads(call, plain) ? "seed" : "rule", "", e);
        }
    }

    private static boolean reads(Call call, RuleParser parser) {
        try {
            parser.parse(call.text("rule"), call.budget());
            return true;
        } catch (InvalidInputException | LimitException e) {
            return false;
        }
    }

    private static Fractal parse(Call call, RuleParser parser, Budget budget) {
        String rule = call.text("rule");
        try {
            return parser.parse(rule, budget);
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
