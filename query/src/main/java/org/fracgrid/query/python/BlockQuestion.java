package org.fracgrid.query.python;

import java.util.List;
import org.fracgrid.Fractal;
import org.fracgrid.formats.NpyArray;
import org.fracgrid.query.call.Call;
import org.fracgrid.query.call.InputFile;
import org.fracgrid.query.call.Question;
import org.fracgrid.query.form.Form;
import org.fracgrid.query.result.Result;

/** Writes an array as a block. With a rule it is a seed, whose numbers stand for the symbols that have them in that rule's arrays. */
final class BlockQuestion implements Question {
    @Override
    public Form form() {
        return new Form("block", "Writes an array as a block.").rule().option("file", "FILE", "An NPY file.");
    }

    @Override
    public Result answer(Call call) {
        InputFile file = call.file("file");
        NpyArray array = NpyArray.decode(file.bytes(), file.name()).orElseThrow();
        List<String> symbols = symbols(array, call);
        List<Integer> shape = array.shape();
        int row = shape.get(shape.size() - 1);
        int layer = shape.size() > 2 ? row * shape.get(1) : Integer.MAX_VALUE;
        byte[] cells = array.cells();
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < cells.length; i++) {
            text.append(i == 0 || i % row != 0 ? "" : i % layer == 0 ? "//" : "/");
            text.append(symbols.get(Byte.toUnsignedInt(cells[i])));
        }
        return new Result().put("block", text);
    }

    private static List<String> symbols(NpyArray array, Call call) {
        if (!call.has("rule")) {
            return array.symbols();
        }
        Fractal fractal = call.fractal();
        // The values of hidden symbols appear in no array, so a seed's numbers can then only be digits.
        boolean hidden = !fractal.uncoded().toString().equals(fractal.toString());
        return hidden ? array.symbols() : array.symbols(fractal);
    }
}
