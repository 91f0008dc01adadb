package org.fracgrid.cli;

import java.io.IOException;
import java.util.Locale;
import org.fracgrid.model.BoxCheck;
import org.fracgrid.model.BoxConvention;

/** Prints what {@code boxes --check} found. */
final class BoxCheckReport {
    private BoxCheckReport() {}

    static int print(Call call, BoxCheck check) throws IOException {
        Console console = call.console();
        if (call.wantsJson()) {
            console.json(json -> write(check, json));
        } else if (check.matches().isEmpty()) {
            console.line("No convention reproduces the table. The closest is: " + describe(check.closest()));
            console.line("size,table,exact");
            for (BoxCheck.Difference row : check.differences()) {
                console.line(row.size() + "," + row.given() + "," + row.exact());
            }
        } else {
            for (BoxConvention match : check.matches()) {
                console.line(describe(match));
            }
        }
        return check.matches().isEmpty() ? Command.NOTHING_FOUND : Command.ANSWERED;
    }

    private static void write(BoxCheck check, Json json) throws IOException {
        json.objects("matches", check.matches().iterator(), match -> write(match, json));
        if (check.matches().isEmpty()) {
            json.object("closest", closest -> write(check.closest(), closest));
            json.objects(
                    "differences",
                    check.differences().iterator(),
                    row -> json.put("size", row.size())
                            .put("table", row.given())
                            .put("exact", row.exact()));
        }
    }

    private static void write(BoxConvention convention, Json json) throws IOException {
        json.put("kind", word(convention.kind()))
                .put("edges", word(convention.edges()))
                .put("offset", offset(convention))
                .put("colours", colours(convention));
    }

    private static String describe(BoxConvention convention) {
        return word(convention.kind()) + " boxes, edges " + word(convention.edges()) + ", offset " + offset(convention)
                + ", colours " + colours(convention);
    }

    private static String offset(BoxConvention convention) {
        return convention.offset() == BoxConvention.Offset.CORNER ? "0" : word(convention.offset());
    }

    private static String colours(BoxConvention convention) {
        return convention.inverted() ? "inverted" : "plain";
    }

    private static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
