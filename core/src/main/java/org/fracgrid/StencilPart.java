package org.fracgrid;

import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.BitSet;
import java.util.List;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Alphabet;
import org.fracgrid.internal.grid.rule.Region;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.question.count.Arrangements;
import org.fracgrid.internal.question.count.Query;
import org.fracgrid.internal.read.text.Numerals;
import org.fracgrid.internal.read.text.Source;
import org.fracgrid.internal.read.text.drawing.Drawing;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Position;
import org.fracgrid.model.UserText;
import org.jspecify.annotations.Nullable;

/**
 * One box of a {@link Stencil}.
 *
 * @param mask whether the drawing's cells are 1 for solid and 0 for the rest, in place of tokens
 * @param offset from the first part's first cell; empty for the first part
 */
record StencilPart(Drawing drawing, boolean mask, List<BigInteger> offset) {
    /** Returns the offset on the internal three axes. */
    BigInteger[] corner() {
        return Region.widen(offset, ZERO);
    }

    StencilPart movedBy(Position by) {
        int axes = by.coordinates().size();
        if (!offset.isEmpty()) {
            requireAxes(axes);
        }
        BigInteger[] sum = Vectors.sum(corner(), Region.widen(by.coordinates(), ZERO));
        return new StencilPart(drawing, mask, List.of(sum).subList(Shape.AXES - axes, Shape.AXES));
    }

    void requireAxes(int axes) {
        drawing.requireAxes(axes);
        if (!offset.isEmpty() && offset.size() != axes) {
            throw new InvalidInputException("an offset in this grid needs " + axes
                    + (axes == 1 ? " number" : " numbers") + ", one for each axis, but "
                    + UserText.quote(new Position(offset).toString()) + " has " + offset.size());
        }
    }

    /** The query's sets are of codes. */
    Query toQuery(Fractal fractal) {
        Rule rule = fractal.layout();
        requireAxes(rule.axes());
        List<BitSet> sets;
        if (mask) {
            BitSet others = Arrangements.anyCode(rule);
            others.andNot(fractal.solidCodes());
            sets = List.of(others, fractal.solidCodes());
        } else {
            Source source = drawing.source();
            Numerals.refuseSpelled(
                    source,
                    0,
                    source.isPrintout() ? 0 : source.length(),
                    rule.definition().values(),
                    "[",
                    "][",
                    "]");
            List<BitSet> byValue =
                    drawing.resolveByValue(rule.codes(), rule.definition().values());
            sets = byValue == null ? drawing.resolve(rule.codes()) : byValue;
        }
        return new Query(sets, List.of(new Query.Term(drawing.shape(), drawing.cells(), 1)));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof StencilPart that
                && mask == that.mask
                && toString().equals(that.toString());
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    @Override
    public String toString() {
        Shape shape = drawing.shape();
        List<String> texts = mask
                ? List.of(".", "#")
                : drawing.tokens().stream().map(StencilPart::text).toList();
        StringBuilder text = new StringBuilder(offset.isEmpty() ? "" : new Position(offset) + "=");
        for (int cell = 0; cell < shape.cells(); cell++) {
            if (cell > 0 && cell % shape.columns() == 0) {
                text.append(cell % shape.stride(0) == 0 ? "//" : "/");
            }
            text.append(texts.get(drawing.cells()[cell]));
        }
        return text.toString();
    }

    private static String text(Drawing.Token token) {
        int[] characters = new Alphabet(token.characters()).characters();
        String listed = new String(characters, 0, characters.length);
        return token.negated()
                ? characters.length == 0 ? "?" : "[^" + listed + "]"
                : characters.length == 1 ? listed : "[" + listed + "]";
    }
}
