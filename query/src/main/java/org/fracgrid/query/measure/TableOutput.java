package org.fracgrid.query.measure;

import static java.math.BigInteger.ONE;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.fracgrid.formats.internal.table.Table;
import org.fracgrid.model.Position;
import org.fracgrid.model.Window;
import org.fracgrid.query.call.Call;
import org.fracgrid.query.call.Range;
import org.fracgrid.query.form.FieldException;
import org.fracgrid.query.result.Result;

/** A box of lags or wave numbers, and the file that its table is saved in. */
record TableOutput(Call call, Window box, String format) {
    /** Reads a number or a range for each axis. */
    static Window box(Call call, String field) {
        return call.read(field, text -> {
            List<BigInteger> first = new ArrayList<>();
            List<BigInteger> last = new ArrayList<>();
            for (String item : text.split(",", -1)) {
                Range range = Range.parse(Range.isWrittenIn(item) ? item : item + ".." + item);
                first.add(range.first());
                last.add(range.last());
            }
            return Window.between(new Position(first), new Position(last));
        });
    }

    static int[] shape(Window box) {
        return box.size().lengths().stream().mapToInt(BigInteger::intValueExact).toArray();
    }

    /** Checks the file's name before any work is done. */
    static TableOutput of(Call call, String field) {
        Window box = box(call, field);
        String output = call.text("output");
        String format = output.substring(output.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        if (!output.contains(".") || !List.of("npy", "png").contains(format)) {
            throw new FieldException(
                    "output",
                    call.spell("output") + " must end in .npy or .png; without it the table is printed as CSV");
        }
        long thickAxes = box.size().lengths().stream()
                .filter(length -> !length.equals(ONE))
                .count();
        if (format.equals("png") && thickAxes > 2) {
            throw new FieldException(field, "a heat map has two axes, so give one of the three a single number");
        }
        return new TableOutput(call, box, format);
    }

    boolean isPicture() {
        return format.equals("png");
    }

    /** The table is made from the box's lengths. */
    Result save(Function<int[], Table> table) {
        String output = call.text("output");
        try {
            long bytes = table.apply(shape(box)).write(call.host().target(output));
            return new Result().put("file", output).put("format", format).put("bytes", bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
