package org.fracgrid.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.List;
import org.fracgrid.cli.command.Program;
import org.fracgrid.cli.console.Console;

/** What one run of the program, or of any process, left behind. */
record Outcome(int status, String out, String err) {
    /** Runs a command line in this JVM. The arguments are separated by single spaces. */
    static Outcome of(String commandLine) {
        return of(words(commandLine), "");
    }

    static Outcome of(String commandLine, String input) {
        return of(words(commandLine), input);
    }

    static Outcome of(List<String> args, String input) {
        return of(args, input.getBytes(UTF_8));
    }

    static Outcome of(List<String> args, byte[] input) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = new Program().run(args, new Console(new ByteArrayInputStream(input), out, err, false, false));
        return new Outcome(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    static List<String> words(String commandLine) {
        return List.of(commandLine.split(" ", -1));
    }

    /** Returns the output of a run that must have succeeded. */
    String answer() {
        assertThat(status).as("the status, after:%n%s%s", err, out).isZero();
        return out;
    }

    /** Returns the message of a run that must have been refused cleanly. */
    String refusal() {
        assertThat(status).as("the status, after:%n%s%s", err, out).isEqualTo(2);
        assertThat(out).isEmpty();
        assertThat(err).startsWith("fracgrid: ").doesNotContain("internal error", "Exception", "\tat ");
        return err;
    }
}
