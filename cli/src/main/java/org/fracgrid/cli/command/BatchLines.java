package org.fracgrid.cli.command;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Limit;
import org.fracgrid.model.UserText;
import org.fracgrid.query.call.Unicode;

/** The lines of a stream that may never end. It never waits for more than the line in hand. */
final class BatchLines {
    private final BufferedReader in;
    private final StringBuilder line = new StringBuilder();
    private long length;
    private boolean afterReturn;

    BatchLines(InputStream stream) {
        try {
            in = new BufferedReader(Unicode.reader(stream));
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    /** Reads the next line, and says whether there was one. */
    boolean advance() {
        line.setLength(0);
        length = 0;
        boolean quoted = false;
        boolean escaped = false;
        int next = read();
        next = afterReturn && next == '\n' ? read() : next;
        for (; next >= 0 && next != '\n' && next != '\r'; next = read()) {
            quoted ^= next == '"' && !escaped;
            escaped = next == '\\' && !escaped;
            // JSON knows neither non-breaking spaces nor the marks at a file's ends.
            boolean space = !quoted && (UserText.isSpace(next) || next == 0x1A);
            if (++length <= Limit.FILE_BYTES.max()) {
                line.append(space ? ' ' : (char) next);
            }
        }
        afterReturn = next == '\r';
        return next >= 0 || length > 0;
    }

    private int read() {
        try {
            return in.read();
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    private static InvalidInputException unreadable(IOException cause) {
        return new InvalidInputException("cannot read standard input: " + cause.getMessage());
    }

    String text() {
        Limit.FILE_BYTES.check(length, "this line");
        if (line.indexOf(String.valueOf(Unicode.UNDECODED)) >= 0) {
            throw new InvalidInputException(Unicode.NOT_TEXT);
        }
        return line.toString();
    }
}
