package org.fracgrid.internal.read.infer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Blanks out what stands around terms and is none. Lines and columns stay where they are, for messages. */
final class TermLayouts {
    /** A name, as Sage prints before a word, then the word, and dots that say it goes on. */
    private static final Pattern WORD =
            Pattern.compile("\\s*+(\\w{1,30}+ ?[:=] )?([\\p{L}\\d]{8}[\\p{L}\\d\\n]*+) ?(\\.{3}+|…)?+\\s*+");

    private static final Pattern BRACKETED_ROW = Pattern.compile("[\\[{(]([-\\d, \\n]++)[\\]})]");
    private static final Pattern BETWEEN_ROWS = Pattern.compile("(?:\\w{1,30}+ ?=)?+[\\[\\]{}(),;\\s]*+");
    private static final Pattern NUMBER = Pattern.compile(" *+\"?+[-−+]?+\\d[\\d.]*+(?:[eE][-+]?\\d++)?+\"?+ *+");
    private static final Pattern INDEX = Pattern.compile("-?\\d{1,15}(?:\\.\\d*+)?(?:[eE][-+]?\\d{1,2})?");
    private static final List<Character> DELIMITERS = List.of('\t', ';', ',', '|', ' ');
    private static final int FEWEST_ROWS = 3;
    private static final int ROWS_THAT_TELL = 12;
    private static final int LONGEST_LINE = 2000;

    private TermLayouts() {}

    static String plain(String text) {
        return withTwoColumns(withRowsOnLines(withBareWord(text)));
    }

    private static String withBareWord(String text) {
        Matcher word = WORD.matcher(text);
        return word.matches() && (word.group(1) != null || word.group(3) != null) ? word.group(2) : text;
    }

    /** Takes the brackets off lists of 1, 2, 3, ... numbers, which are a triangle's rows. */
    private static String withRowsOnLines(String text) {
        if (text.indexOf('[') < 0 && text.indexOf('{') < 0 && text.indexOf('(') < 0) {
            return text;
        }
        StringBuilder lines = new StringBuilder();
        Matcher between = BETWEEN_ROWS.matcher(text);
        int rows = 0;
        int end = 0;
        for (Matcher row = BRACKETED_ROW.matcher(text); row.find(); end = row.end()) {
            String[] numbers = row.group(1).strip().split("[,\\s]+");
            if (numbers.length != ++rows || !between.region(end, row.start()).matches()) {
                return text;
            }
            lines.append(String.join(" ", numbers)).append('\n');
        }
        return rows >= FEWEST_ROWS && between.region(end, text.length()).matches() ? lines.toString() : text;
    }

    /** Of a table with an index and one other column of numbers, keeps those two. The last lines tell which they are. */
    private static String withTwoColumns(String text) {
        String body = text.stripTrailing();
        List<String> last = body.substring(Math.max(0, body.length() - ROWS_THAT_TELL * LONGEST_LINE))
                .lines()
                .filter(line -> line.chars().anyMatch(Character::isDigit))
                .toList();
        if (last.size() <= ROWS_THAT_TELL) {
            return text;
        }
        for (char delimiter : DELIMITERS) {
            List<List<String>> rows = last.subList(last.size() - ROWS_THAT_TELL, last.size()).stream()
                    .map(line -> fields(line, delimiter))
                    .toList();
            int[] kept = indexAndTerm(rows);
            if (kept.length == 2) {
                StringBuilder table = new StringBuilder();
                text.lines()
                        .forEach(line ->
                                table.append(keeping(line, delimiter, kept)).append('\n'));
                return table.toString();
            }
        }
        return text;
    }

    /** Of two columns that count up, as when pandas adds its own, the later is the index. */
    private static int[] indexAndTerm(List<List<String>> rows) {
        int columns = rows.stream().mapToInt(List::size).max().orElse(0);
        int index = -1;
        List<Integer> terms = new ArrayList<>();
        for (int column = 0; column < columns && columns > 2; column++) {
            int own = column;
            List<String> fields = rows.stream()
                    .map(row -> own < row.size() ? row.get(own) : "")
                    .toList();
            if (countsUp(fields)) {
                index = column;
            } else if (2 * fields.stream().filter(NUMBER.asMatchPredicate()).count() > fields.size()) {
                terms.add(column);
            }
        }
        return terms.size() == 1 && index >= 0
                ? IntStream.of(index, terms.get(0)).sorted().toArray()
                : new int[0];
    }

    private static boolean countsUp(List<String> fields) {
        double first = 0;
        for (int row = 0; row < fields.size(); row++) {
            String field = fields.get(row).replace('"', ' ').strip();
            if (!INDEX.matcher(field).matches() || (row > 0 && Double.parseDouble(field) != first + row)) {
                return false;
            }
            first = Double.parseDouble(field) - row;
        }
        return true;
    }

    /** The fields and one delimiter after each make up the line. Spaces before a field belong to it. */
    private static List<String> fields(String line, char delimiter) {
        List<String> fields = new ArrayList<>();
        boolean quoted = false;
        int start = 0;
        for (int end = 0; end < line.length(); end++) {
            quoted ^= line.charAt(end) == '"';
            if (line.charAt(end) == delimiter
                    && !quoted
                    && (delimiter != ' ' || (end > 0 && line.charAt(end - 1) != ' '))) {
                fields.add(line.substring(start, end));
                start = end + 1;
            }
        }
        fields.add(line.substring(start));
        return fields;
    }

    private static String keeping(String line, char delimiter, int[] kept) {
        List<String> fields = fields(line, delimiter);
        if (fields.size() <= kept[0] || line.startsWith("#")) {
            return line;
        }
        StringBuilder text = new StringBuilder();
        for (int column = 0; column < fields.size(); column++) {
            String field = fields.get(column);
            text.append(Arrays.binarySearch(kept, column) >= 0 ? field : " ".repeat(field.length()))
                    .append(' ');
        }
        return text.toString();
    }
}
