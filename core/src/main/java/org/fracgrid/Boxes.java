package org.fracgrid;

import java.math.BigInteger;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Region;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.question.box.BoxCounter;
import org.fracgrid.internal.question.box.Conventions;
import org.fracgrid.internal.read.text.table.CountTable;
import org.fracgrid.model.BoxCheck;
import org.fracgrid.model.BoxConvention;
import org.fracgrid.model.BoxCount;
import org.fracgrid.model.Edges;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Limit;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.Numbers;
import org.fracgrid.model.Position;
import org.jspecify.annotations.Nullable;

/**
 * Exact box counts of one grid or window. Boxes of side s start at {@code offset + i*s} on every axis, for every integer i whose box
 * meets the grid. A size costs about n E s^axes additions, after every power of the factor that it shares with the offset
 * is divided out. A size so large that there are few boxes is cheap as well.
 */
public final class Boxes {
    // A window that can be built is shorter than a tile of this level.
    private static final int LEVELS_PAST_ANY_WINDOW = 32;

    private final Grid grid;
    // What is built, unless it is the whole of a grid with tiles.
    private final @Nullable GridWindow window;
    private final BigInteger[] offsets;
    private final Edges edges;
    private final int scale;
    // In place of the offsets.
    private final BoxConvention.@Nullable Offset alignment;

    Boxes(Grid grid, @Nullable GridWindow window) {
        this(grid, window, Vectors.zeros(Shape.AXES), Edges.PAD, 1, null);
        grid.fractal().solidCodes();
    }

    private Boxes(
            Grid grid,
            @Nullable GridWindow window,
            BigInteger[] offsets,
            Edges edges,
            int scale,
            BoxConvention.@Nullable Offset alignment) {
        this.alignment = alignment;
        this.scale = scale;
        this.grid = grid;
        this.window = window;
        this.offsets = offsets;
        this.edges = edges;
    }

    /**
     * {@return this counter with its boxes moved}
     *
     * @param offset where one box starts; it may lie outside the grid
     * @throws InvalidInputException unless it has a coordinate for each axis
     */
    public Boxes withOffset(Position offset) {
        return new Boxes(grid, window, Region.widen(grid.fractal().layout(), offset), edges, scale, null);
    }

    /**
     * {@return this counter with the boxes of each size placed as a convention says, in place of any offset}
     *
     * @param alignment where the boxes lie
     */
    public Boxes withAlignment(BoxConvention.Offset alignment) {
        return new Boxes(
                grid, window, Vectors.zeros(Shape.AXES), edges, scale, Objects.requireNonNull(alignment, "alignment"));
    }

    /**
     * {@return this counter with another treatment of boxes that stick out}
     *
     * @param edges the treatment
     */
    public Boxes withEdges(Edges edges) {
        return new Boxes(grid, window, offsets, Objects.requireNonNull(edges, "edges"), scale, alignment);
    }

    /**
     * {@return this counter for a picture of the grid with several pixels a cell} Sizes and offsets are then in pixels.
     *
     * @param scale the pixels of a cell along each axis, from 1
     * @throws InvalidInputException if it is less
     */
    public Boxes withScale(int scale) {
        if (scale < 1) {
            throw new InvalidInputException("a scale must be at least 1, not " + scale);
        }
        return new Boxes(grid, window, offsets, edges, scale, alignment);
    }

    /**
     * {@return the powers of the factor, from 1 up to the grid's longest side, times the scale} A rule that is not uniform has
     * the sides of its tiles if those of each level are equal squares or cubes, and otherwise the powers of 2.
     *
     * @throws InvalidInputException if the rule is uniform with unequal factors
     */
    public List<BigInteger> naturalSizes() {
        if (window == null) {
            return counter().naturalSizes();
        }
        Fractal fractal = grid.fractal();
        Rule layout = fractal.layout();
        int depth = (int) Math.min(grid.depth(), layout.isUniform() ? LEVELS_PAST_ANY_WINDOW : Limit.WALK_DEPTH.max());
        BigInteger longest = Collections.max(window.bounds().size().lengths()).multiply(BigInteger.valueOf(scale));
        return new BoxCounter(layout, depth, new BitSet(), scale, fractal.budget())
                .naturalSizes().stream()
                        .filter(size -> size.compareTo(longest) <= 0)
                        .toList();
    }

    /**
     * {@return the counts for each size, in the order given}
     *
     * @param sizes sides of at least 1
     */
    public List<BoxCount> count(List<BigInteger> sizes) {
        return countEach(sizes).toList();
    }

    /**
     * {@return the same counts as {@link #count}, each found as it is read}
     *
     * @param sizes sides of at least 1
     */
    public Stream<BoxCount> countEach(List<BigInteger> sizes) {
        BoxCounter counter = counter();
        Conventions conventions = new Conventions(counter);
        return each(
                sizes,
                size -> counter.tally(size, alignment == null ? offsets : conventions.offsets(alignment, false, size))
                        .count(size, edges, false));
    }

    /**
     * {@return the gliding-box lacunarity E[M^2]/E[M]^2, M being the solid cells in a box, over every box wholly inside the grid}
     * Offset and edges play no part. It costs n E additions and about E s^axes small steps.
     *
     * @param size the box's side
     * @throws InvalidInputException if the box does not fit, or no cell is solid
     */
    public Fraction lacunarity(BigInteger size) {
        requirePositive(size);
        return counter().lacunarity(size);
    }

    /**
     * {@return the {@link #lacunarity} of each size, found as it is read} Sizes share their tables.
     *
     * @param sizes the boxes' sides
     */
    public Stream<Fraction> lacunarityOfEach(List<BigInteger> sizes) {
        return each(sizes, counter()::lacunarity);
    }

    private static <T> Stream<T> each(List<BigInteger> sizes, Function<BigInteger, T> question) {
        sizes.forEach(Boxes::requirePositive);
        // A counter is for one thread at a time, which an iterator ensures even in a parallel stream.
        return Series.stream(List.copyOf(sizes).stream().map(question).iterator());
    }

    /**
     * {@return which conventions reproduce another program's counts} All are tried, whatever this counter's offset and edges
     * are, at up to six times the cost of {@link #count}.
     *
     * @param counts a count for each size, in the order in which differences are to be listed
     * @throws InvalidInputException if there is no row, a size below 1 or a negative count
     */
    public BoxCheck check(Map<BigInteger, BigInteger> counts) {
        requireTable(counts);
        return new Conventions(counter()).check(counts);
    }

    /**
     * {@return whether some convention reproduces a table once its columns are swapped} It is false if the swapped sizes are
     * past the budget.
     *
     * @param counts as for {@link #check}
     * @throws InvalidInputException as {@link #check} does
     */
    public boolean fitsSwapped(Map<BigInteger, BigInteger> counts) {
        requireTable(counts);
        try {
            return new Conventions(counter()).fitsSwapped(counts);
        } catch (LimitException e) {
            return false;
        }
    }

    private static void requireTable(Map<BigInteger, BigInteger> counts) {
        if (counts.isEmpty() || Collections.min(counts.values()).signum() < 0) {
            throw new InvalidInputException("a table of box counts needs at least one row, and no negative count");
        }
        counts.keySet().forEach(Boxes::requirePositive);
    }

    /**
     * {@return the counts by size in a table as spreadsheets and ImageJ save it, in the table's order} Sizes below 1 are shares of the side.
     *
     * @param text two columns, or more under a header that names them, or ImageJ's row under C2, C3, ...
     * @param name how messages name the text
     * @throws InvalidInputException if it is no such table, or a number is ambiguous
     */
    public Map<BigInteger, BigInteger> readTable(String text, String name) {
        List<BigInteger> sides = (window == null ? grid.bounds() : window.bounds())
                .size().lengths().stream()
                        .map(BigInteger.valueOf(scale)::multiply)
                        .toList();
        return Collections.unmodifiableMap(CountTable.read(text, name, sides));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Boxes that && settings().equals(that.settings());
    }

    @Override
    public int hashCode() {
        return settings().hashCode();
    }

    private Object start() {
        return alignment != null
                ? alignment
                : new Position(Region.narrow(grid.fractal().layout(), offsets));
    }

    private List<Object> settings() {
        return List.of(subject(), start(), edges, scale);
    }

    /** {@return the settings and then the rule, for people to read} */
    @Override
    public String toString() {
        return "boxes from " + start() + " with edges " + edges + " at scale " + scale + " on " + subject();
    }

    private Object subject() {
        return window == null ? grid : window;
    }

    private BoxCounter counter() {
        Grid counted = window == null ? grid : window.built();
        Fractal fractal = counted.fractal();
        return new BoxCounter(fractal.rule(), counted.walkDepth(), fractal.solid(), scale, fractal.budget());
    }

    private static void requirePositive(BigInteger size) {
        if (size.signum() <= 0) {
            throw new InvalidInputException("a box size must be at least 1, not " + Numbers.abbreviate(size));
        }
    }
}
