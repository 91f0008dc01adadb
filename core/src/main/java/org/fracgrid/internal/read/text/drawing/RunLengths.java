package org.fracgrid.internal.read.text.drawing;

import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fracgrid.internal.read.text.Source;
import org.fracgrid.model.Limit;
import org.fracgrid.model.UserText;

/** Reads the RLE files of Golly and other Life programs: {@code x = 2, y = 2} above {@code 2o$ob!}. */
public final class RunLengths {
    private static final String HEADER = "(?:\\s*+#.*+)*+\\s*+x *= *(\\d{1,9}) *, *y *= *(\\d{1,9}) *(?:,.*+)?\\n";

    private RunLengths() {}

    /** Returns the rows, with {@code X} for a live cell and {@code .} for a dead one; or the same source if it is no such file. */
    public static Source expanded(Source source) {
        if (!source.mayHold('=') || !source.mayHold('y')) {
            return source;
        }
        Matcher header = Pattern.compile(HEADER).matcher(source.text);
        if (!header.lookingAt()) {
            return source;
        }
        int columns = Integer.parseInt(header.group(1));
        int rows = Integer.parseInt(header.group(2));
        Limit.PATTERN_CELLS.check(
                (long) Math.max(1, rows) * Math.max(1, columns), source.place(header.start(1)) + ": this size");
        char[] cells = (".".repeat(columns) + "\n").repeat(rows).toCharArray();
        long row = 0;
        long column = 0;
        long run = 0;
        for (int offset = header.end(); offset < source.length(); offset++) {
            char next = source.text.charAt(offset);
            if (next == '!') {
                return Source.file(new String(cells), source.name());
            } else if (next >= '0' && next <= '9') {
                run = Math.min(Integer.MAX_VALUE, run * 10 + next - '0');
            } else if (next == '$') {
                row += Math.max(1, run);
                column = 0;
                run = 0;
            } else if (next == 'o' || next == 'b') {
                long end = column + Math.max(1, run);
                if (row >= rows || end > columns) {
                    throw source.error(
                            offset, "this run leaves the " + columns + " by " + rows + " cells that the header gives");
                }
                Arrays.fill(
                        cells,
                        (int) (row * (columns + 1) + column),
                        (int) (row * (columns + 1) + end),
                        next == 'o' ? 'X' : '.');
                column = end;
                run = 0;
            } else if (!UserText.isSpace(next)) {
                throw source.error(offset, "only RLE of two states, o and b, can be read");
            }
        }
        throw source.error(source.length(), "this RLE file is cut short: it lacks the closing '!'");
    }
}
