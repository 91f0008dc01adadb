package org.fracgrid.internal.read.infer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.read.text.Numerals;
import org.fracgrid.internal.read.text.Source;
import org.fracgrid.internal.read.text.Wrapper;
import org.fracgrid.internal.read.text.drawing.Drawing;
import org.fracgrid.internal.read.text.drawing.Drawings;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Limit;
import org.fracgrid.model.UserText;
import org.jspecify.annotations.Nullable;

/** Reads text as data: numbers if it is numbers, and else a drawn grid, in which spaces may be the background. */
public final class DataText {
    private static final char BLANK = '.';
    private static final int LEAST_WRAPPED_WIDTH = 40;

    private DataText() {}

    /** Lists the readings to try in turn. There is none for numbers that take more values than a rule has symbols. */
    public static List<Data> readings(Source saved) {
        Source source = Wrapper.strip(saved);
        Data sites = SiteTable.read(source);
        if (sites != null) {
            return List.of(sites);
        }
        Data first = read(source.rewritten(TermLayouts.plain(source.text), false));
        Data second = first == null ? null : first.secondReading();
        return first == null ? List.of() : second == null ? List.of(first) : List.of(first, second);
    }

    private static @Nullable Data read(Source source) {
        if (drawsOneSymbolAndSpaces(source.text)) {
            return withSpaces(source);
        }
        NumberRows numbers = new NumberScanner(source).read();
        if (numbers != null && numbers.isData()) {
            return numbers.toData();
        }
        try {
            return of(Drawings.drawn(source, Limit.PATTERN_CELLS));
        } catch (InvalidInputException refusal) {
            if (isWrapped(source.text)) {
                return of(Drawings.drawn(
                                source.another(source.text.replace("\n", ""), source.name()), Limit.PATTERN_CELLS))
                        .inOneRow();
            }
            if (!mayDrawSpaces(source.text)) {
                throw refusal;
            }
            return withSpaces(source);
        }
    }

    /** A long word is broken into equal lines and a shorter last one. A square is rather a grid cut short. */
    private static boolean isWrapped(String text) {
        List<String> lines = text.strip().lines().toList();
        int width = lines.isEmpty() ? 0 : lines.get(0).length();
        return width >= LEAST_WRAPPED_WIDTH
                && text.indexOf(' ') < 0
                && lines.size() != width
                && lines.get(lines.size() - 1).length() < width
                && lines.subList(0, lines.size() - 1).stream().allMatch(line -> line.length() == width);
    }

    private static boolean drawsOneSymbolAndSpaces(String text) {
        String visible = text.strip();
        int symbol = visible.isEmpty() ? BLANK : visible.codePointAt(0);
        for (int offset = 0; offset < visible.length(); ) {
            int character = visible.codePointAt(offset);
            if (character != symbol && !UserText.isSpace(character)) {
                return false;
            }
            offset += Character.charCount(character);
        }
        return mayDrawSpaces(text);
    }

    /** A background of spaces has runs of them inside the drawing, and leaves no need for another one. */
    private static boolean mayDrawSpaces(String text) {
        return text.lines().anyMatch(line -> line.strip().replace('\u00A0', ' ').contains("  "))
                && text.chars().noneMatch(character -> character == BLANK || character == ',' || character == '\t');
    }

    private static Data withSpaces(Source source) {
        Data data = of(Drawings.drawn(source.withSpace(String.valueOf(BLANK)), Limit.PATTERN_CELLS));
        List<String> notes = new ArrayList<>(List.of("Each space is read as " + BLANK));
        notes.addAll(data.notes());
        return new Data(data.sample(), data.values(), notes);
    }

    private static Data of(Drawing drawing) {
        int[] characters = drawing.plainCharacters();
        Limit.SYMBOLS.check(characters.length, "a drawing with " + characters.length + " symbols");
        byte[] cells = new byte[drawing.cells().length];
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] = (byte) drawing.cells()[cell];
        }
        List<String> values = Arrays.stream(characters)
                .mapToObj(symbol -> drawing.numerals().get(symbol)
                        ? String.valueOf(Numerals.number(symbol))
                        : Character.toString(symbol))
                .toList();
        // A single column is a list of terms, one on each line.
        Shape shape = drawing.shape().rows() == cells.length ? new Shape(1, 1, cells.length) : drawing.shape();
        Sample sample = new Sample(shape, cells, characters.length);
        Sample halved = halved(sample);
        return halved == null
                ? new Data(sample, values, List.of())
                : new Data(halved, values, List.of("Each cell is drawn two characters wide"));
    }

    /** Characters are narrow, so programs print a square with each cell twice, or with a gap after each. */
    private static @Nullable Sample halved(Sample sample) {
        int side = sample.shape().rows();
        int columns = sample.shape().columns();
        if (sample.shape().layers() > 1 || side == 1 || (columns + 1) / 2 != side) {
            return null;
        }
        byte[] cells = new byte[side * side];
        boolean twice = columns % 2 == 0;
        boolean gaps = true;
        for (int cell = 0; cell < cells.length; cell++) {
            int first = cell / side * columns + cell % side * 2;
            cells[cell] = sample.cells()[first];
            if (cell % side * 2 + 1 < columns) {
                twice &= sample.at(first + 1) == sample.at(first);
                gaps &= sample.at(first + 1) == sample.at(1);
            }
        }
        return twice || gaps ? new Sample(new Shape(1, side, side), cells, sample.kinds()) : null;
    }
}
