package org.fracgrid.internal.read.text.table;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Numbers;

/** Finds the sizes and counts in a table that another program saved. */
public final class CountTable {
    private static final Pattern SUMMARY = Pattern.compile("(?i)(totals?|sum|mean|average|slope|dimension|d|end)\\b.*");

    private final String name;
    private final List<BigInteger> sides;
    private final Map<BigInteger, BigInteger> counts = new LinkedHashMap<>();

    private CountTable(String name, List<BigInteger> sides) {
        this.name = name;
        this.sides = sides;
    }

    /** Sizes below 1 are shares of the side, so this takes the grid's length on each axis. */
    public static Map<BigInteger, BigInteger> read(String text, String name, List<BigInteger> sides) {
        List<TableLine> split = TableLine.split(text, name);
        List<Pair> variables = new Printouts(name).variables(text);
        if (!variables.isEmpty()) {
            return new CountTable(name, sides).readPairs(variables);
        }
        List<TableLine> frame = PrintedFrame.lines(text);
        List<TableLine> lines = frame.isEmpty() ? split : frame;
        try {
            return new CountTable(name, sides).fromColumns(lines);
        } catch (InvalidInputException notColumns) {
            List<Pair> pairs = frame.isEmpty() ? new Printouts(name).sizesAndCounts(text, lines) : List.of();
            if (!pairs.isEmpty()) {
                return new CountTable(name, sides).readPairs(pairs);
            }
            // A row may start with a label, so only a table that fails as it stands can have a footer.
            List<TableLine> body = withoutFooter(lines);
            if (body.isEmpty()) {
                throw notColumns;
            }
            return new CountTable(name, sides).fromColumns(body);
        }
    }

    private static List<TableLine> withoutFooter(List<TableLine> lines) {
        int end = lines.size();
        while (end > 0 && lines.get(end - 1).isProse()) {
            end--;
        }
        return lines.subList(0, end);
    }

    private Map<BigInteger, BigInteger> fromColumns(List<TableLine> lines) {
        int first = 0;
        while (first < lines.size() && !startsData(lines, first)) {
            first++;
        }
        if (first == lines.size()) {
            throw new InvalidInputException(
                    name + " holds no table: expected rows of a size and a count, or ImageJ's columns C2, C3, ...");
        }
        TableLine header = first == 0 ? new TableLine(0, List.of()) : lines.get(first - 1);
        List<TableLine> rows = new ArrayList<>(lines.subList(first, first + 1));
        for (TableLine line : lines.subList(first + 1, lines.size())) {
            boolean summary = SUMMARY.matcher(line.firstField()).matches()
                    || (line.fields().size() == 1
                            && Character.isLetter(line.firstField().charAt(0)));
            if (!line.isComment()
                    && !line.isRuling()
                    && !summary
                    && !line.fields().equals(header.fields())) {
                rows.add(line);
            }
        }
        if (ColumnNames.areImageJ(header)) {
            readWide(header, rows);
        } else {
            readColumns(headerOf(lines.subList(0, first), rows.get(0)), rows);
        }
        return counts;
    }

    /**
     * The header of numpy's savetxt is any comment, in which the names need not be separated as the numbers are. So the nearest
     * line that names the columns counts, and a comment that names none is no header.
     */
    private static TableLine headerOf(List<TableLine> above, TableLine row) {
        TableLine none = new TableLine(0, List.of());
        TableLine last = above.isEmpty() ? none : above.get(above.size() - 1);
        for (int index = above.size() - 1; index >= 0; index--) {
            TableLine line = above.get(index);
            for (TableLine split : line.splittings()) {
                if (split.fields().size() == row.fields().size()
                        && !ColumnNames.sizeAndCount(split).isEmpty()) {
                    return split;
                }
            }
            if (!line.isComment()) {
                break;
            }
        }
        if (!last.isComment()) {
            return last;
        }
        return last.splittings().stream()
                .filter(split -> split.fields().size() == row.fields().size() && ColumnNames.areDerived(split))
                .findFirst()
                .orElse(none);
    }

    /** A line that starts with a number is data even if the rest is broken, so that it is refused and not skipped. */
    private static boolean startsData(List<TableLine> lines, int index) {
        TableLine line = lines.get(index);
        boolean numeric = line.numbers() >= 2
                || (line.fields().size() >= 2 && (TableNumbers.isNumber(line.firstField()) || line.startsWithError()));
        return !line.isComment()
                && (numeric
                        || (index > 0
                                && line.numbers() > 0
                                && (ColumnNames.areImageJ(lines.get(index - 1))
                                        || !ColumnNames.sizeAndCount(lines.get(index - 1))
                                                .isEmpty())));
    }

    private void readWide(TableLine header, List<TableLine> rows) {
        List<Integer> columns = ColumnNames.imageJ(header);
        for (TableLine row : rows) {
            requireAligned(header, row);
            boolean threeDecimals = TableNumbers.haveThreeDecimals(
                    columns.stream().map(row::field).toList());
            for (int column : columns) {
                put(
                        new BigInteger(header.field(column).replaceAll("\\D", "")),
                        TableNumbers.read(field(row, column), threeDecimals),
                        row.number());
            }
        }
    }

    private void readColumns(TableLine header, List<TableLine> rows) {
        List<Integer> named = ColumnNames.sizeAndCount(header);
        if (!named.isEmpty()) {
            rows.forEach(row -> requireAligned(header, row));
        }
        List<Integer> columns = named.isEmpty() ? unnamedColumns(header, rows) : named;
        readPairs(rows.stream()
                .map(row -> new Pair(field(row, columns.get(0)), field(row, columns.get(1))))
                .toList());
    }

    private Map<BigInteger, BigInteger> readPairs(List<Pair> pairs) {
        boolean shares = pairs.stream().map(Pair::size).anyMatch(Shares::isBelowOne);
        boolean decimalSizes = TableNumbers.haveThreeDecimals(
                pairs.stream().map(pair -> pair.size().text()).toList());
        boolean decimalCounts = TableNumbers.haveThreeDecimals(
                pairs.stream().map(pair -> pair.count().text()).toList());
        for (Pair pair : pairs) {
            put(
                    shares ? Shares.sizeOf(pair.size(), sides) : TableNumbers.read(pair.size(), decimalSizes),
                    TableNumbers.read(pair.count(), decimalCounts),
                    pair.size().line());
        }
        return counts;
    }

    private List<Integer> unnamedColumns(TableLine header, List<TableLine> rows) {
        if (ColumnNames.areDerived(header)) {
            throw TableLine.error(
                    name,
                    header.number(),
                    "the table holds logarithms or ratios; it needs the sizes and counts themselves");
        }
        Set<Integer> used = new TreeSet<>();
        for (TableLine row : rows) {
            IntStream.range(0, row.fields().size())
                    .filter(column -> !row.field(column).isEmpty())
                    .forEach(used::add);
            if (used.size() != 2) {
                throw TableLine.error(
                        name,
                        row.number(),
                        "expected two fields, a size and a count, but there are " + used.size()
                                + "; with more columns, name the two 'size' and 'count' in a header");
            }
        }
        return List.copyOf(used);
    }

    /** An unquoted 82,680 would shift every later field. */
    private void requireAligned(TableLine header, TableLine row) {
        if (row.fields().size() > header.fields().size()) {
            throw TableLine.error(
                    name,
                    row.number(),
                    "this row has "
                            + row.fields().size() + " fields, but the header has "
                            + header.fields().size());
        }
    }

    private void put(BigInteger size, BigInteger count, int line) {
        BigInteger earlier = counts.put(size, count);
        if (size.signum() == 0 || (earlier != null && !earlier.equals(count))) {
            throw TableLine.error(
                    name,
                    line,
                    (size.signum() == 0
                            ? "a box size must be at least 1, not 0"
                            : "size " + Numbers.abbreviate(size)
                                    + " has a second, different count; keep the rows of one image"));
        }
    }

    private Field field(TableLine row, int column) {
        return new Field(row.field(column), name, row.number(), column + 1);
    }
}
