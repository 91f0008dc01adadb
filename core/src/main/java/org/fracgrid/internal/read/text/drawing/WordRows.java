package org.fracgrid.internal.read.text.drawing;

import java.util.regex.Pattern;
import org.fracgrid.internal.read.text.Source;

/** Reads rows of {@link CellWords} with no brackets, as {@code numpy.savetxt} and spreadsheets write them. */
final class WordRows {
    private static final String AMONG_OTHERS = "(?i)-?\\d{1,9}\\.\\d++(e[-+]\\d++)?|true|false";
    private static final String ALONE = "-?\\d\\.\\d{6,}+e[-+]\\d\\d";

    private static final String EMPTY_FIELD = "a field is empty here; fill it in or remove it";

    private WordRows() {}

    /** {@code 0,25;0,75} may be two decimals or four whole numbers. */
    static void refuseDecimalCommas(Source source, int from, int to) {
        String text = source.trimmed(from, to).replace("\"", "");
        if (!text.contains(",")) {
            return;
        }
        String[] fields = text.split("[;\\s]+", -1);
        boolean fit = fields.length > 1 || source.holds('"', from, to);
        boolean allBelowOne = true;
        boolean telling = text.contains("\n") && (text.contains(";") || text.contains("\t"));
        for (String field : fields) {
            fit &= field.matches("-?\\d*+(?:,\\d++)?");
            allBelowOne &= !field.contains(",") || field.matches("-?0,.*");
            telling |= field.matches("-?0,\\d\\d++|.*,0\\d++");
        }
        if ((fit && (allBelowOne || telling))
                || Pattern.compile("\"-?\\d++,\\d++\"")
                        .matcher(source.text)
                        .region(from, to)
                        .find()) {
            throw source.error(
                    source.find(',', from, to),
                    "these commas are ambiguous: they may be decimal commas, or stand between entries; write decimal points, or put the matrix in brackets");
        }
    }

    /** Returns whether the first row is of words that cannot be cells side by side. {@code 1.0} alone is three cells. */
    static boolean startAt(Source source, int from, int to) {
        if (!source.mayHold('.') && !source.mayHold('e') && !source.mayHold('E')) {
            return false;
        }
        int first = from;
        while (first < to && source.text.charAt(first) == '#') {
            first = source.skipSeparators(source.lineEnd(first, to), to);
        }
        int lineEnd = source.lineEnd(first, to);
        if (source.holds('/', first, lineEnd) || source.holds('"', first, lineEnd)) {
            return false;
        }
        boolean alone = source.skipSeparators(source.wordEnd(first, lineEnd), lineEnd) == lineEnd;
        for (int word = first; word < lineEnd; ) {
            int end = source.wordEnd(word, lineEnd);
            // The first regular expression of a run is slow to load, so plain rows must not reach it.
            boolean mayBeNumber = end > word + 2 && (!alone || source.holds('e', word, end));
            if (mayBeNumber) {
                return source.text.substring(word, end).matches(alone ? ALONE : AMONG_OTHERS);
            }
            word = source.skipSeparators(end, lineEnd);
        }
        return false;
    }

    /** Reads a row from each line. No word starts with {@code #}, so here that starts a comment, as numpy writes it. */
    static void read(Source source, int from, int to, DrawingBuilder builder) {
        for (int line = from; line < to; ) {
            int end = source.lineEnd(line, to);
            int offset = source.skipSeparators(line, end);
            if (offset == end) {
                builder.endLayer();
            } else if (source.text.charAt(offset) != '#' && !DrawnRows.isRemark(source, offset)) {
                if (source.holds(',', line, offset) || source.holds(';', line, offset)) {
                    throw source.error(line, EMPTY_FIELD);
                }
                readRow(source, offset, end, builder);
            }
            line = end + 1;
        }
    }

    private static void readRow(Source source, int first, int end, DrawingBuilder builder) {
        boolean semicolonsEndRows = Semicolons.in(source, first, end, true) != Semicolons.BETWEEN_CELLS;
        for (int offset = first; offset < end; ) {
            int wordEnd = source.wordEnd(offset, end);
            builder.addWord(offset, wordEnd);
            offset = source.skipSeparators(wordEnd, end);
            if (semicolonsEndRows && source.holds(';', wordEnd, offset)) {
                Semicolons.endRowOrLayer(source, wordEnd, offset, offset < end, builder);
            } else if (offset < end && DrawnRows.delimiters(source, wordEnd, offset) > 1) {
                throw source.error(wordEnd, EMPTY_FIELD);
            }
        }
        builder.endRow();
    }
}
