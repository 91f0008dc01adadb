package org.fracgrid;

import java.util.ArrayList;
import java.util.List;
import org.fracgrid.internal.read.text.rule.CatalogueFiles;
import org.fracgrid.internal.read.text.rule.NamedRules;
import org.fracgrid.model.Budget;
import org.fracgrid.model.InvalidInputException;

/** The built-in rules. Case is ignored in their names, and so is {@code builtin:} before one. */
public final class Catalogue {
    /**
     * A built-in rule, or a family of them.
     *
     * @param name as it is listed; in {@code plane:N,K} the capitals stand for numbers
     * @param example a name that {@link Fractal#named} takes: the same, or a member of the family
     * @param description one line
     */
    public record Entry(String name, String example, String description) {}

    private Catalogue() {}

    /** {@return every entry} */
    public static List<Entry> entries() {
        List<Entry> entries = new ArrayList<>();
        for (String name : CatalogueFiles.NAMES) {
            entries.add(new Entry(name, name.replace("N,K", "5,3").replace(":P", ":3"), NamedRules.description(name)));
        }
        return List.copyOf(entries);
    }

    /**
     * {@return whether a text names a built-in rule, or a family with any numbers}
     *
     * @param text any text
     */
    public static boolean contains(String text) {
        return NamedRules.contains(text);
    }

    /**
     * {@return a built-in rule as the text of a rule file, with its description as a comment}
     *
     * @param name such as {@code carpet} or {@code plane:5,3}
     * @throws InvalidInputException if there is no such rule; the message suggests the nearest name
     */
    public static String ruleFile(String name) {
        return NamedRules.ruleFile(name, Budget.STANDARD);
    }
}
