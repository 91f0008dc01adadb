package org.fracgrid.cli.help;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import org.fracgrid.query.form.Form;

/** What the program says about itself as a whole. */
public final class Help {
    public static final String PURPOSE = "Exact answers about self-similar grids too large to build.";
    public static final String NOTATION = """
            RULE     a catalogue name (carpet; see 'fracgrid list'), a file, a full rule (a->ab,b->a),
                     a generator (XXX/X.X/XXX), a series (1/(1-x-y) mod 3), kron:MATRIX, or RULE then RULE
            PATTERN  rows separated by /, layers by //; ? is any symbol, [ab] one of, [^a] any but
            Numbers  may be expressions: 10^18, 1e9, (3^100-1)/2
            Status   0 for an answer, 1 if nothing was found, 2 for bad input or a limit""";

    private Help() {}

    public static String overview(List<Form> forms) {
        StringBuilder text = new StringBuilder("Usage: fracgrid COMMAND [ARGUMENTS]\n" + PURPOSE + "\n\nCommands:\n");
        for (Form form : forms) {
            text.append(String.format(Locale.ROOT, "  %-14s%s", form.name(), form.summary()))
                    .append('\n');
        }
        return text + "\n" + NOTATION + """


                Examples:
                  fracgrid show carpet -d 3
                  fracgrid count dust X...X -d 1000
                  fracgrid formula carpet XX

                'fracgrid COMMAND --help' explains a command; 'fracgrid --version' names the release.""";
    }

    public static String version() throws IOException {
        try (InputStream in = requireNonNull(Help.class.getResourceAsStream("/org/fracgrid/cli/version.txt"))) {
            return new String(in.readAllBytes(), UTF_8).strip();
        }
    }
}
