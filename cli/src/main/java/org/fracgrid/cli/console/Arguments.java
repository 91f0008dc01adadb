package org.fracgrid.cli.console;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.UserText;
import org.fracgrid.query.form.Field;
import org.fracgrid.query.form.Fields;
import org.fracgrid.query.form.Form;
import org.jspecify.annotations.Nullable;

/**
 * Splits a command line into fields. A library would load more classes for this than the rest of a small question does.
 *
 * <p>An option is {@code --depth 3}, {@code --depth=3}, {@code -d 3}, {@code -d=3} or {@code -d3}. Rules and patterns may start
 * with dashes, so only dashes and then a letter make an option, and nothing does after {@code --}.
 */
public final class Arguments {
    private static final String END_OF_OPTIONS = "--";

    private final Form form;
    private final Fields fields = new Fields();
    private final Iterator<String> rest;

    private Arguments(Form form, List<String> args) {
        this.form = form;
        rest = args.iterator();
    }

    public static Fields split(Form form, List<String> args) {
        return new Arguments(form, args).split();
    }

    private Fields split() {
        List<String> positional = new ArrayList<>();
        boolean optionsEnded = false;
        while (rest.hasNext()) {
            String arg = rest.next();
            if (!optionsEnded && arg.equals(END_OF_OPTIONS)) {
                optionsEnded = true;
            } else if (!optionsEnded && dashes(arg) > 0) {
                option(arg);
            } else {
                positional.add(arg);
            }
        }
        if (!fields.has("help")) {
            assign(positional.iterator());
        }
        return fields;
    }

    private void assign(Iterator<String> positional) {
        for (Field field : form.fields()) {
            if (field.isPositional() && positional.hasNext()) {
                String text = positional.next();
                if (field.name().equals("quantity") && mayBeDepth(text)) {
                    throw unexpected(text);
                }
                fields.add(field.name(), text);
            } else if (field.use() == Field.Use.ARGUMENT) {
                throw usageError("expected " + field.label());
            }
        }
        if (positional.hasNext()) {
            throw unexpected(positional.next());
        }
    }

    private boolean mayBeDepth(String text) {
        return form.field("depth") != null
                && !fields.has("depth")
                && !text.isEmpty()
                && Character.isDigit(text.charAt(0));
    }

    private InvalidInputException unexpected(String extra) {
        String advice = mayBeDepth(extra) && extra.matches("[0-9.^e]+")
                ? " (for a depth, write -d " + extra + ")"
                : fields.has("rule") ? " (put quotes around a rule or pattern that has spaces)" : "";
        return usageError("unexpected argument " + UserText.quote(extra) + advice);
    }

    private void option(String arg) {
        String typed = typedName(arg);
        Field field = named(typed);
        if (field == null) {
            throw usageError("unknown option " + UserText.quote(arg.split("=", -1)[0])
                    + (form.field("pattern") == null ? "" : " (put -- before a pattern that looks like one)"));
        }
        String name = "--" + field.name();
        if (fields.has(field.name()) && field.use() != Field.Use.REPEATED) {
            throw usageError(name + " is given twice");
        }
        String attached = arg.substring(typed.length());
        if (field.use() != Field.Use.FLAG) {
            fields.add(
                    field.name(),
                    attached.isEmpty() ? nextValue(field) : attached.substring(attached.startsWith("=") ? 1 : 0));
        } else if (attached.isEmpty()) {
            fields.add(field.name(), "");
        } else {
            throw usageError(name + " takes no value");
        }
    }

    private String nextValue(Field field) {
        String value = rest.hasNext() ? rest.next() : null;
        String name = "--" + field.name();
        if (END_OF_OPTIONS.equals(value)) {
            throw usageError(name + " needs its " + field.label() + " (write " + name + "=-- if that is it)");
        }
        if (value == null || (dashes(value) > 0 && named(typedName(value)) != null)) {
            throw usageError(name + " needs its " + field.label());
        }
        return value;
    }

    /** Returns 0 for what is no option. */
    private static int dashes(String arg) {
        int dashes = arg.startsWith("--") ? 2 : arg.startsWith("-") ? 1 : 0;
        return arg.length() > dashes && Character.isLetter(arg.charAt(dashes)) ? dashes : 0;
    }

    private static String typedName(String option) {
        int equals = option.indexOf('=');
        return option.substring(0, dashes(option) == 1 ? 2 : equals < 0 ? option.length() : equals);
    }

    private @Nullable Field named(String typed) {
        for (Field field : form.fields()) {
            if (!field.isPositional() && field.spellings().contains(typed)) {
                return field;
            }
        }
        return null;
    }

    private InvalidInputException usageError(String cause) {
        return new InvalidInputException(cause + "; see 'fracgrid " + form.name() + " --help'");
    }
}
