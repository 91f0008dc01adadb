package org.fracgrid.explorer;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.StringJoiner;
import org.fracgrid.Fractal;
import org.fracgrid.Grid;
import org.fracgrid.model.Window;

/** A fractal's parts on one line each, as the command line takes them. */
final class RuleText {
    private RuleText() {}

    /** Returns the block of each uncoded symbol. */
    static List<String> blocks(Fractal fractal) {
        Fractal uncoded = fractal.uncoded();
        return uncoded.symbols().stream()
                .map(symbol -> whole(uncoded.withSeed(symbol).atDepth(1)))
                .toList();
    }

    /** Returns the full rule, whose own seed is the first uncoded symbol. */
    static String entries(Fractal fractal) {
        return pairs(fractal.uncoded().symbols(), blocks(fractal), true);
    }

    static String seed(Fractal fractal) {
        return whole(fractal.uncoded().atDepth(0));
    }

    /** Returns the empty text if every symbol shows as itself. */
    static String coding(Fractal fractal) {
        List<String> codes = fractal.symbols();
        return pairs(
                fractal.uncoded().symbols(),
                fractal.coding().stream().map(codes::get).toList(),
                false);
    }

    static String inline(Grid grid, Window window) {
        ByteArrayOutputStream rows = new ByteArrayOutputStream();
        try {
            grid.show(window, rows);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        String text = rows.toString(UTF_8);
        return text.substring(0, text.length() - 1).replace('\n', '/');
    }

    private static String whole(Grid grid) {
        return inline(grid, grid.bounds());
    }

    private static String pairs(List<String> symbols, List<String> targets, boolean all) {
        StringJoiner pairs = new StringJoiner(",");
        for (int i = 0; i < symbols.size(); i++) {
            if (all || !symbols.get(i).equals(targets.get(i))) {
                pairs.add(symbols.get(i) + "->" + targets.get(i));
            }
        }
        return pairs.toString();
    }
}
