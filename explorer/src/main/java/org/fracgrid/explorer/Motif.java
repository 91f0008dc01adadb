package org.fracgrid.explorer;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.fracgrid.Fractal;
import org.fracgrid.Stencil;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Size;
import org.fracgrid.model.UserText;

/**
 * A pattern with its layout, which the page draws and the library's {@link Stencil} does not tell.
 *
 * @param cells the text of each cell, in reading order
 * @param size a length for each of the grid's axes
 */
record Motif(Stencil stencil, String text, List<String> cells, Size size) {
    private static final Pattern CELL = Pattern.compile("\\[[^\\]]*]|[^/]");

    static Motif parse(String typed, Fractal fractal) {
        if (typed.contains("\"") || typed.contains("{")) {
            throw new InvalidInputException("write the pattern without quotes or braces, with '/' between rows");
        }
        Stencil stencil = Stencil.parse(typed);
        // This checks the symbols and the axes, and counts nothing yet.
        fractal.count(stencil);
        String text = typed.codePoints()
                .filter(character -> !UserText.isSpace(character))
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString()
                .replaceFirst("/+$", "");
        List<String> cells =
                CELL.matcher(text).results().map(cell -> cell.group()).toList();
        String[] layers = text.split("//", -1);
        int rows = layers[0].split("/", -1).length;
        long[] lengths = {layers.length, rows, cells.size() / layers.length / rows};
        return new Motif(
                stencil,
                text,
                cells,
                Size.of(Arrays.copyOfRange(lengths, lengths.length - fractal.axes(), lengths.length)));
    }
}
