package org.fracgrid.explorer;

import static java.math.BigInteger.ZERO;
import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fracgrid.Block;
import org.fracgrid.Fractal;
import org.fracgrid.Grid;
import org.fracgrid.Stencil;
import org.fracgrid.model.Numbers;
import org.fracgrid.model.Size;
import org.fracgrid.model.Window;
import org.fracgrid.query.result.Result;

/** The routes about a pattern's occurrences. */
final class PatternAnswers {
    static final int MAX_MATCH_CELLS = 1 << 18;

    private static final Pattern CELL = Pattern.compile("\\[[^\\]]*]|[^/]");

    private PatternAnswers() {}

    static Result pattern(Request request) {
        Stencil pattern = request.pattern();
        return new Result()
                .put("size", pattern.size(request.fractal().axes()).lengths())
                .put(
                        "cells",
                        CELL.matcher(pattern.toString())
                                .results()
                                .map(MatchResult::group)
                                .toList());
    }

    static Result count(Request request) {
        Command command = Command.onGrid("count", request).argument("pattern", request.pattern());
        return request.ask(command).put("command", command);
    }

    static Result formula(Request request) {
        Command command = Command.onRule("formula", request).argument("pattern", request.pattern());
        Result formula = request.ask(command);
        return formula.put("text", Results.text(formula)).put("command", command);
    }

    static Result find(Request request) {
        Command command = Command.onGrid("find", request)
                .argument("pattern", request.pattern())
                .option("skip", request.has("skip") ? request.read("skip", Numbers::parse) : ZERO)
                .option("limit", 1);
        List<?> found = (List<?>) requireNonNull(request.ask(command).values().get("positions"));
        return new Result()
                .put("position", found.isEmpty() ? null : found.get(0))
                .put("command", command);
    }

    static Result rank(Request request) {
        Stencil pattern = request.pattern();
        Grid grid = request.grid();
        Window rest = request.read("at", text -> grid.boundsFrom(request.at()));
        return new Result().put("rank", grid.rank(pattern, grid.bounds(), rest.at()));
    }

    /** Marks where occurrences start, a byte for each cell of the window. */
    static Result matches(Request request) {
        Stencil pattern = request.pattern();
        Window window = request.windowOfAtMost(request.grid(), MAX_MATCH_CELLS);
        Grid cut = cutOut(request.grid(), window);
        int[] lengths = window.size().lengths().stream()
                .mapToInt(BigInteger::intValueExact)
                .toArray();
        byte[] starts = new byte[window.size().cells().intValueExact()];
        cut.find(pattern, cut.bounds(), ZERO).forEach(position -> {
            int index = 0;
            for (int axis = 0; axis < lengths.length; axis++) {
                index = index * lengths[axis] + position.coordinates().get(axis).intValueExact();
            }
            starts[index] = 1;
        });
        return new Result().put("starts", starts);
    }

    /** Makes a window's cells the seed of a rule that is never applied, so that positions are small whatever the depth. */
    private static Grid cutOut(Grid grid, Window window) {
        List<String> codes = grid.fractal().symbols();
        Size doubled = Size.of(2).inAxes(grid.fractal().axes());
        Map<String, Block> blocks = codes.stream()
                .collect(Collectors.toMap(
                        code -> code,
                        code -> Block.of(
                                doubled, Collections.nCopies(doubled.cells().intValue(), code))));
        byte[] cells = Raster.cellsOf(grid, window);
        List<String> seed = IntStream.range(0, cells.length)
                .mapToObj(cell -> codes.get(Byte.toUnsignedInt(cells[cell])))
                .toList();
        return Fractal.of(blocks, Block.of(window.size(), seed)).atDepth(0);
    }
}
