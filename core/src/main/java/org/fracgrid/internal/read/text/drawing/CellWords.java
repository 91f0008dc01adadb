package org.fracgrid.internal.read.text.drawing;

import java.math.BigDecimal;
import java.util.regex.Pattern;
import org.fracgrid.internal.read.text.Numerals;
import org.fracgrid.internal.read.text.Source;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.UserText;

/** Cells as programs print them, where each is a word: {@code 1.0}, {@code 1.000e+00}, {@code 10} or {@code True}. */
public final class CellWords {
    private static final Pattern NUMBER =
            Pattern.compile("[-+]?(?:0|[1-9]\\d{0,8})(?:\\.\\d{0,40})?(?:[eE][-+]?\\d{1,2})?");

    private static final String ABRIDGED = "this printout leaves cells out; save the whole array, as with numpy.save";

    private CellWords() {}

    /** Returns the entry of a matrix that a word stands for. */
    static Fraction number(Source source, int from, int to) {
        String word = source.text.substring(from, to);
        if (word.equalsIgnoreCase("true") || word.equalsIgnoreCase("false")) {
            return word.equalsIgnoreCase("true") ? Fraction.ONE : Fraction.ZERO;
        }
        if (word.startsWith("(") && word.matches("\\([\\d.]+\\)")) {
            throw source.error(
                    from,
                    UserText.quote(word)
                            + " is ambiguous, since a spreadsheet writes a negative number so; drop the brackets, or write a minus sign");
        }
        try {
            return Fraction.parse(word);
        } catch (InvalidInputException e) {
            throw source.error(
                    from,
                    word.equals("...")
                            ? ABRIDGED
                            : "a matrix holds numbers such as 2, 0.25 or 1/3, with no space inside one, not "
                                    + UserText.quote(word));
        }
    }

    /** Returns the symbol that a word stands for. */
    public static int symbol(Source source, int from, int to) {
        if (source.after(from) == to) {
            return source.symbolAt(from);
        }
        String word = source.text.substring(from, to);
        if (word.equalsIgnoreCase("true") || word.equalsIgnoreCase("false")) {
            return word.equalsIgnoreCase("true") ? '1' : '0';
        }
        if (word.equals("...")) {
            throw source.error(from, ABRIDGED);
        }
        BigDecimal number = NUMBER.matcher(word).matches() ? new BigDecimal(word).stripTrailingZeros() : null;
        if (number == null || number.scale() > 0 || number.precision() - number.scale() > 18) {
            throw source.error(
                    from, "expected a symbol, a whole number or a row in quotes, not " + UserText.quote(word));
        }
        return Numerals.symbol(number.longValue(), Numerals.LARGEST_PLAIN, source, from);
    }
}
