package org.fracgrid.formats.internal.text;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fracgrid.formats.internal.job.Palette;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.UserText;

/** Reads the colours that a user chose: pairs such as {@code X->red,.->none}, or a list with one for each symbol. */
public final class ColorText {
    private static final String NAMES = "black=000000 white=ffffff gray=808080 grey=808080 silver=c0c0c0 red=ff0000"
            + " maroon=800000 orange=ffa500 yellow=ffff00 gold=ffd700 olive=808000 lime=00ff00 green=008000 teal=008080"
            + " cyan=00ffff aqua=00ffff blue=0000ff navy=000080 purple=800080 magenta=ff00ff fuchsia=ff00ff"
            + " pink=ffc0cb brown=a52a2a";

    private static final Pattern PAIR = Pattern.compile("(?s)(.)(?:->|=|:)(.*)");

    private ColorText() {}

    /** Returns ARGB colours by the index of a symbol. */
    public static Map<Integer, Integer> parse(String text, List<String> symbols) {
        String[] items =
                text.replaceAll("\\s*(?:->|\u2192|\u21a6)\\s*", "->").strip().split("[,;\\s]+", -1);
        boolean paired = PAIR.matcher(items[0]).matches();
        String known = UserText.quote(String.join(" ", symbols));
        if (!paired && items.length != symbols.size()) {
            throw new InvalidInputException("expected pairs such as " + UserText.quote(symbols.get(0) + "->#0072b2")
                    + ", or a colour for each of the symbols " + known + ", not " + UserText.quote(text));
        }
        Map<Integer, Integer> chosen = new HashMap<>();
        for (String item : items) {
            if (!paired) {
                chosen.put(chosen.size(), color(item));
                continue;
            }
            Matcher pair = PAIR.matcher(item);
            if (!pair.matches()) {
                throw new InvalidInputException("expected SYMBOL->COLOUR, not " + UserText.quote(item));
            }
            int code = symbols.indexOf(pair.group(1));
            if (code < 0) {
                throw new InvalidInputException(
                        "unknown symbol " + UserText.quote(pair.group(1)) + "; the symbols are " + known);
            }
            if (chosen.put(code, color(pair.group(2))) != null) {
                throw new InvalidInputException("the symbol " + UserText.quote(pair.group(1)) + " has two colours");
            }
        }
        return Map.copyOf(chosen);
    }

    private static int color(String text) {
        String name = text.toLowerCase(Locale.ROOT);
        if (name.equals("none") || name.equals("transparent")) {
            return Palette.TRANSPARENT;
        }
        String hex = name.startsWith("#") ? name.substring(1) : name;
        for (String entry : NAMES.split(" ", -1)) {
            if (entry.startsWith(name + "=")) {
                hex = entry.substring(name.length() + 1);
            }
        }
        if (!hex.matches("[0-9a-f]{3}|[0-9a-f]{6}")) {
            throw new InvalidInputException("unknown colour " + UserText.quote(text)
                    + "; write #rrggbb, #rgb, none, or one of " + NAMES.replaceAll("=\\w+", ""));
        }
        return Palette.OPAQUE | Integer.parseInt(hex.length() == 3 ? hex.replaceAll("\\w", "$0$0") : hex, 16);
    }
}
