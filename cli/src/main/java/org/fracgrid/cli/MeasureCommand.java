package org.fracgrid.cli;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.fracgrid.Fractal;
import org.fracgrid.Quantity;
import org.fracgrid.model.Dimension;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.Touch;
import org.jspecify.annotations.Nullable;

final class MeasureCommand implements Command {
    private static final String DIMENSION = "dimension";
    private static final int NAME_WIDTH = 14;

    /** A line of the table: a value, or the reason why there is none. */
    private record Row(String name, @Nullable Number value, String reason) {}

    @Override
    public Syntax syntax() {
        return new Syntax("measure", "Measures the solid cells: area, boundary, topology, dimension.")
                .rule()
                .optionalArgument(
                        "QUANTITY",
                        "cells, boundary, bonds, vertices, neighbours:K, euler, components, holes, or dimension (which needs no -d). Default: a table of all.")
                .depths()
                .solid()
                .touch()
                .question()
                .examples(
                        "carpet -d 5",
                        "menger boundary -d 0..10",
                        "saltire components -d 8 --touch corner",
                        "carpet dimension");
    }

    @Override
    public int run(Call call) throws IOException {
        Fractal fractal = call.fractal();
        Touch touch = call.choice("--touch", Touch.FACE);
        if (!call.has("QUANTITY")) {
            return print(call, table(fractal, call.depth(), call.modulus(), touch));
        }
        if (!call.text("QUANTITY").equalsIgnoreCase(DIMENSION)) {
            Quantity quantity = Quantity.named(call.text("QUANTITY")).withTouch(touch);
            return Answers.series(call, quantity.toString(), fractal.measure(quantity));
        }
        if (call.has("--mod")) {
            throw new InvalidInputException("the dimension is no integer, so --mod does not apply");
        }
        Dimension dimension = fractal.dimension();
        if (call.wantsJson()) {
            return print(call, rowsOf(dimension));
        }
        call.console().line(dimension.box().toPlainString());
        return ANSWERED;
    }

    private static List<Row> table(Fractal fractal, long depth, @Nullable BigInteger modulus, Touch touch) {
        List<Row> rows = new ArrayList<>();
        for (Quantity quantity : Quantity.all(fractal.axes())) {
            try {
                rows.add(new Row(
                        quantity.toString(),
                        Answers.valueAt(fractal.measure(quantity.withTouch(touch)), depth, modulus),
                        ""));
            } catch (LimitException e) {
                // If not even the cells can be counted, there is no table.
                if (rows.isEmpty()) {
                    throw e;
                }
                rows.add(new Row(quantity.toString(), null, Program.describe(e)));
            }
        }
        if (fractal.axes() != 2) {
            rows.add(new Row(Quantity.HOLES.toString(), null, "defined only in two axes"));
        }
        try {
            rows.addAll(rowsOf(fractal.dimension()));
        } catch (LimitException e) {
            rows.add(new Row(DIMENSION, null, Program.describe(e)));
        }
        return rows;
    }

    private static List<Row> rowsOf(Dimension dimension) {
        Row box = new Row(DIMENSION, dimension.box(), "");
        return dimension
                .hausdorff()
                .map(hausdorff -> List.of(box, new Row("hausdorff", hausdorff, "")))
                .orElse(List.of(box));
    }

    private static int print(Call call, List<Row> rows) throws IOException {
        if (call.wantsJson()) {
            call.console().json(json -> {
                for (Row row : rows) {
                    json.put(row.name(), row.value());
                }
            });
            return ANSWERED;
        }
        for (Row row : rows) {
            String value = row.value() == null
                    ? "- (" + row.reason() + ")"
                    : row.value() instanceof BigDecimal decimal
                            ? decimal.toPlainString()
                            : row.value().toString();
            call.console().line(row.name() + " ".repeat(NAME_WIDTH - row.name().length()) + value);
        }
        return ANSWERED;
    }
}
