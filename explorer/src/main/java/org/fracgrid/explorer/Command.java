package org.fracgrid.explorer;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fracgrid.Block;
import org.fracgrid.Catalogue;
import org.fracgrid.Fractal;
import org.fracgrid.model.Window;
import org.fracgrid.query.form.Fields;

/** A question, both as the fields that the query module takes and as a command line, quoted for a POSIX shell. */
final class Command {
    private static final Pattern PLAIN = Pattern.compile("[A-Za-z0-9_.,:/+@%-]+");
    private static final Pattern STEPS_OR_SERIES = Pattern.compile(".* (then|mod) .*");

    private final String name;
    private final Fields fields = new Fields();
    private final List<String> arguments = new ArrayList<>();
    private final List<String> options = new ArrayList<>();

    Command(String name) {
        this.name = name;
    }

    /** Starts a question about the request's rule and solid symbols. */
    static Command onRule(String name, Request request) {
        Command command = new Command(name);
        Fractal fractal = request.fractal();
        for (String field : List.of("rule", "seed", "coding")) {
            if (request.has(field)) {
                command.fields.add(field, request.text(field));
            }
        }
        String rule = request.text("rule").strip();
        if (Catalogue.contains(rule) || STEPS_OR_SERIES.matcher(rule).matches()) {
            command.arguments.add(rule);
            if (request.has("seed")) {
                command.write("--seed", fractal.seed());
            }
            if (request.has("coding")) {
                command.write("--coding", request.text("coding").strip());
            }
        } else {
            command.writeInFull(fractal);
        }
        return request.has("solid") ? command.option("solid", String.join("", fractal.solidSymbols())) : command;
    }

    /** Starts a question about the request's grid, or its window. */
    static Command onGrid(String name, Request request) {
        Command command = onRule(name, request).option("depth", request.depth());
        if (request.hasWindow()) {
            Window window = request.window();
            command.option("at", window.at()).option("size", window.size());
        }
        return command;
    }

    /** Typed text may span lines, or happen to name a file; the full rule does neither. */
    private void writeInFull(Fractal fractal) {
        List<Map<String, Block>> steps = fractal.steps();
        arguments.add(steps.stream().map(Command::entries).collect(Collectors.joining(" then ")));
        if (!fractal.seed().toString().equals(steps.get(0).keySet().iterator().next())) {
            write("--seed", fractal.seed());
        }
        RuleAnswers.unusualOrder(fractal).ifPresent(order -> write("--order", order));
        Map<String, Block> coding = new LinkedHashMap<>(fractal.codingBlocks());
        coding.entrySet().removeIf(entry -> entry.getValue().toString().equals(entry.getKey()));
        if (!coding.isEmpty()) {
            write("--coding", entries(coding));
        }
    }

    private static String entries(Map<String, Block> blocks) {
        return blocks.entrySet().stream()
                .map(entry -> entry.getKey() + "->" + entry.getValue())
                .collect(Collectors.joining(","));
    }

    Command argument(String field, Object value) {
        fields.add(field, value.toString());
        arguments.add(value.toString());
        return this;
    }

    Command option(String field, Object value) {
        fields.add(field, value.toString());
        write(field.equals("depth") ? "-d" : "--" + field, value);
        return this;
    }

    /** Passes on those of the named fields that the request has. */
    Command options(Request request, String... names) {
        Stream.of(names)
                .filter(request::has)
                .forEach(field -> option(field, request.text(field).strip()));
        return this;
    }

    /** Sets a flag that only adds to the JSON, and so is left out of the command line. */
    Command withJsonFlag(String field) {
        fields.add(field, "");
        return this;
    }

    private void write(String option, Object value) {
        String text = value.toString();
        // The space, which every reader of values skips, keeps a value such as -d from being taken for an option.
        options.add(option + " " + quote(text.startsWith("-") ? " " + text : text));
    }

    private static String quote(String word) {
        return PLAIN.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
    }

    String name() {
        return name;
    }

    Fields fields() {
        return fields;
    }

    @Override
    public String toString() {
        List<String> words = new ArrayList<>(List.of("fracgrid", name));
        List<String> quoted = arguments.stream().map(Command::quote).toList();
        if (arguments.stream().anyMatch(argument -> argument.startsWith("-"))) {
            words.addAll(options);
            words.add("--");
            words.addAll(quoted);
        } else {
            words.addAll(quoted);
            words.addAll(options);
        }
        return String.join(" ", words);
    }
}
