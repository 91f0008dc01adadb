package org.fracgrid;

import static java.math.BigInteger.ONE;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import org.fracgrid.internal.grid.rule.Region;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.grid.tile.Ray;
import org.fracgrid.internal.grid.value.NumberRows;
import org.fracgrid.internal.question.measure.WindowMeasures;
import org.fracgrid.model.Edges;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.Hint;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Limit;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.Line;
import org.fracgrid.model.Position;
import org.fracgrid.model.Size;
import org.fracgrid.model.Window;
import org.jspecify.annotations.Nullable;

/**
 * A fractal at one depth. It is never built, so it may be of any size. A window that leaves it is an
 * {@link InvalidInputException}. An occurrence of a pattern lies wholly inside the grid or window, wildcards included. The
 * cells of a random rule are those of its sample, by default number 0. Every other question needs the sample to be chosen, and builds
 * the cells that it is about, within the budget.
 */
public final class Grid {
    private final Fractal fractal;
    // Only its geometry and codes are used here, so a random rule has one too.
    private final Rule layout;
    private final long depth;
    private final boolean standsForLimit;
    private volatile @Nullable Locator recent;
    private volatile @Nullable WindowMeasures windowMeasures;
    private volatile @Nullable GridWindow whole;

    Grid(Fractal fractal, long depth) {
        this(fractal, depth, false);
    }

    private Grid(Fractal fractal, long depth, boolean standsForLimit) {
        this.fractal = fractal;
        this.depth = depth;
        this.standsForLimit = standsForLimit;
        layout = fractal.layout();
    }

    /** {@return the fractal that this grid belongs to} */
    public Fractal fractal() {
        return fractal;
    }

    /** {@return the number of replacements since the seed} */
    public long depth() {
        return depth;
    }

    /**
     * {@return the window of the whole grid}
     *
     * @throws LimitException if a side has more digits than {@link Limit#NUMBER_DIGITS}
     */
    public Window bounds() {
        layout.geometry().requireWritable(depth);
        Region all = Region.whole(layout, depth);
        return new Window(
                new Position(Region.narrow(layout, all.start())), new Size(Region.narrow(layout, all.size())));
    }

    /**
     * {@return the window from a cell to the far corner}
     *
     * @param at a cell of this grid
     * @throws LimitException as {@link #bounds()} does
     */
    public Window boundsFrom(Position at) {
        region(new Window(at, Size.of(1)));
        return Window.between(
                at,
                new Position(bounds().size().lengths().stream()
                        .map(length -> length.subtract(ONE))
                        .toList()));
    }

    /**
     * {@return a window as a grid of its own, to measure, add up or transform}
     *
     * @param window any part of this grid
     */
    public GridWindow window(Window window) {
        return new GridWindow(this, window);
    }

    /**
     * {@return the whole grid as a window, which has the questions about runs, spectra and products}
     *
     * @throws LimitException past {@link Limit#WALK_DEPTH}
     */
    public GridWindow whole() {
        GridWindow known = whole;
        if (known == null) {
            walkDepth();
            known = window(bounds());
            whole = known;
        }
        return known;
    }

    /**
     * {@return a window's cells in reading order, each the unsigned index of its symbol in {@link Fractal#symbols()}} The stream
     * takes constant memory, and about the time of copying its bytes. It fills a buffer completely unless the window ends,
     * throws no {@link IOException}, and needs no closing. Reading gives the budget's cancellation its chance.
     *
     * @param window with no side past {@link Limit#WINDOW_SIDE}
     */
    public InputStream cells(Window window) {
        return reader().codes(region(window));
    }

    /**
     * {@return a window's cells as {@link #cells(Window)} gives them, but each as a byte of the caller's choice}
     *
     * @param window with no side past {@link Limit#WINDOW_SIDE}
     * @param values a byte for each of {@link Fractal#symbols()}
     */
    public InputStream cells(Window window, byte[] values) {
        fractal.requireOnePerSymbol(values.length);
        int[] byCode = new int[values.length];
        for (int code = 0; code < byCode.length; code++) {
            byCode[code] = values[code];
        }
        return reader().cells(region(window), byCode);
    }

    /**
     * {@return a line's cells in its own order, as {@link #cells(Window)} gives a window's}
     *
     * @param line no longer than {@link Limit#WINDOW_SIDE}
     */
    public InputStream cells(Line line) {
        return reader().codes(Ray.inside(layout, depth, line));
    }

    /**
     * {@return the coded symbol of one cell} It costs a step for each digit of the position.
     *
     * @param at a cell of this grid
     */
    public String cell(Position at) {
        return layout.codes()
                .text(reader().codes(region(new Window(at, Size.of(1)))).read());
    }

    /**
     * {@return the numbers in a window's cells}
     *
     * @param window with no side past {@link Limit#WINDOW_SIDE}
     */
    public CellNumbers numbers(Window window) {
        return new CellNumbers(this, window);
    }

    /**
     * {@return the exact numbers in a line's cells, each made as it is read}
     *
     * @param line no longer than {@link Limit#WINDOW_SIDE}
     */
    public Stream<Fraction> numbers(Line line) {
        return CellNumbers.onLine(this, line);
    }

    /**
     * Writes a window as UTF-8 text in constant memory: a line for each row, and an empty line between layers. A Kronecker power shows
     * its {@link #numbers}, separated by spaces.
     *
     * @param window with no side past {@link Limit#WINDOW_SIDE}
     * @param out where to write; it is neither flushed nor closed
     * @throws IOException if writing fails
     */
    public void show(Window window, OutputStream out) throws IOException {
        show(window, "", out);
    }

    /**
     * Writes a window as text, with some symbols printed as other characters.
     *
     * @param window with no side past {@link Limit#WINDOW_SIDE}
     * @param characters pairs such as {@code "X->*,.-> "}, in which a space is allowed; or empty
     * @param out where to write; it is neither flushed nor closed
     * @throws IOException if writing fails
     */
    public void show(Window window, String characters, OutputStream out) throws IOException {
        if (characters.isEmpty() && hasKronValues(fractal)) {
            NumberRows.write(numbers(window).exact().iterator(), region(window).size(), requireNonNull(out));
        } else {
            reader().show(region(window), characters, out);
        }
    }

    /**
     * Writes a line's cells as one row of text, in constant memory.
     *
     * @param line no longer than {@link Limit#WINDOW_SIDE}
     * @param characters as for a window
     * @param out where to write; it is neither flushed nor closed
     * @throws IOException if writing fails
     */
    public void show(Line line, String characters, OutputStream out) throws IOException {
        if (characters.isEmpty() && hasKronValues(fractal)) {
            NumberRows.write(numbers(line).iterator(), new BigInteger[] {ONE, ONE, line.length()}, requireNonNull(out));
        } else {
            reader().show(Ray.inside(layout, depth, line), characters, out);
        }
    }

    /**
     * {@return the occurrences of a pattern, as {@link Series#at(long)} counts them}
     *
     * @param pattern what to count
     */
    public BigInteger count(Stencil pattern) {
        return ofOneGrid().count(pattern).at(depth);
    }

    /**
     * {@return the occurrences of a pattern in a window} It costs n E additions, whatever the window's size.
     *
     * @param pattern what to count
     * @param window where to count
     * @throws LimitException past {@link Limit#WALK_DEPTH}
     */
    public BigInteger count(Stencil pattern, Window window) {
        return fractal.isRandom()
                ? new SamplePart(this, window).count(pattern)
                : locator(pattern).count(window);
    }

    /**
     * {@return the occurrences of a pattern that start on a line} They lie wholly inside the grid. With equal factors it costs n E
     * additions times the step's numbers, whatever the line's length; otherwise a slanted line may cost up to its length.
     *
     * @param pattern what to count
     * @param line where they start
     * @throws LimitException past {@link Limit#WALK_DEPTH}
     */
    public BigInteger count(Stencil pattern, Line line) {
        return fractal.isRandom()
                ? SamplePart.around(this, line, pattern).count(pattern, line)
                : locator(pattern).count(line);
    }

    /**
     * {@return the positions of a pattern's occurrences in reading order, found as they are read} Reaching the first costs n E
     * operations on numbers no longer than {@code skip}, and each further one at most n E small steps.
     *
     * @param pattern what to find
     * @param window where to look; {@link #bounds()} for the whole grid
     * @param skip how many occurrences to pass over, from 0
     * @throws LimitException past {@link Limit#WALK_DEPTH}
     */
    public Stream<Position> find(Stencil pattern, Window window, BigInteger skip) {
        return fractal.isRandom()
                ? new SamplePart(this, window).find(pattern, skip)
                : locator(pattern).find(window, skip);
    }

    /**
     * {@return the positions of the occurrences that start on a line, in the line's order, found as they are read}
     *
     * @param pattern what to find
     * @param line where they start
     * @param skip how many occurrences to pass over, from 0
     * @throws LimitException past {@link Limit#WALK_DEPTH}
     */
    public Stream<Position> find(Stencil pattern, Line line, BigInteger skip) {
        return fractal.isRandom()
                ? SamplePart.around(this, line, pattern).find(pattern, line, skip)
                : locator(pattern).find(line, skip);
    }

    /**
     * {@return how many occurrences in a window come before a cell in reading order} So it undoes {@link #find}: the occurrence
     * that starts at the cell, if there is one, has this number. It costs a count in a window for each axis.
     *
     * @param pattern what to count
     * @param window where to count
     * @param at a cell of this grid
     * @throws LimitException past {@link Limit#WALK_DEPTH}
     */
    public BigInteger rank(Stencil pattern, Window window, Position at) {
        return locator(pattern).rank(window, at);
    }

    private Locator locator(Stencil pattern) {
        Locator known = recent;
        if (known == null || !known.isFor(pattern)) {
            Grid plain = plain();
            known = new Locator(plain.fractal, plain.depth, pattern);
            recent = known;
        }
        return known;
    }

    /**
     * {@return a measure of the solid cells, as {@link Series#at(long)} gives it}
     *
     * @param quantity what to measure
     */
    public BigInteger measure(Quantity quantity) {
        return ofOneGrid().measure(quantity).at(depth);
    }

    /** {@return the exact sum of the cells' {@link #numbers}, as {@link Series#fractionAt} gives {@link Quantity#SUM}} */
    public Fraction sum() {
        requireSettledValues();
        return ofOneGrid().measure(Quantity.SUM).fractionAt(depth);
    }

    /** {@return the share of the cells that are not solid} */
    public Fraction porosity() {
        return window(bounds()).porosity();
    }

    /**
     * {@return the product of the cells' elements in a grid of one axis, as {@link GridWindow#fold} gives it}
     *
     * @param <T> the elements
     * @param leaves an element for each symbol that occurs
     * @param combine an associative function
     */
    public <T> T fold(Map<String, ? extends T> leaves, BinaryOperator<T> combine) {
        return whole().fold(leaves, combine);
    }

    /**
     * {@return the number of distinct patches of a size} {@link Patches} has the cost, and lists them.
     *
     * @param size the patches' lengths
     * @throws LimitException past {@link Limit#WALK_DEPTH}
     */
    public BigInteger countPatches(Size size) {
        return Patches.of(this).count(size);
    }

    /**
     * {@return the box counter of this grid, with boxes from the top left corner and {@link Edges#PAD}}
     *
     * @throws InvalidInputException if there are no solid symbols
     * @throws LimitException past {@link Limit#WALK_DEPTH}
     */
    public Boxes boxes() {
        return whole().boxes();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Grid that && depth == that.depth && fractal.equals(that.fractal);
    }

    @Override
    public int hashCode() {
        return Objects.hash(fractal, depth);
    }

    /** {@return the depth, and then the rule, for people to read} */
    @Override
    public String toString() {
        return "depth " + depth + " of\n" + fractal;
    }

    /** Returns this grid as one that was chosen because some window's symbols have settled in it. */
    Grid ofLimit() {
        return new Grid(fractal, depth, true);
    }

    /** Returns this grid or, for a sample of a random rule, one of depth 0 that holds its cells. */
    Grid plain() {
        return fractal.isRandom() ? whole().built() : this;
    }

    /** Returns the fractal, unless its answers would be expected values, which no grid's cells agree with. */
    Fractal ofOneGrid() {
        if (fractal.isRandom() && fractal.sample().isEmpty()) {
            throw new InvalidInputException("this rule is random, and the question is about the cells of one grid")
                    .withHint(Hint.SAMPLE);
        }
        return fractal;
    }

    Region region(Window window) {
        return Region.of(layout, depth, window);
    }

    GridReader reader() {
        return new GridReader(fractal, depth);
    }

    WindowMeasures windowMeasures() {
        WindowMeasures known = windowMeasures;
        if (known == null) {
            known = new WindowMeasures(fractal.rule(), fractal.solid(), walkDepth(), fractal.budget());
            windowMeasures = known;
        }
        return known;
    }

    /** Returns whether a cell's number is a product of a matrix's entries. A choice of solid symbols asks for the mask instead. */
    static boolean hasKronValues(Fractal fractal) {
        return fractal.layout().definition().kron() != null && !fractal.hasChosenSolid();
    }

    List<Fraction> kronMatrix() {
        requireSettledValues();
        return fractal.kronEntries().orElseThrow();
    }

    private void requireSettledValues() {
        Fraction first =
                hasKronValues(fractal) ? fractal.kronEntries().orElseThrow().get(0) : Fraction.ONE;
        if (standsForLimit && first.signum() != 0 && !first.equals(Fraction.ONE)) {
            throw new InvalidInputException(
                            "the values never settle, since each depth multiplies a window at the origin by "
                                    + "the matrix's first entry, " + first)
                    .withHint(Hint.DEPTH);
        }
    }

    int walkDepth() {
        return (int) Fractal.checked(depth, Limit.WALK_DEPTH);
    }
}
