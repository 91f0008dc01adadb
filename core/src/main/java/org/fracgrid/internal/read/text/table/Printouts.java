package org.fracgrid.internal.read.text.table;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds the sizes and counts in what a program printed, where that is no table of columns. */
final class Printouts {
    private static final Pattern SIZE = Pattern.compile("(?iU)(?:size|side|scale|length|width|\\beps(?:ilon)?|\\b[rsε])"
            + "[\\s=:]{1,20}([-+]?\\d\\S{0,200}?)[,;:)]?(?=\\s|$|[,;]\\p{L})");
    private static final Pattern COUNT_AFTER_NAME = Pattern.compile("(?iU)(?:count|occupied|number|boxes|\\bn)"
            + "(?:\\(\\w{1,10}\\))?[\\s=:]{1,20}([-+]?\\d\\S{0,200}?)[,;:.)]?(?=\\s|$|[,;]\\p{L})");
    private static final Pattern COUNT_BEFORE_NAME =
            Pattern.compile("(?iU)(?<![^\\s=:>])([-+]?\\d\\S{0,200}) (?:occupied )?box(?:es)?\\b");
    private static final Pattern SIZE_TO_COUNT =
            Pattern.compile("(?i)\\h*+(?:(?:box )?size[ =]++)?(\\d++) *+(?::|->|→)\\h++(\\d\\S*+)\\h*+");
    private static final Pattern NUMPY_SCALAR = Pattern.compile("np\\.\\w{1,10}\\(([^()\\n]{1,200})\\)");
    private static final Pattern INNERMOST_LIST = Pattern.compile("[\\[({]\\s*+([-+]?\\d[^\\[\\](){}]*+)[\\])}]");
    private static final Pattern BETWEEN_ITEMS = Pattern.compile("[\\s,:]+");

    private static final Pattern VARIABLE = Pattern.compile("[A-Za-z]\\w{0,62}+ =");
    private static final Pattern COMMON_FACTOR = Pattern.compile("1\\.0+e[-+]\\d++ \\*");
    /** A wrapped row's heading, a vector's size and type, a prompt, or a single number with its name. */
    private static final Pattern BETWEEN_VECTORS = Pattern.compile("Columns? \\d.*|\\d++[×x]\\d++ .*|>>.*|\\w++ = .*");

    private static final int LONGEST_PRINTOUT = 1 << 22;

    /** A printed row or list: the words before it, and its numbers as they were written. */
    private record Row(int line, String label, List<String> numbers) {}

    private final String name;

    Printouts(String name) {
        this.name = name;
    }

    /** Returns no pairs if the text has no layout that is known here. */
    List<Pair> sizesAndCounts(String text, List<TableLine> lines) {
        if (text.length() > LONGEST_PRINTOUT) {
            return List.of();
        }
        List<Pair> pairs = sentences(text);
        if (pairs.isEmpty()) {
            pairs = fromLists(lists(text));
        }
        return pairs.isEmpty() ? sideways(rows(lines)) : pairs;
    }

    /** Reads two vectors as MATLAB and Octave show them: a name and {@code =} on a line, and the numbers below. */
    List<Pair> variables(String text) {
        List<Row> vectors = new ArrayList<>();
        int number = 0;
        for (String line : text.lines().map(String::strip).toList()) {
            number++;
            List<String> numbers = BETWEEN_ITEMS.splitAsStream(line).toList();
            if (VARIABLE.matcher(line).matches()) {
                vectors.add(new Row(number, line, new ArrayList<>()));
            } else if (!vectors.isEmpty() && COMMON_FACTOR.matcher(line).matches()) {
                throw TableLine.error(
                        name, number, "the numbers below are scaled and rounded; print them after 'format long g'");
            } else if (!vectors.isEmpty()
                    && !line.isEmpty()
                    && !BETWEEN_VECTORS.matcher(line).matches()) {
                vectors.get(vectors.size() - 1).numbers.addAll(numbers);
            }
        }
        return vectors.size() < 2 ? List.of() : sideways(vectors);
    }

    /** Reads lines such as {@code size 1, count 64}, {@code 1: 64} or {@code r=2: 16 boxes}. */
    private List<Pair> sentences(String text) {
        List<Pair> pairs = new ArrayList<>();
        int number = 0;
        for (String line : text.replace("\"", "").lines().toList()) {
            number++;
            Matcher bare = SIZE_TO_COUNT.matcher(line);
            if (bare.matches()) {
                pairs.add(pair(number, bare.group(1), bare.group(2)));
                continue;
            }
            Matcher size = SIZE.matcher(line);
            if (!size.find()) {
                continue;
            }
            Matcher count = COUNT_AFTER_NAME.matcher(line);
            if (count.find() || count.usePattern(COUNT_BEFORE_NAME).find(0)) {
                pairs.add(pair(number, size.group(1), count.group(1)));
            } else if (!pairs.isEmpty()) {
                throw TableLine.error(name, number, "this line has a size but no count");
            }
        }
        return pairs;
    }

    private static List<Row> lists(String printed) {
        String text = NUMPY_SCALAR.matcher(printed).replaceAll("$1");
        List<Row> lists = new ArrayList<>();
        int line = 1;
        int end = 0;
        for (Matcher list = INNERMOST_LIST.matcher(text); list.find(); end = list.end()) {
            String before = text.substring(end, list.start());
            line += newlines(before);
            String label = before.substring(before.lastIndexOf('\n') + 1);
            // A dictionary's entries and MATLAB's rows are lists of their own.
            for (String items : list.group(1).split(list.group(1).contains(":") ? "," : ";", -1)) {
                List<String> numbers =
                        BETWEEN_ITEMS.splitAsStream(items.strip()).toList();
                if (!label.endsWith("shape=")
                        && !String.join("", numbers).isEmpty()
                        && numbers.stream().noneMatch(Printouts::isWord)) {
                    lists.add(new Row(line, label, numbers));
                }
                line += newlines(items);
            }
        }
        return lists;
    }

    private static boolean isWord(String item) {
        return TableLine.WORD.matcher(item).find();
    }

    private static int newlines(String text) {
        return (int) text.chars().filter(next -> next == '\n').count();
    }

    private List<Pair> fromLists(List<Row> lists) {
        boolean arePairs = lists.stream().allMatch(list -> list.numbers.size() == 2);
        return arePairs && labelled(lists).isEmpty()
                ? lists.stream()
                        .map(list -> pair(list.line, list.numbers.get(0), list.numbers.get(1)))
                        .toList()
                : sideways(lists);
    }

    private static List<Row> rows(List<TableLine> lines) {
        List<Row> rows = new ArrayList<>();
        for (TableLine line : lines) {
            List<String> fields = line.fields();
            int first = 0;
            while (first < fields.size() && !TableNumbers.isNumber(fields.get(first))) {
                first++;
            }
            if (line.numbers() >= 2 && !line.isComment()) {
                rows.add(new Row(
                        line.number(),
                        String.join(" ", fields.subList(0, first)),
                        fields.subList(first, fields.size())));
            }
        }
        return rows;
    }

    /** Returns the row of sizes and the row of counts, if their labels tell them. */
    private static List<Row> labelled(List<Row> rows) {
        TableLine labels = new TableLine(
                0,
                rows.stream()
                        .map(row ->
                                row.label.replaceAll("(?s)[=:].*|^\\W++", "").strip())
                        .toList());
        return ColumnNames.sizeAndCount(labels).stream().map(rows::get).toList();
    }

    /** Reads a row of sizes with a row of counts. */
    private List<Pair> sideways(List<Row> rows) {
        List<Row> two = labelled(rows);
        if (two.isEmpty() && rows.size() == 2 && trend(rows.get(0)) * trend(rows.get(1)) < 0) {
            two = rows;
        }
        if (two.isEmpty()) {
            return List.of();
        }
        Row sizes = two.get(0);
        Row counts = two.get(1);
        if (sizes.numbers.size() != counts.numbers.size()) {
            throw TableLine.error(
                    name,
                    counts.line,
                    "there are " + counts.numbers.size() + " counts here, but line " + sizes.line + " has "
                            + sizes.numbers.size() + " sizes");
        }
        return IntStream.range(0, sizes.numbers.size())
                .mapToObj(i -> new Pair(field(sizes, i), field(counts, i)))
                .toList();
    }

    private Field field(Row row, int index) {
        return new Field(row.numbers.get(index), name, row.line, index + (row.label.isBlank() ? 1 : 2));
    }

    private Pair pair(int line, String size, String count) {
        return new Pair(new Field(size, name, line, 1), new Field(count, name, line, 2));
    }

    /** Counts fall as sizes rise. That tells a table on its side from two rows whose thousands were split off. */
    private static int trend(Row row) {
        try {
            return Double.compare(
                    Double.parseDouble(row.numbers.get(0)),
                    Double.parseDouble(row.numbers.get(row.numbers.size() - 1)));
        } catch (NumberFormatException e) {
            return 0;
        }
    }
}
