package org.fracgrid.internal.read.text.rule;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import org.fracgrid.internal.read.text.Source;
import org.fracgrid.model.InvalidInputException;

/** After cells, {@code //} ends a layer. A note there fails in some obscure way, so this finds the real cause. */
final class TrailingComment {
    private TrailingComment() {}

    /** Returns the error for the first {@code //} that is followed by letters found nowhere among the cells, or else the given one. */
    static InvalidInputException insteadOf(InvalidInputException error, Source source) {
        BitSet symbols = new BitSet();
        List<Part> tails = new ArrayList<>();
        for (int line = Outline.nextLine(source, 0, source.length()); line < source.length(); ) {
            int end = source.lineEnd(line, source.length());
            String text = source.text.substring(line, end).toLowerCase(Locale.ROOT);
            int slashes = Math.max(text.indexOf(" //"), text.indexOf("\t//"));
            text.substring(0, slashes < 0 ? text.length() : slashes).chars().forEach(symbols::set);
            if (slashes >= 0 && line + slashes < end) {
                tails.add(new Part(line + slashes + 1, line + slashes, end));
            }
            line = Outline.nextLine(source, end, source.length());
        }
        for (Part tail : tails) {
            if (source.text
                    .substring(tail.from(), tail.to())
                    .chars()
                    .anyMatch(next -> Character.isLetter(next) && !symbols.get(Character.toLowerCase(next)))) {
                return source.error(
                        tail.head(), "a comment needs a line of its own, since // after cells starts a new layer");
            }
        }
        return error;
    }
}
