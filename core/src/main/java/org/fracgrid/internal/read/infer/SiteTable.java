package org.fracgrid.internal.read.infer;

import java.util.ArrayList;
import java.util.List;
import org.fracgrid.internal.exact.base.IntList;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.read.text.Source;
import org.fracgrid.model.Limit;
import org.jspecify.annotations.Nullable;

/** Reads the CSV export, which lists the solid cells. The grid ends where they do, and all its other cells are background. */
final class SiteTable {
    private static final List<String> HEADERS = List.of("col,symbol\n", "row,col,symbol\n", "layer,row,col,symbol\n");
    private static final int MOST_DIGITS = 8;

    private SiteTable() {}

    /** Returns null if the text does not start with the export's header. */
    static @Nullable Data read(Source source) {
        for (int axes = 1; axes <= Shape.AXES; axes++) {
            if (source.text.startsWith(HEADERS.get(axes - 1))) {
                return read(source, axes);
            }
        }
        return null;
    }

    private static Data read(Source source, int axes) {
        List<String> values = new ArrayList<>(List.of(""));
        IntList sites = new IntList();
        int[] lengths = {1, 1, 1};
        int last = source.trimEnd(0, source.length());
        for (int offset = HEADERS.get(axes - 1).length(); offset < last; offset++) {
            for (int axis = 0; axis < Shape.AXES; axis++) {
                int end = offset;
                while (end < last && source.text.charAt(end) >= '0' && source.text.charAt(end) <= '9') {
                    end++;
                }
                int coordinate = 0;
                if (axis >= Shape.AXES - axes) {
                    if (end == offset
                            || end > offset + MOST_DIGITS
                            || end + 1 >= last
                            || source.text.charAt(end) != ',') {
                        throw source.error(offset, "expected a coordinate from 0 to 10^8 - 1, a comma and more");
                    }
                    coordinate = Integer.parseInt(source.text, offset, end, 10);
                    offset = end + 1;
                }
                lengths[axis] = Math.max(lengths[axis], coordinate + 1);
                sites.add(coordinate);
            }
            String symbol = Character.toString(source.symbolAt(offset));
            offset = source.after(offset);
            if (offset != source.lineEnd(offset, last)) {
                throw source.error(offset, "expected the line to end after one symbol");
            }
            if (!values.contains(symbol)) {
                values.add(symbol);
                Limit.SYMBOLS.check(values.size(), "the table in " + source.name());
            }
            sites.add(values.indexOf(symbol));
        }
        Limit.PATTERN_CELLS.check(
                (long) ((double) lengths[0] * lengths[1] * lengths[2]), "the grid in " + source.name());
        Shape shape = Shape.of(lengths);
        byte[] cells = new byte[shape.cells()];
        for (int site = 0; site < sites.size(); site += Shape.AXES + 1) {
            cells[shape.index(sites.get(site), sites.get(site + 1), sites.get(site + 2))] = (byte) sites.get(site + 3);
        }
        boolean digits = values.contains("1") && !values.contains("0");
        values.set(0, digits ? "0" : values.contains(".") ? "unlisted" : ".");
        return new Data(new Sample(shape, cells, values.size()), values, List.of());
    }
}
