package org.fracgrid.internal.read.text.rule;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import org.fracgrid.internal.read.text.Source;
import org.fracgrid.internal.read.text.Wrapper;
import org.fracgrid.internal.read.text.drawing.RunLengths;
import org.fracgrid.model.UserText;

/** Rewrites the rules of other programs that need more than a {@link Wrapper} removed. */
final class Dialects {
    private static final String SAGE = "WordMorphism:";

    private Dialects() {}

    static Source plain(Source source) {
        if (source.text.contains("Substitution") && source.text.matches("(?s).*Substitution ?2d.*")) {
            throw source.error(
                    source.text.indexOf("Substitution"),
                    "slabbe's Substitution2d lists each block's columns from the bottom, and cannot be read; write the rows from the top, as in {0: [[1, 0], [0, 0]]}");
        }
        return Wrapper.strip(withSeedForAxiom(withSageNumbers(RunLengths.expanded(source))));
    }

    /** L-systems call the seed their axiom. */
    private static Source withSeedForAxiom(Source source) {
        return source.text.contains("xiom") || source.text.contains("XIOM")
                ? source.rewritten(
                        source.text.replaceFirst("(?im)^(\\h*)axiom(?:\\h*[:=]|\\h)(?=\\h*[^\\s/])", "$1seed: "), false)
                : source;
    }

    /** Sage puts commas between a word's letters if one has several digits, as in {@code 0->0,11, 11->0}. */
    private static Source withSageNumbers(Source source) {
        int start = source.text.indexOf(SAGE);
        if (start < 0) {
            return source;
        }
        int end = source.lineEnd(start, source.length());
        String line = source.trimmed(start + SAGE.length(), end);
        if (line.matches(".*\\w{40}\\.\\.\\..*")) {
            throw source.error(
                    source.text.indexOf("...", start),
                    "Sage cut this word short; paste the dictionary that made the morphism");
        }
        Map<String, String> words = new LinkedHashMap<>();
        boolean longLetters = false;
        for (String entry : line.split(",\\h++", -1)) {
            String[] sides = entry.split("->", -1);
            if (sides.length != 2 || !sides[0].matches("-?\\d++") || words.put(sides[0], sides[1]) != null) {
                return source;
            }
            longLetters |= sides[0].length() > 1;
        }
        StringJoiner entries = new StringJoiner(", ", "{", "}");
        words.forEach(
                (letter, word) -> entries.add(letter + ": [" + letters(word, words.keySet(), source, start) + "]"));
        return longLetters
                ? source.rewritten(source.text.substring(0, start) + entries + source.text.substring(end), false)
                : source;
    }

    private static String letters(String word, Set<String> alphabet, Source source, int start) {
        List<String> digits = List.of(word.split("", -1)).subList(0, word.length());
        if (word.length() > 1 && alphabet.contains(word) && alphabet.containsAll(digits)) {
            throw source.error(
                    start,
                    UserText.quote(word)
                            + " is ambiguous: it may be one letter or several; write a dictionary, as in {0: [0, 11]}");
        }
        return word.contains(",") || alphabet.contains(word) ? word : String.join(",", digits);
    }
}
