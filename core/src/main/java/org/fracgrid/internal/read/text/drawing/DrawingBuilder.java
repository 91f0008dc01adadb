package org.fracgrid.internal.read.text.drawing;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fracgrid.internal.exact.base.IntList;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.read.text.Source;
import org.fracgrid.model.FracgridException;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.Hint;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Limit;
import org.fracgrid.model.LimitException;

/** Gathers cells into rows and layers, and refuses ragged ones. */
final class DrawingBuilder {
    private static final int MAX_TOKENS = 1 << 16;
    private static final int ASCII = 128;
    private static final int SHORTEST_STRETCH = 16;
    private static final int LONGEST_STRETCH = 1024;

    private final Source source;
    private final Limit limit;
    private final Purpose purpose;
    private final IntList cells = new IntList();
    private final List<Drawing.Token> tokens = new ArrayList<>();
    private final Map<String, Integer> tokenByText = new HashMap<>();
    // Token plus one for each ASCII symbol, which spares large drawings a string for each cell.
    private final int[] asciiTokens = new int[ASCII];
    private final char[] run;
    private final int[] runTokens;
    private final BitSet numerals = new BitSet();
    private final List<Fraction> numbers = new ArrayList<>();
    private int start;
    private int rowStart;
    private int layerStart;
    private int columns;
    private int rows;
    private int layers;
    private int cellsInRow;
    private int rowsInLayer;

    DrawingBuilder(Source source, Limit limit, Purpose purpose) {
        this.purpose = purpose;
        this.source = source;
        this.limit = limit;
        run = new char[purpose == Purpose.BLOCK ? SHORTEST_STRETCH : LONGEST_STRETCH];
        runTokens = new int[run.length];
    }

    /** Reads the cell at an offset, and returns the offset after it. */
    int addCell(int offset, int to) {
        char first = source.text.charAt(offset);
        if (source.space() != Source.NO_SYMBOL && Character.isSpaceChar(first)) {
            addSymbol(source.space(), offset);
            return offset + 1;
        }
        startCell(offset);
        if (first < asciiTokens.length && asciiTokens[first] != 0) {
            cells.add(asciiTokens[first] - 1);
            return offset + 1;
        }
        int end = cellEnd(offset, to);
        int token = tokenOf(offset, end);
        if (first < asciiTokens.length && first != '[') {
            asciiTokens[first] = token + 1;
        }
        cells.add(token);
        return end;
    }

    int cellEnd(int offset, int to) {
        return source.text.charAt(offset) == '[' ? endOfSet(offset, to) : source.after(offset);
    }

    /** Adds a symbol that the text at an offset stands for. */
    void addSymbol(int symbol, int offset) {
        startCell(offset);
        cells.add(tokenByText.computeIfAbsent(Character.toString(symbol), text -> {
            tokens.add(new Drawing.Token(new int[] {symbol}, false, true, offset));
            return tokens.size() - 1;
        }));
    }

    /** Adds the cell that a whole word stands for. In a matrix it is any number. */
    void addWord(int start, int end) {
        int quotes = end - start > 2
                        && NestedLists.isQuote(source.text.charAt(start))
                        && NestedLists.isQuote(source.text.charAt(end - 1))
                ? 1
                : 0;
        int from = start + quotes;
        int to = end - quotes;
        if (purpose != Purpose.MATRIX) {
            int symbol = CellWords.symbol(source, from, to);
            if (source.after(from) < to) {
                numerals.set(symbol);
            }
            addSymbol(symbol, from);
            return;
        }
        startCell(from);
        String word = source.text.substring(from, to);
        if (tokenByText.putIfAbsent(word, numbers.size()) == null) {
            numbers.add(CellWords.number(source, from, to));
        }
        cells.add(requireNonNull(tokenByText.get(word)));
    }

    /** Ends a row, after filling it up with the symbol for a space. */
    void fillRow(int width, int offset) {
        while (cellsInRow < width) {
            addSymbol(source.space(), offset);
        }
        endRow();
    }

    Purpose purpose() {
        return purpose;
    }

    /** Where only one symbol has been seen, the trouble may be that spaces were meant as the background. */
    FracgridException withSpaceHint(InvalidInputException error) {
        boolean helps = tokens.size() == 1
                && purpose.takesSpaces()
                && source.space() == Source.NO_SYMBOL
                && source.text.contains(" ");
        return helps ? error.withHint(Hint.SPACE) : error;
    }

    private void startCell(int offset) {
        if (cellsInRow++ == 0) {
            rowStart = offset;
            layerStart = rowsInLayer == 0 ? offset : layerStart;
            start = cells.size() == 0 ? offset : start;
        }
        if (cells.size() == limit.max()) {
            limit.check(cells.size() + 1L, source.place(offset) + ": this cell");
        }
    }

    /** Reads on through ASCII cells of tokens seen before, which is most of a large drawing, and returns where they end. */
    int addKnownCells(int from, int to) {
        int end = (int) Math.min(to, from + limit.max() - cells.size());
        int offset = from;
        // A stretch at a time, and each twice the last, so that a short run costs little too.
        for (int stretch = SHORTEST_STRETCH; offset < end; stretch = Math.min(2 * stretch, run.length)) {
            int length = Math.min(end - offset, stretch);
            source.text.getChars(offset, offset + length, run, 0);
            int known = translate(run, length, asciiTokens, runTokens);
            cells.addAll(runTokens, known);
            offset += known;
            end = known < length ? offset : end;
        }
        cellsInRow += offset - from;
        return offset;
    }

    private static int translate(char[] run, int length, int[] asciiTokens, int[] tokens) {
        int count = 0;
        for (int token; count < length && run[count] < ASCII && (token = asciiTokens[run[count]]) != 0; count++) {
            tokens[count] = token - 1;
        }
        return count;
    }

    /** Reads a {@code /} or {@code //} at an offset, and returns the offset after it. */
    int addSlashes(int offset, int to) {
        if (cellsInRow == 0) {
            throw source.error(offset, "this '/' ends an empty row");
        }
        endRow();
        if (offset + 1 < to && source.text.charAt(offset + 1) == '/') {
            endLayer();
            return offset + 2;
        }
        return offset + 1;
    }

    private int endOfSet(int offset, int to) {
        for (int end = offset + 1; end < to; end++) {
            if (source.text.charAt(end) == ']') {
                return end + 1;
            }
        }
        throw source.error(offset, "this '[' is never closed");
    }

    private int tokenOf(int offset, int end) {
        String text = source.text.substring(offset, end);
        Integer known = tokenByText.get(text);
        if (known != null) {
            return known;
        }
        if (tokens.size() == MAX_TOKENS) {
            throw new LimitException(source.place(offset)
                    + ": this cell is past the limit on different sets in a pattern, which is 2^16");
        }
        tokens.add(readToken(offset, end));
        tokenByText.put(text, tokens.size() - 1);
        return tokens.size() - 1;
    }

    private Drawing.Token readToken(int offset, int end) {
        char first = source.text.charAt(offset);
        if (first == '?') {
            return new Drawing.Token(new int[0], true, false, offset);
        }
        if (first != '[') {
            return new Drawing.Token(new int[] {source.symbolAt(offset)}, false, true, offset);
        }
        boolean negated = source.text.charAt(offset + 1) == '^';
        IntList characters = new IntList();
        for (int at = offset + (negated ? 2 : 1); at < end - 1; at = source.after(at)) {
            characters.add(source.symbolAt(at));
        }
        if (characters.size() == 0) {
            throw source.error(offset, "this set names no symbol; '?' stands for any");
        }
        return new Drawing.Token(characters.toArray(), negated, false, offset);
    }

    void endRow() {
        if (cellsInRow == 0) {
            return;
        }
        if (columns != 0 && cellsInRow != columns) {
            throw withSpaceHint(source.error(
                    rowStart,
                    "ragged rows: this row has " + cellsInRow + (cellsInRow == 1 ? " cell" : " cells")
                            + ", but the first has " + columns
                            + (source.isFile() && tokens.size() == 1
                                    ? " (a space is not a cell; draw the background as '.')"
                                    : "")));
        }
        columns = cellsInRow;
        cellsInRow = 0;
        rowsInLayer++;
    }

    void endLayer() {
        endRow();
        if (rowsInLayer == 0) {
            return;
        }
        if (rows != 0 && rowsInLayer != rows) {
            throw source.error(
                    layerStart,
                    "ragged layers: this layer has " + rowsInLayer + (rowsInLayer == 1 ? " row" : " rows")
                            + ", but the first has " + rows
                            + (source.isFile() ? " (an empty line starts a new layer)" : ""));
        }
        rows = rowsInLayer;
        rowsInLayer = 0;
        layers++;
    }

    /** Returns the entries of a finished matrix, in reading order. */
    List<Fraction> entries() {
        List<Fraction> entries = new ArrayList<>();
        for (int number : cells.toArray()) {
            entries.add(numbers.get(number));
        }
        return List.copyOf(entries);
    }

    Drawing finish(int from, boolean drawn) {
        endLayer();
        if (layers == 0) {
            throw source.error(from, "expected cells, but there are none");
        }
        return new Drawing(
                new Shape(layers, rows, columns), cells.toArray(), List.copyOf(tokens), source, drawn, start, numerals);
    }
}
