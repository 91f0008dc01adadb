package org.fracgrid.internal.grid.rule;

import java.util.Arrays;
import java.util.StringJoiner;
import org.fracgrid.model.UserText;
import org.jspecify.annotations.Nullable;

/** Distinct characters, numbered in code-point order. */
public final class Alphabet {
    private static final int LISTED = 24;

    private final int[] characters;

    public Alphabet(int[] characters) {
        int[] sorted = characters.clone();
        Arrays.sort(sorted);
        int distinct = 0;
        for (int i = 0; i < sorted.length; i++) {
            if (i == 0 || sorted[i] != sorted[distinct - 1]) {
                sorted[distinct++] = sorted[i];
            }
        }
        this.characters = Arrays.copyOf(sorted, distinct);
    }

    public int size() {
        return characters.length;
    }

    public int character(int number) {
        return characters[number];
    }

    public int[] characters() {
        return characters.clone();
    }

    /** Returns the number here of each character of another alphabet, or -1. */
    public int[] numbersOf(Alphabet other) {
        int[] numbers = new int[other.size()];
        for (int number = 0; number < numbers.length; number++) {
            numbers[number] = numberOf(other.character(number));
        }
        return numbers;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Alphabet that && Arrays.equals(characters, that.characters);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(characters);
    }

    public String text(int number) {
        return Character.toString(characters[number]);
    }

    /** Returns a character's number, or -1. */
    public int numberOf(int character) {
        return Math.max(-1, Arrays.binarySearch(characters, character));
    }

    /** Returns the number of {@code .}, else of {@code 0}, else -1. */
    public int background() {
        return numberOf('.') >= 0 ? numberOf('.') : numberOf('0');
    }

    /** Returns the words that refuse a character which is not in this alphabet. */
    public String unknown(int character) {
        return "unknown symbol " + UserText.quote(Character.toString(character)) + "; the symbols are " + listed();
    }

    /** Returns the first few characters, for a message. */
    public String listed() {
        StringJoiner listed = new StringJoiner(" ");
        for (int number = 0; number < Math.min(size(), LISTED); number++) {
            listed.add(text(number));
        }
        return listed + (size() > LISTED ? " and " + (size() - LISTED) + " more" : "");
    }
}
