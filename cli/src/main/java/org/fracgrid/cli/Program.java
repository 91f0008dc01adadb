package org.fracgrid.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fracgrid.model.BudgetException;
import org.fracgrid.model.FracgridException;
import org.fracgrid.model.InvalidInputException;

/** Runs command lines, and turns every failure into a message and a status. It keeps what a batch can reuse. */
final class Program {
    private static final List<String> HELP = List.of("--help", "-h", "help");
    private static final List<String> VERSION = List.of("--version", "-V");

    private final Map<String, Syntax> syntaxes = new HashMap<>();
    private final Rules rules = new Rules();

    int run(List<String> args, Console console) {
        try {
            int status = dispatch(args, console, false);
            console.flush();
            return status;
        } catch (IOException | RuntimeException | OutOfMemoryError | StackOverflowError e) {
            if (console.isPipeClosed()) {
                return Command.ANSWERED;
            }
            console.note("fracgrid: " + describe(e));
            return Command.FAILED;
        }
    }

    /** In a batch every answer is JSON. */
    int dispatch(List<String> args, Console console, boolean inBatch) throws IOException {
        if (args.isEmpty()) {
            throw new InvalidInputException("expected a command" + (inBatch ? "" : "\n\n" + Help.overview()));
        }
        String name = args.get(0);
        if (!inBatch && (HELP.contains(name) || VERSION.contains(name))) {
            console.line(
                    VERSION.contains(name)
                            ? "fracgrid " + Help.version()
                            : args.size() > 1
                                    ? Commands.named(args.get(1)).syntax().help()
                                    : Help.overview());
            return Command.ANSWERED;
        }
        Command command = Commands.named(name);
        Syntax syntax = syntaxes.get(name);
        if (syntax == null) {
            syntax = command.syntax();
            syntaxes.put(name, syntax);
        }
        Call call = new Call(this, syntax.parse(args.subList(1, args.size())), console, inBatch);
        if (call.has("--help")) {
            call.refuseInBatch("--help");
            console.line(syntax.help());
            return Command.ANSWERED;
        }
        return command.run(call);
    }

    Rules rules() {
        return rules;
    }

    static String describe(Throwable failure) {
        if (failure instanceof BudgetException budget) {
            long multiple = budget.neededMultiple();
            return budget.getMessage()
                    + (multiple > Call.MAX_BUDGET
                            ? "; no --budget is enough for this"
                            : "; raise it with --budget " + multiple + " or more");
        }
        if (failure instanceof FracgridException) {
            return String.valueOf(failure.getMessage());
        }
        if (failure instanceof UncheckedIOException unchecked) {
            return describe(requireNonNull(unchecked.getCause()));
        }
        if (failure instanceof IOException) {
            return "cannot write the output: " + failure.getMessage();
        }
        if (failure instanceof OutOfMemoryError) {
            return "this is past the limit that Java's heap of "
                    + (Runtime.getRuntime().maxMemory() >> 20) + " MiB sets; give Java more, as in JAVA_OPTS=-Xmx8g";
        }
        return "internal error, please report it with this command line: " + failure;
    }
}
