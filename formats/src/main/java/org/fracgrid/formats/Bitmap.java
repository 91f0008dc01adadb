package org.fracgrid.formats;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.fracgrid.Block;
import org.fracgrid.Fractal;
import org.fracgrid.Stencil;
import org.fracgrid.formats.internal.job.Job;
import org.fracgrid.formats.internal.picture.Mask;
import org.fracgrid.formats.internal.picture.Picture;
import org.fracgrid.formats.internal.picture.RecordedCells;
import org.fracgrid.internal.grid.rule.RuleAccess;
import org.fracgrid.model.Hint;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Limit;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.UserText;
import org.jspecify.annotations.Nullable;

/**
 * A picture read as cells. A PNG or TIFF from {@link Export} records what its pixels mean, and gives exactly those cells. In
 * any other, a pixel is a cell and the darker of two colours is solid; samples of only 0 and 1 are a mask. Such a picture is
 * refused if it looks enlarged, unless {@link #withPixels} says what a cell is, and if it seems swapped or has more colours,
 * unless {@link #withInk} says what is solid. A TIFF's pages are layers.
 */
public final class Bitmap {
    /** Which pixels are solid cells. */
    public enum Ink {
        /** Those nearer to the picture's darkest colour than to its lightest. */
        DARK,
        /** The others. */
        LIGHT
    }

    private final Picture picture;
    private final String name;
    private final Mask.Choices choices;

    private Bitmap(Picture picture, String name, Mask.Choices choices) {
        this.picture = picture;
        this.name = name;
        this.choices = choices;
    }

    /**
     * Reads a PNG, JPEG, GIF, BMP, TIFF, PBM, PGM or PPM, in time linear in its pixels. The content alone tells the format, and
     * rows of symbols that merely start with {@code P1} or {@code BM} are no picture.
     *
     * @param bytes the whole file, which is not kept
     * @param name how messages name the file
     * @return the picture, or nothing if the bytes are of none of these formats
     * @throws InvalidInputException if the picture is damaged or animated, or could as well be rows of symbols
     * @throws LimitException if the header declares more than 2^26 pixels
     */
    public static Optional<Bitmap> decode(byte[] bytes, String name) {
        Picture picture = Picture.decode(bytes, requireNonNull(name));
        return picture == null
                ? Optional.empty()
                : Optional.of(new Bitmap(picture, name, new Mask.Choices(null, null)));
    }

    /**
     * {@return this picture with a chosen size of cell}
     *
     * @param pixels how many make a cell's side, from 1
     */
    public Bitmap withPixels(int pixels) {
        if (pixels < 1) {
            throw new InvalidInputException("expected at least 1 pixel, not " + pixels);
        }
        return new Bitmap(picture, name, new Mask.Choices(pixels, choices.lightInk()));
    }

    /**
     * {@return this picture as solid and empty cells, whatever symbols it records}
     *
     * @param ink which pixels are solid
     */
    public Bitmap withInk(Ink ink) {
        return new Bitmap(picture, name, new Mask.Choices(choices.pixels(), requireNonNull(ink) == Ink.LIGHT));
    }

    /** {@return what was passed over here but may trouble another program, such as text after a PBM; the wording may change} */
    public List<String> stencilWarnings() {
        return picture.warnings();
    }

    /** {@return whether the picture tells only which cells are solid, and not their symbols} */
    public boolean isMask() {
        RecordedCells recorded = recorded();
        return recorded == null || recorded.isMask();
    }

    /**
     * {@return the pattern of the picture's cells, as it lies}
     *
     * @throws InvalidInputException if the picture has two plausible readings
     * @throws LimitException past {@link Limit#PATTERN_CELLS}
     */
    public Stencil toStencil() {
        RecordedCells recorded = recorded();
        if (recorded != null) {
            return stencil(recorded, recorded.shape(), recorded.isMask());
        }
        Mask mask = Mask.of(picture, choices, false, name);
        return Stencil.ofMask(Patterns.size(mask.shape()), mask.solid());
    }

    /**
     * {@return the pattern of the picture's cells in a fractal} An exported slice of three axes is turned back as it lay.
     *
     * @param fractal where the pattern is looked for
     * @throws InvalidInputException if the picture has two plausible readings, or symbols that the fractal lacks
     * @throws LimitException past {@link Limit#PATTERN_CELLS}
     */
    public Stencil toStencil(Fractal fractal) {
        RecordedCells recorded = recorded();
        if (recorded == null) {
            return toStencil();
        }
        List<String> drawn = recorded.symbols().stream().flatMap(List::stream).toList();
        boolean mask = recorded.isMask();
        if (mask && !fractal.hasChosenSolid() && Set.copyOf(drawn).equals(Set.copyOf(fractal.symbols()))) {
            // Without a background, the recorded choice of solid symbols is the only one.
            mask = RuleAccess.layoutOf(fractal).definition().solidCodes() != null;
            if (mask && !fractal.solidSymbols().equals(recorded.solidSymbols())) {
                throw new InvalidInputException(name + " was drawn with the solid symbols "
                                + quoted(recorded.solidSymbols()) + ", but this rule's are "
                                + quoted(fractal.solidSymbols()) + "; say which are meant")
                        .withHint(Hint.SOLID);
            }
        }
        if (!mask && !fractal.symbols().containsAll(shown(recorded))) {
            throw ofSymbols(recorded, "the rule has " + quoted(fractal.symbols()));
        }
        return stencil(recorded, fractal.axes() == Job.AXES ? recorded.shapeInGrid() : recorded.shape(), mask);
    }

    private Stencil stencil(RecordedCells recorded, List<Integer> shape, boolean mask) {
        return mask
                ? Stencil.ofMask(Patterns.size(shape), recorded.mask())
                : Patterns.stencil(shape, recorded.cells(), recorded.symbols(), name);
    }

    /**
     * {@return the picture as a generator for {@link Fractal#ofGenerator}; a mask's symbols are <code>X</code> and <code>.</code>}
     *
     * @throws InvalidInputException if the picture has two plausible readings, or is not one solid symbol on a background
     * @throws LimitException past {@link Limit#BLOCK_CELLS}
     */
    public Block toBlock() {
        RecordedCells recorded = recorded();
        if (recorded != null && !recorded.isMask()) {
            List<String> shown = shown(recorded);
            if (shown.size() != 2
                    || shown.stream().filter(recorded.solidSymbols()::contains).count() != 1) {
                throw ofSymbols(recorded, "a generator has one symbol and the background");
            }
            return Patterns.block(recorded.shape(), recorded.cells(), recorded.names(), name);
        }
        Mask mask =
                recorded == null ? Mask.of(picture, choices, true, name) : new Mask(recorded.shape(), recorded.mask());
        byte[] cells = new byte[Patterns.size(mask.shape()).cells().intValueExact()];
        mask.solid().stream().forEach(cell -> cells[cell] = 1);
        int solid = mask.solid().cardinality();
        if (solid == 0 || solid == cells.length) {
            throw new InvalidInputException(name + " is all " + (solid == 0 ? "empty" : "solid")
                    + ", but a generator needs dark and light pixels");
        }
        return Patterns.block(mask.shape(), cells, List.of(".", "X"), name);
    }

    private @Nullable RecordedCells recorded() {
        RecordedCells recorded = choices.lightInk() == null ? picture.recorded() : null;
        Integer pixels = choices.pixels();
        return recorded == null || pixels == null ? recorded : recorded.split(pixels, name);
    }

    /** Returns the symbols of the colours that occur. */
    private static List<String> shown(RecordedCells recorded) {
        List<List<String>> symbols = recorded.symbols();
        boolean[] occurs = new boolean[symbols.size()];
        for (byte cell : recorded.cells()) {
            occurs[cell & 0xFF] = true;
        }
        return IntStream.range(0, occurs.length)
                .filter(color -> occurs[color])
                .mapToObj(symbols::get)
                .flatMap(List::stream)
                .sorted()
                .toList();
    }

    private RuntimeException ofSymbols(RecordedCells recorded, String conflict) {
        return new InvalidInputException(name + " shows the symbols " + quoted(shown(recorded)) + ", but " + conflict
                        + "; to read it as solid and empty cells, say which pixels are solid")
                .withHint(Hint.INK);
    }

    private static String quoted(List<String> symbols) {
        return UserText.quote(String.join("", symbols));
    }
}
