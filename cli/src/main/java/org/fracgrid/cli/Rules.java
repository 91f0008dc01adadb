package org.fracgrid.cli;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fracgrid.Catalogue;
import org.fracgrid.Fractal;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.UserText;
import org.jspecify.annotations.Nullable;

/** Finds what a RULE argument means, and keeps recent rules with their tables. */
final class Rules {
    private static final int KEPT = 8;

    private final Map<List<?>, Fractal> recent = new LinkedHashMap<>(KEPT, 0.75f, true);

    Fractal resolve(String rule, @Nullable String seed, @Nullable String coding) {
        Path file = Catalogue.contains(rule) ? null : InputFiles.existing(rule);
        // A file is read each time, since a caller may rewrite it between two lines of a batch.
        String text = file == null ? rule : InputFiles.ruleText(file);
        List<?> key = Arrays.asList(rule, text, seed, coding);
        Fractal fractal = recent.get(key);
        if (fractal == null) {
            fractal = file == null ? typed(rule) : Fractal.parseRuleFile(text, UserText.quote(rule));
            fractal = seed == null ? fractal : fractal.withSeed(seed);
            fractal = coding == null ? fractal : fractal.withCoding(coding);
            recent.put(key, fractal);
            if (recent.size() > KEPT) {
                recent.remove(recent.keySet().iterator().next());
            }
        }
        return fractal;
    }

    private static Fractal typed(String rule) {
        try {
            return Fractal.parse(rule);
        } catch (InvalidInputException e) {
            boolean likeFile = !rule.contains("->") && rule.matches("(?s).*\\.[a-z]{3,4}");
            throw likeFile ? new InvalidInputException("there is no file " + UserText.quote(rule)) : e;
        }
    }
}
