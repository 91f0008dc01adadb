package org.fracgrid.internal.read.algebra;

import java.math.BigInteger;
import org.fracgrid.internal.exact.base.IntList;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Limit;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.UserText;
import org.jspecify.annotations.Nullable;

/** Steps through typed or pasted mathematics as plain characters. After an error, {@link #place} is where the cause stands. */
public abstract class MathScanner {
    private static final char END = '\0';
    private static final String OPENING = "([{";
    private static final String CLOSING = ")]}";
    private static final String SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻ⁿ";
    private static final String UNDER_SUPERSCRIPTS = "0123456789-n";
    private static final String VARIANTS = "−–‐·⋅×∗⁄∕÷XYZN";
    private static final String PLAIN = "---****///xyzn";
    private static final int MOST_DIGITS = 10_000;

    private final String text;
    // The text in plain characters and without spaces, and where each character stands in the text.
    private final StringBuilder plain = new StringBuilder();
    private final IntList places = new IntList();
    private int nesting;

    /** The index of the next plain character. */
    protected int next;

    /** The index that an error is about, if it is not the next one; else -1. */
    protected int blamed = -1;

    protected MathScanner(String text) {
        this.text = text;
        boolean raised = false;
        for (int place = 0; place <= text.length(); place++) {
            char typed = place < text.length() ? text.charAt(place) : END;
            int superscript = SUPERSCRIPTS.indexOf(typed);
            int variant = VARIANTS.indexOf(typed);
            if (raised != superscript >= 0) {
                raised = !raised;
                append(raised ? "^(" : ")", place);
            }
            if (typed == '*' && text.startsWith("**", place)) {
                append("^", place++);
            } else if (!UserText.isSpace(typed)) {
                char character =
                        raised ? UNDER_SUPERSCRIPTS.charAt(superscript) : variant >= 0 ? PLAIN.charAt(variant) : typed;
                append(String.valueOf(character), place);
            }
        }
    }

    private void append(String characters, int place) {
        plain.append(characters);
        while (places.size() < plain.length()) {
            places.add(place);
        }
    }

    /** Returns the offset in the typed text. */
    public final int place() {
        return places.get(blamed >= 0 ? blamed : next);
    }

    protected final char peek() {
        return plain.charAt(next);
    }

    protected final boolean take(char character) {
        boolean found = peek() == character;
        next += found ? 1 : 0;
        return found;
    }

    /** Returns whether a word in lower case follows, in either case. */
    protected final boolean at(String word) {
        return plain.substring(next, Math.min(next + word.length(), plain.length()))
                .equalsIgnoreCase(word);
    }

    protected final boolean take(String word) {
        boolean found = at(word);
        next += found ? word.length() : 0;
        return found;
    }

    protected final boolean atEnd() {
        return next == plain.length() - 1;
    }

    protected final boolean atDigit() {
        return peek() >= '0' && peek() <= '9';
    }

    protected final boolean atOpening() {
        return OPENING.indexOf(peek()) >= 0;
    }

    protected final boolean atClosing() {
        return CLOSING.indexOf(peek()) >= 0;
    }

    /** Takes any run of signs, and returns 1 or -1. */
    protected final int sign() {
        int sign = 1;
        for (; peek() == '+' || peek() == '-'; next++) {
            sign = peek() == '-' ? -sign : sign;
        }
        return sign;
    }

    /** Takes digits up to the next space. */
    protected final BigInteger number() {
        int start = next++;
        while ((atDigit() || peek() == '_') && places.get(next) == places.get(next - 1) + 1) {
            next++;
        }
        if (next - start > MOST_DIGITS) {
            next = start;
            throw new LimitException("this number is past the limit on digits in an expression, which is 10^4");
        }
        return new BigInteger(plain.substring(start, next).replace("_", ""));
    }

    /** Takes an opening bracket, and returns what {@link #close} needs. */
    protected final int open() {
        Limit.NUMBER_NESTING.check(++nesting, "this bracket");
        return next++;
    }

    protected final void close(int opening) {
        char closing = CLOSING.charAt(OPENING.indexOf(plain.charAt(opening)));
        if (atEnd()) {
            next = opening;
            throw error("this bracket is never closed");
        }
        if (!take(closing)) {
            throw expected("an operator or '" + closing + "'");
        }
        nesting--;
    }

    protected final void expectEnd() {
        if (!atEnd()) {
            throw atClosing() ? error("this bracket closes none") : expected("an operator");
        }
    }

    /** Returns why the next character, given as it was typed, cannot stand here; or null if there is nothing special to say. */
    protected abstract @Nullable String misplaced(int typed);

    protected final InvalidInputException expected(String what) {
        if (atEnd()) {
            return error("the expression ends where " + what + " should follow");
        }
        int typed = text.codePointAt(Math.min(places.get(next), text.length() - 1));
        String cause = misplaced(typed);
        return error(cause != null ? cause : "expected " + what + ", not " + UserText.quote(Character.toString(typed)));
    }

    protected static InvalidInputException error(String message) {
        return new InvalidInputException(message);
    }
}
