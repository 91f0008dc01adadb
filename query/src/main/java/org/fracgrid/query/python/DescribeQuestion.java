package org.fracgrid.query.python;

import org.fracgrid.Fractal;
import org.fracgrid.query.call.Answers;
import org.fracgrid.query.call.Call;
import org.fracgrid.query.call.Question;
import org.fracgrid.query.form.Form;
import org.fracgrid.query.result.Result;

/** What Python keeps of a fractal, with the grid's shape if there is a depth. The rule file replaces every input file. */
final class DescribeQuestion implements Question {
    @Override
    public Form form() {
        return new Form("describe", "Describes a rule.").rule().depth().solid().budget();
    }

    @Override
    public Result answer(Call call) {
        Fractal fractal = call.fractal();
        if (call.has("depth")) {
            return new Result()
                    .put("shape", fractal.atDepth(call.depth()).bounds().size().lengths());
        }
        return new Result()
                .put("ruleFile", fractal.toString())
                .put("axes", fractal.axes())
                .put("symbols", fractal.symbols())
                .put("values", Answers.exact(fractal.values()))
                .put("kron", fractal.kronEntries().map(Answers::exact).orElse(null))
                .put("random", fractal.isRandom())
                .put("sample", fractal.sample().isPresent() ? fractal.sample().getAsLong() : null);
    }
}
