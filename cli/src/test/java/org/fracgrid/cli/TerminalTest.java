package org.fracgrid.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.concurrent.TimeUnit;
import org.fracgrid.cli.command.Program;
import org.fracgrid.cli.console.Console;
import org.fracgrid.cli.console.ProgressLine;
import org.junit.jupiter.api.Test;

class TerminalTest {
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    private int onTerminal(String commandLine, OutputStream out) {
        return new Program()
                .run(Outcome.words(commandLine), new Console(InputStream.nullInputStream(), out, err, true, true));
    }

    @Test
    void moreThanAMillionCellsNeedForce() {
        OutputStream out = OutputStream.nullOutputStream();
        assertThat(onTerminal("show carpet -d 7 --size 1000", out)).isZero();
        assertThat(onTerminal("show carpet -d 7 --size 1000,1001 --force", out)).isZero();
        assertThat(onTerminal("show carpet -d 7 --size 1000,1001", out)).isEqualTo(2);
        assertThat(err.toString(UTF_8)).contains("10^6", "--force");
    }

    @Test
    void aFullDiskIsAnError() {
        OutputStream full = new OutputStream() {
            @Override
            public void write(int oneByte) throws IOException {
                throw new IOException("No space left on device");
            }
        };
        assertThat(onTerminal("count carpet X -d 1", full)).isEqualTo(2);
        assertThat(err.toString(UTF_8)).contains("cannot write the output: No space left on device");
    }

    @Test
    void progressShowsOnlyWhenItIsDueAndIsWipedAgain() {
        long[] nanos = {0};
        ProgressLine line = new ProgressLine(new PrintStream(err, true, UTF_8), () -> nanos[0]);
        line.report("naming patches", 1, 4);
        assertThat(err.size()).isZero();
        nanos[0] = TimeUnit.SECONDS.toNanos(1);
        line.report("naming patches", 2, 4);
        line.report("naming patches", 3, 4);
        line.clear();
        assertThat(err.toString(UTF_8)).isEqualTo("\rnaming patches: 50%\r" + " ".repeat(19) + "\r");
    }
}
