package org.fracgrid.explorer;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import org.fracgrid.Fractal;
import org.fracgrid.Grid;
import org.fracgrid.Stencil;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Position;
import org.fracgrid.model.Size;
import org.fracgrid.model.Window;

/**
 * The colour of each uncoded symbol's tile, from exact sums of its cells' colours.
 *
 * <p>Plain means show little at a great depth: a carpet's tile of depth 1000 is one part in 10^51 solid. So
 * {@link #contrasted} magnifies the differences between tiles, by one factor for all channels, until they fill the palette's
 * range. That needs the exact sums, since rounding would have lost those differences.
 */
final class TileColours {
    private static final int CHANNELS = 3;
    private static final int PRECISION_BITS = 64;

    private final List<Integer> coding;
    private final int[] palette;
    private final BigInteger cells;
    private final List<Channel> channels = new ArrayList<>();

    /** One of red, green and blue: each symbol's sum, their extremes, and the palette's extremes. */
    private record Channel(List<BigInteger> sums, BigInteger least, BigInteger most, int darkest, int lightest) {
        BigInteger spread() {
            return most.subtract(least);
        }

        int range() {
            return lightest - darkest;
        }
    }

    private TileColours(Fractal fractal, int[] palette, BigInteger cells, Function<int[], List<BigInteger>> summer) {
        coding = fractal.coding();
        this.palette = palette;
        this.cells = cells;
        for (int channel = 0; channel < CHANNELS; channel++) {
            int shift = shift(channel);
            int[] values =
                    Arrays.stream(palette).map(rgb -> (rgb >> shift) & 0xFF).toArray();
            List<BigInteger> sums = summer.apply(values);
            Arrays.sort(values);
            channels.add(new Channel(
                    sums, Collections.min(sums), Collections.max(sums), values[0], values[values.length - 1]));
        }
    }

    static TileColours ofTiles(Fractal fractal, long depth, int[] palette) {
        BigInteger cells = tile(fractal, fractal.uncoded().symbols().get(0), depth)
                .bounds()
                .size()
                .cells();
        return new TileColours(fractal, palette, cells, values -> fractal.tileSums(depth, values));
    }

    /** Takes one layer of each tile, which can look nothing like the whole: most layers of a dust are empty. */
    static TileColours ofSlices(Fractal fractal, long depth, BigInteger layer, int[] palette) {
        if (fractal.axes() != 3) {
            throw new InvalidInputException("only a rule with three axes has layers");
        }
        List<String> symbols = fractal.uncoded().symbols();
        List<BigInteger> sides =
                tile(fractal, symbols.get(0), depth).bounds().size().lengths();
        Window slice = new Window(
                new Position(List.of(layer, ZERO, ZERO)), new Size(List.of(ONE, sides.get(1), sides.get(2))));
        List<List<BigInteger>> counts = symbols.stream()
                .map(symbol -> tile(fractal, symbol, depth))
                .map(tile -> fractal.symbols().stream()
                        .map(code -> tile.count(Stencil.parse(code), slice))
                        .toList())
                .toList();
        return new TileColours(
                fractal,
                palette,
                slice.size().cells(),
                values -> counts.stream().map(byCode -> weigh(byCode, values)).toList());
    }

    private static Grid tile(Fractal fractal, String symbol, long depth) {
        return fractal.withSeed(symbol).atDepth(depth);
    }

    private static BigInteger weigh(List<BigInteger> counts, int[] values) {
        return IntStream.range(0, values.length)
                .mapToObj(code -> times(counts.get(code), values[code]))
                .reduce(ZERO, BigInteger::add);
    }

    int[] means() {
        return colours((channel, sum) -> ratio(sum, cells));
    }

    /** Where all tiles are the same mixture, as in Thue-Morse, each takes the colour of the symbol that it grows from. */
    int[] contrasted() {
        Channel widest = channels.stream()
                .filter(channel -> channel.spread().signum() > 0)
                .max((one, other) -> times(one.spread(), other.range()).compareTo(times(other.spread(), one.range())))
                .orElse(null);
        if (widest == null) {
            return Arrays.stream(palette).anyMatch(this::isEveryMean)
                    ? means()
                    : coding.stream().mapToInt(code -> palette[code]).toArray();
        }
        return colours((channel, sum) -> {
            double slack = channel.range() - widest.range() * ratio(channel.spread(), widest.spread());
            // The slack is shared out as the room on either side was, so a plain background keeps its colour.
            BigInteger below = channel.least().subtract(times(cells, channel.darkest()));
            BigInteger above = times(cells, channel.lightest()).subtract(channel.most());
            return channel.darkest()
                    + slack * ratio(below, below.add(above))
                    + widest.range() * ratio(sum.subtract(channel.least()), widest.spread());
        });
    }

    private boolean isEveryMean(int rgb) {
        return IntStream.range(0, CHANNELS)
                .allMatch(channel ->
                        channels.get(channel).least().equals(times(cells, (rgb >> shift(channel)) & 0xFF)));
    }

    private int[] colours(ToDoubleBiFunction<Channel, BigInteger> value) {
        int[] colours = new int[coding.size()];
        for (int index = 0; index < CHANNELS; index++) {
            Channel channel = channels.get(index);
            for (int symbol = 0; symbol < colours.length; symbol++) {
                colours[symbol] |= (int) Math.round(
                                value.applyAsDouble(channel, channel.sums().get(symbol)))
                        << shift(index);
            }
        }
        return colours;
    }

    private static int shift(int channel) {
        return Byte.SIZE * (CHANNELS - 1 - channel);
    }

    private static BigInteger times(BigInteger number, int factor) {
        return number.multiply(BigInteger.valueOf(factor));
    }

    private static double ratio(BigInteger part, BigInteger whole) {
        int dropped = Math.max(0, whole.bitLength() - PRECISION_BITS);
        return part.signum() == 0
                ? 0
                : part.shiftRight(dropped).doubleValue()
                        / whole.shiftRight(dropped).doubleValue();
    }
}
