package org.fracgrid.query.cells;

import java.math.BigInteger;
import org.fracgrid.Grid;
import org.fracgrid.model.FracgridException;
import org.fracgrid.model.Hint;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.Line;
import org.fracgrid.model.Numbers;
import org.fracgrid.model.Window;
import org.fracgrid.query.call.Call;
import org.fracgrid.query.call.Question;
import org.fracgrid.query.call.View;
import org.fracgrid.query.form.Form;
import org.fracgrid.query.result.Json;
import org.fracgrid.query.result.JsonRows;
import org.fracgrid.query.result.Lines;
import org.fracgrid.query.result.Result;

public final class ShowQuestion implements Question {
    private static final BigInteger MOST_CELLS = BigInteger.valueOf(100_000_000_000L);
    private static final BigInteger MOST_TERMINAL_CELLS = BigInteger.valueOf(1_000_000);

    @Override
    public Form form() {
        return new Form("show", "Prints the grid, or any window of it.")
                .rule()
                .depthOrLimit()
                .window()
                .line()
                .option("chars", "MAP", "Prints symbols as other characters, a space included, as in 'X->*,.-> '.")
                .flag("force", "Prints more than 10^6 cells even on a terminal.")
                .budget()
                .examples(
                        "carpet -d 3",
                        "carpet -d 1000 --at 3^999-4,3^999-4 --size 8,40",
                        "fibonacci --at 10^100 --size 20",
                        "triangle -d 4 --chars 'X->*,.-> '");
    }

    @Override
    public Result answer(Call call) {
        String characters = call.text("chars", "");
        if (call.hasLine()) {
            Line line = call.line();
            requireRoom(call, line.length());
            Grid grid = call.gridOr(limit -> limit.gridFor(line));
            return result(false, out -> grid.show(line, characters, out.stream()));
        }
        // From depth 37 even a line that only doubles is past the limit, and its far corner may be too large to write.
        if (call.fractal().isUniform()
                && call.has("depth")
                && !call.hasWindow()
                && call.depth() > MOST_CELLS.bitLength()) {
            throw tooMany("the whole grid at depth " + call.depth());
        }
        View view = call.view();
        requireRoom(call, view.window().size().cells());
        return cells(view.grid(), view.window(), characters);
    }

    static Result cells(Grid grid, Window window, String characters) {
        requirePrintable(window.size().cells());
        return result(grid.fractal().axes() == 3, out -> grid.show(window, characters, out.stream()));
    }

    private static Result result(boolean layered, Result.Text text) {
        Json.Streamed json = out -> {
            JsonRows rows = new JsonRows(out, layered);
            text.print(new Lines(rows));
            rows.finish();
        };
        return new Result().put(layered ? "layers" : "rows", json).text(text);
    }

    private static void requireRoom(Call call, BigInteger cells) {
        requirePrintable(cells);
        if (!call.has("force") && call.host().isTerminal() && cells.compareTo(MOST_TERMINAL_CELLS) > 0) {
            throw new LimitException("a window of " + cells
                    + " cells is past the limit for a terminal, which is 10^6; choose a smaller one, redirect the output, or add "
                    + call.spell("force"));
        }
    }

    private static void requirePrintable(BigInteger cells) {
        if (cells.compareTo(MOST_CELLS) > 0) {
            throw tooMany("a window of " + Numbers.abbreviate(cells) + " cells");
        }
    }

    private static FracgridException tooMany(String what) {
        return new LimitException(what + " is past the limit on the cells that are printed, which is 10^11")
                .withHint(Hint.WINDOW);
    }
}
