package org.fracgrid.internal.read.text.drawing;

import org.fracgrid.internal.read.text.Source;

/** What the semicolons of a line stand between. */
enum Semicolons {
    /** As in {@code 1;1;0}, which a spreadsheet saves. A line with no semicolon counts as this too. */
    BETWEEN_CELLS,
    /** As in MATLAB's {@code 1 1; 1 0}. */
    BETWEEN_ROWS,
    /** As in {@code 1 1; 1}. */
    BETWEEN_RAGGED_ROWS;

    /**
     * Looks at the text up to the first slash, which in a word is that of a fraction.
     *
     * @param words whether a cell is a whole word
     */
    static Semicolons in(Source source, int from, int to, boolean words) {
        int end = words ? to : source.find('/', from, to);
        int fields = 0;
        int fewest = Integer.MAX_VALUE;
        int most = 0;
        for (int field = from; field < end; ) {
            int fieldEnd = source.find(';', field, end);
            int cells = cells(source, field, fieldEnd, words);
            if (cells > 0) {
                fields++;
                fewest = Math.min(fewest, cells);
                most = Math.max(most, cells);
            }
            field = fieldEnd + 1;
        }
        return (fields < 2 || most < 2) ? BETWEEN_CELLS : fewest == most ? BETWEEN_ROWS : BETWEEN_RAGGED_ROWS;
    }

    /**
     * Takes the gap after a row of a matrix. In Julia, three semicolons end a layer, and two put matrices side by side.
     *
     * @param more whether cells follow
     */
    static void endRowOrLayer(Source source, int from, int to, boolean more, DrawingBuilder builder) {
        int first = source.find(';', from, to);
        int count = 0;
        while (first + count < to && source.text.charAt(first + count) == ';') {
            count++;
        }
        if (count == 3) {
            builder.endLayer();
        } else if (count > 1 && more) {
            throw source.error(first, "these semicolons cannot be read; one ends a row, and three end a layer");
        }
        builder.endRow();
    }

    private static int cells(Source source, int from, int to, boolean words) {
        int cells = 0;
        for (int offset = from; offset < to; ) {
            char next = source.text.charAt(offset);
            if (next == '"' || Source.isSeparator(next)) {
                offset++;
            } else {
                cells++;
                offset = words
                        ? source.wordEnd(offset, to)
                        : next == '[' ? source.find(']', offset, to) + 1 : source.after(offset);
            }
        }
        return cells;
    }
}
