package org.fracgrid.internal.read.text.rule;

import java.util.ArrayList;
import java.util.List;
import org.fracgrid.internal.read.text.Source;
import org.fracgrid.internal.read.text.drawing.NestedLists;

/** Reads entries in braces, as Python, JSON and Mathematica write them: <code>{'a': 'ab'}</code>, <code>{0->{0,1}}</code>. */
final class Dictionary {

    private Dictionary() {}

    static boolean startsAt(Source source, int from, int to) {
        int key = firstKey(source, from, to);
        return key < to && afterLink(source, keyEnd(source, key, to), to) > 0;
    }

    /** Returns {@code to} if no brace opens here. */
    private static int firstKey(Source source, int from, int to) {
        if (source.text.startsWith("{", from)) {
            return Outline.nextLine(source, from + 1, to);
        }
        boolean association =
                source.text.startsWith("<|", from) && source.text.startsWith("|>", lastCharacter(source, from, to) - 1);
        return association ? Outline.nextLine(source, from + 2, to) : to;
    }

    private static int lastCharacter(Source source, int from, int to) {
        int last = to - 1;
        while (last > from && Source.isSeparator(source.text.charAt(last))) {
            last--;
        }
        return last;
    }

    static List<Entry> read(Source source, int from, int end) {
        int last = lastCharacter(source, from, end);
        int to = source.text.startsWith("|>", last - 1) ? last - 1 : last;
        if (to == last && source.text.charAt(last) != '}') {
            throw source.error(last, "expected '}' at the end of the entries");
        }
        List<Entry> entries = new ArrayList<>();
        for (int key = firstKey(source, from, end); key < to; ) {
            int keyEnd = keyEnd(source, key, to);
            int link = afterLink(source, keyEnd, to);
            int quotes = NestedLists.isQuote(source.text.charAt(key)) ? 1 : 0;
            if (link < 0 || keyEnd - key <= 2 * quotes) {
                throw source.error(key, "expected a symbol, then ':' or an arrow, then its block");
            }
            int value = source.skipSpaces(link, to);
            Part part = new Part(key, value, valueEnd(source, value, to));
            entries.add(Entry.of(source, part, Entry.symbol(source, key + quotes, keyEnd - quotes), true));
            Entry.checkCount(entries.size(), source, key);
            key = Outline.nextLine(source, part.to(), to);
        }
        return entries;
    }

    private static int keyEnd(Source source, int key, int to) {
        char first = source.text.charAt(key);
        if (NestedLists.isQuote(first)) {
            return Math.min(to, closingQuote(source, key, to) + 1);
        }
        int end = source.after(key);
        while (end < to && Character.isLetterOrDigit(source.text.charAt(end))) {
            end++;
        }
        return NestedLists.nesting(first) == 0 ? end : key;
    }

    /** Returns the offset after the colon or arrow, or -1. */
    private static int afterLink(Source source, int keyEnd, int to) {
        int link = source.skipSpaces(keyEnd, to);
        int end = source.text.startsWith(":", link) ? link + 1 : Arrows.endOfAny(source, link);
        return end <= to ? end : -1;
    }

    private static int valueEnd(Source source, int value, int to) {
        int open = 0;
        for (int offset = value; offset < to; offset++) {
            char next = source.text.charAt(offset);
            if (NestedLists.isQuote(next)) {
                offset = closingQuote(source, offset, to);
            } else if (NestedLists.nesting(next) == 0 && open == 0) {
                return source.wordEnd(offset, to);
            }
            open += NestedLists.nesting(next);
            if (open <= 0 && offset < to) {
                return offset + 1;
            }
        }
        if (value < to) {
            throw source.error(value, "this block is never closed");
        }
        return to;
    }

    private static int closingQuote(Source source, int opening, int to) {
        int offset = opening + 1;
        while (offset < to && !NestedLists.closes(source.text.charAt(opening), source.text.charAt(offset))) {
            offset++;
        }
        return offset;
    }
}
