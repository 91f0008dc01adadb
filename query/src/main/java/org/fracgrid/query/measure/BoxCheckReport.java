package org.fracgrid.query.measure;

import java.io.IOException;
import org.fracgrid.model.BoxCheck;
import org.fracgrid.model.BoxConvention;
import org.fracgrid.query.call.Call;
import org.fracgrid.query.result.Lines;
import org.fracgrid.query.result.Result;

/** Prints what {@code boxes --check} found. */
final class BoxCheckReport {
    private BoxCheckReport() {}

    static Result of(BoxCheck check, boolean swapped) {
        boolean matched = !check.matches().isEmpty();
        Result result = new Result()
                .put("matches", check.matches().stream().map(BoxCheckReport::of).toList());
        if (!matched) {
            result.put("swapped", swapped)
                    .put("closest", of(check.closest()))
                    .put(
                            "differences",
                            check.differences().stream().map(BoxCheckReport::of).toList());
        }
        return result.found(matched).text(out -> print(check, swapped, out));
    }

    private static void print(BoxCheck check, boolean swapped, Lines out) throws IOException {
        for (BoxConvention match : check.matches()) {
            out.line(describe(match));
        }
        if (swapped) {
            out.line("The table fits if its columns are swapped: the sizes must come first, and then the counts.");
        }
        if (check.matches().isEmpty()) {
            out.line("No convention reproduces the table. The closest is: " + describe(check.closest()));
            out.line("size,table,exact");
            for (BoxCheck.Difference row : check.differences()) {
                out.line(row.size() + "," + row.given() + "," + row.exact());
            }
        }
    }

    private static Result of(BoxCheck.Difference row) {
        return new Result().put("size", row.size()).put("table", row.given()).put("exact", row.exact());
    }

    private static Result of(BoxConvention convention) {
        return new Result()
                .put("kind", Call.word(convention.kind()))
                .put("edges", Call.word(convention.edges()))
                .put("offset", offset(convention))
                .put("colours", colours(convention));
    }

    private static String describe(BoxConvention convention) {
        return Call.word(convention.kind()) + " boxes, edges " + Call.word(convention.edges()) + ", offset "
                + offset(convention) + ", colours " + colours(convention);
    }

    private static String offset(BoxConvention convention) {
        return convention.offset() == BoxConvention.Offset.CORNER ? "0" : Call.word(convention.offset());
    }

    private static String colours(BoxConvention convention) {
        return convention.inverted() ? "inverted" : "plain";
    }
}
