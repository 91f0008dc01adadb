package org.fracgrid.internal.grid.view;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fracgrid.internal.grid.rule.Rule;
import org.jspecify.annotations.Nullable;

/**
 * The colour of each uncoded symbol's tile, from exact sums of its cells' colours.
 *
 * <p>Plain means show little at a great depth: a carpet's tile of depth 1000 is one part in 10^51 solid. So
 * {@link #contrasted} magnifies the differences between tiles, by one factor for all channels, until they fill the palette's
 * range. That needs the exact sums, since rounding would have lost those differences.
 */
public final class TileColours {
    private static final int CHANNELS = 3;
    private static final int PRECISION_BITS = 64;
    /** A tile this many bits smaller than the largest hardly shows, so it has no say in the contrast. */
    private static final int UNSEEN_BITS = 10;

    private final int[] palette;
    /** These stand in where a symbol has no tile. */
    private final int[] plain;
    /** The written symbol of each tile. */
    private final int[] owners;
    /** Tiles may differ in size, so each sum is scaled to this many cells. That is enough to keep unequal means unequal. */
    private final BigInteger cells;

    /** The tiles that are large enough to show. */
    private final int[] seen;

    private final List<Channel> channels = new ArrayList<>();

    /** One of red, green and blue: each tile's sum, the extremes of those that are seen, and the palette's extremes. */
    private record Channel(List<BigInteger> sums, BigInteger least, BigInteger most, int darkest, int lightest) {
        BigInteger spread() {
            return most.subtract(least);
        }

        int range() {
            return lightest - darkest;
        }
    }

    private TileColours(Rule rule, int[] palette, int[] symbols, List<BigInteger[]> sumsBySymbol) {
        this.palette = palette;
        plain = plain(rule, palette);
        owners = Arrays.stream(symbols).map(rule::written).toArray();
        List<BigInteger> sizes =
                sumsBySymbol.stream().map(sums -> sums[CHANNELS]).toList();
        int bits = 2 * Collections.max(sizes).bitLength() + PRECISION_BITS;
        cells = ONE.shiftLeft(bits);
        int[] sizeBits = Arrays.stream(symbols)
                .map(symbol -> sizes.get(symbol).bitLength())
                .toArray();
        int largest = Arrays.stream(sizeBits).max().orElseThrow();
        seen = IntStream.range(0, symbols.length)
                .filter(tile -> sizeBits[tile] > largest - UNSEEN_BITS)
                .toArray();
        for (int channel = 0; channel < CHANNELS; channel++) {
            int shift = shift(channel);
            int[] values =
                    Arrays.stream(palette).map(rgb -> (rgb >> shift) & 0xFF).toArray();
            int own = channel;
            List<BigInteger> sums = Arrays.stream(symbols)
                    .mapToObj(symbol ->
                            sumsBySymbol.get(symbol)[own].shiftLeft(bits).divide(sizes.get(symbol)))
                    .toList();
            List<BigInteger> seenSums = Arrays.stream(seen).mapToObj(sums::get).toList();
            Arrays.sort(values);
            channels.add(new Channel(
                    sums, Collections.min(seenSums), Collections.max(seenSums), values[0], values[values.length - 1]));
        }
    }

    /** Returns, by written symbol, the colour that it shows as. */
    public static int[] plain(Rule rule, int[] palette) {
        return Stream.of(rule.definition().coding().blocks())
                .mapToInt(block -> palette[block.at(0)])
                .toArray();
    }

    /** One slice of a tile can look nothing like the whole: most layers of a dust are empty. */
    public static TileColours of(Scene scene, int level, @Nullable Slice slice, int[] palette) {
        Rule rule = scene.rule();
        int[] symbols = rule.taggedFor(Math.min(scene.depth(), scene.top() - level)).stream()
                .filter(symbol -> slice == null || level == 0 || slice.canMeet(rule, level, symbol))
                .toArray();
        // A last channel of 1 counts the cells.
        long[][] channels = Arrays.stream(palette)
                .mapToObj(rgb -> new long[] {rgb >> shift(0) & 0xFF, rgb >> shift(1) & 0xFF, rgb & 0xFF, 1})
                .toArray(long[][]::new);
        return new TileColours(
                rule, palette, symbols, new ColourSums(rule, channels, slice, scene.meter()).ofLevel(level));
    }

    public int[] means() {
        return colours((channel, sum) -> ratio(sum, cells));
    }

    /** Where all tiles are the same mixture, as in Thue-Morse, each takes the colour of the symbol that it grows from. */
    public int[] contrasted() {
        Channel widest = channels.stream()
                .filter(channel -> channel.spread().signum() > 0)
                .max((one, other) -> times(one.spread(), other.range()).compareTo(times(other.spread(), one.range())))
                .orElse(null);
        if (widest == null) {
            return seen.length == 1 || Arrays.stream(palette).anyMatch(this::isEveryMean) ? means() : plain;
        }
        return colours((channel, sum) -> {
            double slack = channel.range() - widest.range() * ratio(channel.spread(), widest.spread());
            // The slack is shared out as the room on either side was, so a plain background keeps its colour.
            BigInteger below = channel.least().subtract(times(cells, channel.darkest()));
            BigInteger above = times(cells, channel.lightest()).subtract(channel.most());
            return channel.darkest()
                    + slack * ratio(below, below.add(above))
                    + widest.range()
                            * ratio(
                                    sum.min(channel.most())
                                            .subtract(channel.least())
                                            .max(ZERO),
                                    widest.spread());
        });
    }

    private boolean isEveryMean(int rgb) {
        return IntStream.range(0, CHANNELS)
                .allMatch(channel ->
                        channels.get(channel).least().equals(times(cells, (rgb >> shift(channel)) & 0xFF)));
    }

    private int[] colours(ToDoubleBiFunction<Channel, BigInteger> value) {
        int[] colours = plain.clone();
        for (int tile = 0; tile < owners.length; tile++) {
            int rgb = 0;
            for (int index = 0; index < CHANNELS; index++) {
                Channel channel = channels.get(index);
                rgb |= (int) Math.round(
                                value.applyAsDouble(channel, channel.sums().get(tile)))
                        << shift(index);
            }
            colours[owners[tile]] = rgb;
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
