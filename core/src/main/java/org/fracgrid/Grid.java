package org.fracgrid;

import static java.math.BigInteger.ONE;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.math.BigInteger;
import java.util.Objects;
import java.util.stream.Stream;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Region;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.grid.show.CellStream;
import org.fracgrid.internal.grid.show.LineStream;
import org.fracgrid.internal.grid.show.TextRows;
import org.fracgrid.internal.grid.tile.Ray;
import org.fracgrid.internal.read.text.Source;
import org.fracgrid.internal.read.text.rule.Renaming;
import org.fracgrid.model.Edges;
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
 * {@link InvalidInputException}. An occurrence of a pattern lies wholly inside the grid or window, wildcards included.
 */
public final class Grid {
    private final Fractal fractal;
    private final Rule rule;
    private final long depth;
    private volatile @Nullable Locator recent;

    Grid(Fractal fractal, long depth) {
        this.fractal = fractal;
        this.depth = depth;
        rule = fractal.rule();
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
        rule.geometry().requireWritable(depth);
        Region whole = Region.whole(rule, depth);
        return new Window(
                new Position(Region.narrow(rule, whole.start())), new Size(Region.narrow(rule, whole.size())));
    }

    /**
     * {@return the window from a cell to the far corner}
     *
     * @param at a cell of this grid
     * @throws LimitException as {@link #bounds()} does
     */
    public Window boundsFrom(Position at) {
        Region.of(rule, depth, new Window(at, Size.of(1)));
        return Window.between(
                at,
                new Position(bounds().size().lengths().stream()
                        .map(length -> length.subtract(ONE))
                        .toList()));
    }

    /**
     * {@return a window's cells in reading order, each the unsigned index of its symbol in {@link Fractal#symbols()}} The stream
     * takes constant memory, and about the time of copying its bytes. It fills a buffer completely unless the window ends,
     * throws no {@link IOException}, and needs no closing. Reading gives the budget's cancellation its chance.
     *
     * @param window with no side past {@link Limit#WINDOW_SIDE}
     */
    public InputStream cells(Window window) {
        return new CellStream(rule, depth, Region.of(rule, depth, window), rule.codeNumbers(), fractal.budget());
    }

    /**
     * {@return a window's cells as {@link #cells(Window)} gives them, but each as a byte of the caller's choice}
     *
     * @param window with no side past {@link Limit#WINDOW_SIDE}
     * @param values a byte for each of {@link Fractal#symbols()}
     */
    public InputStream cells(Window window, byte[] values) {
        fractal.requireOnePerSymbol(values.length);
        int[] bySymbol = rule.codeNumbers();
        for (int symbol = 0; symbol < bySymbol.length; symbol++) {
            bySymbol[symbol] = values[bySymbol[symbol]];
        }
        return new CellStream(rule, depth, Region.of(rule, depth, window), bySymbol, fractal.budget());
    }

    /**
     * {@return a line's cells in its own order, as {@link #cells(Window)} gives a window's}
     *
     * @param line no longer than {@link Limit#WINDOW_SIDE}
     */
    public InputStream cells(Line line) {
        return new LineStream(rule, depth, Ray.inside(rule, depth, line), rule.codeNumbers(), fractal.budget());
    }

    /**
     * {@return the coded symbol of one cell} It costs a step for each digit of the position.
     *
     * @param at a cell of this grid
     */
    public String cell(Position at) {
        Region region = Region.of(rule, depth, new Window(at, Size.of(1)));
        return rule.codes().text(new CellStream(rule, depth, region, rule.codeNumbers(), fractal.budget()).read());
    }

    /**
     * Writes a window as UTF-8 text in constant memory: a line for each row, and an empty line between layers.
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
        TextRows text = textRows(characters, out);
        Region region = Region.of(rule, depth, window);
        text.write(new CellStream(rule, depth, region, text.values(rule), fractal.budget()), region.size());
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
        TextRows text = textRows(characters, out);
        text.write(
                new LineStream(rule, depth, Ray.inside(rule, depth, line), text.values(rule), fractal.budget()),
                new BigInteger[] {ONE, ONE, line.length()});
    }

    private TextRows textRows(String characters, OutputStream out) {
        int[] byCode = characters.isEmpty()
                ? rule.codes().characters()
                : Renaming.toCharacters(Source.typed(characters, "characters"), rule.codes());
        return new TextRows(byCode, requireNonNull(out), fractal.budget());
    }

    /**
     * {@return the occurrences of a pattern, as {@link Series#at(long)} counts them}
     *
     * @param pattern what to count
     */
    public BigInteger count(Stencil pattern) {
        return fractal.count(pattern).at(depth);
    }

    /**
     * {@return the occurrences of a pattern in a window} It costs n E additions, whatever the window's size.
     *
     * @param pattern what to count
     * @param window where to count
     * @throws LimitException past {@link Limit#WALK_DEPTH}
     */
    public BigInteger count(Stencil pattern, Window window) {
        return locator(pattern).count(window);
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
        return locator(pattern).count(line);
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
        return locator(pattern).find(window, skip);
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
        return locator(pattern).find(line, skip);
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
            known = new Locator(fractal, walkDepth(), pattern);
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
        return fractal.measure(quantity).at(depth);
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
        return new Boxes(fractal, walkDepth(), fractal.solid(), Vectors.zeros(Shape.AXES), Edges.PAD);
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

    private int walkDepth() {
        return (int) Fractal.checked(depth, Limit.WALK_DEPTH);
    }
}
