package org.fracgrid.internal.text;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fracgrid.internal.base.IntList;
import org.fracgrid.internal.base.Shape;
import org.fracgrid.model.Limit;
import org.fracgrid.model.LimitException;

/** Gathers cells into rows and layers, and refuses ragged ones. */
final class PictureBuilder {
    private static final int MAX_KINDS = 1 << 16;

    private final Source source;
    private final Limit limit;
    private final IntList cells = new IntList();
    private final List<Picture.Kind> kinds = new ArrayList<>();
    private final Map<String, Integer> kindByText = new HashMap<>();
    // Kind plus one for each ASCII symbol, which spares large pictures a string for each cell.
    private final int[] asciiKinds = new int[128];
    private int start;
    private int rowStart;
    private int layerStart;
    private int columns;
    private int rows;
    private int layers;
    private int cellsInRow;
    private int rowsInLayer;

    PictureBuilder(Source source, Limit limit) {
        this.source = source;
        this.limit = limit;
    }

    /** Reads the cell at an offset, and returns the offset after it. */
    int addCell(int offset, int to) {
        if (cellsInRow++ == 0) {
            rowStart = offset;
            layerStart = rowsInLayer == 0 ? offset : layerStart;
            start = cells.size() == 0 ? offset : start;
        }
        if (cells.size() == limit.max()) {
            limit.check(cells.size() + 1L, source.place(offset) + ": this cell");
        }
        char first = source.text.charAt(offset);
        if (first < asciiKinds.length && asciiKinds[first] != 0) {
            cells.add(asciiKinds[first] - 1);
            return offset + 1;
        }
        int end = first == '[' ? endOfSet(offset, to) : source.after(offset);
        int kind = kindOf(offset, end);
        if (first < asciiKinds.length && first != '[') {
            asciiKinds[first] = kind + 1;
        }
        cells.add(kind);
        return end;
    }

    /** Reads on through ASCII cells of kinds seen before, which is most of a large picture, and returns where they end. */
    int addKnownCells(int from, int to) {
        String text = source.text;
        int end = (int) Math.min(to, from + limit.max() - cells.size());
        int offset = from;
        for (; offset < end; offset++) {
            char next = text.charAt(offset);
            if (next >= asciiKinds.length || asciiKinds[next] == 0) {
                break;
            }
            cells.add(asciiKinds[next] - 1);
        }
        cellsInRow += offset - from;
        return offset;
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

    private int kindOf(int offset, int end) {
        String text = source.text.substring(offset, end);
        Integer known = kindByText.get(text);
        if (known != null) {
            return known;
        }
        if (kinds.size() == MAX_KINDS) {
            throw new LimitException(source.place(offset)
                    + ": this cell is past the limit on different sets in a pattern, which is 2^16");
        }
        kinds.add(readKind(offset, end));
        kindByText.put(text, kinds.size() - 1);
        return kinds.size() - 1;
    }

    private Picture.Kind readKind(int offset, int end) {
        char first = source.text.charAt(offset);
        if (first == '?') {
            return new Picture.Kind(new int[0], true, false, offset);
        }
        if (first != '[') {
            return new Picture.Kind(new int[] {source.symbolAt(offset)}, false, true, offset);
        }
        boolean negated = source.text.charAt(offset + 1) == '^';
        IntList characters = new IntList();
        for (int at = offset + (negated ? 2 : 1); at < end - 1; at = source.after(at)) {
            characters.add(source.symbolAt(at));
        }
        if (characters.size() == 0) {
            throw source.error(offset, "this set names no symbol; '?' stands for any");
        }
        return new Picture.Kind(characters.toArray(), negated, false, offset);
    }

    void endRow() {
        if (cellsInRow == 0) {
            return;
        }
        if (columns != 0 && cellsInRow != columns) {
            throw source.error(
                    rowStart,
                    "ragged rows: this row has " + cellsInRow + (cellsInRow == 1 ? " cell" : " cells")
                            + ", but the first has " + columns
                            + (source.isFile() && kinds.size() == 1
                                    ? " (a space is not a cell; draw the background as '.')"
                                    : ""));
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

    Picture finish(int from, boolean drawn) {
        endLayer();
        if (layers == 0) {
            throw source.error(from, "expected cells, but there are none");
        }
        return new Picture(new Shape(layers, rows, columns), cells.toArray(), List.copyOf(kinds), source, drawn, start);
    }
}
