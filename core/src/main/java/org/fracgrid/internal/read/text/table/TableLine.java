package org.fracgrid.internal.read.text.table;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.UserText;

/**
 * A line of a table, split into trimmed fields.
 *
 * @param number counted from 1
 * @param text as it was written
 */
record TableLine(int number, List<String> fields, String text) {
    /** Letters that are no number's exponent, and no name for a missing number. */
    static final Pattern WORD = Pattern.compile("(?i)(?<!\\p{L})(?!(?:nan|inf|na|none|null)\\b)\\p{L}{2}");

    private static final Pattern ERROR_VALUE = Pattern.compile("#(N/[AD]|NV|[\\p{Lu}¡¿/0_]+[!?]|#{2,})");
    // Where two split equally well, the one that cannot stand inside a number wins.
    private static final String DELIMITERS = "\t;|, ";
    private static final Pattern DECLARED_DELIMITER = Pattern.compile("(?i)\"?sep=(.)\"?[;,\\t ]*+");
    private static final int MAX_LINES = 20_000;
    private static final int MAX_FIELDS = 20_000;

    TableLine(int number, List<String> fields) {
        this(number, fields, "");
    }

    /** Splits by the delimiter that Excel's first line declares, or that yields the most lines of numbers. Drops empty lines. */
    static List<TableLine> split(String text, String name) {
        List<String> lines = text.lines().limit(MAX_LINES + 1).toList();
        if (lines.size() > MAX_LINES) {
            throw new LimitException(name + " is past the limit on the lines of a table, which is " + MAX_LINES);
        }
        List<TableLine> best = List.of();
        long bestScore = -1;
        Matcher declared = DECLARED_DELIMITER.matcher(lines.isEmpty() ? "" : lines.get(0));
        int first = declared.matches() ? 1 : 0;
        String delimiters = first > 0 ? declared.group(1) : DELIMITERS;
        for (int i = 0; i < delimiters.length(); i++) {
            List<TableLine> table = new ArrayList<>();
            long fields = 0;
            for (int index = first; index < lines.size() && fields <= 50L * MAX_FIELDS; index++) {
                TableLine line =
                        new TableLine(index + 1, fields(lines.get(index), delimiters.charAt(i)), lines.get(index));
                fields += line.fields.size();
                if (!line.fields.isEmpty()) {
                    table.add(line);
                }
            }
            if (fields > 50L * MAX_FIELDS || table.stream().anyMatch(line -> line.fields.size() > MAX_FIELDS)) {
                throw new LimitException(name + " is past the limit on the fields of a table, which is " + MAX_FIELDS
                        + " in a line and 10^6 in all");
            }
            long score = table.stream().filter(line -> line.numbers() >= 2).count();
            if (score > bestScore) {
                best = table;
                bestScore = score;
            }
        }
        return best;
    }

    private static List<String> fields(String line, char delimiter) {
        List<String> fields = new ArrayList<>();
        StringBuilder field = new StringBuilder();
        boolean quoted = false;
        for (int i = 0; i <= line.length() && fields.size() <= MAX_FIELDS; i++) {
            char next = i < line.length() ? line.charAt(i) : delimiter;
            char plain = next != delimiter && UserText.isSpace(next) ? ' ' : next;
            if (plain == '"') {
                quoted = !quoted;
            } else if (plain != delimiter || (quoted && i < line.length())) {
                field.append(plain);
            } else if (delimiter != ' ' || !(field.isEmpty() || "#".contentEquals(field))) {
                fields.add(field.toString().strip());
                field.setLength(0);
            }
        }
        while (!fields.isEmpty() && fields.get(fields.size() - 1).isEmpty()) {
            fields.remove(fields.size() - 1);
        }
        return fields;
    }

    static InvalidInputException error(String name, int number, String cause) {
        return new InvalidInputException(name + ", line " + number + ": " + cause, number, 0);
    }

    /** Returns this line, and then the same split in each other way. */
    List<TableLine> splittings() {
        List<TableLine> splittings = new ArrayList<>(List.of(this));
        String bare = text.replaceFirst("^\\s*+(?:#|%|//)++\\s*+(?:[cC]olumns:)?", "");
        DELIMITERS.chars().forEach(delimiter -> splittings.add(new TableLine(number, fields(bare, (char) delimiter))));
        splittings.add(new TableLine(number, List.of(bare.strip().split("  +| and | vs\\.? "))));
        return splittings;
    }

    long numbers() {
        return fields.stream().filter(TableNumbers::isNumber).count();
    }

    String field(int column) {
        return column < fields.size() ? fields.get(column) : "";
    }

    String firstField() {
        return fields.stream().filter(field -> !field.isEmpty()).findFirst().orElse("");
    }

    /** A spreadsheet's error value starts like a comment, but stands for a number that is missing. */
    boolean startsWithError() {
        return ERROR_VALUE.matcher(firstField()).matches();
    }

    /** A line of dashes, as under a header or a table. */
    boolean isRuling() {
        String joined = String.join("", fields);
        return joined.length() > 2 && joined.chars().allMatch(next -> "-=+|:_*`─ ".indexOf(next) >= 0);
    }

    /** Words, as in {@code D = 1.89} or {@code [5 rows x 2 columns]}, and no row with a mistyped number. */
    boolean isProse() {
        String joined = String.join(" ", fields);
        return isRuling()
                || (!Character.isDigit(firstField().charAt(0))
                        && !startsWithError()
                        && (WORD.matcher(joined).find() || joined.contains("=") || joined.contains(":")));
    }

    boolean isComment() {
        return (firstField().startsWith("#") && !startsWithError())
                || firstField().startsWith("%")
                || firstField().startsWith("//");
    }
}
