package org.fracgrid.formats.internal.job;

import java.io.IOException;
import java.io.OutputStream;

/** Writes one format. Its constructor makes every check, so that a refusal comes before the first byte. */
public interface FormatWriter {
    /** Returns the file's size, or a lower bound where only writing can tell. */
    long leastBytes() throws IOException;

    void write(Sink out) throws IOException;

    /** Returns the number of bytes written. */
    default long writeAll(OutputStream target) throws IOException {
        Sink sink = new Sink(target);
        write(sink);
        sink.drain();
        return sink.position();
    }
}
