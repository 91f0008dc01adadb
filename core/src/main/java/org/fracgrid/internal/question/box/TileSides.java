package org.fracgrid.internal.question.box;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.fracgrid.internal.exact.base.Digits;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.geometry.Axis;
import org.fracgrid.internal.grid.geometry.Ruler;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.model.Budget;
import org.fracgrid.model.Hint;
import org.fracgrid.model.InvalidInputException;
import org.jspecify.annotations.Nullable;

/** The levels at which all tiles of a grid have one shape, so that they are a lattice of boxes themselves. */
final class TileSides {
    private final Rule rule;
    private final int top;
    // For a rule that is not uniform: by level, the sides, or null where they differ.
    private final BigInteger[] @Nullable [] byLevel;

    TileSides(Rule rule, int depth, Budget budget) {
        this.rule = rule;
        top = rule.geometry().levels(depth);
        byLevel = new BigInteger[rule.isUniform() ? 0 : top + 1][Shape.AXES];
        for (int axis = 0; axis < Shape.AXES && !rule.isUniform(); axis++) {
            measure(axis, rule.geometry().axis(axis).ruler(top, budget));
        }
    }

    private void measure(int axis, Ruler ruler) {
        Axis types = rule.geometry().axis(axis);
        int[] present = types.seed();
        for (int level = top; level >= 0; level--) {
            int at = level;
            BigInteger[] sides = byLevel[level];
            BigInteger first = ruler.tileLength(level, present[0]);
            if (sides != null
                    && Arrays.stream(present)
                            .allMatch(type -> ruler.tileLength(at, type).equals(first))) {
                sides[axis] = first;
            } else {
                byLevel[level] = null;
            }
            present = Arrays.stream(present)
                    .distinct()
                    .flatMap(type -> Arrays.stream(types.children(at, type)))
                    .distinct()
                    .toArray();
        }
    }

    /** Returns the sides of the tiles of a level that has one shape. */
    BigInteger[] at(int level) {
        if (!rule.isUniform()) {
            return Objects.requireNonNull(byLevel[level]);
        }
        BigInteger[] sides = new BigInteger[Shape.AXES];
        Arrays.setAll(
                sides, axis -> BigInteger.valueOf(rule.factors().along(axis)).pow(level));
        return sides;
    }

    /** Returns the highest level whose tiles have one shape, with sides that divide a positive number for each growing axis. */
    int highestDividing(BigInteger[] numbers) {
        int level = top;
        if (rule.isUniform()) {
            for (int axis : rule.growingAxes()) {
                level = trailingZeros(numbers[axis], rule.factors().along(axis), level);
            }
            return level;
        }
        while (!divides(byLevel[level], numbers)) {
            level--;
        }
        return level;
    }

    private static boolean divides(BigInteger @Nullable [] sides, BigInteger[] numbers) {
        boolean divides = sides != null;
        for (int axis = 0; sides != null && axis < Shape.AXES && divides; axis++) {
            divides = numbers[axis].remainder(sides[axis]).signum() == 0;
        }
        return divides;
    }

    private static int trailingZeros(BigInteger value, int base, int most) {
        int[] digits = Digits.split(value, base, Digits.enoughFor(value, base));
        int zeros = 0;
        while (zeros < most && digits[zeros] == 0) {
            zeros++;
        }
        return zeros;
    }

    /** Returns the powers of a uniform rule's factor, or else the tiles' sides if all are cubes, or else the powers of 2. */
    List<BigInteger> naturalSizes(BigInteger longest) {
        if (rule.isUniform() && rule.commonFactor() == 0) {
            throw new InvalidInputException("the factors are unequal, so say which box sizes to use")
                    .withHint(Hint.SIZES);
        }
        List<BigInteger> sizes = new ArrayList<>();
        for (BigInteger[] sides : byLevel) {
            if (sides != null
                    && Arrays.stream(rule.growingAxes())
                                    .mapToObj(axis -> sides[axis])
                                    .distinct()
                                    .count()
                            == 1) {
                sizes.add(sides[rule.growingAxes()[0]]);
            }
        }
        if (sizes.size() == top + 1) {
            return sizes.stream().distinct().toList();
        }
        BigInteger factor = BigInteger.valueOf(rule.isUniform() ? rule.commonFactor() : 2);
        return Stream.iterate(ONE, size -> size.compareTo(longest) <= 0, factor::multiply)
                .toList();
    }
}
