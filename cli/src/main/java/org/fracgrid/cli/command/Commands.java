package org.fracgrid.cli.command;

import java.util.ArrayList;
import java.util.List;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.UserText;
import org.fracgrid.query.Questions;
import org.fracgrid.query.form.Form;
import org.jspecify.annotations.Nullable;

/** The subcommands: every question, and the two that keep running. */
public final class Commands {
    private Commands() {}

    public static List<String> names() {
        List<String> names = new ArrayList<>(Questions.NAMES);
        names.addAll(List.of("explore", "batch"));
        return names;
    }

    public static List<Form> forms() {
        return names().stream().map(Commands::form).toList();
    }

    /** Returns null for a question. */
    public static @Nullable Command lasting(String name) {
        return name.equals("explore") ? new ExploreCommand() : name.equals("batch") ? new BatchCommand() : null;
    }

    /** Returns a command's fields, with those that only the command line has. */
    public static Form form(String name) {
        Command command = lasting(name);
        if (command == null && !Questions.NAMES.contains(name)) {
            throw new InvalidInputException(
                    "unknown command " + UserText.quote(name) + "; the commands are " + String.join(", ", names()));
        }
        Form form = command == null ? Questions.named(name).form() : command.form();
        if (command == null) {
            form.flag("json", "Prints one JSON object on one line, with integers as strings.");
        }
        return form.flag("help h", "Prints this help.");
    }
}
