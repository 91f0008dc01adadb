package org.fracgrid.formats;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.fracgrid.Block;
import org.fracgrid.Fractal;
import org.fracgrid.Stencil;
import org.fracgrid.formats.internal.picture.Picture;
import org.fracgrid.formats.internal.picture.SolidPixels;
import org.fracgrid.formats.internal.picture.Suspicions;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Limit;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.Size;

/**
 * A picture read as solid and empty cells, a pixel each. In a picture of two colours the darker is solid, however pale. With
 * more colours, a pixel is solid if, laid over white, its Rec. 601 luma is below one half. Gamma and colour profiles are
 * ignored. Greys that are all below 16 of 255 are taken as numbers, of which 0 is empty.
 */
public final class Bitmap {
    private final SolidPixels pixels;
    private final List<String> unread;
    private final String name;

    private Bitmap(Picture picture, String name) {
        pixels = SolidPixels.of(picture);
        unread = picture.warnings();
        this.name = name;
    }

    /**
     * Reads a PNG, JPEG, GIF, BMP, TIFF, PBM, PGM or PPM, in time linear in its pixels. The content alone tells the format, and
     * rows of symbols that merely start with {@code P1} or {@code BM} are no picture.
     *
     * @param bytes the whole file, which is not kept
     * @param name how messages name the file
     * @return the picture, or nothing if the bytes are of none of these formats
     * @throws InvalidInputException if the picture is damaged, or could as well be rows of symbols
     * @throws LimitException if the header declares more pixels than {@link Limit#PATTERN_CELLS}
     */
    public static Optional<Bitmap> decode(byte[] bytes, String name) {
        Picture picture = Picture.decodeCells(bytes, requireNonNull(name));
        return picture == null ? Optional.empty() : Optional.of(new Bitmap(picture, name));
    }

    /** {@return why {@link #toStencil} may not be what was meant, as when the picture looks enlarged; the wording may change} */
    public List<String> stencilWarnings() {
        return warnings(false);
    }

    /** {@return why {@link #toBlock} may not be what was meant; the wording may change} */
    public List<String> generatorWarnings() {
        return warnings(true);
    }

    private List<String> warnings(boolean generator) {
        List<String> warnings = new ArrayList<>(unread);
        for (String phrase : Suspicions.of(pixels, generator)) {
            warnings.add(name + " " + phrase);
        }
        return List.copyOf(warnings);
    }

    /** {@return the pattern that asks for solid cells at the dark pixels, and for others elsewhere} */
    public Stencil toStencil() {
        return Stencil.ofMask(Size.of(pixels.rows(), pixels.columns()), pixels.solid());
    }

    /**
     * {@return the picture as a generator of <code>X</code> and <code>.</code>, for {@link Fractal#ofGenerator}}
     *
     * @throws InvalidInputException unless there are both dark and light pixels
     * @throws LimitException past {@link Limit#BLOCK_CELLS}
     */
    public Block toBlock() {
        int cells = pixels.rows() * pixels.columns();
        Limit.BLOCK_CELLS.check(cells, Picture.describe(name, pixels.columns(), pixels.rows()));
        int dark = pixels.solid().cardinality();
        if (dark == 0 || dark == cells) {
            throw new InvalidInputException(name + " is all " + (dark == 0 ? "light" : "dark")
                    + ", but a generator needs dark and light pixels");
        }
        return Block.of(
                Size.of(pixels.rows(), pixels.columns()),
                IntStream.range(0, cells)
                        .mapToObj(cell -> pixels.solid().get(cell) ? "X" : ".")
                        .toList());
    }
}
