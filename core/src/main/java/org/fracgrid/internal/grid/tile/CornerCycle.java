package org.fracgrid.internal.grid.tile;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.geometry.Axis;
import org.fracgrid.internal.grid.rule.CornerStep;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.model.Limit;
import org.fracgrid.model.LimitException;

/**
 * The boxes that the corner of the uncoded grid shows by turns.
 *
 * @param depth the depth of the first
 */
public record CornerCycle(int depth, List<Cells> boxes) {
    private static final int STEPS_PER_CELL = 20;

    /** Returns the cycle whose boxes, replaced often enough, cover the grid up to a cell. */
    public static CornerCycle upTo(Rule rule, BigInteger[] last, Meter meter) {
        int[] ifPushed = new int[Shape.AXES];
        for (int axis = 0; axis < Shape.AXES; axis++) {
            ifPushed[axis] =
                    last[axis].min(BigInteger.valueOf(Limit.BLOCK_CELLS.max())).intValue() + 1;
            if (rule.geometry().axis(axis).pushesGrowthAway() && ifPushed[axis] > Limit.BLOCK_CELLS.max()) {
                throw new LimitException(
                        "this window settles only past the limit on depth, since the symbols that grow move away from the corner",
                        Limit.UNEVEN_DEPTH);
            }
        }
        return of(rule, Shape.of(ifPushed), meter);
    }

    /** Along an axis whose growing symbols are pushed away, the boxes are as long as the shape given. */
    public static CornerCycle of(Rule rule, Shape ifPushed, Meter meter) {
        Shape most = Shape.CELL;
        for (int axis = 0; axis < Shape.AXES; axis++) {
            most = most.with(axis, rule.geometry().axis(axis).pushesGrowthAway() ? ifPushed.along(axis) : 1);
        }
        while (true) {
            CornerCycle cycle = within(rule, most, meter);
            Shape wider = most;
            for (int axis = 0; axis < Shape.AXES; axis++) {
                wider = cycle.isTooShort(rule.geometry().axis(axis), most.along(axis))
                        ? wider.with(axis, 2 * most.along(axis))
                        : wider;
            }
            if (wider.sameAs(most)) {
                return cycle;
            }
            most = wider;
        }
    }

    /** Returns a depth from which the boxes fix the grid up to a cell, or as much of that as the grid ever reaches. */
    public int depthCovering(Rule rule, BigInteger[] last) {
        int further = 0;
        for (int index = 0; index < Shape.AXES; index++) {
            Axis axis = rule.geometry().axis(index);
            List<int[]> words = new ArrayList<>();
            for (Cells box : boxes) {
                words.add(axis.slices(box));
            }
            further = Math.max(further, axis.depthToReach(words, last[index]));
        }
        return depth + further;
    }

    private boolean isTooShort(Axis axis, int most) {
        if (axis.pushesGrowthAway()) {
            return false;
        }
        for (Cells box : boxes) {
            int[] types = axis.slices(box);
            if (types.length == most && axis.firstGrowing(types) == most) {
                return true;
            }
        }
        return false;
    }

    private static CornerCycle within(Rule rule, Shape most, Meter meter) {
        meter.arrayLength((double) most.layers() * most.rows() * most.columns(), Short.BYTES + Integer.BYTES);
        Map<Cells, Integer> depths = new HashMap<>();
        List<Cells> boxes = new ArrayList<>();
        double bytes = 0;
        Cells box = corner(rule.seed(), most);
        while (depths.putIfAbsent(box, boxes.size()) == null) {
            if (!rule.isUniform()) {
                Limit.UNEVEN_DEPTH.check(boxes.size(), "the depth at which this window settles");
            }
            bytes += Short.BYTES * box.cells().length;
            meter.expectBytes(bytes);
            boxes.add(box);
            box = next(rule, box, most, meter);
        }
        int depth = requireNonNull(depths.get(box));
        return new CornerCycle(depth, List.copyOf(boxes.subList(depth, boxes.size())));
    }

    private static Cells next(Rule rule, Cells box, Shape most, Meter meter) {
        int[] lengths = new int[Shape.AXES];
        for (int axis = 0; axis < Shape.AXES; axis++) {
            for (int place = 0; place < box.shape().along(axis) && lengths[axis] < most.along(axis); place++) {
                lengths[axis] += rule.block(box.firstOf(axis, place)).shape().along(axis);
            }
            lengths[axis] = Math.min(lengths[axis], most.along(axis));
        }
        Shape shape = Shape.of(lengths);
        meter.spend((long) STEPS_PER_CELL * shape.cells());
        int[] child = new int[shape.cells()];
        new CornerStep(rule, box.shape(), shape).child(CornerStep.cornerOf(box, box.shape(), 0), 0, 0, 0, child);
        return Cells.of(shape, child);
    }

    private static Cells corner(Cells block, Shape most) {
        Shape shape = block.shape().min(most);
        return Cells.of(shape, CornerStep.cornerOf(block, shape, 0));
    }
}
