package org.fracgrid.internal.grid.rule;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.UserText;

/**
 * The numbers of a rule's shown symbols. This is the one place that decides them.
 *
 * @param numbers by character, those that were stated or written as numbers; the other symbols get the usual ones
 * @param stated whether they were given as values, so that they count in a correlation too
 */
public record Values(Map<Integer, Fraction> numbers, boolean stated) {
    public static final Values NONE = new Values(Map.of(), false);

    private static final int BYTE_VALUES = 256;

    /** Returns the values of symbols, by character, that were written as numbers. */
    public static Values written(Map<Integer, Fraction> numbers) {
        return new Values(numbers, false);
    }

    /** Returns the number of each code. */
    public List<Fraction> of(Alphabet codes) {
        int[] usual = usual(codes);
        List<Fraction> values = new ArrayList<>();
        for (int code = 0; code < usual.length; code++) {
            values.add(numbers.getOrDefault(codes.character(code), Fraction.of(usual[code])));
        }
        return List.copyOf(values);
    }

    /** A digit is its own number and the background 0. A letter has its rank among the others, unless a digit has that number. */
    private static int[] usual(Alphabet codes) {
        int[] usual = new int[codes.size()];
        int background = codes.background();
        int rank = background < 0 && usual.length == BYTE_VALUES ? 0 : 1;
        BitSet taken = new BitSet();
        for (int code = 0; code < usual.length; code++) {
            int ranked = code == background ? 0 : rank++;
            usual[code] = isDigit(codes, code) ? codes.character(code) - '0' : ranked;
            taken.set(usual[code]);
        }
        for (int code = 0; code < usual.length; code++) {
            int digit = usual[code] < 10 ? codes.numberOf('0' + usual[code]) : -1;
            if (digit >= 0 && digit != code && isDigit(codes, digit)) {
                usual[code] = taken.nextClearBit(1);
                taken.set(usual[code]);
            }
        }
        return usual;
    }

    /** Beside the background '.', a {@code 0} is a mark like any other, and so are the other digits. */
    private static boolean isDigit(Alphabet codes, int code) {
        int character = codes.character(code);
        return character >= '0' && character <= '9' && (codes.numberOf('.') < 0 || codes.numberOf('0') < 0);
    }

    /** Returns whether the numbers are the user's, and not ranks that letters happen to have. One letter alone is 1. */
    public boolean areMeant(Alphabet codes) {
        boolean ranked = false;
        for (int code = 0; code < codes.size(); code++) {
            ranked |=
                    code != codes.background() && !isDigit(codes, code) && !numbers.containsKey(codes.character(code));
        }
        return stated || !ranked || codes.size() - (codes.background() < 0 ? 0 : 1) == 1;
    }

    /** Returns these values, with the other's in place of some. */
    public Values and(Values other) {
        Map<Integer, Fraction> both = new TreeMap<>(numbers);
        both.putAll(other.numbers);
        return new Values(both, stated || other.stated);
    }

    /** Returns these values with some stated anew, and refuses to give away the number of a symbol that is left out. */
    public Values stating(Map<Integer, Fraction> given, Alphabet codes) {
        List<Fraction> before = of(codes);
        for (int code = 0; code < codes.size(); code++) {
            if (!given.containsKey(codes.character(code)) && given.containsValue(before.get(code))) {
                throw new InvalidInputException("the symbol " + UserText.quote(codes.text(code))
                        + " is left out, so it keeps the value " + before.get(code)
                        + ", which another symbol is given; give it a value too");
            }
        }
        return and(new Values(given, true));
    }

    /** Returns the values of the symbols that show, in the one form that a rule file gives back. */
    Values shownIn(Alphabet codes) {
        if (numbers.isEmpty()) {
            return NONE;
        }
        Map<Integer, Fraction> shown = new TreeMap<>();
        List<Fraction> values = of(codes);
        for (int code = 0; code < codes.size(); code++) {
            int character = codes.character(code);
            boolean ownDigit = isDigit(codes, code) && values.get(code).equals(Fraction.of(character - '0'));
            if (numbers.containsKey(character) && (stated || !ownDigit)) {
                shown.put(character, values.get(code));
            }
        }
        for (int code = 0; code < codes.size(); code++) {
            if (shown.containsValue(values.get(code))) {
                shown.put(codes.character(code), values.get(code));
            }
        }
        // With no background there is no mask for a correlation to use instead.
        return shown.isEmpty() ? NONE : new Values(shown, stated || codes.background() < 0);
    }
}
