package org.fracgrid.query.python;

import org.fracgrid.Waves;
import org.fracgrid.formats.internal.table.Table;
import org.fracgrid.query.call.Call;
import org.fracgrid.query.call.Question;
import org.fracgrid.query.form.Form;
import org.fracgrid.query.measure.FourierQuestion;
import org.fracgrid.query.result.Result;

/** Sends the table of {@code fourier} as the bytes of a complex NPY array of one axis. */
final class WavesQuestion implements Question {
    @Override
    public Form form() {
        return new FourierQuestion().form();
    }

    @Override
    public Result answer(Call call) {
        Waves waves = FourierQuestion.waves(call);
        return new Result()
                .text(out -> Table.complexNpy(waves.parts(), waves.size()).write(out.stream()));
    }
}
