package org.fracgrid.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.util.List;
import org.fracgrid.cli.command.Program;
import org.fracgrid.cli.console.Console;

/** The entry point. */
public final class Main {
    private Main() {}

    /**
     * Runs one command and exits with its status. Java cannot tell which streams are terminals, so the launcher names them
     * in the property {@code fracgrid.terminals}.
     */
    public static void main(String[] args) {
        String terminals = System.getProperty("fracgrid.terminals", "");
        Console console = new Console(
                System.in,
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err),
                terminals.contains("out"),
                terminals.contains("err"));
        int status = new Program().run(List.of(args), console);
        // System.exit looks for a logger on newer Javas, which a small query would feel.
        if (status != Program.ANSWERED) {
            System.exit(status);
        }
    }
}
