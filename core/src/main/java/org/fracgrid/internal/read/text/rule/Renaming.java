package org.fracgrid.internal.read.text.rule;

import java.util.BitSet;
import org.fracgrid.internal.grid.rule.Alphabet;
import org.fracgrid.internal.read.text.Source;
import org.fracgrid.model.UserText;

/** Reads lists such as {@code a->X, b->.} that say how symbols are printed. */
public final class Renaming {
    private Renaming() {}

    /** Returns the character for each symbol: any printable one, a space included. A symbol that is left out stays itself. */
    public static int[] toCharacters(Source source, Alphabet alphabet) {
        int to = source.length();
        int[] targets = alphabet.characters();
        BitSet seen = new BitSet();
        int offset = source.skipSeparators(0, to);
        do {
            int arrow = arrowAfter(source, offset, to);
            if (arrow < 0) {
                throw source.error(offset, "expected a pair such as a->X");
            }
            int symbol = alphabet.numberOf(source.symbolAt(offset));
            if (symbol < 0) {
                throw source.error(offset, alphabet.unknown(source.symbolAt(offset)));
            }
            if (seen.get(symbol)) {
                throw source.error(offset, "the symbol " + UserText.quote(alphabet.text(symbol)) + " is renamed twice");
            }
            seen.set(symbol);
            int target = targetAfter(source, arrow, to);
            targets[symbol] = source.text.codePointAt(target);
            if (Character.isISOControl(targets[symbol])) {
                throw source.error(target, "a cell cannot print as a control character");
            }
            int end = source.after(target);
            offset = source.skipSeparators(end, to);
            if (offset == end && end < to && targets[symbol] != ' ') {
                throw source.error(end, "a symbol becomes one character, not several");
            }
        } while (offset < to);
        return targets;
    }

    /** Returns the offset after the arrow that follows a symbol, or -1. */
    private static int arrowAfter(Source source, int symbol, int to) {
        int arrow = symbol < to ? source.skipSpaces(source.after(symbol), to) : to;
        return Arrows.endOfAny(source, arrow);
    }

    private static int targetAfter(Source source, int from, int to) {
        int next = source.skipSpaces(from, to);
        boolean nothingFollows = next == to || source.text.charAt(next) == ',' || arrowAfter(source, next, to) >= 0;
        if (next > from && nothingFollows) {
            return from;
        }
        if (next == to) {
            throw source.error(from, "expected a character after the arrow");
        }
        return next;
    }
}
