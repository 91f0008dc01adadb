package org.fracgrid.query.python;

import org.fracgrid.formats.internal.table.Table;
import org.fracgrid.query.call.Call;
import org.fracgrid.query.call.Question;
import org.fracgrid.query.form.Form;
import org.fracgrid.query.measure.FourierQuestion;
import org.fracgrid.query.result.Result;

/** Sends the table of {@code fourier} as the bytes of a complex NPY array. */
final class WavesQuestion implements Question {
    @Override
    public Form form() {
        return new FourierQuestion().form();
    }

    @Override
    public Result answer(Call call) {
        Table table = FourierQuestion.array(call);
        return new Result().text(out -> table.write(out.stream()));
    }
}
