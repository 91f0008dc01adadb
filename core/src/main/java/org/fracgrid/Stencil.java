package org.fracgrid;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.cells.Orientation;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Alphabet;
import org.fracgrid.internal.question.count.Arrangements;
import org.fracgrid.internal.question.count.Query;
import org.fracgrid.internal.read.text.Source;
import org.fracgrid.internal.read.text.drawing.Drawing;
import org.fracgrid.internal.read.text.drawing.Drawings;
import org.fracgrid.internal.read.text.drawing.RunLengths;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Limit;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.Position;
import org.fracgrid.model.Size;
import org.fracgrid.model.Symmetry;
import org.jspecify.annotations.Nullable;

/**
 * A pattern to look for: a box of cells, each a symbol, {@code ?} for any symbol, {@code [ab]} for one of these, or
 * {@code [^a]} for any but these. A pattern with fewer axes than the grid is one cell thick in the leading ones. Its symbols
 * are checked when it meets a {@link Fractal}.
 */
public final class Stencil {
    private final List<StencilPart> parts;
    private final @Nullable Symmetry symmetry;

    private Stencil(List<StencilPart> parts, @Nullable Symmetry symmetry) {
        this.parts = parts;
        this.symmetry = symmetry;
    }

    private Stencil(Drawing drawing, boolean mask) {
        this(List.of(new StencilPart(drawing, mask, List.of())), null);
    }

    /**
     * {@return the pattern written on one line, such as <code>X?/[^.]X</code>}
     *
     * @param text the cells, with {@code /} between rows and {@code //} between layers
     * @throws InvalidInputException if it is empty, ragged or malformed
     * @throws LimitException past {@link Limit#PATTERN_CELLS}
     */
    public static Stencil parse(String text) {
        return new Stencil(Drawings.inline(Source.typed(text, "pattern"), Limit.PATTERN_CELLS), false);
    }

    /**
     * {@return the pattern drawn in a text, a row on each line and an empty line between layers} Cells may stand apart,
     * rows may be quoted, and a letter stands for its other case where the alphabet has only that. An RLE file of a Life program asks only which cells are solid.
     *
     * @param text the picture, with any line ends
     * @param name how messages name the text
     * @throws InvalidInputException if it is empty, ragged, malformed, or is ambiguous
     * @throws LimitException past {@link Limit#PATTERN_CELLS}
     */
    public static Stencil parseDrawing(String text, String name) {
        Source source = Source.file(text, name);
        Source rows = RunLengths.expanded(source);
        Drawing drawing = Drawings.drawn(rows, Limit.PATTERN_CELLS);
        return rows.text.equals(source.text) ? new Stencil(drawing, false) : new Stencil(drawing.maskOf('X'), true);
    }

    /**
     * {@return the pattern drawn in a text in which each space is a cell} Short rows are filled up with spaces.
     *
     * @param text the picture, with any line ends
     * @param name how messages name the text
     * @param space the symbol that a space stands for
     * @throws InvalidInputException if it is empty or malformed
     * @throws LimitException past {@link Limit#PATTERN_CELLS}
     */
    public static Stencil parseDrawing(String text, String name, String space) {
        return new Stencil(Drawings.drawn(Source.file(text, name).withSpace(space), Limit.PATTERN_CELLS), false);
    }

    /**
     * {@return the pattern, in one to three axes, that asks only which cells are {@linkplain Fractal#solidSymbols() solid}}
     *
     * @param size a length for each axis
     * @param solid a bit for each cell in reading order, set if it must be solid and clear if it must not
     * @throws LimitException past {@link Limit#PATTERN_CELLS}
     */
    public static Stencil ofMask(Size size, BitSet solid) {
        Limit.PATTERN_CELLS.check((long) size.cells().doubleValue(), "a pattern of size " + size);
        int[] cells = new int[size.cells().intValue()];
        Arrays.setAll(cells, cell -> solid.get(cell) ? 1 : 0);
        return new Stencil(
                new Drawing(Block.shapeOf(size), cells, List.of(), Source.file("", "the mask"), true, 0), true);
    }

    /**
     * {@return the pattern that asks for exactly these symbols}
     *
     * @param block coded symbols
     */
    public static Stencil of(Block block) {
        Alphabet symbols = block.symbols();
        Cells cells = block.in(symbols);
        List<Drawing.Token> tokens = Arrays.stream(symbols.characters())
                .mapToObj(character -> new Drawing.Token(new int[] {character}, false, true, 0))
                .toList();
        int[] numbers = IntStream.range(0, cells.cells().length).map(cells::at).toArray();
        return new Stencil(
                new Drawing(cells.shape(), numbers, tokens, Source.file("", "the pattern"), false, 0), false);
    }

    /**
     * {@return the pattern that asks for another as well, at an offset from this one's first cell} Every part must lie inside the
     * grid or window, and an occurrence's position is that of the first. The cost is in the offset's digits, not in its size.
     *
     * @param offset a number for each axis of the grid; they may be negative
     * @param other the further pattern
     * @throws InvalidInputException if either pattern stands for its {@linkplain #upTo images} too
     */
    public Stencil and(Position offset, Stencil other) {
        if (hasImages() || other.hasImages()) {
            throw new InvalidInputException("images are taken of a whole pattern, so add its parts first");
        }
        List<StencilPart> all = new ArrayList<>(parts);
        for (StencilPart part : other.parts) {
            all.add(part.movedBy(offset));
        }
        return new Stencil(List.copyOf(all), null);
    }

    /**
     * {@return this pattern together with its distinct images, whose counts are added up} It cannot be searched for.
     *
     * @param symmetry which images
     */
    public Stencil upTo(Symmetry symmetry) {
        return new Stencil(parts, requireNonNull(symmetry));
    }

    /**
     * {@return the lengths of the box that holds the pattern, in a grid with so many axes}
     *
     * @param axes from 1 to 3
     * @throws InvalidInputException if the pattern has more
     */
    public Size size(int axes) {
        BigInteger[] ends = Vectors.zeros(Shape.AXES);
        for (StencilPart part : parts) {
            part.requireAxes(axes);
            for (int axis = 0; axis < Shape.AXES; axis++) {
                ends[axis] = ends[axis].max(part.corner()[axis].add(
                        BigInteger.valueOf(part.drawing().shape().along(axis))));
            }
        }
        return new Size(List.of(Vectors.sum(ends, anchor())).subList(Shape.AXES - axes, Shape.AXES));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Stencil that && symmetry == that.symmetry && parts.equals(that.parts);
    }

    @Override
    public int hashCode() {
        return parts.hashCode();
    }

    /**
     * {@return the pattern as {@link #parse} reads it, followed in words by its further parts and images} A mask has {@code #} for
     * solid cells and {@code .} for the others.
     */
    @Override
    public String toString() {
        return parts.stream().map(StencilPart::toString).collect(Collectors.joining(" and "))
                + (symmetry == null ? "" : symmetry == Symmetry.ROTATION ? " up to rotation" : " up to symmetry");
    }

    boolean hasImages() {
        return symmetry != null;
    }

    /** Returns where the first part starts in the box that holds them all. */
    BigInteger[] anchor() {
        BigInteger[] anchor = Vectors.zeros(Shape.AXES);
        for (StencilPart part : parts) {
            for (int axis = 0; axis < Shape.AXES; axis++) {
                anchor[axis] = anchor[axis].max(part.corner()[axis].negate());
            }
        }
        return anchor;
    }

    Query toQuery(Fractal fractal) {
        return inCodes(fractal).inSymbols(fractal.rule());
    }

    /** Returns the query with sets of codes, which holds for a random rule too. */
    Query inCodes(Fractal fractal) {
        BitSet any = Arrangements.anyCode(fractal.layout());
        List<Query> queries = new ArrayList<>();
        List<BigInteger[]> corners = new ArrayList<>();
        for (StencilPart part : parts) {
            queries.add(part.toQuery(fractal));
            corners.add(part.corner());
        }
        Query query = parts.size() == 1 ? queries.get(0) : Arrangements.joined(any, queries, corners);
        return symmetry == null
                ? query
                : Arrangements.images(any, query, Orientation.all(fractal.axes(), symmetry == Symmetry.FULL));
    }
}
