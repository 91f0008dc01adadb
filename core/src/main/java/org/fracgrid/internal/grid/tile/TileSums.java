package org.fracgrid.internal.grid.tile;

import java.math.BigInteger;
import org.fracgrid.internal.exact.base.SparseMatrix;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.model.Budget;

/** Sums of a value over whole tiles. A matrix does what a {@link Fold} would, with one addition for all equal children. */
public final class TileSums {
    private TileSums() {}

    /** Returns, for each symbol that has a tile of the level, the sum of the values given for the cells' codes. */
    public static BigInteger[] of(Rule rule, int level, int[] values, Budget budget) {
        BigInteger[] sums = new BigInteger[rule.symbolCount()];
        for (int symbol = 0; symbol < sums.length; symbol++) {
            sums[symbol] = BigInteger.valueOf(values[rule.codeOf(symbol)]);
        }
        SparseMatrix children = rule.symbolMatrix();
        Meter meter = Work.ARITHMETIC.start(budget);
        long stepsPerLevel = children.entries() * Meter.addition(rule.countBits(level) / 2);
        meter.expectAtMost((double) level * (double) stepsPerLevel, 0);
        for (int next = 1; next <= level; next++) {
            sums = (next <= rule.geometry().codingLevels() ? rule.symbolMatrix(next) : children).pull(sums);
            meter.spend(stepsPerLevel);
        }
        return sums;
    }
}
