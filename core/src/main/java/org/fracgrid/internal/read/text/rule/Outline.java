package org.fracgrid.internal.read.text.rule;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.fracgrid.internal.read.text.Source;
import org.fracgrid.internal.read.text.drawing.DrawnRows;
import org.fracgrid.internal.read.text.drawing.NestedLists;
import org.jspecify.annotations.Nullable;

/** Splits the text of one step into its parts: entries or else a body, and the lines that start with a keyword. */
final class Outline {
    enum Keyword {
        SEED,
        CODING,
        ORDER,
        KEEP,
        SAMPLE,
        WHERE,
        SOLID,
        VALUES,
        CORRELATE;

        final String word = name().toLowerCase(Locale.ROOT);
    }

    private final Source source;
    private final Keyword[] keywords;
    private final Map<Keyword, Part> keywordParts = new HashMap<>();
    private final List<Part> entries = new ArrayList<>();
    private final @Nullable Arrows arrows;
    private @Nullable Part body;
    // Lines of cells go to the seed if it came last, and else to the last entry or the body.
    private boolean seedIsOpen;
    private boolean blockIsOpen;

    /** @param keywords those that the text may use; any other is read as cells. A coding has none. */
    Outline(Source source, int from, int to, Keyword... keywords) {
        this.source = source;
        this.keywords = keywords;
        Part text = new Part(from, from, to);
        arrows = arrowsOf(text);
        for (int line = nextLine(source, text.from(), text.to()); line < text.to(); ) {
            int end = source.lineEnd(line, text.to());
            readLine(Math.max(text.from(), source.lineStart(line)), line, end);
            line = nextLine(source, end, text.to());
        }
    }

    static int nextLine(Source source, int from, int to) {
        return DrawnRows.skipBlanksAndComments(source, from, to);
    }

    @Nullable
    Part part(Keyword keyword) {
        return keywordParts.get(keyword);
    }

    /** Returns the lines that hold a generator, a name or a series. */
    @Nullable
    Part body() {
        return body == null || Dictionary.startsAt(source, body.head(), body.to()) ? null : body;
    }

    /** Returns the entries, whether they have arrows or stand in a program's dictionary. */
    List<Entry> entries() {
        if (body != null) {
            return body() == null ? Dictionary.read(source, body.head(), body.to()) : List.of();
        }
        List<Entry> read = new ArrayList<>();
        for (Part entry : entries) {
            int headEnd = source.trimEnd(
                    entry.head(), requireNonNull(arrows).find(source, source.after(entry.head()), entry.from()));
            read.add(Entry.of(source, entry, Entry.symbol(source, entry.head(), headEnd), false));
        }
        return read;
    }

    /** Returns null if the text has no entries with arrows. */
    private @Nullable Arrows arrowsOf(Part text) {
        List<Part> lines = new ArrayList<>();
        for (int line = nextLine(source, text.from(), text.to()); line < text.to(); ) {
            int end = source.lineEnd(line, text.to());
            if (keywordAt(line) == null) {
                if (lines.isEmpty() && Dictionary.startsAt(source, line, text.to())) {
                    return null;
                }
                Arrows first = Arrows.afterFirstSymbol(source, line, end);
                if (first == Arrows.BARRED || first == Arrows.LONG) {
                    return first;
                }
                if (Arrows.PLAIN.find(source, line, end) >= 0) {
                    return Arrows.PLAIN;
                }
                lines.add(new Part(line, line, end));
            }
            line = nextLine(source, end, text.to());
        }
        for (Part line : lines) {
            Arrows first = Arrows.afterFirstSymbol(source, line.from(), line.to());
            if (first == Arrows.DRAWN
                    || (first == Arrows.EQUALS
                            && line.from() == lines.get(0).from()
                            && recurs(line.from(), text.to()))) {
                boolean isCoding = keywords.length == 0;
                return (!isCoding && isGeneratorOfArrows(lines)) ? null : first;
            }
        }
        return null;
    }

    /** {@code A=ABA} is an entry, but {@code A = 110} may give a row a name. */
    private boolean recurs(int symbol, int to) {
        return source.holds(source.text.charAt(symbol), source.after(symbol), to);
    }

    /** In {@code .→.} and {@code ['→.', '.→']} the arrow is a symbol. */
    private boolean isGeneratorOfArrows(List<Part> lines) {
        BitSet symbols = new BitSet();
        for (Part line : lines) {
            for (int offset = line.from(); offset < line.to(); offset++) {
                char next = source.text.charAt(offset);
                if (!Source.isSeparator(next) && !NestedLists.isQuote(next) && "/[]{}".indexOf(next) < 0) {
                    symbols.set(next);
                }
            }
        }
        return symbols.cardinality() == (symbols.get('.') || symbols.get('0') ? 2 : 1);
    }

    private void readLine(int lineStart, int first, int end) {
        Keyword keyword = keywordAt(first);
        if (keyword != null) {
            if (part(keyword) != null) {
                throw source.error(first, "the " + keyword.word + " is given twice");
            }
            keywordParts.put(keyword, new Part(first, source.find(':', first, end) + 1, end));
            // Beside a generator, the lines below are the generator's.
            seedIsOpen = keyword == Keyword.SEED && arrows != null;
            blockIsOpen = false;
        } else if (arrows != null && arrows.find(source, first, end) >= 0) {
            readEntries(arrows, first, end);
            seedIsOpen = false;
            blockIsOpen = true;
        } else if (seedIsOpen) {
            keywordParts.put(Keyword.SEED, requireNonNull(part(Keyword.SEED)).until(end));
        } else if (blockIsOpen && body == null) {
            endLastEntry(end);
        } else if (arrows == null && (blockIsOpen || body == null)) {
            body = body == null ? new Part(first, lineStart, end) : body.until(end);
            blockIsOpen = true;
        } else {
            throw source.error(
                    first, "this line belongs to no entry; an entry reads 'a -> BLOCK', and a comment starts with //");
        }
    }

    private void readEntries(Arrows style, int first, int end) {
        int from = first;
        for (int arrow = style.find(source, first, end); arrow >= 0; arrow = style.find(source, from, end)) {
            int headEnd = source.trimEnd(from, arrow);
            if (headEnd == from) {
                throw source.error(arrow, "expected a symbol before this arrow");
            }
            int head = headBefore(from, headEnd, source.skipSpaces(style.end(source, arrow), end));
            if (from != first && head == from) {
                throw source.error(head, "expected cells after the arrow, and a comma or space before the next entry");
            }
            if (from == first ? head != first : !Source.isSeparator(source.text.charAt(head - 1))) {
                throw source.error(
                        head, "an entry starts with a single symbol, and a comma or space stands between entries");
            }
            if (from != first) {
                endLastEntry(beforeAnd(from, head));
            }
            from = style.end(source, arrow);
            entries.add(new Part(head, from, end));
            Entry.checkCount(entries.size(), source, head);
        }
    }

    /** In a sentence, {@code and} stands before the last entry. Right after an arrow or a slash it is cells. */
    private int beforeAnd(int from, int head) {
        int word = source.trimEnd(from, head) - " and".length();
        int cells = word > from && source.text.startsWith(" and", word) ? source.trimEnd(from, word) : from;
        return cells > from && "/;".indexOf(source.text.charAt(cells - 1)) < 0 ? word : head;
    }

    /** A head is one symbol, a number before a list, or one that Walnut writes as {@code [10]} in a block. */
    private int headBefore(int from, int headEnd, int block) {
        int word = headEnd;
        while (word > from && !Source.isSeparator(source.text.charAt(word - 1))) {
            word--;
        }
        String text = source.text.substring(word, headEnd);
        boolean beforeList = source.text.startsWith("[", block) || source.text.startsWith("{", block);
        boolean isNumber = text.length() > 1
                && ((beforeList && text.matches("-?[1-9]\\d*"))
                        || text.matches("\\[-?\\d+]")
                        || (text.matches("\\d{2}") && source.text.contains("[" + text + "]")));
        return isNumber ? word : source.text.offsetByCodePoints(headEnd, -1);
    }

    private void endLastEntry(int end) {
        entries.set(entries.size() - 1, entries.get(entries.size() - 1).until(end));
    }

    private @Nullable Keyword keywordAt(int first) {
        for (Keyword keyword : keywords) {
            if (source.text.regionMatches(true, first, keyword.word, 0, keyword.word.length())
                    && source.text.startsWith(":", source.skipSpaces(first + keyword.word.length(), source.length()))) {
                return keyword;
            }
        }
        return null;
    }
}
