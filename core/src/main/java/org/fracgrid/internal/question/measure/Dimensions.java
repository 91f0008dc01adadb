package org.fracgrid.internal.question.measure;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.fracgrid.internal.exact.base.Logarithms;
import org.fracgrid.internal.exact.base.SparseMatrix;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.exact.sequence.Asymptotics;
import org.fracgrid.internal.exact.sequence.IntegerRoots;
import org.fracgrid.internal.exact.sequence.LinearSystem;
import org.fracgrid.internal.exact.sequence.Recurrence;
import org.fracgrid.internal.exact.sequence.Sequence;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.internal.grid.geometry.Axis;
import org.fracgrid.internal.grid.geometry.Subwords;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.question.count.Counter;
import org.fracgrid.internal.question.count.Query;
import org.fracgrid.model.Budget;
import org.fracgrid.model.Dimension;
import org.fracgrid.model.LimitException;
import org.jspecify.annotations.Nullable;

/** The fractal dimension, for the rules where a theorem gives it. */
public final class Dimensions {
    private static final int DECIMALS = 12;
    // Growth rates are found to more digits than this.
    private static final MathContext COMPARED = new MathContext(30);

    private Dimensions() {}

    public static Dimension of(Rule rule, BitSet solid, Counter counter, Budget budget) {
        if (rule.definition().order().isFinite()) {
            throw notComputed("a finite order has a last grid, and a dimension needs grids without end");
        }
        BigDecimal growth = growthRate(counter.sequence(Query.cellsOf(solid), budget), budget);
        if (growth.signum() == 0) {
            throw notComputed("from some depth on the grid has no solid cell");
        }
        Set<BigDecimal> sides = new TreeSet<>();
        for (int axis : rule.growingAxes()) {
            BigDecimal side = sideGrowth(rule.geometry().axis(axis), budget);
            if (side != null) {
                sides.add(side);
            }
        }
        if (sides.isEmpty() || sides.contains(BigDecimal.ONE)) {
            throw notComputed("the grid's side does not grow exponentially, so it has no scale that repeats");
        }
        if (sides.size() == 1) {
            return new Dimension(
                    rounded(ratio(
                            Logarithms.log(growth),
                            Logarithms.log(sides.iterator().next()))),
                    Optional.empty());
        }
        int[] axes = rule.growingAxes();
        List<Generator> period = Generator.period(Silhouette.of(rule, solid, Work.COMPONENTS.start(budget)));
        if (period.isEmpty() || axes.length != 2) {
            throw notComputed("with unequal factors there is a formula only for a two-axis generator");
        }
        return bedfordMcMullen(period, axes);
    }

    private static LimitException notComputed(String reason) {
        return new LimitException("the dimension is not computed: " + reason);
    }

    private static BigDecimal growthRate(Sequence counts, Budget budget) {
        Recurrence recurrence = counts.recurrence();
        Meter meter = Work.RECURRENCE.start(budget);
        return Asymptotics.growthRate(recurrence, IntegerRoots.of(recurrence, meter), false, meter);
    }

    /** Returns the rate at which every tile that grows at all grows along an axis, or null if none does. */
    private static @Nullable BigDecimal sideGrowth(Axis axis, Budget budget) {
        if (axis.factor() > 0) {
            return BigDecimal.valueOf(axis.factor());
        }
        BitSet growing = axis.growingTypes();
        growing.and(Subwords.reachable(axis.growth(), axis.seed()));
        if (growing.isEmpty()) {
            return null;
        }
        BigDecimal whole = lengthGrowth(axis, axis.seed(), budget);
        // No type grows slower than its descendants, so it is enough to check some that all others descend to.
        BitSet unchecked = (BitSet) growing.clone();
        SparseMatrix children = SparseMatrix.counting(axis.growth());
        while (!unchecked.isEmpty()) {
            int type = unchecked.length() - 1;
            BigDecimal own = lengthGrowth(axis, new int[] {type}, budget);
            if (own.compareTo(whole) != 0) {
                throw notComputed("some tiles grow slower than the grid, so those of one level are not of one scale");
            }
            BitSet checked = new BitSet();
            checked.set(type);
            unchecked.andNot(children.withAncestors(checked));
        }
        return whole;
    }

    private static BigDecimal lengthGrowth(Axis axis, int[] word, Budget budget) {
        BigInteger[] start = Vectors.zeros(axis.typeCount());
        for (int type : word) {
            Vectors.addTimes(start, type, BigInteger.ONE, 1);
        }
        BigInteger[] ones = new BigInteger[start.length];
        Arrays.fill(ones, BigInteger.ONE);
        SparseMatrix matrix = SparseMatrix.counting(axis.growth());
        return growthRate(
                        new Sequence(new LinearSystem(start, matrix, ones, matrix.rootBound(start.length)), budget),
                        budget)
                .round(COMPARED);
    }

    /**
     * With factors m &lt; n, N solid cells, and t(j) of them in slice j of the m, of which r are not empty: the box
     * dimension is log r / log m + log(N/r) / log n, and the Hausdorff one is log(sum of t(j)^(log m / log n)) / log m.
     * Over the steps of a period all five multiply, so their logarithms add.
     */
    private static Dimension bedfordMcMullen(List<Generator> period, int[] axes) {
        BigDecimal first =
                logProduct(period, step -> BigDecimal.valueOf(step.shape().along(axes[0])));
        BigDecimal second =
                logProduct(period, step -> BigDecimal.valueOf(step.shape().along(axes[1])));
        int coarseAxis = axes[first.compareTo(second) < 0 ? 0 : 1];
        BigDecimal logCoarse = first.min(second);
        BigDecimal logFine = first.max(second);
        BigDecimal logUsed = logProduct(period, step -> BigDecimal.valueOf(step.usedSlices(coarseAxis).length));
        BigDecimal logCells =
                logProduct(period, step -> BigDecimal.valueOf(step.picture().cardinality()));
        BigDecimal logSum = logProduct(
                period,
                step -> Arrays.stream(step.usedSlices(coarseAxis))
                        .mapToObj(cells ->
                                Logarithms.exp(ratio(Logarithms.log(cells).multiply(logCoarse), logFine)))
                        .reduce(BigDecimal.ZERO, BigDecimal::add));
        return new Dimension(
                rounded(ratio(logUsed, logCoarse).add(ratio(logCells.subtract(logUsed), logFine))),
                Optional.of(rounded(ratio(logSum, logCoarse))));
    }

    private static BigDecimal logProduct(List<Generator> period, Function<Generator, BigDecimal> factor) {
        return period.stream().map(factor).map(Logarithms::log).reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    private static BigDecimal ratio(BigDecimal above, BigDecimal below) {
        return above.divide(below, Logarithms.PRECISION);
    }

    private static BigDecimal rounded(BigDecimal value) {
        return value.setScale(DECIMALS, RoundingMode.HALF_EVEN);
    }
}
