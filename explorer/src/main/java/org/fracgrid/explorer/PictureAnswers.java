package org.fracgrid.explorer;

import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.fracgrid.Fractal;
import org.fracgrid.Grid;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Region;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.grid.rule.RuleAccess;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Numbers;
import org.fracgrid.model.Position;
import org.fracgrid.model.Window;
import org.fracgrid.query.result.Result;

/** The routes that the picture is made of. */
final class PictureAnswers {
    static final int MAX_CELLS = 1 << 22;

    private static final int MAX_GRAIN = 1 << 20;
    private static final Pattern COLOUR = Pattern.compile("#[0-9a-fA-F]{6}");
    private static final int HIGHEST_BYTE = 0xFF;

    private PictureAnswers() {}

    static Result cells(Request request) {
        Grid uncoded = request.fractal().uncoded().atDepth(request.depth());
        return new Result().put("cells", Raster.cellsOf(uncoded, request.windowOfAtMost(uncoded, MAX_CELLS)));
    }

    static Result show(Request request) {
        request.windowOfAtMost(request.grid(), MAX_CELLS);
        Command command = Command.onGrid("show", request);
        return new Result()
                .put("block", Results.text(request.ask(command)).replace('\n', '/'))
                .put("command", command);
    }

    static Result tiles(Request request) {
        Rule rule = RuleAccess.of(request.fractal());
        return raster(request, level -> level == 0 ? rule::codeOf : rule::written, code -> code);
    }

    /** A tile's value is 0 if it has no solid cell, and otherwise 1 more than the code of the first. */
    static Result cubes(Request request) {
        Fractal fractal = request.fractal();
        List<String> codes = fractal.symbols();
        List<String> solid = fractal.solidSymbols();
        IntUnaryOperator ofCode = code -> solid.contains(codes.get(code)) ? Math.min(code + 1, HIGHEST_BYTE) : 0;
        TileFold<Integer> firstSolid =
                new TileFold<>(fractal, null, ofCode::applyAsInt, (one, other) -> one > 0 ? one : other);
        return raster(request, level -> firstSolid.upTo(level).get(level)::get, ofCode);
    }

    /** Takes the value of a tile by its level and symbol, and the value of a cell by its code. */
    private static Result raster(Request request, IntFunction<IntUnaryOperator> ofTile, IntUnaryOperator ofCode) {
        Grid grid = request.grid();
        Window window = request.window();
        int[] grain = request.has("grain")
                ? request.read("grain", text -> grain(text, grid.fractal().axes()))
                : new int[Shape.AXES];
        if (Arrays.stream(grain).allMatch(bits -> bits == 0)) {
            return Raster.ofCells(grid, request.windowOfAtMost(grid, MAX_CELLS), ofCode);
        }
        Samples samples = new Samples(grid, window, grain, MAX_CELLS);
        return Raster.ofTiles(samples, grid.fractal().axes(), ofTile.apply(samples.level()));
    }

    private static int[] grain(String text, int axes) {
        List<BigInteger> numbers = Numbers.parseList(text);
        if (numbers.size() != axes) {
            throw new InvalidInputException("expected a number for each of the " + axes + " axes");
        }
        return Stream.of(Region.widen(numbers, ZERO))
                .mapToInt(bits -> Request.within(bits, MAX_GRAIN, "grains"))
                .toArray();
    }

    static Result detail(Request request) {
        return new Result().put("position", Detail.near(request.grid(), request.window()));
    }

    static Result colours(Request request) {
        Grid grid = request.grid();
        int[] palette = request.read(
                "palette", text -> palette(text, grid.fractal().symbols().size()));
        int top = RuleAccess.of(grid.fractal()).geometry().levels(grid.depth());
        int level = request.has("level")
                ? request.read("level", text -> Request.within(Numbers.parse(text), top, "levels"))
                : top;
        Slice slice = request.has("layer") ? request.read("layer", text -> slice(grid, Numbers.parse(text))) : null;
        TileColours colours = TileColours.of(grid, level, slice, palette);
        return new Result().put("mean", hex(colours.means())).put("contrast", hex(colours.contrasted()));
    }

    private static Slice slice(Grid grid, BigInteger layer) {
        if (grid.fractal().axes() != Shape.AXES) {
            throw new InvalidInputException("only a rule with three axes has layers");
        }
        return Slice.of(
                grid,
                grid.boundsFrom(new Position(List.of(layer, ZERO, ZERO)))
                        .at()
                        .coordinates()
                        .get(0));
    }

    private static int[] palette(String text, int codes) {
        List<String> colours = List.of(text.split(",", -1));
        if (colours.size() != codes || !colours.stream().allMatch(COLOUR.asMatchPredicate())) {
            throw new InvalidInputException("expected " + codes + " colours such as #00ff7f, separated by commas");
        }
        return colours.stream()
                .mapToInt(colour -> Integer.parseInt(colour.substring(1), 16))
                .toArray();
    }

    private static List<String> hex(int[] colours) {
        return Arrays.stream(colours)
                .mapToObj(colour -> String.format(Locale.ROOT, "#%06x", colour))
                .toList();
    }
}
