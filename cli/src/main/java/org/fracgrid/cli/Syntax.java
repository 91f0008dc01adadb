package org.fracgrid.cli;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.UserText;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** A command's arguments and help. It builds picocli's model directly, which starts much faster than annotations do. */
final class Syntax {
    private static final int HELP_WIDTH = 90;

    static {
        // Every value is read as text, and picocli's converters for these types take a tenth of a small query to load.
        System.setProperty("picocli.converters.excludes", "java.(sql|time).*");
    }

    private final CommandSpec spec = CommandSpec.create();
    private final String name;
    private final String summary;
    private final List<String> examples = new ArrayList<>();
    private @Nullable CommandLine parser;

    Syntax(String name, String summary) {
        this.name = name;
        this.summary = summary;
        spec.name("fracgrid " + name).interpolateVariables(false);
        // Patterns and rules may start with '-' or '@'.
        spec.parser()
                .expandAtFiles(false)
                .unmatchedOptionsArePositionalParams(true)
                .posixClusteredShortOptionsAllowed(true);
    }

    Syntax argument(String label, String description) {
        return positional(label, description, "1");
    }

    Syntax optionalArgument(String label, String description) {
        return positional(label, description, "0..1");
    }

    private Syntax positional(String label, String description, String arity) {
        spec.addPositional(PositionalParamSpec.builder()
                .index(String.valueOf(spec.positionalParameters().size()))
                .arity(arity)
                .required(arity.equals("1"))
                .paramLabel(label)
                .completionCandidates(Completions.of(label))
                .type(String.class)
                .description(description)
                .build());
        return this;
    }

    /** The names are apart by spaces, as in {@code "-d --depth"}. */
    Syntax option(String names, String label, String description) {
        spec.addOption(OptionSpec.builder(names.split(" ", -1))
                .paramLabel(label)
                .completionCandidates(Completions.of(label))
                .type(String.class)
                .description(description)
                .build());
        return this;
    }

    Syntax flag(String name, String description) {
        spec.addOption(OptionSpec.builder(name)
                .type(boolean.class)
                .arity("0")
                .description(description)
                .build());
        return this;
    }

    /** Adds what {@link Call#fractal} reads. */
    Syntax rule() {
        return argument(
                        "RULE",
                        "A catalogue name, a rule file, a full rule (a->ab,b->ba) or a generator (XXX/X.X/XXX).")
                .seedAndCoding();
    }

    /** Adds what {@link Call#resolve} reads. */
    Syntax seedAndCoding() {
        return option("--seed", "BLOCK", "The grid at depth 0, in uncoded symbols.")
                .option("--coding", "MAP", "Renames symbols at the end, as in a->X,b->.");
    }

    /** Adds what {@link Call#pattern} reads. */
    Syntax pattern() {
        return optionalArgument(
                        "PATTERN",
                        "Rows apart by /, layers by //. ? is any symbol, [ab] one of these, [^a] any but these.")
                .option("-f --file", "FILE", "Reads the pattern from a drawn picture; - is standard input.");
    }

    Syntax depth() {
        return option("-d --depth", "DEPTH", "How many times every cell is replaced.");
    }

    Syntax depths() {
        return option(
                        "-d --depth",
                        "DEPTH",
                        "How many times every cell is replaced. A range A..B prints DEPTH VALUE lines.")
                .option("--mod", "M", "Gives the answer modulo M, which reaches depth 10^18.");
    }

    /** Adds what {@link Call#window} reads. */
    Syntax window() {
        return option(
                        "--at",
                        "POS",
                        "The window's first cell, from 0: COL, ROW,COL or LAYER,ROW,COL. Default: the origin.")
                .option("--size", "SIZE", "The window's lengths in the same order, or one for every axis.")
                .option("--to", "POS", "The window's last cell, included. Default: the far corner.");
    }

    Syntax solid() {
        return option("--solid", "SYMBOLS", "The solid symbols. Default: all but the background, '.' or else '0'.");
    }

    Syntax touch() {
        return option("--touch", "face|corner", "What joins two solid cells. Default: face.");
    }

    /** Adds the options of every command that asks the library a question. */
    Syntax question() {
        return option("--budget", "N", "Allows N times the usual steps and memory for work that can blow up.")
                .json();
    }

    Syntax json() {
        return flag("--json", "Prints one JSON object on one line, with integers as strings.");
    }

    /** Ends the syntax. Each example is the arguments after the command's name. */
    Syntax examples(String... lines) {
        for (String line : lines) {
            examples.add(("fracgrid " + name + " " + line).strip());
        }
        spec.addOption(OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Prints this help.")
                .build());
        return this;
    }

    String summary() {
        return summary;
    }

    List<String> exampleLines() {
        return examples;
    }

    CommandSpec spec() {
        return spec;
    }

    private CommandLine parser() {
        if (parser == null) {
            parser = new CommandLine(spec);
        }
        return parser;
    }

    String help() {
        spec.usageMessage()
                .width(HELP_WIDTH)
                .longOptionsMaxWidth(28)
                .sortOptions(false)
                .abbreviateSynopsis(true)
                .description(summary, "");
        return parser().getUsageMessage(CommandLine.Help.Ansi.OFF) + "\nExamples:\n  " + String.join("\n  ", examples);
    }

    /** Returns each given option under its longest name, and each argument under its label. */
    Map<String, String> parse(List<String> args) {
        try {
            ParseResult result = parser().parseArgs(args.toArray(new String[0]));
            Map<String, String> values = new HashMap<>();
            for (OptionSpec option : result.matchedOptions()) {
                values.put(option.longestName(), String.valueOf(option.<Object>getValue()));
            }
            for (PositionalParamSpec argument : result.matchedPositionals()) {
                String value = argument.getValue();
                refuseIfOption(value, args);
                values.put(argument.paramLabel(), value);
            }
            return values;
        } catch (CommandLine.UnmatchedArgumentException e) {
            for (String arg : args) {
                refuseIfOption(arg, args);
            }
            throw usageError(
                    "unexpected argument " + UserText.quote(e.getUnmatched().get(0)));
        } catch (CommandLine.OverwrittenOptionException e) {
            throw usageError(((OptionSpec) e.getOverwritten()).longestName() + " is given twice");
        } catch (CommandLine.MissingParameterException e) {
            CommandLine.Model.ArgSpec missing = e.getMissing().get(0);
            throw usageError(
                    missing instanceof OptionSpec option
                            ? option.longestName() + " needs its " + option.paramLabel()
                            : "expected " + missing.paramLabel());
        } catch (ParameterException e) {
            throw usageError("cannot read the arguments: " + UserText.quote(String.valueOf(e.getMessage())));
        }
    }

    /** Before {@code --}, an argument that is dashes and then a letter was meant as an option. */
    private void refuseIfOption(String arg, List<String> args) {
        int dashes = arg.startsWith("--") ? 2 : arg.startsWith("-") ? 1 : 0;
        if (dashes == 0 || arg.length() == dashes || !Character.isLetter(arg.charAt(dashes))) {
            return;
        }
        String option = arg.contains("=") ? arg.substring(0, arg.indexOf('=')) : arg;
        boolean known = spec.optionsMap().containsKey(dashes == 1 ? arg.substring(0, 2) : option);
        if (!known && (!args.contains("--") || args.indexOf(arg) < args.indexOf("--"))) {
            throw usageError(
                    "unknown option " + UserText.quote(option) + " (put -- before a pattern that looks like one)");
        }
    }

    private InvalidInputException usageError(String cause) {
        return new InvalidInputException(cause + "; see 'fracgrid " + name + " --help'");
    }
}
