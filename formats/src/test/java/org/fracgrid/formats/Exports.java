package org.fracgrid.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.fracgrid.Fractal;
import org.fracgrid.Grid;
import org.fracgrid.model.Position;
import org.fracgrid.model.Size;
import org.fracgrid.model.Window;

/** Short ways to run an export. */
final class Exports {
    private Exports() {}

    static Export of(String rule, long depth, Format format) {
        return Export.of(Fractal.parse(rule).atDepth(depth), format);
    }

    static Export valued(String rule, String values, long depth, Format format) {
        return Export.of(Fractal.parse(rule).withValues(values).atDepth(depth), format);
    }

    /** Returns an export in which all solid symbols look alike. */
    static Export mask(Grid grid, Format format) {
        Fractal fractal = grid.fractal();
        return Export.of(
                fractal.withSolid(String.join("", fractal.solidSymbols())).atDepth(grid.depth()), format);
    }

    static Window window(String at, String size) {
        return new Window(Position.parse(at), Size.parse(size));
    }

    static byte[] bytes(Export export) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        assertThat(export.write(out).bytes()).isEqualTo(out.size());
        return out.toByteArray();
    }

    static String text(Export export) throws IOException {
        return new String(bytes(export), UTF_8);
    }

    static List<String> warnings(Export export) throws IOException {
        return export.write(OutputStream.nullOutputStream()).warnings();
    }

    static BufferedImage image(byte[] png) throws IOException {
        return ImageIO.read(new ByteArrayInputStream(png));
    }

    /** Returns ARGB colours in reading order. */
    static int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }

    /** Returns a rule of so many symbols, none of them a background, each of which becomes itself and the next. */
    static String cycle(int symbols) {
        return IntStream.range(0, symbols)
                .mapToObj(i ->
                        "" + (char) (0x4E00 + i) + "->" + (char) (0x4E00 + i) + (char) (0x4E00 + (i + 1) % symbols))
                .collect(Collectors.joining(","));
    }
}
