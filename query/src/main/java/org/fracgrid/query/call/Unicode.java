package org.fracgrid.query.call;

import com.fasterxml.jackson.core.ErrorReportConfiguration;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.core.io.ContentReference;
import com.fasterxml.jackson.core.io.IOContext;
import com.fasterxml.jackson.core.json.ByteSourceJsonBootstrapper;
import com.fasterxml.jackson.core.util.BufferRecycler;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.Arrays;
import org.fracgrid.internal.read.text.Source;
import org.fracgrid.model.InvalidInputException;

/** Turns bytes into text. Jackson tells UTF-8, UTF-16 and UTF-32 apart. */
public final class Unicode {
    /** What a decoder gives for bytes that are no character. */
    public static final char UNDECODED = 0xFFFD;

    /** Ends the message about a line that did not decode. */
    public static final String NOT_TEXT = "this is not Unicode text; save the file as UTF-8";

    private Unicode() {}

    /** Returns a file's text, with {@code \n} for every kind of line end. The name is what a refusal calls the file. */
    public static String decode(byte[] bytes, String name) {
        Charset charset;
        try {
            charset = Charset.forName(new ByteSourceJsonBootstrapper(context(), bytes, 0, bytes.length)
                    .detectEncoding()
                    .getJavaName());
        } catch (IOException e) {
            throw notText(name, "");
        }
        String text = new String(bytes, charset);
        int bad = text.indexOf(UNDECODED);
        // A file may hold that character itself, and its text then encodes to the same bytes.
        if (bad < 0 || Arrays.equals(text.getBytes(charset), bytes)) {
            bad = text.indexOf(0);
        }
        if (bad >= 0) {
            throw notText(name, text.substring(0, bad));
        }
        return Source.withPlainLines(text);
    }

    /** Reads a stream that may never end. It waits for the first four bytes, and after that only for what is read. */
    public static Reader reader(InputStream in) throws IOException {
        ByteSourceJsonBootstrapper source = new ByteSourceJsonBootstrapper(context(), in);
        source.detectEncoding();
        return source.constructReader();
    }

    private static IOContext context() {
        return new IOContext(
                StreamReadConstraints.defaults(),
                StreamWriteConstraints.defaults(),
                ErrorReportConfiguration.defaults(),
                new BufferRecycler(),
                ContentReference.unknown(),
                false);
    }

    private static InvalidInputException notText(String name, String before) {
        long line = 1
                + Source.withPlainLines(before)
                        .chars()
                        .filter(next -> next == '\n')
                        .count();
        return new InvalidInputException(name + ", line " + line + ": " + NOT_TEXT);
    }
}
