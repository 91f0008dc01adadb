package org.fracgrid.internal.measure;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import org.fracgrid.internal.base.Logarithms;
import org.fracgrid.internal.count.Counter;
import org.fracgrid.internal.count.Query;
import org.fracgrid.internal.rule.Rule;
import org.fracgrid.internal.sequence.Asymptotics;
import org.fracgrid.internal.sequence.IntegerRoots;
import org.fracgrid.internal.sequence.Recurrence;
import org.fracgrid.internal.work.Work;
import org.fracgrid.model.Budget;
import org.fracgrid.model.Dimension;
import org.fracgrid.model.LimitException;

/** The fractal dimension, for the rules where a theorem gives it. */
public final class Dimensions {
    private static final int DECIMALS = 12;

    private Dimensions() {}

    public static Dimension of(Rule rule, BitSet solid, Counter counter, Budget budget) {
        Recurrence cells = counter.sequence(Query.cellsOf(solid), budget).recurrence();
        BigDecimal growth = Asymptotics.growthRate(cells, IntegerRoots.of(cells), false, Work.RECURRENCE.start(budget));
        if (growth.signum() == 0) {
            throw new LimitException("the dimension is not computed: from some depth on the grid has no solid cell");
        }
        if (rule.commonFactor() != 0) {
            return new Dimension(
                    rounded(ratio(Logarithms.log(growth), Logarithms.log(rule.commonFactor()))), Optional.empty());
        }
        Generator generator = Generator.of(rule, solid);
        int[] axes = rule.growingAxes();
        if (generator == null || axes.length != 2) {
            throw new LimitException(
                    "the dimension is not computed: with unequal factors there is a formula only for a two-axis generator");
        }
        boolean firstIsCoarse = rule.factors().along(axes[0]) < rule.factors().along(axes[1]);
        return bedfordMcMullen(
                generator.slices(axes[firstIsCoarse ? 0 : 1]), rule.factors().along(axes[firstIsCoarse ? 1 : 0]));
    }

    /**
     * With factors m &lt; n, N solid cells, and t(j) of them in slice j of the m, of which r are not empty: the box
     * dimension is log r / log m + log(N/r) / log n, and the Hausdorff one is log(sum of t(j)^(log m / log n)) / log m.
     */
    private static Dimension bedfordMcMullen(int[] slices, int fineFactor) {
        BigDecimal logCoarse = Logarithms.log(slices.length);
        BigDecimal logFine = Logarithms.log(fineFactor);
        int[] used = Arrays.stream(slices).filter(cells -> cells > 0).toArray();
        BigDecimal logUsed = Logarithms.log(used.length);
        BigDecimal box = ratio(logUsed, logCoarse)
                .add(ratio(Logarithms.log(Arrays.stream(used).sum()).subtract(logUsed), logFine));
        BigDecimal sum = BigDecimal.ZERO;
        for (int cells : used) {
            sum = sum.add(Logarithms.exp(ratio(Logarithms.log(cells).multiply(logCoarse), logFine)));
        }
        return new Dimension(rounded(box), Optional.of(rounded(ratio(Logarithms.log(sum), logCoarse))));
    }

    private static BigDecimal ratio(BigDecimal above, BigDecimal below) {
        return above.divide(below, Logarithms.PRECISION);
    }

    private static BigDecimal rounded(BigDecimal value) {
        return value.setScale(DECIMALS, RoundingMode.HALF_EVEN);
    }
}
