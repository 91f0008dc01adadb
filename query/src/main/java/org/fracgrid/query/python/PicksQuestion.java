package org.fracgrid.query.python;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.fracgrid.Fractal;
import org.fracgrid.internal.grid.rule.Region;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.grid.rule.RuleAccess;
import org.fracgrid.internal.grid.tile.Picker;
import org.fracgrid.model.Position;
import org.fracgrid.model.Size;
import org.fracgrid.model.Window;
import org.fracgrid.query.call.Call;
import org.fracgrid.query.call.Question;
import org.fracgrid.query.call.View;
import org.fracgrid.query.form.Form;
import org.fracgrid.query.result.Result;

/** Sends scattered cells of a window, each as {@link CellsQuestion} would. */
final class PicksQuestion implements Question {
    @Override
    public Form form() {
        return new Form("picks", "Sends scattered cells.")
                .rule()
                .depthOrLimit()
                .window()
                .option("offsets", "FILE", "For each cell and axis, its offset in the window, high byte first.")
                .option("width", "N", "The bytes of an offset: 8, or more if one needs them.")
                .flag("floats", "Sends the cells' numbers.")
                .solid()
                .budget();
    }

    @Override
    public Result answer(Call call) {
        View view = call.view();
        Fractal fractal = call.fractal();
        Rule layout = RuleAccess.layoutOf(fractal);
        Region region = Region.of(layout, view.grid().depth(), view.window());
        ByteBuffer offsets = ByteBuffer.wrap(sent(call, "offsets"));
        int width = call.number("width").intValueExact();
        boolean floats = call.has("floats");
        Picker picker = floats || width > Long.BYTES || fractal.isRandom()
                ? null
                : Picker.of(layout, view.grid().depth(), region, fractal.budget());
        return new Result().text(out -> {
            OutputStream bytes = new BufferedOutputStream(out.stream());
            long[] offset = new long[fractal.axes()];
            while (offsets.hasRemaining()) {
                if (picker == null) {
                    CellsQuestion.send(view.grid(), nextCell(view.window(), offsets, width), floats, bytes);
                } else {
                    for (int axis = 0; axis < offset.length; axis++) {
                        offset[axis] = offsets.getLong();
                    }
                    bytes.write(picker.codeAt(offset));
                }
            }
            bytes.flush();
        });
    }

    /** Returns bytes that came with the request. They are no user's file, so the limit on those does not hold. */
    static byte[] sent(Call call, String field) {
        try {
            return call.host().open(call.text(field)).readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Window nextCell(Window window, ByteBuffer offsets, int width) {
        List<BigInteger> cell = new ArrayList<>();
        byte[] offset = new byte[width];
        for (BigInteger first : window.at().coordinates()) {
            offsets.get(offset);
            cell.add(first.add(new BigInteger(offset)));
        }
        return new Window(new Position(cell), Size.of(1));
    }
}
