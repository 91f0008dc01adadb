package org.fracgrid.query.measure;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.fracgrid.Fractal;
import org.fracgrid.GridWindow;
import org.fracgrid.Quantity;
import org.fracgrid.model.Dimension;
import org.fracgrid.model.FracgridException;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.Numbers;
import org.fracgrid.model.Touch;
import org.fracgrid.query.call.Answers;
import org.fracgrid.query.call.Call;
import org.fracgrid.query.call.Failure;
import org.fracgrid.query.call.Question;
import org.fracgrid.query.call.Range;
import org.fracgrid.query.call.WindowRange;
import org.fracgrid.query.form.FieldException;
import org.fracgrid.query.form.Form;
import org.fracgrid.query.result.Result;
import org.jspecify.annotations.Nullable;

public final class MeasureQuestion implements Question {
    private static final String DIMENSION = "dimension";
    private static final String POROSITY = "porosity";
    private static final String OF_THE_RULE = "it belongs to the rule, and not to a window";
    private static final int NAME_WIDTH = 14;

    /** A line of the table: a value, or the reason why there is none. */
    private record Row(String name, @Nullable Object value, String reason) {}

    @Override
    public Form form() {
        return new Form("measure", "Measures the solid cells (area, boundary, topology, dimension), or adds up values.")
                .rule()
                .optionalArgument(
                        "quantity",
                        "cells (area, volume), boundary (perimeter, surface), bonds, vertices, neighbours:K, euler, components, holes, dimension (which needs no -d), sum or porosity. Default: a table of all but the last two.")
                .depths(" Default, for a window with an end: the limit grid.")
                .window()
                .solid()
                .touch()
                .budget()
                .examples(
                        "carpet -d 5",
                        "menger boundary -d 0..10",
                        "saltire components -d 8 --touch corner",
                        "carpet boundary -d 6 --size 500",
                        "rudin-shapiro sum --values '0->1,1->-1' --size 10^18",
                        "carpet dimension");
    }

    @Override
    public Result answer(Call call) {
        String name = call.text("quantity", "").strip().toLowerCase(Locale.ROOT);
        if (name.equals(Quantity.SUM.toString())) {
            return sum(call);
        }
        call.refuseValues();
        if (name.equals(POROSITY) || name.equals(DIMENSION)) {
            if (call.has("mod")) {
                throw new InvalidInputException(
                        "the " + name + " is no integer, so " + call.spell("mod") + " does not apply");
            }
            return name.equals(POROSITY) ? porosity(call) : dimension(call);
        }
        Touch touch = call.choice("touch", Touch.FACE);
        if (!call.has("quantity")) {
            return table(call, touch);
        }
        Quantity named = call.blaming("quantity", () -> Quantity.named(call.text("quantity")));
        Quantity quantity = call.blaming("touch", () -> named.withTouch(touch));
        if (!call.hasWindow()) {
            return Answers.series(call, quantity.toString(), call.fractal().measure(quantity));
        }
        BigInteger modulus = call.modulus();
        return WindowRange.answer(
                call,
                quantity.toString(),
                true,
                view -> Answers.reduced(Scope.of(view).measure(quantity), modulus));
    }

    private static Result sum(Call call) {
        call.refuseIdleSolid();
        String key = Quantity.SUM.toString();
        if (!call.hasWindow()) {
            return Answers.series(call, key, call.fractal().measure(Quantity.SUM));
        }
        BigInteger modulus = call.modulus();
        return WindowRange.answer(call, key, true, view -> {
            Fraction sum = Scope.of(view).sum();
            if (modulus != null && !sum.isWhole()) {
                throw new FieldException("mod", "this sum is a fraction, so " + call.spell("mod") + " does not apply");
            }
            return sum.isWhole() ? Answers.reduced(sum.numerator(), modulus) : sum;
        });
    }

    private static Result porosity(Call call) {
        return WindowRange.answer(call, POROSITY, false, view -> Scope.of(view).porosity());
    }

    private static Result dimension(Call call) {
        for (String field : List.of("at", "size", "to")) {
            call.refuseIfGiven(field, "on the dimension: " + OF_THE_RULE);
        }
        // The dimension is the same for every depth and way of touching, but a typing error should not pass.
        call.choice("touch", Touch.FACE);
        if (call.has("depth")) {
            call.read(
                    "depth",
                    text -> Call.toDepth(
                            Range.isWrittenIn(text) ? Range.parse(text).first() : Numbers.parse(text)));
        }
        Dimension dimension = call.fractal().dimension();
        return result(rowsOf(dimension)).line(dimension.box().toPlainString());
    }

    private static Result table(Call call, Touch touch) {
        Fractal fractal = call.fractal();
        Function<Quantity, Object> measurer = measurer(call);
        List<Row> rows = new ArrayList<>();
        for (Quantity quantity : Quantity.all(fractal.axes())) {
            String name = quantity.toString();
            try {
                rows.add(new Row(
                        name, measurer.apply(quantity.allows(touch) ? quantity.withTouch(touch) : quantity), ""));
            } catch (LimitException | InvalidInputException e) {
                // If not even the cells can be counted, there is no table.
                if (rows.isEmpty()) {
                    throw e;
                }
                rows.add(missing(call, name, e));
            }
        }
        if (fractal.axes() != 2) {
            rows.add(new Row(Quantity.HOLES.toString(), null, "defined only in two axes"));
        }
        try {
            rows.addAll(
                    call.hasWindow() ? List.of(new Row(DIMENSION, null, OF_THE_RULE)) : rowsOf(fractal.dimension()));
        } catch (LimitException | InvalidInputException e) {
            rows.add(missing(call, DIMENSION, e));
        }
        return Answers.marked(
                result(rows), fractal.isRandom() && fractal.sample().isEmpty());
    }

    private static Function<Quantity, Object> measurer(Call call) {
        if (!call.hasWindow()) {
            long depth = call.depth();
            return quantity -> Answers.exactAt(call, call.fractal().measure(quantity), depth);
        }
        GridWindow window = Scope.of(call);
        BigInteger modulus = call.modulus();
        return quantity -> Answers.reduced(window.measure(quantity), modulus);
    }

    private static Row missing(Call call, String name, FracgridException reason) {
        return new Row(name, null, Failure.of(reason, call.host()).message());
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
