package org.fracgrid;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Definition;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.read.infer.Data;
import org.fracgrid.internal.read.infer.Finding;
import org.fracgrid.internal.read.infer.Naming;
import org.fracgrid.model.Position;
import org.fracgrid.model.Size;
import org.fracgrid.model.Window;
import org.jspecify.annotations.Nullable;

/** A rule that an {@link Inference} found. It has been grown again and compared with the data, but it is not proven. */
public final class Guess implements Inference.Outcome {
    private static final int CELLS_AT_A_TIME = 1 << 16;

    private final Fractal fractal;
    private final int depth;
    private final int offset;
    private final Size size;
    private final long predicted;
    private final byte[] cells;
    private final List<String> symbols;
    private final SortedMap<String, String> meanings = new TreeMap<>();
    private final BitSet differences;
    private final @Nullable Window pixels;
    private final String ruleFile;

    /** Takes the symbol of each kind of cell, and the number of cells in which the search expects the rule to be wrong. */
    Guess(Data data, int[] codes, Finding finding, int differing, @Nullable Window pixels) {
        Definition rule = Fractal.parseRuleFile(Naming.ruleFile(finding.draft(), codes), "the inferred rule")
                .rule()
                .definition();
        fractal = Fractal.of(new Rule(rule.withValues(Naming.numbers(data.values(), codes))));
        depth = finding.draft().depth();
        offset = finding.offset();
        predicted = finding.heldOut();
        this.pixels = pixels;
        Shape shape = data.sample().shape();
        long[] lengths = {shape.layers(), shape.rows(), shape.columns()};
        size = Size.of(Arrays.copyOfRange(lengths, Shape.AXES - fractal.axes(), Shape.AXES));

        List<String> all = new ArrayList<>(fractal.symbols());
        int[] census = data.sample().census();
        byte[] indexes = new byte[codes.length];
        for (int kind = 0; kind < codes.length; kind++) {
            String symbol = Character.toString(codes[kind]);
            if (census[kind] > 0 && !all.contains(symbol)) {
                all.add(symbol);
            }
            if (all.contains(symbol) && !symbol.equals(data.values().get(kind))) {
                meanings.put(symbol, data.values().get(kind));
            }
            indexes[kind] = (byte) all.indexOf(symbol);
        }
        symbols = List.copyOf(all);
        cells = new byte[shape.cells()];
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] = indexes[data.sample().at(cell)];
        }

        differences = compareWithEngine();
        if (differences.cardinality() != differing) {
            throw new IllegalStateException("the inferred rule does not grow into the data:\n" + fractal);
        }
        ruleFile = comments(data) + fractal;
    }

    private BitSet compareWithEngine() {
        BitSet wrong = new BitSet();
        byte[] grown = new byte[CELLS_AT_A_TIME];
        try (InputStream in = fractal.atDepth(depth).cells(new Window(at(), size))) {
            for (int start = 0; start < cells.length; start += grown.length) {
                int count = in.readNBytes(grown, 0, grown.length);
                for (int cell = 0; cell < count; cell++) {
                    if (grown[cell] != cells[start + cell]) {
                        wrong.set(start + cell);
                    }
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return wrong;
    }

    /** Returns whether the rule has the start of the row after the data, given each kind's symbol. */
    boolean predicts(byte[] row, int[] codes) {
        if (row.length == 0) {
            return true;
        }
        Window window = new Window(Position.of(size.lengths().get(0).longValue(), 0), Size.of(1, row.length));
        BigInteger rows = fractal.atDepth(depth).bounds().size().lengths().get(0);
        try (InputStream in = fractal.atDepth(rows.equals(size.lengths().get(0)) ? depth + 1 : depth)
                .cells(window)) {
            for (byte kind : row) {
                if (!symbols.get(in.read()).equals(Character.toString(codes[kind & 0xFF]))) {
                    return false;
                }
            }
            return true;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private String comments(Data data) {
        String what = size.toString().replace(',', 'x') + (fractal.axes() == 1 ? " terms" : " cells");
        boolean whole = fractal.atDepth(depth).bounds().size().equals(size);
        List<String> lines = new ArrayList<>();
        String corner = fractal.axes() == 1 ? "the start of " : "the corner of ";
        lines.add("A guess from " + what + ", which are " + (whole ? "" : offset > 0 ? "a part of " : corner)
                + "the grid at depth " + depth);
        lines.add("The first " + (cells.length - predicted) + " cells fix it, and it predicts the other " + predicted);
        if (differing() > 0) {
            lines.add("It takes " + differing() + " of the picture's cells for noise");
        }
        if (data.firstIndex().signum() != 0) {
            lines.add(
                    offset > 0
                            ? "Cell n is the term with index n"
                            : "Cell 0 is the term with index " + data.firstIndex());
        }
        lines.addAll(data.notes());
        StringJoiner legend = new StringJoiner(", ");
        for (Map.Entry<String, String> meaning : meanings.entrySet()) {
            if (!Naming.isNumber(meaning.getValue())) {
                legend.add(meaning.getKey() + " is " + meaning.getValue().replaceAll("\\R", " "));
            }
        }
        if (legend.length() > 0) {
            lines.add("Symbols: " + legend);
        }
        return "// " + String.join("\n// ", lines) + "\n";
    }

    /** {@return the rule, with its seed and coding} */
    public Fractal fractal() {
        return fractal;
    }

    /** {@return the rule as a rule file, with comments that say how the data was read and how much of it was predicted} */
    public String ruleFile() {
        return ruleFile;
    }

    /** {@return the least depth at which the grid holds the data} */
    public int depth() {
        return depth;
    }

    /** {@return the data's first cell: the origin, unless a b-file's terms fit a rule only at their own indexes} */
    public Position at() {
        long[] coordinates = new long[fractal.axes()];
        coordinates[0] = offset;
        return Position.of(coordinates);
    }

    /** {@return the data's lengths in cells} */
    public Size size() {
        return size;
    }

    /** {@return the cells that were held out from a second search, and which its rule predicted} */
    public long predicted() {
        return predicted;
    }

    /** {@return the number of cells that the rule gets wrong, which is 0 unless the data is a picture} */
    public long differing() {
        return differences.cardinality();
    }

    /** {@return the places in {@link #cells()} that the rule gets wrong, in a set of the caller's own} */
    public BitSet differences() {
        return (BitSet) differences.clone();
    }

    /** {@return a copy of the data's cells in reading order, each the unsigned index of its symbol in {@link #symbols()}} */
    public byte[] cells() {
        return cells.clone();
    }

    /** {@return {@link Fractal#symbols()}, followed by any symbols that only the cells which differ have} */
    public List<String> symbols() {
        return symbols;
    }

    /** {@return what each symbol stands for that is not in the data itself: a number such as -1, or a colour as #rrggbb} */
    public SortedMap<String, String> meanings() {
        return Collections.unmodifiableSortedMap(meanings);
    }

    /** {@return the pixels that the cells fill, by row and column, if the data is a picture} */
    public Optional<Window> pixels() {
        return Optional.ofNullable(pixels);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Guess guess && ruleFile.equals(guess.ruleFile) && Arrays.equals(cells, guess.cells);
    }

    @Override
    public int hashCode() {
        return Objects.hash(ruleFile, Arrays.hashCode(cells));
    }

    /** {@return {@link #ruleFile()}} */
    @Override
    public String toString() {
        return ruleFile;
    }
}
