package org.fracgrid.internal.read.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.text.Normalizer;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.UserText;
import org.jspecify.annotations.Nullable;

/** A user's text with its name, so that an error can say where. */
public final class Source {
    public static final int NO_SYMBOL = -1;

    private static final String RESERVED = "?/,;\"{}[]^>";
    private static final char FIRST_COMBINING_MARK = 0x300;

    public final String text;
    private final String name;
    private final boolean file;
    private final int space;
    private final boolean printout;
    // By Latin-1 character: whether the text may hold it. One pass spares a large drawing a search for each.
    private boolean @Nullable [] census;

    private Source(String text, String name, boolean file, int space, boolean printout) {
        this.printout = printout;
        this.text = text;
        this.space = space;
        this.name = requireNonNull(name);
        this.file = file;
    }

    /** Text typed as an argument, such as a {@code "rule"}. */
    public static Source typed(String text, String what) {
        return text.indexOf('\n') >= 0 || text.indexOf('\r') >= 0
                ? file(text, what)
                : new Source(compose(text), what + " " + UserText.quote(text), false, NO_SYMBOL, false);
    }

    public static Source file(String text, String name) {
        return new Source(compose(text), name, true, NO_SYMBOL, false);
    }

    /** Returns this text, in whose drawings each space is a cell with the given symbol. */
    public Source withSpace(String symbol) {
        Source chosen = typed(symbol, "the symbol for a space");
        if (chosen.length() == 0 || chosen.after(0) != chosen.length()) {
            throw chosen.error(0, "expected one symbol");
        }
        return new Source(text, name, file, chosen.symbolAt(0), printout);
    }

    /** Returns this text with a space for each line end. */
    public Source onOneLine() {
        return new Source(text.replace('\n', ' '), name, false, space, printout);
    }

    /** Returns a file that this text names, to be read in the same way. */
    public Source another(String fileText, String fileName) {
        return new Source(compose(fileText), fileName, true, space, false);
    }

    /**
     * Returns this source with a plainer text.
     *
     * @param printed whether a program printed the cells, each as a word of its own
     */
    public Source rewritten(String plain, boolean printed) {
        return new Source(plain, name, file, space, printout || printed);
    }

    /** Returns whether a {@link Wrapper} showed that each word is one cell. */
    public boolean isPrintout() {
        return printout;
    }

    /** Returns the symbol that a space stands for, or {@link #NO_SYMBOL}. */
    public int space() {
        return space;
    }

    /** One symbol is one code point, so join accents to their letters and drop emoji style selectors. */
    private static String compose(String raw) {
        String text = withPlainLines(raw);
        // Only ASCII takes a byte a character, and this test is far quicker than the loop on a large picture.
        if (text.getBytes(UTF_8).length == text.length()) {
            return text;
        }
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) >= FIRST_COMBINING_MARK && isMark(text.charAt(i))) {
                return Normalizer.normalize(text.replaceAll("[\\x{FE0E}\\x{FE0F}]", ""), Normalizer.Form.NFC);
            }
        }
        return text;
    }

    /** Returns a file's text without its byte-order mark and the end mark of DOS, and with {@code \n} for every line end. */
    public static String withPlainLines(String text) {
        String bare =
                text.substring(text.startsWith("\ufeff") ? 1 : 0, text.length() - (text.endsWith("\u001a") ? 1 : 0));
        // CR CR LF is what a CRLF file becomes when Windows writes it in text mode once more.
        String lines = bare.indexOf('\r') < 0
                ? bare
                : bare.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', '\n');
        // A text of single bytes holds neither of the last two, which replace sees at once.
        return (lines.indexOf(0x85) < 0 ? lines : lines.replace((char) 0x85, '\n'))
                .replace((char) 0x2028, '\n')
                .replace((char) 0x2029, '\n');
    }

    private static boolean isMark(int character) {
        int type = Character.getType(character);
        return type == Character.NON_SPACING_MARK || type == Character.ENCLOSING_MARK;
    }

    public static boolean isSeparator(int character) {
        return character == ',' || character == ';' || UserText.isSpace(character);
    }

    public boolean isFile() {
        return file;
    }

    public String name() {
        return name;
    }

    public int length() {
        return text.length();
    }

    /** Returns the symbol at an offset, or says why the character there cannot be one. */
    public int symbolAt(int offset) {
        int character = text.codePointAt(offset);
        int type = Character.getType(character);
        if (character == 0xFFFD) {
            throw error(offset, "a character was lost in decoding; use UTF-8");
        }
        if (UserText.isSpace(character)) {
            throw error(offset, "white space cannot be a symbol");
        }
        if (RESERVED.indexOf(character) >= 0
                || type == Character.CONTROL
                || type == Character.FORMAT
                || type == Character.SURROGATE
                || isMark(character)) {
            throw error(offset, UserText.quote(Character.toString(character)) + " cannot be a symbol");
        }
        return character;
    }

    public int after(int offset) {
        return offset + Character.charCount(text.codePointAt(offset));
    }

    public int skipSpaces(int from, int to) {
        int offset = from;
        while (offset < to && UserText.isSpace(text.charAt(offset))) {
            offset++;
        }
        return offset;
    }

    public int skipSeparators(int from, int to) {
        int offset = from;
        while (offset < to && isSeparator(text.charAt(offset))) {
            offset++;
        }
        return offset;
    }

    public int trimEnd(int from, int to) {
        int end = to;
        while (end > from && UserText.isSpace(text.charAt(end - 1))) {
            end--;
        }
        return end;
    }

    public int trimSeparators(int from, int to) {
        int end = to;
        while (end > from && isSeparator(text.charAt(end - 1))) {
            end--;
        }
        return end;
    }

    public int wordEnd(int from, int to) {
        int offset = from;
        while (offset < to && !isSeparator(text.charAt(offset))) {
            offset++;
        }
        return offset;
    }

    /** Returns false only if the character stands nowhere in the text. */
    public boolean mayHold(char character) {
        boolean[] seen = census;
        if (seen == null) {
            seen = new boolean[1 << Byte.SIZE];
            for (byte next : text.getBytes(ISO_8859_1)) {
                seen[next & 0xFF] = true;
            }
            census = seen;
        }
        return character >= seen.length || seen[character];
    }

    /** Returns where a character first stands, or {@code to}. */
    public int find(char character, int from, int to) {
        if (from < to && !mayHold(character)) {
            return to;
        }
        if (from < to && to == text.length()) {
            int found = text.indexOf(character, from);
            return found < 0 ? to : found;
        }
        int offset = from;
        while (offset < to && text.charAt(offset) != character) {
            offset++;
        }
        return offset;
    }

    public boolean holds(char character, int from, int to) {
        return find(character, from, to) < to;
    }

    public int lineEnd(int from, int to) {
        return find('\n', from, to);
    }

    public int lineStart(int offset) {
        return text.lastIndexOf('\n', offset - 1) + 1;
    }

    public String trimmed(int from, int to) {
        int first = skipSpaces(from, to);
        return text.substring(first, trimEnd(first, to));
    }

    public int line(int offset) {
        int line = 1;
        for (int i = lineStart(offset) - 1; i >= 0; i--) {
            line += text.charAt(i) == '\n' ? 1 : 0;
        }
        return line;
    }

    private int column(int offset) {
        return text.codePointCount(lineStart(offset), Math.min(offset, text.length())) + 1;
    }

    public String place(int offset) {
        return name + (file ? ", line " + line(offset) + ", column " : ", character ") + column(offset);
    }

    public InvalidInputException error(int offset, String cause) {
        return new InvalidInputException(place(offset) + ": " + cause, line(offset), column(offset));
    }
}
