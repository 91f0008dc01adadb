package org.fracgrid.internal.read.infer;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.read.text.Source;
import org.fracgrid.model.InvalidInputException;
import org.jspecify.annotations.Nullable;

/**
 * Lines of whole numbers: a list of terms, a b-file, a table or a triangle.
 *
 * @param oneList whether brackets, a label or a comma at the end of a line say that line ends mean nothing
 * @param hasGaps whether empty lines lie between the rows, as between the layers of a drawing
 * @param headed whether lines of words came first
 */
record NumberRows(Source source, List<Row> rows, boolean oneList, boolean hasGaps, boolean headed) {
    private static final int LONGEST_INDEX = 100;
    private static final int LONGEST_LONE_TERM = 18;
    /** Lines of equally many digits are terms, not a drawing, only if there are this many times as many lines as digits. */
    private static final int LINES_PER_DIGIT = 12;

    private static final int LINES_THAT_TELL = 12;
    private static final int LARGEST_TRIANGLE = 4096;

    /** A line's numbers in their shortest decimal form, and where it starts. */
    record Row(List<String> numbers, int offset) {}

    private boolean isColumn() {
        return rows.stream().allMatch(row -> row.numbers.size() == 1);
    }

    /** Returns false if these are rather the rows of a drawing whose symbols are digits. */
    boolean isData() {
        if (!isColumn()) {
            return headed
                    ? isIndexed() || rows.size() >= LINES_THAT_TELL
                    : !hasGaps || oneList || isIndexed() || !isRectangle();
        }
        IntSummaryStatistics digits =
                rows.stream().mapToInt(row -> row.numbers.get(0).length()).summaryStatistics();
        if (digits.getMax() > LONGEST_LONE_TERM) {
            // All but the last line of a drawing, or of a wrapped word, are equally long.
            return rows.subList(0, rows.size() - 1).stream()
                    .anyMatch(row -> 2 * row.numbers.get(0).length() <= digits.getMax());
        }
        return rows.size() > 1
                && (2 * digits.getMin() <= digits.getMax()
                        || digits.getMax() == 1
                        || (!hasGaps && rows.size() >= LINES_PER_DIGIT * digits.getMax()));
    }

    /** Returns whether the first lines are an index and a term each, with rising indexes. One of them may be damaged. */
    private boolean isIndexed() {
        int lines = Math.min(rows.size(), LINES_THAT_TELL);
        int rising = 0;
        for (int row = 1; row < lines; row++) {
            rising += rows.get(row).numbers.size() == 2 && index(row).compareTo(index(row - 1)) > 0 ? 1 : 0;
        }
        return !oneList && rising >= Math.max(2, lines - 3);
    }

    private BigInteger index(int row) {
        String index = rows.get(row).numbers.get(0);
        return index.length() > LONGEST_INDEX ? BigInteger.ZERO : new BigInteger(index);
    }

    private boolean isRectangle() {
        return rows.stream()
                .allMatch(row -> row.numbers.size() == rows.get(0).numbers.size());
    }

    private boolean isTriangle() {
        int row = 0;
        while (row < rows.size() && rows.get(row).numbers.size() == row + 1) {
            row++;
        }
        return row == rows.size();
    }

    /** Returns null if there are more values than a rule has symbols. */
    @Nullable
    Data toData() {
        if (isIndexed()) {
            Data terms = data(indexedTerms(), 1, List.of());
            return terms == null ? null : terms.fromIndex(index(0));
        }
        if (headed && !isColumn()) {
            throw source.error(
                    rows.get(0).offset, "under a header, expected one column of terms, or an index and then a term");
        }
        boolean triangle = !oneList && isTriangle() && rows.size() <= LARGEST_TRIANGLE;
        List<String> numbers = new ArrayList<>();
        for (Row row : rows) {
            numbers.addAll(row.numbers);
            while (triangle && numbers.size() % rows.size() != 0) {
                numbers.add("0");
            }
        }
        boolean table = triangle || (!oneList && isRectangle() && !isColumn());
        return data(
                numbers, table ? rows.size() : 1, triangle ? List.of("The triangle is filled up with 0") : List.of());
    }

    private List<String> indexedTerms() {
        List<String> terms = new ArrayList<>();
        BigInteger expected = index(0);
        for (Row row : rows) {
            if (row.numbers.size() != 2 || !row.numbers.get(0).equals(expected.toString())) {
                throw notNext(row, expected);
            }
            terms.add(row.numbers.get(1));
            expected = expected.add(BigInteger.ONE);
        }
        return terms;
    }

    private InvalidInputException notNext(Row row, BigInteger expected) {
        return source.error(
                row.offset,
                "expected the index " + expected + " and its term, since each line of a b-file has the next index");
    }

    private static @Nullable Data data(List<String> numbers, int rowCount, List<String> notes) {
        Map<String, Integer> kinds = new LinkedHashMap<>();
        byte[] cells = new byte[numbers.size()];
        for (int cell = 0; cell < cells.length; cell++) {
            Integer known = kinds.putIfAbsent(numbers.get(cell), kinds.size());
            cells[cell] = (byte) (known == null ? kinds.size() - 1 : known);
            if (kinds.size() > Sample.MOST_KINDS) {
                return null;
            }
        }
        Shape shape = new Shape(1, rowCount, cells.length / rowCount);
        return new Data(new Sample(shape, cells, kinds.size()), List.copyOf(kinds.keySet()), notes);
    }
}
