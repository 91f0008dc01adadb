package org.fracgrid.query.measure;

import static java.math.BigInteger.ONE;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.fracgrid.Correlation;
import org.fracgrid.Fractal;
import org.fracgrid.formats.internal.table.Table;
import org.fracgrid.formats.internal.text.SymbolMap;
import org.fracgrid.model.LimitValue;
import org.fracgrid.model.Position;
import org.fracgrid.model.Window;
import org.fracgrid.query.call.Answers;
import org.fracgrid.query.call.Call;
import org.fracgrid.query.call.Question;
import org.fracgrid.query.call.Range;
import org.fracgrid.query.form.FieldException;
import org.fracgrid.query.form.Form;
import org.fracgrid.query.result.Result;

public final class CorrelateQuestion implements Question {
    private static final int DECIMALS = 12;
    private static final List<String> AXIS_NAMES = List.of("layer", "row", "col");

    @Override
    public Form form() {
        return new Form("correlate", "Gives the two-point correlation at a table of lags, at a depth or in the limit.")
                .rule()
                .option("lags", "LAGS", "A number or a range for each axis, as in 0..99,-99..99.")
                .option("depth d", "DEPTH", "Gives exact sums at this depth. Default: the limit of their means.")
                .option("values", "MAP", "Integers for symbols, as in '0->1,1->-1'. Default: 1 if solid, and else 0.")
                .solid()
                .option("output o", "FILE", "Writes the means as an array (.npy) or a heat map (.png) instead.")
                .budget()
                .examples(
                        "carpet -d 8 --lags 0..3,0..3",
                        "thue-morse --lags 1..7 --values '0->1,1->-1'",
                        "chair --solid=1 --lags=-40..40,-40..40 -o chair.png");
    }

    @Override
    public Result answer(Call call) {
        if (call.has("values")) {
            call.warnIfGiven("solid", "on the symbols that " + call.spell("values") + " names");
        }
        Fractal fractal = call.fractal();
        Correlation correlation =
                call.has("values") ? call.read("values", text -> withValues(fractal, text)) : fractal.correlation();
        Window lags = call.read("lags", CorrelateQuestion::lags);
        if (call.has("output")) {
            return saved(call, correlation, lags);
        }
        String header = String.join(",", AXIS_NAMES.subList(AXIS_NAMES.size() - fractal.axes(), AXIS_NAMES.size()));
        return call.has("depth")
                ? Answers.rows(
                        "lags",
                        correlation.at(call.depth(), lags).map(CorrelateQuestion::row),
                        header + ",sum,pairs",
                        ",",
                        !fractal.isUniform())
                : Answers.rows(
                        "lags", correlation.inLimit(lags).map(CorrelateQuestion::row), header + ",mean,decimal", ",");
    }

    private static Correlation withValues(Fractal fractal, String text) {
        Map<String, Long> values = new HashMap<>();
        SymbolMap.values(text, fractal.symbols())
                .forEach((code, value) -> values.put(fractal.symbols().get(code), value));
        return fractal.correlation().withValues(values);
    }

    private static Window lags(String text) {
        List<BigInteger> first = new ArrayList<>();
        List<BigInteger> last = new ArrayList<>();
        for (String item : text.split(",", -1)) {
            Range range = Range.parse(Range.isWrittenIn(item) ? item : item + ".." + item);
            first.add(range.first());
            last.add(range.last());
        }
        return Window.between(new Position(first), new Position(last));
    }

    private static Result row(Correlation.Sum sum) {
        return new Result().put("lag", sum.lag()).put("sum", sum.sum()).put("pairs", sum.pairs());
    }

    private static Result row(Correlation.Mean mean) {
        return new Result()
                .put("lag", mean.lag())
                .put("mean", mean.mean().flatMap(LimitValue::exact).orElse(null))
                .put(
                        "decimal",
                        mean.mean().map(value -> value.toDecimal(DECIMALS)).orElse(null));
    }

    private static Result saved(Call call, Correlation correlation, Window lags) {
        String output = call.text("output");
        String format = output.substring(output.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        if (!output.contains(".") || !List.of("npy", "png").contains(format)) {
            throw new FieldException(
                    "output",
                    call.spell("output") + " must end in .npy or .png; without it the table is printed as CSV");
        }
        if (format.equals("png")
                && lags.size().lengths().stream()
                                .filter(length -> !length.equals(ONE))
                                .count()
                        > 2) {
            throw new FieldException("lags", "a heat map has two axes, so give one of the three a single lag");
        }
        double[] means = call.has("depth")
                ? correlation
                        .at(call.depth(), lags)
                        .mapToDouble(CorrelateQuestion::mean)
                        .toArray()
                : correlation
                        .inLimit(lags)
                        .mapToDouble(row -> row.mean()
                                .map(value -> value.decimal().doubleValue())
                                .orElse(Double.NaN))
                        .toArray();
        int[] shape = lags.size().lengths().stream()
                .mapToInt(BigInteger::intValueExact)
                .toArray();
        try {
            long bytes = (format.equals("npy") ? Table.npy(means, shape) : Table.png(means, shape))
                    .write(call.host().target(output));
            return new Result().put("file", output).put("format", format).put("bytes", bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static double mean(Correlation.Sum row) {
        return row.pairs().signum() == 0
                ? Double.NaN
                : new BigDecimal(row.sum())
                        .divide(new BigDecimal(row.pairs()), MathContext.DECIMAL128)
                        .doubleValue();
    }
}
