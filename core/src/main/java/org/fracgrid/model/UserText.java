package org.fracgrid.model;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Locale;

/** Reads text files however they were saved, and quotes users' text safely in messages. */
public final class UserText {
    private static final int QUOTED_LENGTH = 60;

    private UserText() {}

    /**
     * {@return a file's text, decoded as {@link #read(InputStream, String)} describes}
     *
     * @param file the file
     * @throws InvalidInputException if it cannot be read or is not text
     * @throws LimitException past {@link Limit#FILE_BYTES}
     */
    public static String read(Path file) {
        String name = quote(file.toString());
        try (InputStream in = Files.newInputStream(file)) {
            Limit.FILE_BYTES.check(Files.size(file), name);
            return read(in, name);
        } catch (NoSuchFileException e) {
            throw new InvalidInputException("there is no file " + name);
        } catch (IOException e) {
            throw unreadable(name, e);
        }
    }

    /**
     * Reads to the end of a stream, which stays open. The text may be UTF-8, UTF-16 or UTF-32, with or without a
     * byte-order mark. Every kind of line end becomes {@code \n}.
     *
     * @param in the bytes
     * @param name how messages name the stream
     * @return the text
     * @throws InvalidInputException if it cannot be read or is not text
     * @throws LimitException past {@link Limit#FILE_BYTES}
     */
    public static String read(InputStream in, String name) {
        try {
            byte[] bytes = in.readNBytes((int) Limit.FILE_BYTES.max() + 1);
            Limit.FILE_BYTES.check(bytes.length, name);
            return Encodings.decode(bytes, name);
        } catch (IOException e) {
            throw unreadable(name, e);
        }
    }

    private static InvalidInputException unreadable(String name, IOException cause) {
        return new InvalidInputException("cannot read " + name + ": "
                + (cause instanceof AccessDeniedException ? "permission denied" : cause.getMessage()));
    }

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
