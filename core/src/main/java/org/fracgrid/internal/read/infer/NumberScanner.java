package org.fracgrid.internal.read.infer;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fracgrid.internal.read.infer.NumberRows.Row;
import org.fracgrid.internal.read.text.Source;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.UserText;
import org.jspecify.annotations.Nullable;

/** Reads the whole numbers on each line, and passes over comments, headers and the brackets around a list. */
final class NumberScanner {
    /** What may stand before the first term: an OEIS number, or a name that is assigned to, and then a bracket. */
    private static final Pattern OPENING =
            Pattern.compile("(?:A\\d{6}+:?+|[A-Za-z][\\w()]{0,30}+ *+(?::=|=|:))?+ *+[\\[{(]?+");

    private static final Pattern CLOSING = Pattern.compile("[,\\s]*+(?:\\.{3}|…)?+[\\]})\\s]*+[;.]?+");
    private static final Pattern OEIS_TERMS = Pattern.compile("%[STU] (?:A\\d{6} )?");
    private static final Pattern DECIMAL =
            Pattern.compile("[-+]?\\d{1,30}+(?:\\.\\d{0,30}+)?+(?:[eE][-+]?\\d{1,2}+)?+");
    /** What programs write for a number that is missing. */
    private static final Pattern MISSING =
            Pattern.compile("(?i)\"?(?:nan|[-+]?inf|n/?a|<na>|none|null|missing)\"?(?![^\\s,;])");

    /** The header of a series with no name. */
    private static final String PANDAS_HEADER = ",0\n0,";

    private static final String CLOSERS = "]})….";
    private static final int NUMBERS_THAT_MAKE_A_LIST = 10;
    private static final int MOST_HEADER_LINES = 4;

    private final Source source;
    private final List<Row> rows = new ArrayList<>();
    private boolean oneList;
    private boolean hasGaps;
    private boolean hasLeadingZero;
    private int headerLines;
    private int lastHeader;
    private int count;

    NumberScanner(Source source) {
        this.source = source;
    }

    /** Returns null if the text is something else, such as a drawing whose rows start with zeros. */
    @Nullable
    NumberRows read() {
        return readLines() && !rows.isEmpty() && !hasLeadingZero
                ? new NumberRows(source, rows, oneList, hasGaps, headerLines > 0)
                : null;
    }

    private boolean readLines() {
        boolean gap = false;
        for (int start = 0, end; start < source.length(); start = end + 1) {
            end = source.lineEnd(start, source.length());
            int from = source.skipSpaces(start, end);
            int terms = afterOeisLabel(from, end);
            if (terms == from && (from == end || isComment(from, end))) {
                gap |= from == end && !rows.isEmpty();
                continue;
            }
            if (rows.isEmpty() && source.text.startsWith(PANDAS_HEADER, start)) {
                continue;
            }
            hasGaps |= gap;
            Matcher missing = MISSING.matcher(source.text).region(from, end);
            if (!Character.isDigit(source.text.charAt(from))
                    && missing.lookingAt()
                    && !(rows.isEmpty() && hasLetter(missing.end(), end))) {
                throw notWhole(from, missing.group());
            }
            if (!readLine(rows.isEmpty() ? afterOpening(terms, end) : terms, end)) {
                oneList = false;
                boolean heading = hasLetter(from, end) || (headerLines > 0 && !hasDigit(from, end));
                if (!rows.isEmpty() || !heading || ++headerLines > MOST_HEADER_LINES) {
                    return false;
                }
                lastHeader = from;
            }
        }
        refuseDamagedFirstRow();
        return true;
    }

    /** A line that holds the index before the first is a term, however damaged. Passing over it would shift all the others. */
    private void refuseDamagedFirstRow() {
        if (headerLines == 0 || rows.isEmpty() || rows.get(0).numbers().size() != 2) {
            return;
        }
        String before = new BigInteger(rows.get(0).numbers().get(0))
                .subtract(BigInteger.ONE)
                .toString();
        int end = source.lineEnd(lastHeader, source.length());
        int damage = -1;
        boolean hasIndex = false;
        for (int start = source.skipSeparators(lastHeader, end), next;
                start < end;
                start = source.skipSeparators(next, end)) {
            next = source.wordEnd(start, end);
            String word = source.text.substring(start, next);
            hasIndex |= next < end && before.equals(number(word));
            damage = damage < 0 && number(word) == null ? start : damage;
        }
        if (hasIndex && damage >= 0) {
            throw notWhole(damage, source.text.substring(damage, source.wordEnd(damage, end)));
        }
    }

    private InvalidInputException notWhole(int offset, String word) {
        return source.error(offset, "expected a whole number, not " + UserText.quote(word));
    }

    private int afterOeisLabel(int from, int end) {
        if (!source.text.startsWith("%", from)) {
            return from;
        }
        Matcher label = OEIS_TERMS.matcher(source.text).region(from, end);
        boolean labelled = label.lookingAt();
        oneList |= labelled;
        return labelled ? label.end() : from;
    }

    /** A row of a drawing may start with {@code #} too, but then it has digits and no letter. */
    private boolean isComment(int from, int end) {
        char first = source.text.charAt(from);
        return source.text.startsWith("//", from)
                || ((first == '#' || first == '%') && (hasLetter(from, end) || !hasDigit(from, end)));
    }

    private boolean hasDigit(int from, int end) {
        return source.text.substring(from, end).chars().anyMatch(Character::isDigit);
    }

    private boolean hasLetter(int from, int end) {
        return source.text.substring(from, end).chars().anyMatch(Character::isLetter);
    }

    private int afterOpening(int from, int end) {
        if (from == end || Character.isDigit(source.text.charAt(from))) {
            return from;
        }
        Matcher opening = OPENING.matcher(source.text).region(from, end);
        oneList |= opening.lookingAt() && opening.end() > from;
        return opening.end();
    }

    private boolean readLine(int from, int end) {
        List<String> numbers = new ArrayList<>();
        int offset = source.skipSeparators(from, end);
        int last = from;
        int semicolons = 0;
        while (offset < end && !endsHere(offset, end)) {
            int wordEnd = offset + 1;
            while (wordEnd < end && !Source.isSeparator(source.text.charAt(wordEnd)) && !closes(wordEnd, end)) {
                wordEnd++;
            }
            String word = source.text.substring(offset, wordEnd);
            String number = number(word);
            if (number == null) {
                boolean underHeader = headerLines > 0 && !rows.isEmpty();
                if ((underHeader || count + numbers.size() >= NUMBERS_THAT_MAKE_A_LIST)
                        && word.length() > 1
                        && !hasLeadingZero
                        && hasSeparators(numbers)) {
                    throw notWhole(offset, word);
                }
                return false;
            }
            if (!numbers.isEmpty()) {
                refuseEmptyField(last, offset);
                semicolons += source.holds(';', last, offset) ? 1 : 0;
            }
            numbers.add(number);
            last = wordEnd;
            offset = source.skipSeparators(wordEnd, end);
        }
        // Beside another separator, a semicolon ends a row of a matrix.
        if (semicolons > 0 && semicolons < numbers.size() - 1) {
            return false;
        }
        oneList |= rows.isEmpty() && numbers.size() > 2 && source.holds(',', last, end);
        count += numbers.size();
        if (!numbers.isEmpty()) {
            rows.add(new Row(numbers, from));
        }
        return true;
    }

    private boolean hasSeparators(List<String> numbers) {
        return numbers.size() > 1 || (!rows.isEmpty() && rows.get(0).numbers().size() > 1);
    }

    private void refuseEmptyField(int from, int to) {
        int comma = source.text.substring(from, to).indexOf(',');
        if (comma >= 0 && source.holds(',', from + comma + 1, to)) {
            throw source.error(from + comma, "a number is missing between two commas");
        }
    }

    private boolean endsHere(int offset, int end) {
        return (source.text.charAt(offset) == '#' && hasLetter(offset, end)) || closes(offset, end);
    }

    /** Returns whether only closing brackets, dots and the like are left in the whole text. */
    private boolean closes(int offset, int end) {
        return CLOSERS.indexOf(source.text.charAt(offset)) >= 0
                && CLOSING.matcher(source.text).region(offset, end).matches()
                && source.skipSpaces(end, source.length()) == source.length();
    }

    /** Returns a whole number in its shortest decimal form, or null. */
    private @Nullable String number(String written) {
        boolean quoted = written.length() > 2 && written.startsWith("\"") && written.endsWith("\"");
        String word = (quoted ? written.substring(1, written.length() - 1) : written).replace('−', '-');
        int first = word.charAt(0) == '-' || word.charAt(0) == '+' ? 1 : 0;
        int end = first;
        while (end < word.length() && word.charAt(end) >= '0' && word.charAt(end) <= '9') {
            end++;
        }
        if (end > first && end == word.length()) {
            hasLeadingZero |= word.charAt(first) == '0' && end > first + 1;
            return word.charAt(0) == '+' || word.equals("-0") ? word.substring(1) : word;
        }
        BigDecimal decimal =
                end > first && DECIMAL.matcher(word).matches() ? new BigDecimal(word).stripTrailingZeros() : null;
        return decimal == null || decimal.scale() > 0
                ? null
                : decimal.toBigInteger().toString();
    }
}
