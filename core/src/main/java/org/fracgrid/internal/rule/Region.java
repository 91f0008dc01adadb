package org.fracgrid.internal.rule;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import org.fracgrid.internal.base.Digits;
import org.fracgrid.internal.base.Shape;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Numbers;
import org.fracgrid.model.Position;
import org.fracgrid.model.Window;

/** A window that is known to lie inside a grid, on the internal three axes. */
public record Region(BigInteger[] start, BigInteger[] size) {
    private static final String[] AXIS_NAMES = {"layers", "rows", "columns"};
    private static final double SPELLED_OUT_BITS = 64;

    /** Checks the window against the grid, whose own size may be too large to write down. */
    public static Region of(Rule rule, long depth, Window window) {
        BigInteger[] start = widen(rule, window.at());
        BigInteger[] size = widen(window.size().lengths(), ONE);
        for (int axis = 0; axis < Shape.AXES; axis++) {
            BigInteger last = start[axis].add(size[axis]).subtract(ONE);
            if (start[axis].signum() < 0 || !isInside(rule, depth, axis, last)) {
                throw new InvalidInputException("the window leaves the grid: it takes " + AXIS_NAMES[axis] + " "
                        + Numbers.abbreviate(start[axis]) + " to " + Numbers.abbreviate(last)
                        + ", counted from 0, but at depth " + depth + " the grid has " + extent(rule, depth));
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
        return Arrays.asList(numbers).subList(Shape.AXES - rule.axes(), Shape.AXES);
    }

    public BigInteger last(int axis) {
        return start[axis].add(size[axis]).subtract(ONE);
    }

    public boolean holds(Shape shape) {
        for (int axis = 0; axis < Shape.AXES; axis++) {
            if (size[axis].compareTo(BigInteger.valueOf(shape.along(axis))) < 0) {
                return false;
            }
        }
        return true;
    }

    public static boolean isInside(Rule rule, long depth, int axis, BigInteger coordinate) {
        int factor = rule.factors().along(axis);
        return (factor > 1 && Digits.enoughFor(coordinate, factor) <= depth)
                || coordinate.compareTo(rule.length(axis, depth)) < 0;
    }

    /** Returns the grid's lengths in words. */
    public static String extent(Rule rule, long depth) {
        StringJoiner text = new StringJoiner(" by ");
        for (int axis = Shape.AXES - rule.axes(); axis < Shape.AXES; axis++) {
            int factor = rule.factors().along(axis);
            int seed = rule.seed().shape().along(axis);
            boolean small = (double) depth * Math.log(factor) / Math.log(2) <= SPELLED_OUT_BITS;
            text.add((small ? rule.length(axis, depth).toString() : (seed > 1 ? seed + "*" : "") + factor + "^" + depth)
                    + " " + AXIS_NAMES[axis]);
        }
        return text.toString();
    }
}
