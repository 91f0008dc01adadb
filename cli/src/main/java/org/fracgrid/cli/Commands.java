package org.fracgrid.cli;

import java.util.List;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.UserText;

/** The list of subcommands. Only the one that is called gets loaded. */
final class Commands {
    static final List<String> NAMES = List.of(
            "show", "count", "find", "formula", "patches", "measure", "boxes", "export", "explore", "judge", "list",
            "batch");

    private Commands() {}

    static Command named(String name) {
        return switch (name) {
            case "show" -> new ShowCommand();
            case "count" -> new CountCommand();
            case "find" -> new FindCommand();
            case "formula" -> new FormulaCommand();
            case "patches" -> new PatchesCommand();
            case "measure" -> new MeasureCommand();
            case "boxes" -> new BoxesCommand();
            case "export" -> new ExportCommand();
            case "explore" -> new ExploreCommand();
            case "judge" -> new JudgeCommand();
            case "list" -> new ListCommand();
            case "batch" -> new BatchCommand();
            default ->
                throw new InvalidInputException(
                        "unknown command " + UserText.quote(name) + "; the commands are " + String.join(", ", NAMES));
        };
    }
}
