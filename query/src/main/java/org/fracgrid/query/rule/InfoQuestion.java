package org.fracgrid.query.rule;

import org.fracgrid.Info;
import org.fracgrid.query.call.Answers;
import org.fracgrid.query.call.Call;
import org.fracgrid.query.call.Question;
import org.fracgrid.query.form.Form;
import org.fracgrid.query.result.Result;

public final class InfoQuestion implements Question {
    @Override
    public Form form() {
        return new Form("info", "Prints a rule's matrix, growth rate and symbol frequencies.")
                .rule()
                .budget()
                .examples("fibonacci", "'carpet then vicsek'", "chair --json");
    }

    @Override
    public Result answer(Call call) {
        call.refuseIfGiven("values", "on a rule's matrix and frequencies");
        Info info = Info.of(call.fractal());
        Result frequencies = new Result();
        info.frequencies()
                .forEach((symbol, limit) -> frequencies.put(
                        symbol,
                        limit.map(value -> value.decimal().toPlainString()).orElse(null)));
        return Answers.marked(new Result(), call.fractal().isRandom())
                .line(info)
                .put("symbols", info.symbols())
                .put("matrix", info.matrix().stream().map(Answers::exact).toList())
                .put("characteristicPolynomial", Answers.exact(info.characteristicPolynomial()))
                .put("growthRate", info.growthRate().toPlainString())
                .put("uniform", info.isUniform())
                .put("primitive", info.isPrimitive())
                .put("hasLimitGrid", info.hasLimitGrid().orElse(null))
                .put("frequencies", frequencies);
    }
}
