package org.fracgrid.internal.read.text.table;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** What the names in a table's header mean. */
final class ColumnNames {
    private static final Pattern IMAGEJ = Pattern.compile("(?i)^C\\d{1,18}$");
    private static final Pattern SIZE = Pattern.compile("(?i)size|side|scale|length|width|eps|^[rsε]$");
    private static final Pattern COUNT = Pattern.compile("(?i)count|occupied|number|boxes|^n(\\(.*)?$");
    private static final Pattern DERIVED = Pattern.compile("(?i)log|\\bln|1/");

    private ColumnNames() {}

    /** Returns the column of sizes and the column of counts, or nothing unless the header names one of each. */
    static List<Integer> sizeAndCount(TableLine header) {
        List<Integer> sizes = named(header, SIZE, COUNT);
        List<Integer> counts = named(header, COUNT, DERIVED);
        return sizes.size() == 1 && counts.size() == 1 ? List.of(sizes.get(0), counts.get(0)) : List.of();
    }

    /** Returns the columns C2, C3, ..., in which ImageJ puts the count for each size. */
    static List<Integer> imageJ(TableLine header) {
        return named(header, IMAGEJ, DERIVED);
    }

    static boolean areImageJ(TableLine header) {
        return header.fields().stream().anyMatch(field -> IMAGEJ.matcher(field).matches());
    }

    static boolean areDerived(TableLine header) {
        return header.fields().size() > 1
                && header.fields().stream()
                        .anyMatch(field ->
                                DERIVED.matcher(field.replaceFirst("^# *", "")).lookingAt());
    }

    private static List<Integer> named(TableLine header, Pattern wanted, Pattern unwanted) {
        return IntStream.range(0, header.fields().size())
                .filter(column -> {
                    String field = header.field(column).replaceFirst("^# *", "");
                    return wanted.matcher(field).find()
                            && !unwanted.matcher(field).find()
                            && !DERIVED.matcher(field).find();
                })
                .boxed()
                .toList();
    }
}
