package org.fracgrid.explorer;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.fracgrid.Fractal;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Numbers;
import org.fracgrid.model.Window;

/** The routes that the picture is made of. */
final class PictureAnswers {
    static final int MAX_CELLS = 1 << 22;

    private static final Pattern COLOUR = Pattern.compile("#[0-9a-fA-F]{6}");

    private PictureAnswers() {}

    static Answer cells(Request request) {
        Window window = request.windowOfAtMost(MAX_CELLS);
        byte[] cells = new byte[window.size().cells().intValueExact()];
        try (InputStream in =
                request.fractal().uncoded().atDepth(request.depth()).cells(window)) {
            in.readNBytes(cells, 0, cells.length);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new Answer().put("cells", cells);
    }

    static Answer show(Request request) {
        return new Answer()
                .put("block", RuleText.inline(request.grid(), request.windowOfAtMost(MAX_CELLS)))
                .put("command", new ShellCommand("show", request));
    }

    static Answer colours(Request request) {
        Fractal fractal = request.fractal();
        int[] palette =
                request.read("palette", text -> palette(text, fractal.symbols().size()));
        long depth = request.depth();
        TileColours colours = request.has("layer")
                ? request.read("layer", layer -> TileColours.ofSlices(fractal, depth, Numbers.parse(layer), palette))
                : TileColours.ofTiles(fractal, depth, palette);
        return new Answer().put("mean", hex(colours.means())).put("contrast", hex(colours.contrasted()));
    }

    private static int[] palette(String text, int codes) {
        List<String> colours = List.of(text.split(",", -1));
        if (colours.size() != codes || !colours.stream().allMatch(COLOUR.asMatchPredicate())) {
            throw new InvalidInputException("expected " + codes + " colours such as #00ff7f, apart by commas");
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
