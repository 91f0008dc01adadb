package org.fracgrid.query.measure;

import java.util.ArrayList;
import java.util.List;
import org.fracgrid.Fractal;
import org.fracgrid.Quantity;
import org.fracgrid.model.Dimension;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.Numbers;
import org.fracgrid.model.Touch;
import org.fracgrid.query.call.Answers;
import org.fracgrid.query.call.Call;
import org.fracgrid.query.call.Failure;
import org.fracgrid.query.call.Question;
import org.fracgrid.query.call.Range;
import org.fracgrid.query.form.Form;
import org.fracgrid.query.result.Result;
import org.jspecify.annotations.Nullable;

public final class MeasureQuestion implements Question {
    private static final String DIMENSION = "dimension";
    private static final int NAME_WIDTH = 14;

    /** A line of the table: a value, or the reason why there is none. */
    private record Row(String name, @Nullable Number value, String reason) {}

    @Override
    public Form form() {
        return new Form("measure", "Measures the solid cells: area, boundary, topology, dimension.")
                .rule()
                .optionalArgument(
                        "quantity",
                        "cells, boundary, bonds, vertices, neighbours:K, euler, components, holes, or dimension (which needs no -d). Default: a table of all.")
                .depths("")
                .solid()
                .touch()
                .budget()
                .examples(
                        "carpet -d 5",
                        "menger boundary -d 0..10",
                        "saltire components -d 8 --touch corner",
                        "carpet dimension");
    }

    @Override
    public Result answer(Call call) {
        Fractal fractal = call.fractal();
        Touch touch = call.choice("touch", Touch.FACE);
        if (!call.has("quantity")) {
            return result(table(call, fractal, call.depth(), touch));
        }
        if (!call.text("quantity").equalsIgnoreCase(DIMENSION)) {
            Quantity quantity = call.blaming("quantity", () -> Quantity.named(call.text("quantity")))
                    .withTouch(touch);
            return Answers.series(call, quantity.toString(), fractal.measure(quantity));
        }
        if (call.has("mod")) {
            throw new InvalidInputException("the dimension is no integer, so " + call.spell("mod") + " does not apply");
        }
        if (call.has("depth")) {
            // The dimension does not depend on it, but a typing error should not pass.
            call.read(
                    "depth",
                    text -> Call.toDepth(
                            Range.isWrittenIn(text) ? Range.parse(text).first() : Numbers.parse(text)));
        }
        Dimension dimension = fractal.dimension();
        return result(rowsOf(dimension)).line(dimension.box().toPlainString());
    }

    private static List<Row> table(Call call, Fractal fractal, long depth, Touch touch) {
        List<Row> rows = new ArrayList<>();
        for (Quantity quantity : Quantity.all(fractal.axes())) {
            try {
                rows.add(new Row(
                        quantity.toString(),
                        Answers.valueAt(call, fractal.measure(quantity.withTouch(touch)), depth),
                        ""));
            } catch (LimitException e) {
                // If not even the cells can be counted, there is no table.
                if (rows.isEmpty()) {
                    throw e;
                }
                rows.add(new Row(
                        quantity.toString(), null, Failure.of(e, call.host()).message()));
            }
        }
        if (fractal.axes() != 2) {
            rows.add(new Row(Quantity.HOLES.toString(), null, "defined only in two axes"));
        }
        try {
            rows.addAll(rowsOf(fractal.dimension()));
        } catch (LimitException e) {
            rows.add(new Row(DIMENSION, null, Failure.of(e, call.host()).message()));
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

    private static Result result(List<Row> rows) {
        Result result = new Result();
        for (Row row : rows) {
            result.put(row.name(), row.value());
        }
        return result.text(out -> {
            for (Row row : rows) {
                out.line(row.name()
                        + " ".repeat(NAME_WIDTH - row.name().length())
                        + (row.value() == null ? "- (" + row.reason() + ")" : Answers.plain(row.value())));
            }
        });
    }
}
