package org.fracgrid.internal.read.text.table;

import java.math.BigInteger;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fracgrid.internal.exact.base.Digits;
import org.fracgrid.model.UserText;
import org.jspecify.annotations.Nullable;

/** Reads whole numbers as spreadsheets of any country write them: {@code 4.0}, {@code 4,0}, {@code 82,680}, {@code 8.268e4}. */
final class TableNumbers {
    private static final Pattern LOOSE = Pattern.compile("'?[-+]?\\d[\\d.,'’ ]*+(?:[eE][-+]?\\d{1,4})?");
    private static final Pattern DECIMAL = Pattern.compile("(\\d++)(?:[.,](\\d*+))?(?:[eE]([-+]?\\d{1,4}))?");
    private static final Pattern GROUPED =
            Pattern.compile("([1-9]\\d{0,2}([.,'’ ])\\d{3}(?:\\2\\d{3})*+)(?:(?!\\2)[.,]0*+)?");
    private static final int LONGEST = 100_000;

    private TableNumbers() {}

    static boolean isNumber(String field) {
        return field.length() <= LONGEST && (LOOSE.matcher(field).matches() || Shares.isReciprocal(field));
    }

    /** Returns whether every field ends in three zero decimals, which then cannot well be thousands. */
    static boolean haveThreeDecimals(List<String> fields) {
        return fields.stream().allMatch(field -> field.endsWith(".000") || field.endsWith(",000"));
    }

    static BigInteger read(Field field, boolean threeDecimals) {
        String written = field.text();
        String text = isNumber(written) ? written.replaceFirst("^'?\\+?", "") : "";
        BigInteger decimal = asDecimal(text, field);
        Matcher groups = GROUPED.matcher(text);
        BigInteger grouped =
                groups.matches() ? Digits.parseDecimal(groups.group(1).replace(groups.group(2), "")) : null;
        if (decimal != null && grouped != null && !threeDecimals) {
            throw field.error(UserText.quote(written) + " is ambiguous: it may be " + decimal + " or " + grouped
                    + "; write it as plain digits");
        }
        BigInteger value = decimal != null ? decimal : grouped;
        if (value == null) {
            throw field.error("expected a whole number from 0 up, not "
                    + (written.isEmpty() ? "an empty field" : UserText.quote(written)));
        }
        return value;
    }

    private static @Nullable BigInteger asDecimal(String text, Field field) {
        Matcher parts = DECIMAL.matcher(text);
        if (!parts.matches()) {
            return null;
        }
        String fraction = parts.group(2) == null ? "" : parts.group(2);
        int decimals = fraction.length() - (parts.group(3) == null ? 0 : Integer.parseInt(parts.group(3)));
        if (decimals < 0) {
            throw field.error(UserText.quote(field.text()) + " may have been rounded; save the table with all digits");
        }
        BigInteger[] split =
                Digits.parseDecimal(parts.group(1) + fraction).divideAndRemainder(BigInteger.TEN.pow(decimals));
        return split[1].signum() == 0 ? split[0] : null;
    }
}
