package org.fracgrid.internal.read.derive;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.fracgrid.internal.grid.rule.Values;
import org.fracgrid.internal.read.text.Numerals;
import org.fracgrid.internal.read.text.Source;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Limit;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.UserText;
import org.jspecify.annotations.Nullable;

/** Gives symbols to the numbers and characters that states show as. A number stays its symbol's value. */
final class Looks {
    private static final int FIRST_LETTER = 10;

    // By state: a character as an Integer, or a Fraction.
    private final List<Object> looks = new ArrayList<>();
    private final Set<Object> different = new HashSet<>();
    private final Map<Fraction, Integer> numerals = new LinkedHashMap<>();

    void add(@Nullable Object look, String state) {
        looks.add(read(look, state));
        different.add(looks.get(looks.size() - 1));
        if (different.size() > Limit.SYMBOLS.max()) {
            throw new LimitException(
                    "the states show as more than the limit of 256 different symbols; give a coding that says what to tell apart");
        }
    }

    private static Object read(@Nullable Object look, String state) {
        if (look instanceof Fraction) {
            return look;
        }
        if (look instanceof Boolean truth) {
            return truth ? Fraction.ONE : Fraction.ZERO;
        }
        if (look instanceof Number number && !number.toString().matches("NaN|-?Infinity")) {
            return Fraction.of(new BigDecimal(number.toString()));
        }
        if (look instanceof String || look instanceof Character) {
            Source text = Source.typed(look.toString(), "the coding of " + state + ",");
            if (text.length() > 0 && text.after(0) == text.length()) {
                int character = text.symbolAt(0);
                return character >= '0' && character <= '9' ? Fraction.of(character - '0') : (Object) character;
            }
        }
        throw new InvalidInputException(state + " shows as " + UserText.quote(String.valueOf(look))
                + ", which is neither a number nor one character; give a coding that returns one");
    }

    /** Returns each state's character. A number without a free symbol of its own gets the first letter that is free. */
    int[] characters() {
        Set<Object> taken = new HashSet<>(different);
        for (Object look : looks) {
            if (look instanceof Fraction number
                    && hasNumeral(number)
                    && taken.add(Numerals.symbol(number.numerator().intValue()))) {
                numerals.put(number, Numerals.symbol(number.numerator().intValue()));
            }
        }
        for (Object look : looks) {
            for (int letter = FIRST_LETTER;
                    look instanceof Fraction number && !numerals.containsKey(number);
                    letter++) {
                if (taken.add(Numerals.symbol(letter))) {
                    numerals.put(number, Numerals.symbol(letter));
                }
            }
        }
        return looks.stream()
                .mapToInt(look -> look instanceof Fraction number ? numerals.getOrDefault(number, 0) : (Integer) look)
                .toArray();
    }

    private static boolean hasNumeral(Fraction number) {
        return number.isWhole()
                && number.compareTo(Fraction.of(Numerals.LEAST)) >= 0
                && number.compareTo(Fraction.of(Limit.SYMBOLS.max())) < 0;
    }

    /** Call it after {@link #characters}. */
    Values values() {
        Map<Integer, Fraction> numbers = new TreeMap<>();
        numerals.forEach((number, character) -> numbers.put(character, number));
        return Values.written(numbers);
    }
}
