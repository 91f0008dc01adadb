package org.fracgrid.query.result;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;

/** Turns the lines of a window into JSON as they pass, since one row may be larger than memory. */
public final class JsonRows extends OutputStream {
    private final OutputStream out;
    private final boolean layered;
    private boolean started;
    private int lineEnds;

    public JsonRows(OutputStream out, boolean layered) {
        this.out = out;
        this.layered = layered;
    }

    @Override
    public void write(int oneByte) throws IOException {
        write(new byte[] {(byte) oneByte}, 0, 1);
    }

    /** No cell prints as a control character, so only two characters need an escape. */
    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        int end = offset + length;
        for (int from = offset; from < end; ) {
            if (bytes[from] == '\n') {
                lineEnds++;
                from++;
                continue;
            }
            text(!started ? (layered ? "[[\"" : "[\"") : lineEnds == 0 ? "" : lineEnds == 1 ? "\",\"" : "\"],[\"");
            text(needsEscape(bytes[from]) ? "\\" : "");
            started = true;
            lineEnds = 0;
            int to = from + 1;
            while (to < end && bytes[to] != '\n' && !needsEscape(bytes[to])) {
                to++;
            }
            out.write(bytes, from, to - from);
            from = to;
        }
    }

    private static boolean needsEscape(byte character) {
        return character == '"' || character == '\\';
    }

    public void finish() throws IOException {
        text(layered ? "\"]]" : "\"]");
    }

    private void text(String text) throws IOException {
        out.write(text.getBytes(UTF_8));
    }
}
