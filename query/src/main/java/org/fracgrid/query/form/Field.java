package org.fracgrid.query.form;

import java.util.ArrayList;
import java.util.List;

/**
 * One input of a question.
 *
 * @param name such as {@code depth}, which the command line spells {@code --depth}
 * @param aliases other names on the command line, such as {@code d}
 * @param label what stands for the value in the help; empty for a flag
 */
public record Field(String name, List<String> aliases, String label, String help, Use use) {
    /** How a field is given on the command line. */
    public enum Use {
        ARGUMENT,
        OPTIONAL_ARGUMENT,
        OPTION,
        REPEATED,
        FLAG
    }

    /** Returns an option's names with their dashes, the aliases first. Only an alias of one letter has a single dash. */
    public List<String> spellings() {
        List<String> spellings = new ArrayList<>();
        for (String alias : aliases) {
            spellings.add((alias.length() == 1 ? "-" : "--").concat(alias));
        }
        spellings.add("--".concat(name));
        return spellings;
    }

    public boolean isPositional() {
        return use == Use.ARGUMENT || use == Use.OPTIONAL_ARGUMENT;
    }
}
