package org.fracgrid.query.python;

import java.math.BigDecimal;
import java.util.List;
import org.fracgrid.FoldPlan;
import org.fracgrid.query.call.Call;
import org.fracgrid.query.call.Question;
import org.fracgrid.query.form.Form;
import org.fracgrid.query.measure.Scope;
import org.fracgrid.query.result.Result;

/** Sends a {@link FoldPlan}, so that the user's function runs in Python with no further exchange. */
final class FoldQuestion implements Question {
    @Override
    public Form form() {
        return new Form("fold", "Lists the products that multiply out a line of cells.")
                .rule()
                .depthOrLimit()
                .window()
                .budget();
    }

    @Override
    public Result answer(Call call) {
        FoldPlan plan = Scope.of(call).foldPlan();
        return new Result()
                .put("leaves", plan.leaves())
                .put(
                        "products",
                        plan.products().stream()
                                .map(product -> List.of(
                                        BigDecimal.valueOf(product.left()), BigDecimal.valueOf(product.right())))
                                .iterator());
    }
}
