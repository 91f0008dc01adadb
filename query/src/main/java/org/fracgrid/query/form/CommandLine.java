package org.fracgrid.query.form;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;

/** Writes a question's fields as a command line, quoted for a POSIX shell. */
public final class CommandLine {
    private static final Pattern PLAIN = Pattern.compile("[A-Za-z0-9_.,:/+@%-]+");

    private CommandLine() {}

    public static String of(Form form, Fields fields) {
        List<String> arguments = new ArrayList<>();
        List<String> options = new ArrayList<>();
        boolean looksLikeOption = false;
        for (Field field : form.fields()) {
            for (String text : fields.all(field.name())) {
                if (field.isPositional()) {
                    arguments.add(quote(text));
                    looksLikeOption |= text.startsWith("-") && text.length() > 1;
                } else {
                    options.add(option(field, text));
                }
            }
        }
        List<String> words = new ArrayList<>(List.of("fracgrid", form.name()));
        if (looksLikeOption) {
            options.add("--");
        }
        words.addAll(looksLikeOption ? options : arguments);
        words.addAll(looksLikeOption ? arguments : options);
        return String.join(" ", words);
    }

    private static String option(Field field, String text) {
        String name = Collections.min(field.spellings(), Comparator.comparing(String::length));
        // Joined to its name, a value such as -d is not taken for an option.
        return field.use() == Field.Use.FLAG ? name : name + (text.startsWith("-") ? "=" : " ") + quote(text);
    }

    private static String quote(String word) {
        return PLAIN.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
