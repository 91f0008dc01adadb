package org.fracgrid.internal.read.text.rule;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fracgrid.internal.grid.rule.Alphabet;
import org.fracgrid.internal.read.text.Source;
import org.fracgrid.internal.read.text.drawing.NestedLists;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.UserText;

/** Reads pairs such as {@code a->1.618, b->1/3}, a program's dictionary, or a plain list with a number for each symbol. */
public final class ValuesReader {
    private final Source source;
    private final Alphabet codes;
    private final int to;

    private ValuesReader(Source source, Alphabet codes, int to) {
        this.source = source;
        this.codes = codes;
        this.to = to;
    }

    /** Returns the numbers by character. */
    public static Map<Integer, Fraction> read(Source source, int from, int to, Alphabet codes) {
        int first = source.skipSpaces(from, to);
        int end = source.trimEnd(first, to);
        int brackets = end - first > 1
                        && List.of("{}", "[]").contains(source.text.charAt(first) + "" + source.text.charAt(end - 1))
                ? 1
                : 0;
        ValuesReader reader = new ValuesReader(source, codes, end - brackets);
        first = source.skipSpaces(first + brackets, reader.to);
        return first < reader.to && reader.afterLink(first) > 0 ? reader.pairs(first) : reader.list(first);
    }

    private Map<Integer, Fraction> pairs(int first) {
        Map<Integer, Fraction> numbers = new HashMap<>();
        for (int head = first; head < to; ) {
            int value = source.skipSpaces(afterLink(head), to);
            int end = value;
            int next = value;
            while (next < to && (next == value || afterLink(next) < 0)) {
                end = source.wordEnd(next, to);
                next = source.skipSeparators(end, to);
            }
            int quotes = isQuoted(head) ? 1 : 0;
            int symbol = Entry.symbol(source, head + quotes, headEnd(head) - quotes);
            if (codes.numberOf(symbol) < 0) {
                throw source.error(head, codes.unknown(symbol));
            }
            if (numbers.put(symbol, number(source, value, end)) != null) {
                throw source.error(
                        head, "the symbol " + UserText.quote(Character.toString(symbol)) + " has two values");
            }
            head = next;
        }
        return numbers;
    }

    private Map<Integer, Fraction> list(int first) {
        List<Part> words = new ArrayList<>();
        for (int word = first; word < to; word = source.skipSeparators(source.wordEnd(word, to), to)) {
            words.add(new Part(word, word, source.wordEnd(word, to)));
        }
        if (words.size() != codes.size()) {
            throw source.error(
                    first,
                    "expected pairs such as " + UserText.quote(codes.text(0) + "->1")
                            + ", or a value for each of the symbols " + codes.listed());
        }
        Map<Integer, Fraction> numbers = new HashMap<>();
        for (int code = 0; code < codes.size(); code++) {
            numbers.put(
                    codes.character(code),
                    number(source, words.get(code).from(), words.get(code).to()));
        }
        return numbers;
    }

    private boolean isQuoted(int head) {
        return NestedLists.isQuote(source.text.charAt(head))
                && head + 2 < to
                && source.after(head + 1) < to
                && NestedLists.closes(source.text.charAt(head), source.text.charAt(source.after(head + 1)));
    }

    /** A head is a symbol, with or without quotes, or the number that one stands for. */
    private int headEnd(int head) {
        if (isQuoted(head)) {
            return source.after(head + 1) + 1;
        }
        int end = source.after(head);
        while (end < to && Character.isDigit(source.text.charAt(end))) {
            end++;
        }
        return end;
    }

    /** Returns where the value starts, or -1 if no pair starts here. */
    private int afterLink(int head) {
        int link = source.skipSpaces(headEnd(head), to);
        int arrow = Arrows.endOfAny(source, link);
        return link == to ? -1 : arrow > 0 ? arrow : ":=".indexOf(source.text.charAt(link)) >= 0 ? link + 1 : -1;
    }

    static Fraction number(Source source, int from, int to) {
        try {
            return Fraction.parse(source.trimmed(from, to));
        } catch (InvalidInputException e) {
            throw source.error(source.skipSpaces(from, to), String.valueOf(e.getMessage()));
        }
    }
}
