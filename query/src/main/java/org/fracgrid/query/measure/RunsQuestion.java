package org.fracgrid.query.measure;

import java.util.stream.Stream;
import org.fracgrid.model.Along;
import org.fracgrid.query.call.Answers;
import org.fracgrid.query.call.Call;
import org.fracgrid.query.call.Question;
import org.fracgrid.query.form.Form;
import org.fracgrid.query.result.Result;

public final class RunsQuestion implements Question {
    @Override
    public Form form() {
        return new Form("runs", "Counts the maximal runs of solid cells by length: the chord lengths.")
                .rule()
                .depthOrLimit()
                .window()
                .option("axis", "col|row|layer", "The index that changes along a run. Default: col.")
                .solid()
                .budget()
                .examples("carpet -d 4", "menger -d 3 --axis layer --solid .", "fibonacci --solid a --size 10^18");
    }

    @Override
    public Result answer(Call call) {
        call.refuseValues();
        Along along = call.choice("axis", Along.COL);
        Stream<Result> rows = Scope.of(call).runs(along).entrySet().stream()
                .map(run -> new Result().put("length", run.getKey()).put("count", run.getValue()));
        return Answers.rows("runs", rows, "length,count", ",", false);
    }
}
