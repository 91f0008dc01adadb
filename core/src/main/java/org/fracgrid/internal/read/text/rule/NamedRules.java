package org.fracgrid.internal.read.text.rule;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.fracgrid.internal.read.text.Source;
import org.fracgrid.internal.read.text.Spelling;
import org.fracgrid.model.Budget;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Numbers;
import org.fracgrid.model.UserText;

/** Finds a rule of the catalogue by its name, in any case, with or without {@code builtin:} before it. */
public final class NamedRules {
    private static final String BUILT_IN = "builtin:";
    private static final int SHORTEST_WORD = 4;
    private static final int LETTERS_PER_SLIP = 7;
    private static final int MOST_SUGGESTIONS = 4;
    private static final String PLANE = "plane";
    private static final String PASCAL = "pascal";

    private NamedRules() {}

    /** Returns whether a text is a name, or a family's name with any numbers. */
    public static boolean contains(String text) {
        String name = normal(text);
        String family = family(name);
        return (family.equals(PLANE) || family.equals(PASCAL))
                ? name.indexOf('\n') < 0 && Steps.split(Source.file(name, name)).size() == 1
                : CatalogueFiles.NAMES.contains(name);
    }

    public static String description(String name) {
        String file = CatalogueFiles.text(family(name));
        return file.substring("// ".length(), file.indexOf('\n'));
    }

    /** Returns a rule file of plain blocks, whose first line is the description. */
    public static String ruleFile(String name, Budget budget) {
        if (!contains(name)) {
            throw unknown(name, false);
        }
        String family = family(normal(name));
        String file = CatalogueFiles.text(family);
        if (family.equals(PLANE)) {
            List<BigInteger> numbers = numbers(name, 2, "two numbers, as in plane:5,3");
            return file + Families.plane(numbers.get(0), numbers.get(1));
        }
        if (family.equals(PASCAL)) {
            return file
                    + Families.pascal(
                            numbers(name, 1, "a prime or a power of one, as in pascal:3")
                                    .get(0),
                            budget);
        }
        int body = file.indexOf('\n') + 1;
        return file.contains(")^n mod ")
                ? file.substring(0, body) + Families.series(file.substring(body), name, budget)
                : file;
    }

    private static List<BigInteger> numbers(String name, int count, String wanted) {
        String arguments = normal(name).substring(family(normal(name)).length());
        boolean numeric = arguments.length() > 1 && !Character.isLetter(arguments.charAt(1));
        List<BigInteger> numbers = numeric ? Numbers.parseList(arguments.substring(1)) : List.of();
        if (numbers.size() != count) {
            throw new InvalidInputException(UserText.quote(name) + " needs " + wanted);
        }
        return numbers;
    }

    /** A word was meant as a name, unless it is one letter repeated: in capitals, or among zeros or spaces. */
    static boolean looksLikeName(String text) {
        String name = normal(text);
        boolean oneLetter = true;
        for (int i = 0; i < name.length(); i++) {
            char next = name.charAt(i);
            if (!(next >= 'a' && next <= 'z') && (i == 0 || "0123456789-_:, ".indexOf(next) < 0)) {
                return false;
            }
            oneLetter &= next == name.charAt(0) || "0, ".indexOf(next) >= 0;
        }
        return !name.isEmpty() && !(oneLetter && (name.contains("0") || name.contains(" ") || !text.contains(name)));
    }

    /** @param mayBeGenerator whether a generator would have been taken in the name's place */
    static InvalidInputException unknown(String text, boolean mayBeGenerator) {
        List<String> names = described(normal(text));
        names = names.isEmpty() ? nearest(family(normal(text))) : names;
        return new InvalidInputException("unknown rule " + UserText.quote(text)
                + (!names.isEmpty()
                        ? "; did you mean '" + String.join("' or '", names) + "'?"
                        : ": it is not in the catalogue"
                                + (mayBeGenerator ? ", and a generator needs the background '.' or '0'" : "")));
    }

    /** Returns the first few rules whose descriptions have each of the typed words. A long word may have a slip. */
    private static List<String> described(String typed) {
        List<String> names = new ArrayList<>();
        for (String name : CatalogueFiles.NAMES) {
            List<String> known = words(normal(name + " " + description(name)));
            boolean all = typed.length() >= SHORTEST_WORD;
            for (String word : words(typed)) {
                all &= known.stream().anyMatch(own -> Spelling.distance(word, own) <= word.length() / LETTERS_PER_SLIP);
            }
            if (all && names.size() < MOST_SUGGESTIONS) {
                names.add(name);
            }
        }
        return names;
    }

    private static List<String> words(String text) {
        return List.of(text.split("[^a-z0-9]+", 0));
    }

    private static List<String> nearest(String typed) {
        List<String> nearest = List.of();
        int least = Math.min(typed.length(), 1 + Math.max(2, typed.length() / 3));
        for (String name : CatalogueFiles.NAMES) {
            boolean part = typed.length() > 2 && name.length() > 2 && (name.contains(typed) || typed.contains(name));
            int distance = Math.min(part ? 2 : Integer.MAX_VALUE, Spelling.distance(typed, family(name)));
            if (distance < least) {
                least = distance;
                nearest = List.of(name);
            }
        }
        return nearest;
    }

    private static String normal(String text) {
        String name = text.replace((char) 0xA0, ' ').strip().toLowerCase(Locale.ROOT);
        return name.startsWith(BUILT_IN) ? name.substring(BUILT_IN.length()) : name;
    }

    private static String family(String name) {
        return name.contains(":") ? name.substring(0, name.indexOf(':')) : name;
    }
}
