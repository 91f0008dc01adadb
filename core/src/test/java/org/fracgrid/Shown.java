package org.fracgrid;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.fracgrid.model.Window;

/** Windows as text. */
final class Shown {
    private Shown() {}

    static String lines(Grid grid, Window window, String characters) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            grid.show(window, characters, out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toString(UTF_8);
    }

    static String inline(Grid grid, Window window) {
        return lines(grid, window, "").strip().replace('\n', '/');
    }

    static String inline(Fractal fractal, int depth) {
        return inline(fractal.atDepth(depth), fractal.atDepth(depth).bounds());
    }
}
