package org.fracgrid.cli.command;

import java.io.IOException;
import java.util.List;
import org.fracgrid.cli.console.Arguments;
import org.fracgrid.cli.console.Console;
import org.fracgrid.cli.console.ConsoleHost;
import org.fracgrid.cli.help.Help;
import org.fracgrid.cli.help.Usage;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.query.Engine;
import org.fracgrid.query.Questions;
import org.fracgrid.query.call.Failure;
import org.fracgrid.query.call.Host;
import org.fracgrid.query.form.Fields;
import org.fracgrid.query.form.Form;
import org.fracgrid.query.result.Result;

/** Runs command lines, and turns every failure into a message and a status. */
public final class Program {
    public static final int ANSWERED = 0;
    public static final int NOTHING_FOUND = 1;
    public static final int FAILED = 2;

    private static final List<String> HELP = List.of("--help", "-h", "help");
    private static final List<String> VERSION = List.of("--version", "-V");

    private final Engine engine = new Engine();

    public Engine engine() {
        return engine;
    }

    public int run(List<String> args, Console console) {
        Host host = new ConsoleHost(console, false);
        try {
            int status = dispatch(args, console, host);
            console.flush();
            return status;
        } catch (IOException | RuntimeException | OutOfMemoryError | StackOverflowError e) {
            if (console.isPipeClosed()) {
                return ANSWERED;
            }
            console.note("fracgrid: " + Failure.of(e, host).message());
            return FAILED;
        }
    }

    private int dispatch(List<String> args, Console console, Host host) throws IOException {
        if (args.isEmpty()) {
            throw new InvalidInputException("expected a command\n\n" + Help.overview(Commands.forms()));
        }
        String name = args.get(0);
        if (VERSION.contains(name)) {
            return print(console, "fracgrid " + Help.version());
        }
        if (HELP.contains(name)) {
            return print(
                    console,
                    args.size() > 1 ? Usage.help(Commands.form(args.get(1))) : Help.overview(Commands.forms()));
        }
        Form form = Commands.form(name);
        Fields fields = Arguments.split(form, args.subList(1, args.size()));
        if (fields.has("help")) {
            return print(console, Usage.help(form));
        }
        Command lasting = Commands.lasting(name);
        if (lasting != null) {
            return lasting.run(fields, this, console);
        }
        Result result = engine.ask(Questions.named(name), form, fields.without("json"), host);
        if (fields.has("json")) {
            result.writeJson(console.out());
            console.line("");
        } else {
            result.writeText(console.out());
        }
        return result.isFound() ? ANSWERED : NOTHING_FOUND;
    }

    private static int print(Console console, String text) throws IOException {
        console.line(text);
        return ANSWERED;
    }
}
