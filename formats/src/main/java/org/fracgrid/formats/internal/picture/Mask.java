package org.fracgrid.formats.internal.picture;

import java.util.BitSet;
import java.util.List;
import org.fracgrid.formats.internal.job.Job;
import org.fracgrid.formats.internal.picture.Picture.Samples;
import org.fracgrid.model.Hint;
import org.fracgrid.model.InvalidInputException;
import org.jspecify.annotations.Nullable;

/**
 * A picture without a legend, read as solid and empty cells.
 *
 * @param shape the layers, rows and columns of cells
 * @param solid a bit for each cell in reading order
 */
public record Mask(List<Integer> shape, BitSet solid) {
    /**
     * What the user has said of a picture. What is unsaid has its default, and a picture that speaks against that is refused.
     *
     * @param pixels the side of a cell
     * @param lightInk whether the light pixels are solid
     */
    public record Choices(
            @Nullable Integer pixels, @Nullable Boolean lightInk) {}

    /** A generator should reach its sides, which a pattern need not. */
    public static Mask of(Picture picture, Choices choices, boolean generator, String name) {
        Boolean lightInk = choices.lightInk();
        if (picture.hasNoCells() && lightInk == null) {
            throw unsureOfInk(name
                    + " was drawn in shades, and does not show its cells' symbols; export it flat and unfitted, or");
        }
        if (picture.samples() == Samples.WITH_GAPS) {
            throw new InvalidInputException(name + " holds NaN beside several numbers; give those pixels a number");
        }
        Tones tones = new Tones(picture);
        BitSet dark = tones.dark();
        Lattice lattice = lattice(picture, choices.pixels(), tones, dark, name);
        if (lightInk == null) {
            requireTwoColors(picture, tones, lattice, dark, name);
        }
        boolean light = lightInk == null ? picture.samples() == Samples.MASK : lightInk;
        BitSet solid = new BitSet(lattice.cells());
        for (int cell = 0; cell < lattice.cells(); cell++) {
            if (dark.get(lattice.centre(cell)) != light) {
                solid.set(cell);
            }
        }
        Mask mask = new Mask(lattice.shape(), solid);
        if (lightInk == null && new Suspicions(mask).looksSwapped(generator)) {
            throw unsureOfInk(name + " seems to have its colours swapped, since its "
                    + (light ? "zeros, which are dark," : "light pixels") + " look like the figure;");
        }
        return mask;
    }

    private static Lattice lattice(Picture picture, @Nullable Integer pixels, Tones tones, BitSet dark, String name) {
        RecordedCells recorded = picture.recorded();
        if (recorded != null) {
            return (pixels == null ? recorded : recorded.split(pixels, name)).lattice();
        }
        if (pixels != null) {
            return chosen(picture, pixels, tones, dark, name);
        }
        Lattice plain = new Lattice(picture.sides(), new int[] {1, 1, 1});
        int pitch = new Suspicions(new Mask(plain.shape(), dark)).pitch();
        if (pitch > 1) {
            boolean even = picture.rows() % pitch == 0 && picture.columns() % pitch == 0;
            throw new InvalidInputException(name + " looks enlarged; say whether the side of a cell is 1 pixel or "
                            + (even ? "" : "about ") + pitch + (even ? "" : ", or let infer find the cells"))
                    .withHint(Hint.PIXELS);
        }
        return plain;
    }

    /** A stack's cells are cubes if its pages allow that, and otherwise a page thick. */
    private static Lattice chosen(Picture picture, int pixels, Tones tones, BitSet dark, String name) {
        int down = picture.rows() == 1 ? 1 : pixels;
        String subject = Picture.describe(name, picture.columns(), picture.rows());
        if (picture.rows() % down != 0 || picture.columns() % pixels != 0) {
            throw new InvalidInputException(subject + " is no whole number of cells of " + pixels
                    + " pixels a side; crop it, or let infer find the cells");
        }
        // Blur and noise reach in from a cell's edges.
        int margin = tones.isCrisp() || down == 1 ? 0 : Math.min((pixels + 1) / 3, (pixels - 1) / 2);
        for (int thickness : picture.layers() % pixels == 0 ? List.of(pixels, 1) : List.of(1)) {
            Lattice lattice = new Lattice(picture.sides(), new int[] {thickness, down, pixels});
            long[] strays = {0};
            if (lattice.everyPixel(margin, (pixel, centre) -> dark.get(pixel) == dark.get(centre))
                    && lattice.everyPixel(
                            0,
                            (pixel, centre) ->
                                    dark.get(pixel) == dark.get(centre) || ++strays[0] < picture.argb().length / 5)) {
                return lattice;
            }
        }
        throw new InvalidInputException(subject + " is not made of cells of " + pixels
                + " pixels a side, since some are partly dark and partly light; infer finds the cells");
    }

    private static void requireTwoColors(Picture picture, Tones tones, Lattice lattice, BitSet dark, String name) {
        if (picture.samples() == Samples.LABELS) {
            throw new InvalidInputException(
                            name
                                    + " holds small numbers other than 0 and 1; say whether the least is solid, which is dark, or the others, which are light")
                    .withHint(Hint.INK);
        }
        if (!tones.areTwo(lattice, dark)) {
            throw unsureOfInk(
                    name + " has more than two colours, or two that are equally light; let infer tell them apart, or");
        }
        if (tones.isPlainGrey()) {
            throw unsureOfInk(name + " has one colour, which is neither black nor white;");
        }
    }

    private static RuntimeException unsureOfInk(String cause) {
        return new InvalidInputException(cause + " say whether the dark or the light pixels are solid")
                .withHint(Hint.INK);
    }

    int layers() {
        return shape.get(Job.LAYER);
    }

    int rows() {
        return shape.get(Job.ROW);
    }

    int columns() {
        return shape.get(Job.COLUMN);
    }

    /** The rows of later layers follow those of the first. */
    boolean isSolid(int row, int column) {
        return solid.get(row * columns() + column);
    }
}
