package org.fracgrid.formats.internal.job;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What the pixels of our own PNG or TIFF mean. The file holds it as lines of KEY=VALUE, with symbols as code points in hex.
 * Stored files depend on these lines.
 *
 * @param cells the picture's pages, rows and columns, counted in cells
 * @param scales the pixels of a cell on the same axes
 * @param thinAxis the grid's axis that a flat picture leaves out
 * @param symbols for each ARGB colour of a PNG or each sample of a TIFF, the symbols that it shows
 * @param solid the solid symbols, if the rule has any
 */
public record Legend(
        long[] cells, long[] scales, int thinAxis, SortedMap<Long, List<String>> symbols, List<String> solid) {
    /** The type of the PNG chunk. It is marked unsafe to copy, so a program that changes the pixels drops it. */
    public static final String CHUNK = "fgRD";

    /** Stands in place of a legend where the pixels are no cells, but means, shades of numbers or faces of cubes. */
    public static final String NO_CELLS = "fracgrid.cells=none\n";

    private static final int HEX = 16;

    /** There is a sample for each coded symbol. */
    public static Legend of(Job job, long[] cells, long[] scales, int thinAxis, long[] samples) {
        SortedMap<Long, List<String>> symbols = new TreeMap<>();
        List<String> all = job.fractal().symbols();
        for (int code = 0; code < samples.length; code++) {
            symbols.computeIfAbsent(samples[code], unused -> new ArrayList<>()).add(all.get(code));
        }
        return new Legend(
                cells, scales, thinAxis, symbols, job.hasSolid() ? job.fractal().solidSymbols() : List.of());
    }

    public String text() {
        StringJoiner shown = new StringJoiner(" ");
        for (Map.Entry<Long, List<String>> sample : symbols.entrySet()) {
            shown.add(Long.toString(sample.getKey(), HEX) + ":" + hex(sample.getValue()));
        }
        return "fracgrid.cells=" + cells[0] + "," + cells[1] + "," + cells[2] + "\nfracgrid.scale=" + scales[0] + ","
                + scales[1] + "," + scales[2] + "\nfracgrid.thin=" + thinAxis + "\nfracgrid.symbols=" + shown
                + "\nfracgrid.solid=" + hex(solid) + "\n";
    }

    private static String hex(List<String> symbols) {
        StringJoiner text = new StringJoiner(",");
        for (String symbol : symbols) {
            text.add(Integer.toHexString(symbol.codePointAt(0)));
        }
        return text.toString();
    }

    /** Returns null unless the text holds a whole legend. */
    public static @Nullable Legend parse(String text) {
        Map<String, String> lines = new HashMap<>();
        text.lines()
                .map(line -> line.split("=", 2))
                .filter(pair -> pair.length == 2)
                .forEach(pair -> lines.put(pair[0], pair[1]));
        try {
            SortedMap<Long, List<String>> symbols = new TreeMap<>();
            for (String sample : lines.getOrDefault("fracgrid.symbols", "").split(" ", -1)) {
                int colon = sample.indexOf(':');
                symbols.put(Long.parseLong(sample.substring(0, colon), HEX), symbols(sample.substring(colon + 1)));
            }
            String solid = lines.getOrDefault("fracgrid.solid", "");
            Legend legend = new Legend(
                    numbers(lines.getOrDefault("fracgrid.cells", "")),
                    numbers(lines.getOrDefault("fracgrid.scale", "")),
                    Integer.parseInt(lines.getOrDefault("fracgrid.thin", "")),
                    symbols,
                    solid.isEmpty() ? List.of() : symbols(solid));
            return symbols.size() <= 1 << Byte.SIZE ? legend : null;
        } catch (IllegalArgumentException | IndexOutOfBoundsException malformed) {
            return null;
        }
    }

    private static long[] numbers(String text) {
        String[] items = text.split(",", -1);
        return new long[] {Integer.parseInt(items[0]), Integer.parseInt(items[1]), Integer.parseInt(items[2])};
    }

    private static List<String> symbols(String text) {
        return Arrays.stream(text.split(",", -1))
                .map(item -> Character.toString(Integer.parseInt(item, HEX)))
                .toList();
    }
}
