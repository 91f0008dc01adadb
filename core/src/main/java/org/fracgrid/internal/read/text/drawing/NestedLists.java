package org.fracgrid.internal.read.text.drawing;

import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.read.text.Source;
import org.fracgrid.model.UserText;

/**
 * Reads a program's list. Its items are rows in quotes, as in {@code ["X.", ".."]}, or else cells, as in
 * {@code [[1, 1], [1, 0]]}, {@code [1 1; 1 0]} and {@code ['X', '.']}.
 */
public final class NestedLists {
    private static final String QUOTES = "\"'“”‘’";
    private static final String OPENERS = "[{(";
    private static final String CLOSERS = "]})";
    private static final int LONGEST_GROUP = 200;
    // numpy breaks a long row after at most 75 characters.
    private static final int NARROWEST_WRAP = 70;
    private static final int WIDEST_WRAP = 75;

    private final Source source;
    private final int to;
    private final DrawingBuilder builder;
    private final boolean isMatrix;
    private int depth;
    private int cellDepth;
    private boolean hasSemicolon;
    private int sideBySideAt;

    NestedLists(Source source, int to, DrawingBuilder builder) {
        this.source = source;
        this.to = to;
        this.builder = builder;
        isMatrix = builder.purpose() == Purpose.MATRIX;
    }

    /** Returns the offset if a list starts there, and else -1. */
    static int start(Source source, int start, int to) {
        if (start == to || "[{".indexOf(source.text.charAt(start)) < 0) {
            return -1;
        }
        int item = start;
        while (item < to && (source.text.charAt(item) == '[' || UserText.isSpace(source.text.charAt(item)))) {
            item++;
        }
        if (item == to) {
            return -1;
        }
        char next = source.text.charAt(item);
        boolean isList = next == '{'
                || source.isPrintout()
                || (source.text.charAt(start) == '[' && (item > start + 1 || next == '"' || isNoSet(source, item, to)));
        return isList ? start : -1;
    }

    /** A matrix has no sets, and may be a tuple. */
    static int startOfMatrix(Source source, int from, int to) {
        int word = source.wordEnd(from, to);
        int open = 0;
        for (int offset = from; offset < word; offset++) {
            open += nesting(source.text.charAt(offset));
        }
        return from < to && nesting(source.text.charAt(from)) > 0 && (open > 0 || source.text.charAt(from) != '(')
                ? from
                : -1;
    }

    /** A set has no separators. An apostrophe is a symbol, but no set would name it twice. */
    private static boolean isNoSet(Source source, int item, int to) {
        char first = source.text.charAt(item);
        for (int offset = item + 1; offset < to && source.text.charAt(offset) != ']' && first != ']'; offset++) {
            char next = source.text.charAt(offset);
            if (Source.isSeparator(next) || (next == first && isQuote(first))) {
                return source.holds(']', offset, to);
            }
        }
        return false;
    }

    public static boolean isQuote(char character) {
        return QUOTES.indexOf(character) >= 0;
    }

    /** A word processor's quotes come in pairs that differ. */
    public static boolean closes(char quote, char next) {
        return (quote == '"' || quote == '\'') ? next == quote : isQuote(next);
    }

    public static int nesting(char character) {
        return OPENERS.indexOf(character) >= 0 ? 1 : CLOSERS.indexOf(character) >= 0 ? -1 : 0;
    }

    /** @param bracesHoldRows whether <code>{"X", "."}</code> is a column, as in Java's array of rows */
    void read(int start, boolean bracesHoldRows) {
        int second = skipGap(start + 1);
        boolean arrayOfRows = bracesHoldRows
                && source.text.charAt(start) == '{'
                && second < to
                && isQuote(source.text.charAt(second));
        boolean ofRows = !isMatrix && (arrayOfRows || hasLongString(start));
        int end = readList(start, ofRows);
        int next = skipGap(end);
        // Sage prints each row of a matrix as a list, and so does a loop over rows.
        while (!ofRows && cellDepth == 1 && next < to && source.text.charAt(next) == source.text.charAt(start)) {
            if (source.holds('\n', source.lineEnd(end, next) + 1, next)) {
                builder.endLayer();
            }
            end = readList(next, false);
            next = skipGap(end);
        }
        if (next < to) {
            throw source.error(next, "unexpected text after the list");
        }
    }

    private boolean hasLongString(int start) {
        int open = 0;
        for (int offset = start; offset < to; offset = skipGap(offset + 1)) {
            char quote = source.text.charAt(offset);
            open += nesting(quote);
            if (open == 0 && nesting(quote) == 0) {
                break;
            }
            if (isQuote(quote)) {
                offset = offset + 1 < to ? builder.cellEnd(offset + 1, to) : to;
                if (offset == to || !closes(quote, source.text.charAt(offset))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Returns the offset after the closing bracket. */
    private int readList(int start, boolean ofRows) {
        boolean linesAreRows = !ofRows && !isWrapped(start);
        int offset = start;
        while (offset < to) {
            int end = ofRows ? readRowOrBracket(offset) : readCellOrBracket(offset);
            if (depth == 0) {
                return end;
            }
            offset = skipGap(end);
            boolean endsLine =
                    depth == 1 && linesAreRows && source.holds('\n', end, offset) && !source.holds(',', end, offset);
            if (source.holds(';', end, offset)) {
                hasSemicolon = true;
                Semicolons.endRowOrLayer(
                        source, end, offset, offset < to && nesting(source.text.charAt(offset)) >= 0, builder);
            } else if (endsLine) {
                builder.endRow();
            } else if (offset < to
                    && nesting(source.text.charAt(end - 1)) < 0
                    && nesting(source.text.charAt(offset)) > 0
                    && !source.holds('\n', end, offset)) {
                sideBySideAt = offset;
            }
            if (hasSemicolon && sideBySideAt > 0) {
                throw source.error(
                        sideBySideAt,
                        "matrices side by side are ambiguous: MATLAB joins their rows, and elsewhere they are layers; write one matrix, with ';;;' between layers");
            }
        }
        throw source.error(start, "this list is never closed");
    }

    /** A new line in a flat list ends a row in MATLAB, but numpy also wraps one long row. */
    private boolean isWrapped(int start) {
        int firstEnd = source.lineEnd(start, Math.min(to, start + WIDEST_WRAP + 1));
        int width = firstEnd - start;
        if (width < NARROWEST_WRAP
                || width > WIDEST_WRAP
                || !source.text.substring(start + 1, firstEnd).matches("[^\\[\\]{};,]*")) {
            return false;
        }
        int closer = source.text.indexOf(']', firstEnd);
        if (closer - source.text.lastIndexOf('\n', closer) > width) {
            throw source.error(
                    start,
                    "these lines are ambiguous: they may be rows, or one long row; put ';' after each row, or join the lines");
        }
        return true;
    }

    private int readRowOrBracket(int offset) {
        char next = source.text.charAt(offset);
        if (isQuote(next)) {
            int end = readString(offset);
            builder.endRow();
            return end;
        }
        if (nesting(next) == 0) {
            throw source.error(offset, "expected a row in quotes, as in {\"X.\", \"..\"}");
        }
        depth += nesting(next);
        if (nesting(next) < 0) {
            builder.endLayer();
        }
        return offset + 1;
    }

    private int readCellOrBracket(int offset) {
        char next = source.text.charAt(offset);
        if (nesting(next) != 0 && afterGroup(offset) == offset) {
            if (nesting(next) < 0 && depth == cellDepth) {
                builder.endRow();
            } else if (nesting(next) < 0) {
                builder.endLayer();
            }
            depth += nesting(next);
            if (nesting(next) > 0 && cellDepth > 0 && depth <= cellDepth - Shape.AXES + 1) {
                throw source.error(offset, "these lists have more than three axes");
            }
            return offset + 1;
        }
        if (cellDepth != 0 && depth != cellDepth) {
            throw source.error(offset, "this cell is inside " + depth + " lists, but the first is inside " + cellDepth);
        }
        cellDepth = depth;
        if (isQuote(next) && !isMatrix) {
            return readString(offset);
        }
        int end = afterGroup(offset);
        while (end < to && !Source.isSeparator(source.text.charAt(end)) && nesting(source.text.charAt(end)) == 0) {
            end = afterGroup(end + 1);
        }
        if (end == offset + 1 && !isMatrix) {
            builder.addCell(offset, end);
        } else {
            builder.addWord(offset, end);
        }
        return end;
    }

    /** In a matrix, round brackets with no separator inside, as in {@code (1-0.3)/2}, are part of a number. */
    private int afterGroup(int from) {
        if (!isMatrix || !source.text.startsWith("(", from)) {
            return from;
        }
        int open = 0;
        for (int offset = from;
                offset < Math.min(to, from + LONGEST_GROUP) && !Source.isSeparator(source.text.charAt(offset));
                offset++) {
            open += nesting(source.text.charAt(offset));
            if (open == 0) {
                return offset + 1;
            }
        }
        return from;
    }

    /** Returns the offset after the closing quote. */
    private int readString(int opening) {
        int offset = opening + 1;
        while (offset < to && !closes(source.text.charAt(opening), source.text.charAt(offset))) {
            offset = builder.addCell(offset, to);
        }
        if (offset == to || offset == opening + 1) {
            throw source.error(opening, offset == to ? "this quote is never closed" : "this row is empty");
        }
        return offset + 1;
    }

    private int skipGap(int from) {
        return DrawnRows.skipBlanksAndComments(source, from, to);
    }
}
