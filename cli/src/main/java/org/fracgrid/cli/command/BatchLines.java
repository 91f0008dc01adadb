package org.fracgrid.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Limit;
import org.fracgrid.model.UserText;

/** The lines of a stream that may never end, in UTF-8 or UTF-16. It never waits for more than the line in hand. */
final class BatchLines {
    private final BufferedReader in;
    private final StringBuilder line = new StringBuilder();
    private long length;
    private boolean afterReturn;

    BatchLines(InputStream stream) {
        InputStream bytes = new BufferedInputStream(stream);
        bytes.mark(2);
        int first;
        int second;
        try {
            first = bytes.read();
            second = first < 0 ? first : bytes.read();
            bytes.reset();
        } catch (IOException e) {
            throw unreadable(e);
        }
        Charset charset = (first == 0xFF && second == 0xFE) || (first > 0 && second == 0)
                ? StandardCharsets.UTF_16LE
                : (first == 0xFE && second == 0xFF) || (first == 0 && second > 0) ? StandardCharsets.UTF_16BE : UTF_8;
        in = new BufferedReader(new InputStreamReader(bytes, charset));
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
        return line.toString();
    }
}
