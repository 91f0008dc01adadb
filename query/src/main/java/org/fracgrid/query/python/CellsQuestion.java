package org.fracgrid.query.python;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import org.fracgrid.CellNumbers;
import org.fracgrid.Grid;
import org.fracgrid.model.Numbers;
import org.fracgrid.model.Position;
import org.fracgrid.model.Size;
import org.fracgrid.model.Window;
import org.fracgrid.query.call.Call;
import org.fracgrid.query.call.Question;
import org.fracgrid.query.call.View;
import org.fracgrid.query.form.Form;
import org.fracgrid.query.result.Result;

/**
 * Sends evenly spaced parts of a window, one after another and each in reading order. A cell is a byte that indexes the
 * symbols or, on request, its number as a little-endian float64.
 */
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
                .flag("floats", "Sends the cells' numbers.")
                .solid()
                .budget();
    }

    @Override
    public Result answer(Call call) {
        View whole = call.view();
        Window first = new Window(whole.window().at(), call.read("part", Size::parse));
        List<BigInteger> repeats = call.read("repeats", Numbers::parseList);
        List<BigInteger> steps = call.read("step", Numbers::parseList);
        boolean floats = call.has("floats");
        long parts = new Size(repeats).cells().longValueExact();
        return new Result().text(out -> {
            for (long index = 0; index < parts; index++) {
                Window window = new Window(start(first.at(), steps, repeats, index), first.size());
                send(whole.grid(), window, floats, out.stream());
            }
        });
    }

    static void send(Grid grid, Window window, boolean floats, OutputStream out) throws IOException {
        int cells = window.size()
                .cells()
                .min(BigInteger.valueOf(floats ? BUFFER_BYTES / Double.BYTES : BUFFER_BYTES))
                .intValue();
        if (!floats) {
            byte[] buffer = new byte[cells];
            InputStream codes = grid.cells(window);
            for (int read = codes.read(buffer); read > 0; read = codes.read(buffer)) {
                out.write(buffer, 0, read);
            }
            return;
        }
        double[] buffer = new double[cells];
        ByteBuffer bytes = ByteBuffer.allocate(cells * Double.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        CellNumbers.FloatReader numbers = grid.numbers(window).floats();
        for (int read = numbers.read(buffer, 0, cells); read > 0; read = numbers.read(buffer, 0, cells)) {
            bytes.asDoubleBuffer().put(buffer, 0, read);
            out.write(bytes.array(), 0, read * Double.BYTES);
        }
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
