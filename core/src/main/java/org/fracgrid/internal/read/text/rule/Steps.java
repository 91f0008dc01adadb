package org.fracgrid.internal.read.text.rule;

import java.util.ArrayList;
import java.util.List;
import org.fracgrid.internal.read.text.Source;
import org.fracgrid.model.LimitException;

/** Cuts a rule's text at each {@code then} or {@code then:}. */
public final class Steps {
    private static final String THEN = "then";
    private static final int MOST_STEPS = 1000;

    private Steps() {}

    /** Returns each step's text, without the spaces around it. */
    public static List<String> texts(Source source) {
        List<String> texts = new ArrayList<>();
        for (Part step : split(source)) {
            texts.add(source.trimmed(step.from(), step.to()));
        }
        return texts;
    }

    static List<Part> split(Source source) {
        List<Part> steps = new ArrayList<>();
        int to = source.length();
        Part step = new Part(0, 0, to);
        for (int line = Outline.nextLine(source, 0, to); line < to; ) {
            int end = source.lineEnd(line, to);
            for (int word = line; word < end; word = source.skipSeparators(source.wordEnd(word, end), end)) {
                int after = afterThen(source, line, word, end);
                if (after > 0) {
                    steps.add(step.until(word));
                    if (steps.size() == MOST_STEPS) {
                        throw new LimitException(
                                source.place(word) + ": this step is past the limit on steps, which is " + MOST_STEPS);
                    }
                    step = new Part(word, after, to);
                }
            }
            line = Outline.nextLine(source, end, to);
        }
        steps.add(step);
        return steps;
    }

    private static int afterThen(Source source, int line, int word, int end) {
        if (!source.text.regionMatches(true, word, THEN, 0, THEN.length())) {
            return -1;
        }
        int after = word + THEN.length();
        int next = source.skipSpaces(after, end);
        if (word == line && source.text.startsWith(":", next)) {
            return next + 1;
        }
        // After an arrow or a keyword the four letters are a block.
        boolean isBlock = word > line && ">:".indexOf(source.text.charAt(source.trimEnd(line, word) - 1)) >= 0;
        return !isBlock && source.wordEnd(word, end) == after ? after : -1;
    }
}
