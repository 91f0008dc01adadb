package org.fracgrid.query.page;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.IntBinaryOperator;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fracgrid.Fractal;
import org.fracgrid.Grid;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Region;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.grid.rule.RuleAccess;
import org.fracgrid.internal.grid.view.Detail;
import org.fracgrid.internal.grid.view.Raster;
import org.fracgrid.internal.grid.view.Samples;
import org.fracgrid.internal.grid.view.Scene;
import org.fracgrid.internal.grid.view.Slice;
import org.fracgrid.internal.grid.view.TileColours;
import org.fracgrid.internal.grid.view.TileMarks;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Numbers;
import org.fracgrid.model.Position;
import org.fracgrid.model.Size;
import org.fracgrid.model.Window;
import org.fracgrid.query.call.Call;
import org.fracgrid.query.form.Form;
import org.fracgrid.query.result.Result;

/** The routes that the picture is made of. */
final class PictureRoutes {
    static final List<Route> ALL = List.of(
            Route.onRule("cells", PictureRoutes::cells, "depth", "at", "size"),
            Route.onRule("tiles", PictureRoutes::tiles, "depth", "at", "size", "grain"),
            Route.onRule("cubes", PictureRoutes::cubes, "depth", "at", "size", "grain", "solid"),
            new Route.Own(
                    new Form("detail", "").rule().depth().window().solid().flag("through", ""), PictureRoutes::detail),
            Route.onRule("colours", PictureRoutes::colours, "depth", "level", "layer", "palette"));

    private static final int MAX_GRAIN = 1 << 20;
    private static final Pattern COLOUR = Pattern.compile("#[0-9a-fA-F]{6}");
    private static final int HIGHEST_BYTE = 0xFF;

    private PictureRoutes() {}

    private static Scene scene(Call call) {
        Grid grid = call.grid();
        return new Scene(
                RuleAccess.of(grid.fractal()), grid.depth(), grid.fractal().budget());
    }

    private static Result cells(Call call) {
        Scene scene = scene(call);
        Window window =
                call.hasBoundedWindow() ? call.boundedWindow() : scene.uncoded().from(call.start());
        int[] symbols = scene.writtenSymbols(PageLimits.atMost(PageLimits.MAX_CELLS, window));
        int width = widthOf(scene);
        return new Result().put("width", width).put("cells", packed(symbols, width));
    }

    private static Result tiles(Call call) {
        Scene scene = scene(call);
        Rule rule = scene.rule();
        int[] codes = IntStream.range(0, rule.codes().size()).toArray();
        return raster(call, codes, level -> level == 0 ? rule::codeOf : rule::written, widthOf(scene));
    }

    /** Returns the bytes that an index into the written symbols takes. */
    private static int widthOf(Scene scene) {
        return scene.rule().symbols().size() > HIGHEST_BYTE + 1 ? 2 : 1;
    }

    /** A tile's value is 0 if it has no solid cell, and otherwise 1 more than the code of the first. */
    private static Result cubes(Call call) {
        Scene scene = scene(call);
        int[] byCode = solidMarks(call.fractal(), code -> Math.min(code + 1, HIGHEST_BYTE));
        IntBinaryOperator first = (one, other) -> one > 0 ? one : other;
        return raster(
                call,
                byCode,
                level -> TileMarks.upTo(scene, level, null, byCode, first).get(level)::get,
                1);
    }

    /** Returns a number for each code, which is 0 unless it is solid. */
    private static int[] solidMarks(Fractal fractal, IntUnaryOperator ofSolid) {
        List<String> codes = fractal.symbols();
        List<String> solid = fractal.solidSymbols();
        return IntStream.range(0, codes.size())
                .map(code -> solid.contains(codes.get(code)) ? ofSolid.applyAsInt(code) : 0)
                .toArray();
    }

    /** Takes the value of a cell by its code, and the value of a tile by its level and symbol. */
    private static Result raster(Call call, int[] byCode, IntFunction<IntUnaryOperator> ofTile, int widthOfTiles) {
        Grid grid = call.grid();
        int axes = grid.fractal().axes();
        Window window = call.window(grid);
        int[] grain = call.has("grain") ? call.read("grain", text -> grain(text, axes)) : new int[Shape.AXES];
        if (Arrays.stream(grain).allMatch(bits -> bits == 0)) {
            PageLimits.atMost(PageLimits.MAX_CELLS, window);
            byte[] cells = Request.bytesOf(grid.cells(window, packed(byCode, 1))::transferTo);
            return raster(
                            0,
                            window.at().coordinates(),
                            Collections.nCopies(axes, ONE),
                            window.size().lengths())
                    .put("width", 1)
                    .put("values", cells);
        }
        Samples samples = new Samples(scene(call), window, grain, PageLimits.MAX_CELLS);
        Raster tiles = Raster.ofTiles(samples, axes, ofTile.apply(samples.level()));
        int width = tiles.level() == 0 ? 1 : widthOfTiles;
        return raster(tiles.level(), tiles.at(), tiles.pitch(), tiles.counts())
                .put("width", width)
                .put("values", packed(tiles.values(), width));
    }

    private static Result raster(int level, List<?> at, List<?> pitch, List<?> counts) {
        return new Result()
                .put("level", level)
                .put("at", at)
                .put("pitch", pitch)
                .put("counts", counts);
    }

    /** Writes each value in so many bytes, the lowest first. */
    private static byte[] packed(int[] values, int width) {
        byte[] bytes = new byte[values.length * width];
        for (int place = 0; place < width; place++) {
            for (int i = 0; i < values.length; i++) {
                bytes[i * width + place] = (byte) (values[i] >> (Byte.SIZE * place));
            }
        }
        return bytes;
    }

    private static int[] grain(String text, int axes) {
        List<BigInteger> numbers = Numbers.parseList(text);
        if (numbers.size() != axes) {
            throw new InvalidInputException("expected a number for each of the " + axes + " axes");
        }
        return Stream.of(Region.widen(numbers, ZERO))
                .mapToInt(bits -> PageLimits.within(bits, MAX_GRAIN, "grains"))
                .toArray();
    }

    private static Result detail(Call call) {
        Scene scene = scene(call);
        boolean bySolid = call.has("solid");
        int[] looks = bySolid
                ? solidMarks(call.fractal(), code -> 1)
                : IntStream.range(0, scene.rule().codes().size()).toArray();
        int blank = bySolid ? 0 : scene.rule().codes().background();
        return new Result()
                .put("position", Detail.near(scene, call.window(call.grid()), call.has("through"), looks, blank));
    }

    private static Result colours(Call call) {
        Scene scene = scene(call);
        int[] palette =
                call.read("palette", text -> palette(text, scene.rule().codes().size()));
        int level = call.has("level")
                ? call.read("level", text -> PageLimits.within(Numbers.parse(text), scene.top(), "levels"))
                : scene.top();
        Slice slice = call.has("layer") ? call.read("layer", text -> slice(scene, Numbers.parse(text))) : null;
        TileColours colours = TileColours.of(scene, level, slice, palette);
        return new Result().put("mean", hex(colours.means())).put("contrast", hex(colours.contrasted()));
    }

    private static Slice slice(Scene scene, BigInteger layer) {
        if (scene.rule().axes() != Shape.AXES) {
            throw new InvalidInputException("only a rule with three axes has layers");
        }
        Region.of(scene.rule(), scene.depth(), new Window(new Position(List.of(layer, ZERO, ZERO)), Size.of(1)));
        return Slice.of(scene, layer);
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
