package org.fracgrid.internal.grid.limit;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.geometry.Axis;
import org.fracgrid.internal.grid.geometry.Geometry;
import org.fracgrid.internal.grid.rule.Region;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.grid.tile.CornerCycle;
import org.fracgrid.model.Budget;
import org.fracgrid.model.Hint;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.Numbers;
import org.jspecify.annotations.Nullable;

/** Decides whether, and from which depth, a rule's windows settle. */
public final class Settling {
    private static final Work SETTLING = new Work("finding whether the grid settles", 1e10, 512);
    // Where there is no proof either way, a corner of this many cells is searched for a difference.
    private static final int SEARCHED_CELLS = 1 << 12;
    private static final int SEARCHED_IF_PUSHED = 64;

    private final Rule rule;
    private final Meter meter;
    private final Agreement agreement;
    // For each axis on which the last region asked about did not fit: the least length that the grid comes back to.
    private final @Nullable BigInteger[] shortest = new BigInteger[Shape.AXES];

    public Settling(Rule rule, Budget budget) {
        this.rule = rule;
        meter = SETTLING.start(budget);
        agreement = new Agreement(rule, budget, meter);
    }

    /** Returns a depth from which a region holds the same for ever. The name is what messages call it. */
    public int depthFor(Region region, String name) {
        int depth = depthForPartInside(region, name);
        for (int axis = 0; axis < Shape.AXES; axis++) {
            BigInteger length = shortest[axis];
            if (length != null) {
                throw new InvalidInputException(
                        "the " + name + " leaves the grid: it ends at " + Numbers.abbreviate(region.last(axis))
                                + ", counted from 0, but however deep the grid is, it comes back to " + length + " "
                                + Geometry.axisName(axis));
            }
        }
        return depth;
    }

    /** The same for the part of a region that the grid reaches. */
    public int depthForPartInside(Region region, String name) {
        requireEndless();
        for (int axis = 0; axis < Shape.AXES; axis++) {
            if (region.start()[axis].signum() < 0) {
                throw new InvalidInputException("the " + name + " leaves the grid: it takes " + Geometry.axisName(axis)
                        + " from " + Numbers.abbreviate(region.start()[axis]) + ", but they are counted from 0");
            }
        }
        int depth = settledDepth(region);
        if (depth < 0) {
            throw new InvalidInputException("this " + name + " never settles: it changes again at ever greater depths")
                    .withHint(Hint.DEPTH);
        }
        return depth;
    }

    private void requireEndless() {
        if (rule.definition().order().isFinite()) {
            throw new InvalidInputException(
                            "the order of the steps ends at depth " + rule.lastDepth() + ", so there is no limit grid")
                    .withHint(Hint.DEPTH);
        }
    }

    /** Returns -1 if there is none. */
    private int settledDepth(Region wanted) {
        BigInteger[] last = wanted.lastCell();
        CornerCycle cycle;
        try {
            cycle = CornerCycle.upTo(rule, last, meter);
        } catch (LimitException e) {
            throw e.limit().isPresent() ? e.withHint(Hint.DEPTH) : e;
        }
        Region region = wanted;
        for (int index = 0; index < Shape.AXES; index++) {
            Axis axis = rule.geometry().axis(index);
            BigInteger least = null;
            for (int later = 0; later < cycle.boxes().size(); later++) {
                int[] types = axis.slices(cycle.boxes().get(later));
                if (axis.firstGrowing(types) == types.length
                        && last[index].compareTo(BigInteger.valueOf(axis.codedLength(types))) >= 0) {
                    BigInteger length = rule.length(index, cycle.depth() + later);
                    least = least == null ? length : least.min(length);
                    region = region == null ? null : region.clipped(index, ZERO, length.subtract(ONE));
                }
            }
            shortest[index] = least;
        }
        int depth = cycle.depthCovering(rule, last);
        for (int later = 1; later < cycle.boxes().size() && region != null; later++) {
            if (!agreement.inRegion(region, depth, depth + later)) {
                return -1;
            }
        }
        return depth;
    }

    /** Returns whether every window settles. */
    public boolean everywhere() {
        if (rule.definition().order().isFinite()) {
            return false;
        }
        List<Cells> boxes = CornerCycle.of(rule, Shape.CELL, meter).boxes();
        boolean pushed = IntStream.range(0, Shape.AXES)
                .anyMatch(axis -> rule.geometry().axis(axis).pushesGrowthAway());
        if (!pushed && boxes.stream().allMatch(box -> agreement.haveSameTypes(boxes.get(0), box))) {
            return boxes.stream().allMatch(box -> agreement.forEver(boxes.get(0), box));
        }
        if (!lengthsSettle() || settledDepth(searchedCorner()) < 0) {
            return false;
        }
        if ((pushed && boundedCellsStay()) || showsOneCode(boxes, pushed)) {
            return true;
        }
        throw new LimitException(
                "it is not known whether this rule has a limit grid: its corner settles, but its tiles there change in shape from one depth to the next");
    }

    /** Along an axis where the grid stays bounded, the coding can make its length go round. */
    private boolean lengthsSettle() {
        CornerCycle cycle = CornerCycle.of(rule, Shape.CELL, meter);
        for (int index = 0; index < Shape.AXES; index++) {
            Axis axis = rule.geometry().axis(index);
            for (int later = 1; !axis.grows() && later < cycle.boxes().size(); later++) {
                if (!rule.length(index, cycle.depth()).equals(rule.length(index, cycle.depth() + later))) {
                    return false;
                }
            }
        }
        return true;
    }

    private Region searchedCorner() {
        BigInteger[] size = new BigInteger[Shape.AXES];
        Arrays.setAll(
                size,
                axis -> BigInteger.valueOf(
                        rule.geometry().axis(axis).pushesGrowthAway()
                                ? SEARCHED_IF_PUSHED
                                : Math.round(Math.pow(SEARCHED_CELLS, 1.0 / rule.axes()))));
        return new Region(Vectors.zeros(Shape.AXES), size);
    }

    /** A symbol that grows along an axis where growth is pushed away leaves every window in the end. */
    private boolean showsOneCode(List<Cells> boxes, boolean pushed) {
        BitSet symbols = new BitSet();
        for (Cells box : pushed ? List.of(rule.seed()) : boxes) {
            symbols.or(rule.from(box).reachable());
        }
        IntStream staying = symbols.stream();
        for (int index = 0; index < Shape.AXES; index++) {
            Axis axis = rule.geometry().axis(index);
            BitSet leaving = axis.pushesGrowthAway() ? axis.growingTypes() : new BitSet();
            staying = staying.filter(symbol -> !leaving.get(axis.typeOf(symbol)));
        }
        return staying.mapToObj(rule::shownAs)
                        .flatMapToInt(shown ->
                                IntStream.range(0, shown.cells().length).map(shown::at))
                        .distinct()
                        .count()
                == 1;
    }

    /** Where growth is pushed away on every axis that has any, each cell ends as a symbol in a cycle of single cells. */
    private boolean boundedCellsStay() {
        for (int index = 0; index < Shape.AXES; index++) {
            Axis axis = rule.geometry().axis(index);
            if (!axis.pushesGrowthAway() && axis.grows()) {
                return false;
            }
        }
        Rule staying =
                rule.axes() == 1 ? rule.from(Cells.row(PeriodicLimit.trail(rule).symbols())) : rule;
        return staying.reachable().stream()
                .allMatch(symbol -> !isInCycle(symbol)
                        || rule.shownAs(symbol)
                                .equals(rule.shownAs(rule.block(symbol).at(0))));
    }

    private boolean isInCycle(int symbol) {
        int at = symbol;
        for (int step = 0; step < rule.blockCount() && rule.block(at).cells().length == 1; step++) {
            at = rule.block(at).at(0);
            if (at == symbol) {
                return true;
            }
        }
        return false;
    }

    /** Returns, for a rule of one axis, a rule with the same codes whose grids are ever longer beginnings of its limit. */
    public Rule prefixes() {
        requireEndless();
        if (!everywhere()) {
            throw new InvalidInputException(
                            "this rule has no limit grid: some cells change again at ever greater depths")
                    .withHint(Hint.DEPTH);
        }
        if (rule.geometry().axis(Shape.AXES - 1).pushesGrowthAway()) {
            return PeriodicLimit.of(rule, meter);
        }
        return rule.from(CornerCycle.of(rule, Shape.CELL, meter).boxes().get(0));
    }
}
