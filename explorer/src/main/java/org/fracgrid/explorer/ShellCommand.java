package org.fracgrid.explorer;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.fracgrid.Catalogue;
import org.fracgrid.Fractal;
import org.fracgrid.model.Window;

/** The command line that gives the same answer as a request, quoted for a POSIX shell. */
final class ShellCommand {
    private static final Pattern PLAIN = Pattern.compile("[A-Za-z0-9_.,:/+@%-]+");

    private final String name;
    private final List<String> arguments = new ArrayList<>();
    private final List<String> options = new ArrayList<>();

    ShellCommand(String name, Request request) {
        this.name = name;
        Fractal fractal = request.fractal();
        String seed = RuleText.seed(fractal);
        if (Catalogue.contains(request.text("rule"))) {
            argument(request.text("rule").strip());
            if (request.has("seed")) {
                option("--seed", seed);
            }
            if (request.has("coding")) {
                option("--coding", request.text("coding").strip());
            }
        } else {
            // Typed text may span lines, or happen to name a file; the full rule does neither.
            argument(RuleText.entries(fractal));
            if (!seed.equals(fractal.uncoded().symbols().get(0))) {
                option("--seed", seed);
            }
            String coding = RuleText.coding(fractal);
            if (!coding.isEmpty()) {
                option("--coding", coding);
            }
        }
        if (request.has("solid")) {
            option("--solid", String.join("", fractal.solidSymbols()));
        }
        if (request.has("depth")) {
            option("-d", request.depth());
        }
        if (request.hasWindow()) {
            Window window = request.window();
            option("--at", window.at());
            option("--size", window.size());
        }
    }

    ShellCommand argument(Object value) {
        arguments.add(value.toString());
        return this;
    }

    ShellCommand option(String option, Object value) {
        String text = value.toString();
        // The space, which every reader of values skips, keeps a value such as -d from being taken for an option.
        options.add(option + " " + quote(text.startsWith("-") ? " " + text : text));
        return this;
    }

    private static String quote(String word) {
        return PLAIN.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
    }

    @Override
    public String toString() {
        List<String> words = new ArrayList<>(List.of("fracgrid", name));
        List<String> quoted = arguments.stream().map(ShellCommand::quote).toList();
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
