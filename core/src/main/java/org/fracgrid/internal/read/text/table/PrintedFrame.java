package org.fracgrid.internal.read.text.table;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A data frame as pandas or R prints it: each row starts with an index, which has no name in the header. */
final class PrintedFrame {
    private static final Pattern ROW = Pattern.compile("(\\d++)(?: ++[^ ,;|]++){2,}+ *+");

    private PrintedFrame() {}

    /** Returns the header and the rows without their index, or nothing if the text is no such frame. */
    static List<TableLine> lines(String text) {
        List<String> lines = text.lines().toList();
        int header = 0;
        while (header + 1 < lines.size() && !isHeaderAbove(lines.get(header), lines.get(header + 1))) {
            header++;
        }
        if (header + 1 >= lines.size()) {
            return List.of();
        }
        int columns = split(lines.get(header + 1), " +").size() - 1;
        List<String> names = split(lines.get(header), "  +");
        names = names.size() == columns ? names : split(lines.get(header), " +");
        if (names.size() != columns) {
            return List.of();
        }
        List<TableLine> frame = new ArrayList<>();
        if (!names.equals(List.of("0", "1"))) {
            frame.add(new TableLine(header + 1, names));
        }
        for (int row = header + 1; row < lines.size(); row++) {
            List<String> fields = split(lines.get(row), " +");
            if (!lines.get(row).isBlank()) {
                boolean indexed = fields.get(0).chars().allMatch(Character::isDigit);
                frame.add(new TableLine(row + 1, fields.subList(indexed && fields.size() > 1 ? 1 : 0, fields.size())));
            }
        }
        return frame;
    }

    private static boolean isHeaderAbove(String header, String row) {
        Matcher index = ROW.matcher(row);
        return index.matches() && !header.isBlank() && header.startsWith(" ".repeat(index.end(1) + 1));
    }

    private static List<String> split(String line, String gap) {
        return List.of(line.strip().split(gap, -1));
    }
}
