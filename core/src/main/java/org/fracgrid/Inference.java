package org.fracgrid;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.read.infer.Data;
import org.fracgrid.internal.read.infer.DataText;
import org.fracgrid.internal.read.infer.Effort;
import org.fracgrid.internal.read.infer.Finding;
import org.fracgrid.internal.read.infer.Naming;
import org.fracgrid.internal.read.infer.Rivals;
import org.fracgrid.internal.read.infer.RuleFinder;
import org.fracgrid.internal.read.infer.Sample;
import org.fracgrid.internal.read.infer.picture.Box;
import org.fracgrid.internal.read.infer.picture.Figure;
import org.fracgrid.internal.read.infer.picture.PictureReader;
import org.fracgrid.internal.read.infer.picture.Raster;
import org.fracgrid.internal.read.infer.picture.Reading;
import org.fracgrid.internal.read.text.Source;
import org.fracgrid.model.Budget;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Limit;
import org.fracgrid.model.Position;
import org.fracgrid.model.Size;
import org.fracgrid.model.Window;
import org.jspecify.annotations.Nullable;

/**
 * Guesses the rule behind a grid, a list of terms or a picture. The data is a whole grid or its top left corner. An inference
 * is immutable: it holds its own copy of the data, and the choices for a search.
 */
public final class Inference {
    private static final int FEWEST_PIXELS = 16;
    private static final int LARGEST_FACTOR = 1000;

    /** To be tried in turn. There is none for a picture, nor for text with more values than any rule has symbols. */
    private final List<Data> readings;

    private final @Nullable Raster picture;
    private final @Nullable Box crop;
    private final @Nullable Size factors;
    private final Budget budget;

    /** What a search comes to: a {@link Guess}, or {@link NoRule}. */
    public sealed interface Outcome permits Guess, NoRule {}

    /**
     * No rule is much smaller than the data, confirmed by it, and without a rival of its size.
     *
     * @param reason why, as a clause for a person to read
     */
    public record NoRule(String reason) implements Outcome {
        /**
         * Checks the reason.
         *
         * @param reason not null
         */
        public NoRule {
            requireNonNull(reason);
        }
    }

    private Inference(
            List<Data> readings, @Nullable Raster picture, @Nullable Box crop, @Nullable Size factors, Budget budget) {
        this.readings = readings;
        this.picture = picture;
        this.crop = crop;
        this.factors = factors;
        this.budget = budget;
    }

    /**
     * {@return the inference for a drawn grid, a table of numbers, a list of terms or an OEIS b-file}
     *
     * @param text the file's text
     * @param name how messages name the file
     * @throws InvalidInputException if the text is none of these, or is ambiguous
     */
    public static Inference ofText(String text, String name) {
        return new Inference(
                DataText.readings(Source.file(text, requireNonNull(name))), null, null, null, Budget.STANDARD);
    }

    /**
     * {@return the inference for a box of cells}
     *
     * @param size a length for each axis
     * @param cells in reading order, each the unsigned index of its value
     * @param values distinct texts; one that is a single symbol keeps its name, and any other is given a symbol
     * @throws InvalidInputException if the three do not match
     */
    public static Inference ofCells(Size size, byte[] cells, List<String> values) {
        requireCount(size, cells.length, "cells");
        Limit.SYMBOLS.check(values.size(), "data with " + values.size() + " values");
        if (Set.copyOf(values).size() < values.size()) {
            throw new InvalidInputException("the values must be distinct");
        }
        byte[] copy = cells.clone();
        for (byte cell : copy) {
            if ((cell & 0xFF) >= values.size()) {
                throw new InvalidInputException(
                        "a cell has index " + (cell & 0xFF) + ", but there are " + values.size() + " values");
            }
        }
        Data data = new Data(new Sample(shapeOf(size), copy, values.size()), List.copyOf(values), List.of());
        return new Inference(List.of(data), null, null, null, Budget.STANDARD);
    }

    /**
     * {@return the inference for a picture, which may have margins, labels, blur and cells of any size}
     *
     * @param rows its height in pixels
     * @param columns its width
     * @param argb its pixels in reading order, as {@code BufferedImage.getRGB} gives them
     * @throws InvalidInputException if there are not that many pixels
     */
    public static Inference ofPicture(int rows, int columns, int[] argb) {
        requireCount(Size.of(rows, columns), argb.length, "pixels");
        return new Inference(List.of(), new Raster(rows, columns, argb.clone()), null, null, Budget.STANDARD);
    }

    private static void requireCount(Size size, int count, String what) {
        if (!size.cells().equals(BigInteger.valueOf(count))) {
            throw new InvalidInputException(
                    "the size " + size + " has " + size.cells() + " " + what + ", not " + count);
        }
    }

    private static Shape shapeOf(Size size) {
        int[] lengths = {1, 1, 1};
        for (int axis = 0; axis < size.lengths().size(); axis++) {
            lengths[Shape.AXES - size.lengths().size() + axis] =
                    size.lengths().get(axis).intValueExact();
        }
        return Shape.of(lengths);
    }

    /**
     * {@return this inference, trying one block shape only}
     *
     * @param size the block's side, or a length for each axis
     * @throws InvalidInputException if a length is not from 2 to 1000, or the data has other axes
     */
    public Inference withFactors(Size size) {
        for (BigInteger length : size.lengths()) {
            if (length.compareTo(BigInteger.TWO) < 0 || length.compareTo(BigInteger.valueOf(LARGEST_FACTOR)) > 0) {
                throw new InvalidInputException("a factor must be from 2 to " + LARGEST_FACTOR);
            }
        }
        Size spread = size.inAxes(
                readings.isEmpty() ? 2 : readings.get(0).sample().shape().axes());
        Limit.BLOCK_CELLS.check(spread.cells().longValue(), "a block of size " + spread);
        return new Inference(readings, picture, crop, spread, budget);
    }

    /**
     * {@return this inference, looking at a part of the picture only}
     *
     * @param pixels the part, by row and column
     * @throws InvalidInputException if the data is no picture, or the part is not inside it
     */
    public Inference withCrop(Window pixels) {
        List<BigInteger> at = pixels.at().coordinates();
        if (picture == null) {
            throw new InvalidInputException("only a picture can be cropped");
        }
        int[] lengths = {picture.height(), picture.width()};
        int[] ends = new int[2];
        for (int axis = 0; axis < 2; axis++) {
            BigInteger end =
                    at.size() == 2 ? at.get(axis).add(pixels.size().lengths().get(axis)) : null;
            if (end == null || at.get(axis).signum() < 0 || end.compareTo(BigInteger.valueOf(lengths[axis])) > 0) {
                throw new InvalidInputException("the region must lie inside the picture, which is " + lengths[0]
                        + " pixels high and " + lengths[1] + " wide");
            }
            ends[axis] = end.intValue();
        }
        Box region = new Box(at.get(0).intValue(), at.get(1).intValue(), ends[0], ends[1]);
        return new Inference(readings, picture, region, factors, budget);
    }

    /**
     * {@return this inference under another budget} A larger one lets each search go on for longer before it gives up.
     *
     * @param budget what the search may cost, and who watches it
     */
    public Inference withBudget(Budget budget) {
        return new Inference(readings, picture, crop, factors, requireNonNull(budget));
    }

    /** {@return whether the data is a picture, which {@link #withCrop} can cut} */
    public boolean isPicture() {
        return picture != null;
    }

    /** {@return the rule with the fewest symbols that the search finds, or the reason why there is none} */
    public Outcome search() {
        Effort effort = new Effort(budget);
        Shape chosen = factors == null ? null : shapeOf(factors);
        if (picture != null) {
            return searchPicture(picture, chosen, effort);
        }
        if (readings.isEmpty()) {
            return new NoRule(
                    "the numbers take more than " + Sample.MOST_KINDS + " values, and a rule has at most that many"
                            + " symbols; try their remainders modulo a small number");
        }
        Search first = search(readings.get(0), chosen, effort);
        if (!first.fits && readings.size() > 1) {
            Data data = readings.get(1);
            // One side serves any number of axes, but a block of rows and columns says that the data has them.
            Shape block = chosen == null ? null : new Shape(1, chosen.columns(), chosen.columns());
            Search second = chosen != null && chosen.rows() > 1 && chosen.rows() != chosen.columns()
                    ? first
                    : search(data, block, effort);
            return second.fits ? second.outcome : first.outcome;
        }
        return first.outcome;
    }

    /** What one reading comes to, and whether some rule fits it, even if that has a rival. */
    private record Search(Outcome outcome, boolean fits) {}

    private static Search search(Data data, @Nullable Shape chosen, Effort effort) {
        // A mask often has several elements a cell. Its own rule is kept only if that has no more symbols.
        int scale = data.sample().shape().axes() == 1 ? 1 : data.sample().enlargement();
        Data small = scale == 1 ? null : data.shrunk(scale);
        Finding ofSmall = small == null
                ? null
                : new RuleFinder(small.sample(), Sample.MOST_KINDS, effort).find(BigInteger.ZERO, chosen);
        int mostSymbols = ofSmall == null ? Sample.MOST_KINDS : ofSmall.draft().symbols();
        RuleFinder finder = new RuleFinder(data.sample(), mostSymbols, effort);
        Finding finding = finder.find(data.firstIndex(), chosen);
        if (finding != null) {
            return judge(data, finding);
        }
        return small != null && ofSmall != null
                ? judge(small, ofSmall)
                : new Search(new NoRule(finder.reason()), false);
    }

    private static Search judge(Data data, Finding finding) {
        String rivalry = rivalry(data, finding);
        if (rivalry != null) {
            return new Search(new NoRule(rivalry), true);
        }
        int[] codes = Naming.ofValues(data.values());
        Guess guess = new Guess(data, codes, finding, 0, null);
        return new Search(guess, guess.predicts(data.unfinishedRow(), codes));
    }

    /** Says where a rival parts from the rule, or returns null if there is none. */
    private static @Nullable String rivalry(Data data, Finding finding) {
        Rivals.Cell cell = finding.rival().get().orElse(null);
        if (cell == null) {
            return null;
        }
        String start = "several rules with " + finding.draft().symbols() + " symbols fit, and the first ";
        int axes = data.sample().shape().axes();
        if (axes > 1) {
            return start + "cell that would decide is "
                    + new Position(cell.place().subList(Shape.AXES - axes, Shape.AXES)) + " at depth " + cell.depth()
                    + "; a larger grid may help";
        }
        BigInteger index = cell.place().get(2).add(finding.offset() > 0 ? BigInteger.ZERO : data.firstIndex());
        return start + "term that would decide has index " + index + ", counting from " + data.firstIndex()
                + "; more terms may help";
    }

    private Outcome searchPicture(Raster whole, @Nullable Shape chosen, Effort effort) {
        Box region = crop == null ? whole.bounds() : crop;
        Raster raster = whole.opaque(region);
        if (region.height() * region.width() < FEWEST_PIXELS || raster.isPlain()) {
            return new NoRule(
                    raster.isPlain()
                            ? "the picture has one colour only"
                            : "the picture has too few pixels to show a rule twice");
        }
        Reading reading = PictureReader.read(raster, chosen, effort);
        if (reading == null) {
            return new NoRule(
                    "no grid was found in the picture whose rule is much smaller than its cells and predicts them");
        }
        if (reading.doubt() != null) {
            return new NoRule("the best rule for the picture is in doubt: " + reading.doubt());
        }
        Figure figure = reading.figure();
        int[] colours = figure.cells().colours();
        List<String> names = Arrays.stream(colours)
                .mapToObj(colour -> "#" + Integer.toHexString(colour).substring(2))
                .toList();
        Box found = reading.pixels().within(new Box(0, 0, region.height(), region.width()));
        Window pixels = new Window(
                Position.of(region.top() + found.top(), region.left() + found.left()),
                Size.of(found.height(), found.width()));
        List<String> notes = List.of("The cells fill " + found.height() + "x" + found.width() + " pixels, from row "
                + (region.top() + found.top()) + " and column " + (region.left() + found.left()));
        Data data = new Data(figure.cells().sample(), names, notes);
        String rivalry = rivalry(data, figure.finding());
        if (rivalry != null) {
            return new NoRule(rivalry);
        }
        return new Guess(
                data,
                Naming.ofColours(colours, figure.finding().draft()),
                figure.finding(),
                figure.differing(),
                pixels);
    }
}
