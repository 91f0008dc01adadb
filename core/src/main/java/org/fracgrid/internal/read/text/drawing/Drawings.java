package org.fracgrid.internal.read.text.drawing;

import org.fracgrid.internal.grid.rule.Kron;
import org.fracgrid.internal.read.text.Source;
import org.fracgrid.internal.read.text.Wrapper;
import org.fracgrid.model.Limit;
import org.fracgrid.model.UserText;

/** The ways in which a block or pattern can be written. */
public final class Drawings {
    private Drawings() {}

    /** Reads the one-line form, with {@code /} after a row and {@code //} after a layer, or a matrix in any notation. */
    public static Drawing inline(Source text, Limit limit) {
        Source source = Wrapper.strip(text);
        return source.isPrintout() || isMatrix(source)
                ? drawn(source, limit)
                : sideBySide(source, 0, source.length(), limit);
    }

    /** A typed {@code [a,b]} is not taken for a row, since it may be a set with a stray comma. */
    private static boolean isMatrix(Source source) {
        int to = source.length();
        int start = NestedLists.start(source, source.skipSpaces(0, to), to);
        if (start < 0) {
            return source.holds(';', 0, to) && Semicolons.in(source, 0, to, false) != Semicolons.BETWEEN_CELLS;
        }
        int item = source.skipSpaces(start + 1, to);
        return source.text.charAt(start) == '{'
                || source.holds(';', start, to)
                || NestedLists.nesting(source.text.charAt(item)) > 0
                || NestedLists.isQuote(source.text.charAt(item));
    }

    private static Drawing sideBySide(Source source, int from, int end, Limit limit) {
        DrawingBuilder builder = new DrawingBuilder(source, limit, Purpose.BLOCK);
        int to = source.trimEnd(from, end);
        for (int offset = source.skipSpaces(from, to); offset < to; ) {
            char next = source.text.charAt(offset);
            if (Source.isSeparator(next)) {
                throw source.error(
                        offset,
                        UserText.quote(String.valueOf(next))
                                + " cannot be a symbol; write cells side by side, and '/' between rows");
            }
            offset = next == '/' ? builder.addSlashes(offset, to) : builder.addCell(offset, to);
        }
        return builder.finish(from, false);
    }

    /** Reads a pattern that is drawn in lines, or written as a program's list. */
    public static Drawing drawn(Source text, Limit limit) {
        Source source = Wrapper.strip(text);
        return drawn(source, 0, source.length(), limit, Purpose.PATTERN, true);
    }

    public static Drawing drawn(Source source, int from, int to, Limit limit, Purpose purpose, boolean forgiveCase) {
        DrawingBuilder builder = new DrawingBuilder(source, limit, purpose);
        int first = DrawnRows.skipBlanksAndComments(source, from, to);
        int list = NestedLists.start(source, first, to);
        if (list >= 0) {
            new NestedLists(source, to, builder).read(list, true);
        } else if ((source.isPrintout() && purpose.takesSpaces()) || WordRows.startAt(source, first, to)) {
            WordRows.read(source, first, to, builder);
        } else if (spacesAreCells(source, first, to, purpose)) {
            SpacedRows.read(source, from, to, builder);
        } else {
            DrawnRows rows = new DrawnRows(source, builder);
            rows.read(from, to);
            Drawing drawing = builder.finish(from, forgiveCase);
            rows.refuseIfAmbiguous(drawing);
            return drawing;
        }
        return builder.finish(from, forgiveCase);
    }

    /** Reads numbers in brackets, or else in rows that end with a line or a semicolon. */
    public static Kron matrix(Source source, int from, int to) {
        DrawingBuilder builder = new DrawingBuilder(source, Limit.BLOCK_CELLS, Purpose.MATRIX);
        int first = DrawnRows.skipBlanksAndComments(source, from, to);
        int list = NestedLists.startOfMatrix(source, first, to);
        if (list >= 0) {
            new NestedLists(source, to, builder).read(list, false);
        } else {
            WordRows.refuseDecimalCommas(source, first, to);
            WordRows.read(source, Math.max(from, source.lineStart(first)), to, builder);
        }
        Drawing matrix = builder.finish(from, false);
        if (list < 0) {
            matrix.refuseLooseSpacing(to);
        }
        return new Kron(matrix.shape(), builder.entries());
    }

    /** One choice serves a pattern and its rule, so it leaves alone a generator that already draws that symbol. */
    private static boolean spacesAreCells(Source source, int first, int to, Purpose purpose) {
        return source.space() != Source.NO_SYMBOL
                && purpose.takesSpaces()
                && (purpose == Purpose.PATTERN
                        || source.text.substring(first, to).indexOf(source.space()) < 0);
    }

    /** Reads a value of a program's dictionary: a list, or cells side by side with or without quotes. */
    public static Drawing value(Source source, int from, int to) {
        char first = source.text.charAt(from);
        if (NestedLists.nesting(first) > 0) {
            DrawingBuilder builder = new DrawingBuilder(source, Limit.BLOCK_CELLS, Purpose.BLOCK);
            new NestedLists(source, to, builder).read(from, false);
            return builder.finish(from, false);
        }
        int quotes = NestedLists.isQuote(first) ? 1 : 0;
        return sideBySide(source, from + quotes, to - quotes, Limit.BLOCK_CELLS);
    }
}
