package org.fracgrid.internal.grid.rule;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.geometry.Geometry;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Numbers;
import org.fracgrid.model.Position;
import org.fracgrid.model.Window;
import org.jspecify.annotations.Nullable;

/** A window that is known to lie inside a grid, on the internal three axes. */
public record Region(BigInteger[] start, BigInteger[] size) {
    /** Checks the window against the grid, whose own size may be too large to write down. */
    public static Region of(Rule rule, long depth, Window window) {
        BigInteger[] start = widen(rule, window.at());
        BigInteger[] size = widen(window.size().lengths(), ONE);
        for (int axis = 0; axis < Shape.AXES; axis++) {
            BigInteger last = start[axis].add(size[axis]).subtract(ONE);
            if (start[axis].signum() < 0 || !rule.geometry().holds(axis, depth, last)) {
                throw new InvalidInputException("the window leaves the grid: it takes " + Geometry.axisName(axis) + " "
                        + Numbers.abbreviate(start[axis]) + " to " + Numbers.abbreviate(last)
                        + ", counted from 0, but at depth " + depth + " the grid has "
                        + rule.geometry().extent(depth));
            }
        }
        return new Region(start, size);
    }

    public static Region whole(Rule rule, long depth) {
        return new Region(
                new BigInteger[] {ZERO, ZERO, ZERO},
                new BigInteger[] {rule.length(0, depth), rule.length(1, depth), rule.length(2, depth)});
    }

    /** Puts a position on the internal three axes. */
    public static BigInteger[] widen(Rule rule, Position position) {
        int given = position.coordinates().size();
        if (given != rule.axes()) {
            String form = "LAYER,ROW,COL".substring(new int[] {10, 6, 0}[rule.axes() - 1]);
            throw new InvalidInputException("a position in this grid is written " + form + ", but this one has " + given
                    + (given == 1 ? " number" : " numbers"));
        }
        return widen(position.coordinates(), ZERO);
    }

    public static BigInteger[] widen(List<BigInteger> numbers, BigInteger filler) {
        BigInteger[] wide = {filler, filler, filler};
        for (int i = 0; i < numbers.size(); i++) {
            wide[Shape.AXES - numbers.size() + i] = numbers.get(i);
        }
        return wide;
    }

    /** Keeps the numbers of the rule's own axes. */
    public static List<BigInteger> narrow(Rule rule, BigInteger[] numbers) {
        return List.of(Arrays.copyOfRange(numbers, Shape.AXES - rule.axes(), Shape.AXES));
    }

    public BigInteger last(int axis) {
        return start[axis].add(size[axis]).subtract(ONE);
    }

    public BigInteger[] lastCell() {
        return new BigInteger[] {last(0), last(1), last(2)};
    }

    public boolean holds(Shape shape) {
        for (int axis = 0; axis < Shape.AXES; axis++) {
            if (size[axis].compareTo(BigInteger.valueOf(shape.along(axis))) < 0) {
                return false;
            }
        }
        return true;
    }

    /** Returns the part between two coordinates of an axis, both included, or null if it is empty. */
    public @Nullable Region clipped(int axis, BigInteger from, BigInteger to) {
        BigInteger[] newStart = start.clone();
        BigInteger[] newSize = size.clone();
        newStart[axis] = start[axis].max(from);
        newSize[axis] = last(axis).min(to).subtract(newStart[axis]).add(ONE);
        return newSize[axis].signum() > 0 ? new Region(newStart, newSize) : null;
    }
}
