package org.fracgrid.query.python;

import java.io.InputStream;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.fracgrid.Fractal;
import org.fracgrid.formats.NpyArray;
import org.fracgrid.model.Numbers;
import org.fracgrid.model.Position;
import org.fracgrid.model.Size;
import org.fracgrid.model.Window;
import org.fracgrid.query.call.Call;
import org.fracgrid.query.call.Question;
import org.fracgrid.query.call.View;
import org.fracgrid.query.form.Form;
import org.fracgrid.query.result.Result;

/** Sends the values of evenly spaced parts of a window as bytes: one part after another, both in reading order. */
final class CellsQuestion implements Question {
    private static final int BUFFER_BYTES = 1 << 18;

    @Override
    public Form form() {
        return new Form("cells", "Sends cells as bytes.")
                .rule()
                .depth()
                .window()
                .option("part", "SIZE", "The lengths of each part of the window.")
                .option("repeats", "SIZE", "The parts along each axis.")
                .option("step", "SIZE", "How far apart they start.")
                .budget();
    }

    @Override
    public Result answer(Call call) {
        Fractal fractal = call.fractal();
        View whole = call.view();
        Window first = new Window(whole.window().at(), call.read("part", Size::parse));
        List<BigInteger> repeats = call.read("repeats", Numbers::parseList);
        List<BigInteger> steps = call.read("step", Numbers::parseList);
        byte[] values = values(fractal);
        long parts = new Size(repeats).cells().longValueExact();
        byte[] buffer = new byte
                [first.size().cells().min(BigInteger.valueOf(BUFFER_BYTES)).intValue()];
        return new Result().text(out -> {
            for (long index = 0; index < parts; index++) {
                Window window = new Window(start(first.at(), steps, repeats, index), first.size());
                InputStream cells = whole.grid().cells(window, values);
                for (int read = cells.read(buffer); read > 0; read = cells.read(buffer)) {
                    out.stream().write(buffer, 0, read);
                }
            }
        });
    }

    static byte[] values(Fractal fractal) {
        List<Integer> numbers = NpyArray.valuesOf(fractal);
        byte[] values = new byte[numbers.size()];
        for (int code = 0; code < values.length; code++) {
            values[code] = numbers.get(code).byteValue();
        }
        return values;
    }

    private static Position start(Position first, List<BigInteger> steps, List<BigInteger> repeats, long index) {
        List<BigInteger> start = new ArrayList<>(first.coordinates());
        long rest = index;
        for (int axis = start.size() - 1; axis >= 0; axis--) {
            long along = repeats.get(axis).longValue();
            start.set(axis, start.get(axis).add(steps.get(axis).multiply(BigInteger.valueOf(rest % along))));
            rest /= along;
        }
        return new Position(start);
    }
}
