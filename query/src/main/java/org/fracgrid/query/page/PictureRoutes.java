package org.fracgrid.query.page;

import static java.math.BigInteger.ZERO;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.util.Arrays;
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
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Region;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.grid.rule.RuleAccess;
import org.fracgrid.internal.grid.view.Detail;
import org.fracgrid.internal.grid.view.Lattice;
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
            Route.onRule("weights", KronPicture::weights, "depth", "at", "size", "grain"),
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

    /** Returns a scene whose geometry and codes are right for a random rule too. */
    static Scene layout(Call call) {
        Grid grid = call.grid();
        return new Scene(
                RuleAccess.layoutOf(grid.fractal()),
                grid.depth(),
                grid.fractal().budget());
    }

    static Lattice lattice(Call call) {
        return Lattice.of(layout(call), window(call), grain(call), PageLimits.MAX_CELLS);
    }

    private static Window window(Call call) {
        Window window = call.window(call.grid());
        Region.of(layout(call).rule(), call.depth(), window);
        return isEveryCell(grain(call)) ? PageLimits.atMost(PageLimits.MAX_CELLS, window) : window;
    }

    private static int[] grain(Call call) {
        return call.has("grain")
                ? call.read("grain", text -> grain(text, call.fractal().axes()))
                : new int[Shape.AXES];
    }

    private static boolean isEveryCell(int[] grain) {
        return Arrays.stream(grain).allMatch(bits -> bits == 0);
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
        Scene scene = layout(call);
        Rule rule = scene.rule();
        if (isEveryCell(grain(call))) {
            return ofCells(call, IntStream.range(0, rule.codes().size()).toArray());
        }
        Raster tiles = call.fractal().isRandom()
                ? inWrittenSymbols(SamplePicture.codes(call, grain(call)), rule)
                : ofTiles(call, level -> level == 0 ? rule::codeOf : rule::written);
        return result(tiles, tiles.level() == 0 ? 1 : widthOf(scene));
    }

    /** A sample's tile has the colour of its code, so any symbol with that code can stand for it. */
    private static Raster inWrittenSymbols(Raster codes, Rule rule) {
        int[] symbols = new int[rule.codes().size()];
        Cells[] shown = rule.definition().coding().blocks();
        for (int symbol = 0; symbol < shown.length; symbol++) {
            symbols[shown[symbol].at(0)] = symbol;
        }
        return codes.level() == 0 ? codes : codes.map(code -> symbols[code]);
    }

    /** Returns the bytes that an index into the written symbols takes. */
    private static int widthOf(Scene scene) {
        return scene.rule().symbols().size() > HIGHEST_BYTE + 1 ? 2 : 1;
    }

    /** A tile's value is 0 if it has no solid cell, and otherwise 1 more than the code of the first. */
    private static Result cubes(Call call) {
        int[] byCode = solidMarks(call.fractal(), code -> Math.min(code + 1, HIGHEST_BYTE));
        if (isEveryCell(grain(call))) {
            return ofCells(call, byCode);
        }
        IntBinaryOperator first = (one, other) -> one > 0 ? one : other;
        return result(
                call.fractal().isRandom()
                        ? SamplePicture.codes(call, grain(call)).map(code -> byCode[code])
                        : ofTiles(
                                call,
                                level -> TileMarks.upTo(scene(call), level, null, byCode, first)
                                        .get(level)::get),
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

    private static Result ofCells(Call call, int[] byCode) {
        Window window = window(call);
        byte[] cells = read(call.grid().cells(window, packed(byCode, 1)), window);
        return frame(Raster.ofCells(window, new int[0])).put("width", 1).put("values", cells);
    }

    static byte[] codesOf(Grid grid, Window window) {
        return read(grid.cells(window), window);
    }

    private static byte[] read(InputStream cells, Window window) {
        byte[] bytes = new byte[window.size().cells().intValueExact()];
        try {
            cells.readNBytes(bytes, 0, bytes.length);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes;
    }

    /** Takes the value of a tile by its level and symbol. */
    private static Raster ofTiles(Call call, IntFunction<IntUnaryOperator> ofTile) {
        Samples samples = new Samples(scene(call), window(call), grain(call), PageLimits.MAX_CELLS);
        return Raster.ofTiles(samples, call.fractal().axes(), ofTile.apply(samples.level()));
    }

    private static Result result(Raster raster, int width) {
        return frame(raster).put("width", width).put("values", packed(raster.values(), width));
    }

    /** Returns the keys that say where a raster's values lie. */
    static Result frame(Raster raster) {
        return new Result()
                .put("level", raster.level())
                .put("at", raster.at())
                .put("pitch", raster.pitch())
                .put("counts", raster.counts());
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
        Scene scene = layout(call);
        boolean bySolid = call.has("solid");
        int[] looks = bySolid
                ? solidMarks(call.fractal(), code -> 1)
                : IntStream.range(0, scene.rule().codes().size()).toArray();
        int blank = bySolid ? 0 : scene.rule().codes().background();
        Window window = call.window(call.grid());
        boolean through = call.has("through");
        return new Result()
                .put(
                        "position",
                        call.fractal().isRandom()
                                ? SamplePicture.detail(call.grid(), window, looks, blank)
                                : Detail.near(scene, window, through, looks, blank));
    }

    private static Result colours(Call call) {
        Scene scene = layout(call);
        int[] palette =
                call.read("palette", text -> palette(text, scene.rule().codes().size()));
        int level = call.has("level")
                ? call.read("level", text -> PageLimits.within(Numbers.parse(text), scene.top(), "levels"))
                : scene.top();
        Slice slice = call.has("layer") ? call.read("layer", text -> slice(scene, Numbers.parse(text))) : null;
        if (call.fractal().isRandom()) {
            List<String> plain = hex(TileColours.plain(scene.rule(), palette));
            return new Result().put("mean", plain).put("contrast", plain);
        }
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
