package org.fracgrid.internal.read.text.drawing;

import java.util.ArrayList;
import java.util.List;
import org.fracgrid.internal.read.text.Source;
import org.fracgrid.model.UserText;

/** Reads a drawing in which each space is a cell. Editors trim the spaces that end a line, so short rows are filled up. */
final class SpacedRows {
    private record Line(int from, int to) {}

    private SpacedRows() {}

    static void read(Source source, int from, int to, DrawingBuilder builder) {
        List<Line> lines = lines(source, from, to);
        int width = 0;
        boolean trimmed = true;
        for (Line line : lines) {
            int cells = 0;
            for (int offset = line.from; offset < line.to; offset = builder.cellEnd(offset, line.to)) {
                cells = source.text.charAt(offset) == '/' ? 0 : cells + 1;
                width = Math.max(width, cells);
            }
            trimmed &= line.from == line.to || !UserText.isSpace(source.text.charAt(line.to - 1));
        }
        for (Line line : lines) {
            // Where rows of spaces were kept, an empty line can only part layers.
            if (line.from == line.to && !trimmed) {
                builder.endLayer();
                continue;
            }
            for (int offset = line.from; offset < line.to; ) {
                offset = source.text.charAt(offset) == '/'
                        ? builder.addSlashes(offset, line.to)
                        : builder.addCell(offset, line.to);
            }
            builder.fillRow(width, line.from);
        }
    }

    /** Takes in the rows of spaces above, but not the spaces after a word on the same line. */
    private static int start(Source source, int from, int to) {
        int before = source.trimEnd(0, from);
        return before == 0
                ? 0
                : source.holds('\n', before, from) ? source.lineEnd(before, from) + 1 : source.skipSpaces(from, to);
    }

    private static int end(Source source, int from, int to) {
        int after = source.skipSpaces(to, source.length());
        return after == source.length()
                ? after
                : source.holds('\n', to, after) ? source.lineStart(after) : source.trimEnd(from, to);
    }

    /** Leaves out comments, and the empty lines at both ends. */
    private static List<Line> lines(Source source, int from, int to) {
        List<Line> lines = new ArrayList<>();
        int kept = 0;
        int last = end(source, from, to);
        for (int start = start(source, from, to); start < last; ) {
            int end = source.lineEnd(start, last);
            if (!DrawnRows.isRemark(source, source.skipSpaces(start, end)) && (end > start || kept > 0)) {
                lines.add(new Line(start, end));
                kept = end > start ? lines.size() : kept;
            }
            start = end + 1;
        }
        return lines.subList(0, kept);
    }
}
