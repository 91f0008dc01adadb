package org.fracgrid.formats;

import java.util.Optional;
import org.fracgrid.Fractal;
import org.fracgrid.Stencil;
import org.fracgrid.formats.internal.picture.DarkPixels;
import org.fracgrid.formats.internal.picture.PbmReader;
import org.fracgrid.formats.internal.picture.PngReader;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Limit;
import org.fracgrid.model.LimitException;

/**
 * A PNG or PBM picture read as solid and empty cells, a pixel each. A pixel is solid if, laid over white, its Rec. 601 luma is
 * below one half. Gamma and colour profiles are ignored.
 */
public final class Bitmap {
    private final DarkPixels pixels;
    private final String name;

    private Bitmap(DarkPixels pixels, String name) {
        this.pixels = pixels;
        this.name = name;
    }

    /**
     * Reads any PNG, or a plain or raw PBM, in time linear in its pixels. The content alone tells the format, and rows of symbols
     * that merely start with {@code P1} or {@code P4} are no picture.
     *
     * @param bytes the whole file, which is not kept
     * @param name how messages name the file
     * @return the picture, or nothing if the bytes are of neither format
     * @throws InvalidInputException if the picture is damaged, or could as well be rows of symbols
     * @throws LimitException if the header declares more pixels than {@link Limit#PATTERN_CELLS}
     */
    public static Optional<Bitmap> decode(byte[] bytes, String name) {
        DarkPixels pixels = PngReader.recognises(bytes) ? PngReader.read(bytes, name) : PbmReader.read(bytes, name);
        return pixels == null ? Optional.empty() : Optional.of(new Bitmap(pixels, name));
    }

    /** {@return whether every pixel is pure black or white, so that the threshold played no part} */
    public boolean isBlackAndWhite() {
        return pixels.blackAndWhite();
    }

    /** {@return the pattern that asks for solid cells at the dark pixels, and for others elsewhere} */
    public Stencil toStencil() {
        return Stencil.ofMask(pixels.rows(), pixels.columns(), pixels.dark());
    }

    /**
     * {@return the picture as a generator of <code>X</code> and <code>.</code>, a line a row, for {@link Fractal#parseRuleFile}}
     *
     * @throws InvalidInputException unless there are both dark and light pixels
     * @throws LimitException past {@link Limit#BLOCK_CELLS}
     */
    public String toGenerator() {
        int cells = pixels.rows() * pixels.columns();
        Limit.BLOCK_CELLS.check(cells, DarkPixels.describe(name, pixels.columns(), pixels.rows()));
        int dark = pixels.dark().cardinality();
        if (dark == 0 || dark == cells) {
            throw new InvalidInputException(name + " is all " + (dark == 0 ? "light" : "dark")
                    + ", but a generator needs dark and light pixels");
        }
        StringBuilder text = new StringBuilder();
        for (int cell = 0; cell < cells; cell++) {
            text.append(pixels.dark().get(cell) ? 'X' : '.');
            if ((cell + 1) % pixels.columns() == 0) {
                text.append('\n');
            }
        }
        return text.toString();
    }
}
