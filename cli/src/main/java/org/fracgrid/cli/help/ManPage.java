package org.fracgrid.cli.help;

import java.io.IOException;
import java.util.List;
import org.fracgrid.query.form.Field;
import org.fracgrid.query.form.Form;

/** The help of every command as one man page. Picocli's own generator writes AsciiDoc, which would need a converter. */
public final class ManPage {
    private final StringBuilder roff = new StringBuilder();

    private ManPage() {}

    public static String text(List<Form> forms) throws IOException {
        ManPage page = new ManPage();
        page.request(".TH FRACGRID 1 \"\" \"fracgrid " + Help.version() + "\"");
        page.request(".SH NAME").request("fracgrid \\- " + Help.PURPOSE);
        page.request(".SH SYNOPSIS").line("fracgrid COMMAND [ARGUMENTS]");
        page.request(".SH DESCRIPTION").verbatim(Help.NOTATION.lines().toList());
        page.request(".SH COMMANDS");
        for (Form form : forms) {
            page.command(form);
        }
        page.request(".SH ENVIRONMENT");
        page.item("JAVA_HOME", "The Java to use, 17 or newer. Default: the one on the PATH.");
        page.item("JAVA_OPTS", "Options for Java, such as -Xmx8g.");
        page.item("XDG_CACHE_HOME", "Where the archive that speeds up the start is kept. Default: ~/.cache.");
        page.request(".SH SEE ALSO").line("The manual in share/doc/fracgrid.");
        return page.roff.toString();
    }

    private void command(Form form) {
        request(".SS " + form.name()).line(form.summary());
        for (Field field : form.fields()) {
            if (field.isPositional()) {
                item(field.label(), field.help());
            }
        }
        for (Field field : form.fields()) {
            if (!field.isPositional()) {
                item((String.join(", ", field.spellings()) + " " + field.label()).strip(), field.help());
            }
        }
        request(".PP").verbatim(form.exampleLines());
    }

    private void item(String term, String meaning) {
        request(".TP").request(".B").line(term);
        line(meaning);
    }

    private void verbatim(List<String> lines) {
        request(".nf");
        lines.forEach(this::line);
        request(".fi");
    }

    /** Escapes what roff would print as a typographic sign, so that an example can be pasted. */
    private void line(String text) {
        request("\\&"
                + text.replace("\\", "\\e")
                        .replace("-", "\\-")
                        .replace("'", "\\(aq")
                        .replace("^", "\\(ha")
                        .replace("~", "\\(ti"));
    }

    private ManPage request(String line) {
        roff.append(line).append('\n');
        return this;
    }
}
