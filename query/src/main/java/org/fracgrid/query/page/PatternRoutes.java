package org.fracgrid.query.page;

import static java.math.BigInteger.ZERO;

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
import org.fracgrid.model.Position;
import org.fracgrid.model.Size;
import org.fracgrid.model.Window;
import org.fracgrid.query.call.Call;
import org.fracgrid.query.result.Result;

/** The routes about a pattern's occurrences. */
final class PatternRoutes {
    static final List<Route> ALL = List.of(
            Route.onRule("pattern", PatternRoutes::cells, "pattern"),
            Route.onRule("rank", PatternRoutes::rank, "depth", "pattern", "at"),
            Route.onRule("matches", PatternRoutes::matches, "depth", "pattern", "at", "size"));

    private static final int MAX_MATCH_CELLS = 1 << 18;
    private static final Pattern CELL = Pattern.compile("\\[[^\\]]*]|[^/]");

    private PatternRoutes() {}

    /** Returns a pattern that is known to suit the rule, and otherwise blames its field. */
    static Stencil pattern(Call call) {
        Fractal fractal = call.fractal();
        Stencil pattern = call.pattern();
        // This checks the symbols and the axes, and counts nothing yet.
        call.blaming("pattern", () -> fractal.count(pattern));
        return pattern;
    }

    private static Result cells(Call call) {
        Stencil pattern = pattern(call);
        return new Result()
                .put("size", pattern.size(call.fractal().axes()).lengths())
                .put(
                        "cells",
                        CELL.matcher(pattern.toString())
                                .results()
                                .map(MatchResult::group)
                                .toList());
    }

    private static Result rank(Call call) {
        Stencil pattern = pattern(call);
        Grid grid = call.grid();
        Position at = call.position("at", grid.fractal().axes());
        call.blaming("at", () -> grid.boundsFrom(at));
        return new Result().put("rank", grid.rank(pattern, grid.bounds(), at));
    }

    /** Marks where occurrences start, a byte for each cell of the window. */
    private static Result matches(Call call) {
        Stencil pattern = pattern(call);
        Grid grid = call.grid();
        Window window = PageLimits.atMost(MAX_MATCH_CELLS, call.window(grid));
        Grid cut = cutOut(grid, window);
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
        byte[] cells = PictureRoutes.codesOf(grid, window);
        List<String> seed = IntStream.range(0, cells.length)
                .mapToObj(cell -> codes.get(Byte.toUnsignedInt(cells[cell])))
                .toList();
        return Fractal.of(blocks, Block.of(window.size(), seed)).atDepth(0);
    }
}
