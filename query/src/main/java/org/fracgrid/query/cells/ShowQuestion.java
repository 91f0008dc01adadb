package org.fracgrid.query.cells;

import java.io.InputStream;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.fracgrid.Fractal;
import org.fracgrid.Grid;
import org.fracgrid.internal.grid.rule.RuleAccess;
import org.fracgrid.internal.read.text.Source;
import org.fracgrid.internal.read.text.rule.Renaming;
import org.fracgrid.model.FracgridException;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.Hint;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.Line;
import org.fracgrid.model.Numbers;
import org.fracgrid.model.Window;
import org.fracgrid.query.call.Answers;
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
                .option("values", "MAP", "Prints numbers in place of the symbols, as in '0->1,1->-1'.")
                .depthOrLimit()
                .window()
                .line()
                .option("chars", "MAP", "Prints symbols as other characters, a space included, as in 'X->*,.-> '.")
                .option("separator", "TEXT", "Puts this between the cells of a row. Default: a space between numbers.")
                .flag("force", "Prints more than 10^6 cells even on a terminal.")
                .budget()
                .examples(
                        "carpet -d 3",
                        "carpet -d 1000 --at 3^999-4,3^999-4 --size 8,40",
                        "fibonacci --at 10^100 --size 20",
                        "triangle -d 4 --chars 'X->*,.-> '",
                        "thue-morse -d 4 --separator ,");
    }

    @Override
    public Result answer(Call call) {
        String characters = call.text("chars", "");
        if (call.hasLine()) {
            Line line = call.line();
            requireRoom(call, line.length());
            Grid grid = call.gridOr(limit -> limit.gridFor(line));
            if (isSeparated(call)) {
                return separated(call, List.of(line.length()), () -> grid.cells(line), () -> grid.numbers(line));
            }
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
        if (isSeparated(call)) {
            return separated(
                    call,
                    view.window().size().inAxes(call.fractal().axes()).lengths(),
                    () -> view.grid().cells(view.window()),
                    () -> view.grid().numbers(view.window()).exact());
        }
        return cells(view.grid(), view.window(), characters);
    }

    private static boolean isSeparated(Call call) {
        return call.has("separator") || call.isMeant("values");
    }

    private static Result separated(
            Call call, List<BigInteger> lengths, Supplier<InputStream> codes, Supplier<Stream<Fraction>> numbers) {
        String separator = call.text("separator", " ");
        if (call.fractal().kronEntries().isPresent() && call.text("chars", "").isEmpty()) {
            return new SeparatedCells(
                            lengths,
                            separator,
                            () -> numbers.get()
                                    .map(Answers::exact)
                                    .map(Answers::plain)
                                    .iterator()::next)
                    .toResult();
        }
        List<String> texts = texts(call);
        return new SeparatedCells(lengths, separator, () -> SeparatedCells.ofCodes(codes.get(), texts)).toResult();
    }

    /** Returns what each symbol prints as. */
    private static List<String> texts(Call call) {
        Fractal fractal = call.fractal();
        if (call.isMeant("values")) {
            call.exclude("values", "chars");
            return fractal.values().stream().map(Fraction::toString).toList();
        }
        String map = call.text("chars", "");
        return map.isEmpty()
                ? fractal.symbols()
                : Arrays.stream(Renaming.toCharacters(
                                Source.typed(map, "characters"),
                                RuleAccess.layoutOf(fractal).codes()))
                        .mapToObj(Character::toString)
                        .toList();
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
