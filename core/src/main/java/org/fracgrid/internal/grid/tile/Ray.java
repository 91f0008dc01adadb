package org.fracgrid.internal.grid.tile;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.geometry.Geometry;
import org.fracgrid.internal.grid.rule.Region;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Line;
import org.fracgrid.model.Numbers;
import org.jspecify.annotations.Nullable;

/** A line of cells on the internal three axes. */
public record Ray(BigInteger[] start, BigInteger[] step, BigInteger length) {
    public static Ray of(Rule rule, Line line) {
        return new Ray(Region.widen(rule, line.at()), Region.widen(rule, line.step()), line.length());
    }

    /** Checks the line against a grid. */
    public static Ray inside(Rule rule, long depth, Line line) {
        Ray ray = of(rule, line);
        Region box = ray.box();
        for (int axis = 0; axis < Shape.AXES; axis++) {
            if (box.start()[axis].signum() < 0 || !rule.geometry().holds(axis, depth, box.last(axis))) {
                throw new InvalidInputException("the line leaves the grid: it takes " + Geometry.axisName(axis) + " "
                        + Numbers.abbreviate(box.start()[axis]) + " to " + Numbers.abbreviate(box.last(axis))
                        + ", counted from 0, but at depth " + depth + " the grid has "
                        + rule.geometry().extent(depth));
            }
        }
        return ray;
    }

    public BigInteger[] cell(BigInteger steps) {
        BigInteger[] cell = new BigInteger[Shape.AXES];
        for (int axis = 0; axis < Shape.AXES; axis++) {
            cell[axis] = start[axis].add(step[axis].multiply(steps));
        }
        return cell;
    }

    /** Returns the least box that holds the line. */
    public Region box() {
        BigInteger[] corner = cell(length.subtract(ONE));
        BigInteger[] size = new BigInteger[Shape.AXES];
        for (int axis = 0; axis < Shape.AXES; axis++) {
            size[axis] = corner[axis].subtract(start[axis]).abs().add(ONE);
            corner[axis] = corner[axis].min(start[axis]);
        }
        return new Region(corner, size);
    }

    /** Returns so many cells from one on. */
    public Ray part(BigInteger from, BigInteger count) {
        return new Ray(cell(from), step, count);
    }

    /** Returns the line as seen from another origin. */
    public Ray relativeTo(BigInteger[] origin) {
        BigInteger[] moved = new BigInteger[Shape.AXES];
        for (int axis = 0; axis < Shape.AXES; axis++) {
            moved[axis] = start[axis].subtract(origin[axis]);
        }
        return new Ray(moved, step, length);
    }

    /** Returns the part that has no negative coordinate, or null if it is empty. */
    public @Nullable Ray notNegative() {
        BigInteger from = ZERO;
        BigInteger end = length;
        for (int axis = 0; axis < Shape.AXES; axis++) {
            if (start[axis].signum() < 0 && step[axis].signum() <= 0) {
                return null;
            } else if (start[axis].signum() < 0) {
                from = from.max(
                        start[axis].negate().subtract(ONE).divide(step[axis]).add(ONE));
            } else if (step[axis].signum() < 0) {
                end = end.min(start[axis].divide(step[axis].negate()).add(ONE));
            }
        }
        return from.compareTo(end) < 0 ? part(from, end.subtract(from)) : null;
    }
}
