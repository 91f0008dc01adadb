package org.fracgrid.cli.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import org.fracgrid.model.Budget;
import org.fracgrid.query.result.Lines;

/** The standard streams of a run. Output is UTF-8 in every locale, with {@code \n} on every system. */
public final class Console {
    private static final int BUFFER_BYTES = 1 << 13;

    private final InputStream in;
    private final OutputStream out;
    private final PrintStream err;
    private final boolean outIsTerminal;
    private final ProgressLine progress;
    private boolean pipeClosed;

    public Console(InputStream in, OutputStream out, OutputStream err, boolean outIsTerminal, boolean errIsTerminal) {
        this.in = in;
        this.out = outIsTerminal ? new Watched(out) : new BufferedOutputStream(new Watched(out), BUFFER_BYTES);
        this.err = new PrintStream(err, true, UTF_8);
        this.outIsTerminal = outIsTerminal;
        progress = new ProgressLine(errIsTerminal ? this.err : null, System::nanoTime);
    }

    public InputStream in() {
        return in;
    }

    public OutputStream out() {
        return out;
    }

    public boolean outIsTerminal() {
        return outIsTerminal;
    }

    public Budget.Progress progress() {
        return progress;
    }

    public boolean isPipeClosed() {
        return pipeClosed;
    }

    public void line(String text) throws IOException {
        new Lines(out).line(text);
    }

    /** Prints a line on standard error, after whatever output came before it. */
    public void note(String text) {
        try {
            flush();
        } catch (IOException e) {
            // The note still matters, and may be about this very failure.
        }
        err.print(text + "\n");
    }

    public void flush() throws IOException {
        progress.clear();
        out.flush();
    }

    /** Keeps the progress line off the output, and notices a reader that has gone. */
    private final class Watched extends OutputStream {
        private final OutputStream target;

        Watched(OutputStream target) {
            this.target = target;
        }

        @Override
        public void write(int oneByte) throws IOException {
            write(new byte[] {(byte) oneByte}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            if (outIsTerminal) {
                progress.postpone();
            }
            try {
                target.write(bytes, offset, length);
            } catch (IOException e) {
                pipeClosed = ClosedPipe.caused(e);
                throw e;
            }
        }
    }
}
