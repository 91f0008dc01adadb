package org.fracgrid.model;

import java.util.Locale;

/** Knows the spaces in users' text, and quotes it safely in messages. */
public final class UserText {
    private static final int QUOTED_LENGTH = 60;

    private UserText() {}

    /**
     * {@return whether a character is white space, non-breaking and zero-width spaces included}
     *
     * @param codePoint the character
     */
    public static boolean isSpace(int codePoint) {
        return Character.isWhitespace(codePoint)
                || Character.isSpaceChar(codePoint)
                || codePoint == 0x200B
                || codePoint == 0xFEFF;
    }

    /**
     * {@return the text in quotes, shortened in the middle if long, with invisible characters spelled out}
     *
     * @param text any text
     */
    public static String quote(String text) {
        String shown = text;
        if (text.length() > QUOTED_LENGTH && text.codePointCount(0, text.length()) > QUOTED_LENGTH) {
            shown = text.substring(0, text.offsetByCodePoints(0, QUOTED_LENGTH / 2)) + "…"
                    + text.substring(text.offsetByCodePoints(text.length(), -QUOTED_LENGTH / 2));
        }
        StringBuilder quoted = new StringBuilder("'");
        for (int i = 0; i < shown.length(); i = shown.offsetByCodePoints(i, 1)) {
            int character = shown.codePointAt(i);
            int type = Character.getType(character);
            if (type == Character.CONTROL || type == Character.FORMAT || type == Character.SURROGATE) {
                quoted.append(String.format(Locale.ROOT, "<U+%04X>", character));
            } else {
                quoted.appendCodePoint(character);
            }
        }
        return quoted.append('\'').toString();
    }
}
