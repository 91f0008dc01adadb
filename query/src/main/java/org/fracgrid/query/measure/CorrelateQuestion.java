package org.fracgrid.query.measure;

import java.math.BigDecimal;
import java.math.MathContext;
import org.fracgrid.Correlation;
import org.fracgrid.Fractal;
import org.fracgrid.formats.internal.table.Table;
import org.fracgrid.model.LimitValue;
import org.fracgrid.model.Window;
import org.fracgrid.query.call.Answers;
import org.fracgrid.query.call.Call;
import org.fracgrid.query.call.Question;
import org.fracgrid.query.form.Form;
import org.fracgrid.query.result.Result;

public final class CorrelateQuestion implements Question {
    private static final int DECIMALS = 12;

    @Override
    public Form form() {
        return new Form("correlate", "Gives the two-point correlation at a table of lags, at a depth or in the limit.")
                .rule()
                .option("lags", "LAGS", "A number or a range for each axis, as in 0..99,-99..99.")
                .option(
                        "depth d",
                        "DEPTH",
                        "Gives exact sums at this depth. Default: the limit of their means, or for a window with an end the sums in the limit grid.")
                .window()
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
        call.refuseIdleSolid();
        if (call.has("output")) {
            TableOutput output = TableOutput.of(call, "lags");
            double[] means = means(call, output.box());
            return output.save(shape -> output.isPicture() ? Table.png(means, shape) : Table.npy(means, shape));
        }
        Fractal fractal = call.fractal();
        Window lags = TableOutput.box(call, "lags");
        String header = Scope.axisNames(call);
        return isInLimit(call)
                ? Answers.rows(
                        "lags",
                        fractal.correlation().inLimit(lags).map(CorrelateQuestion::row),
                        header + ",mean,decimal",
                        ",")
                : Answers.rows(
                        "lags",
                        Scope.of(call).correlate(lags).map(CorrelateQuestion::row),
                        header + ",sum,pairs",
                        ",",
                        !fractal.isUniform() || call.hasWindow());
    }

    private static boolean isInLimit(Call call) {
        return !call.has("depth") && !call.hasWindow();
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

    private static double[] means(Call call, Window lags) {
        return isInLimit(call)
                ? call.fractal()
                        .correlation()
                        .inLimit(lags)
                        .mapToDouble(row -> row.mean()
                                .map(value -> value.decimal().doubleValue())
                                .orElse(Double.NaN))
                        .toArray()
                : Scope.of(call)
                        .correlate(lags)
                        .mapToDouble(CorrelateQuestion::mean)
                        .toArray();
    }

    private static double mean(Correlation.Sum row) {
        return row.pairs().signum() == 0
                ? Double.NaN
                : new BigDecimal(row.sum())
                        .divide(new BigDecimal(row.pairs()), MathContext.DECIMAL128)
                        .doubleValue();
    }
}
