package org.fracgrid.internal.question.correlation;

import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.question.count.Arrangements;
import org.fracgrid.internal.question.count.Query;

/** Writes the sum at one lag as a weighted count of patterns with two cells. */
public final class LagQueries {
    private final long[] values;
    // The set of each code, and then that of all.
    private final List<BitSet> sets = new ArrayList<>();

    /** There is a value for each of the rule's codes, and the product of two fits a long. */
    public LagQueries(Rule rule, long[] values) {
        this.values = values;
        for (int code = 0; code < values.length; code++) {
            BitSet one = new BitSet();
            one.set(code);
            sets.add(rule.symbolsCodedAs(one));
        }
        sets.add(Arrangements.anyCell(rule));
    }

    public Query sum(BigInteger[] lag) {
        List<Query.Term> terms = new ArrayList<>();
        for (int first = 0; first < values.length; first++) {
            for (int second = 0; second < values.length; second++) {
                if (values[first] * values[second] != 0 && (first == second || !Vectors.isZero(lag))) {
                    terms.add(pair(lag, first, second, values[first] * values[second]));
                }
            }
        }
        return new Query(sets, terms);
    }

    public Query pairs(BigInteger[] lag) {
        return new Query(sets, List.of(pair(lag, values.length, values.length, 1)));
    }

    /** The two cells are opposite corners of a box of at most 2 by 2 by 2 slices. */
    private Query.Term pair(BigInteger[] lag, int firstSet, int secondSet, long weight) {
        BigInteger[][] coordinates = new BigInteger[Shape.AXES][];
        int count = 1;
        int first = 0;
        for (int axis = Shape.AXES - 1; axis >= 0; axis--) {
            coordinates[axis] =
                    lag[axis].signum() == 0 ? new BigInteger[] {ZERO} : new BigInteger[] {ZERO, lag[axis].abs()};
            first += lag[axis].signum() < 0 ? count : 0;
            count *= coordinates[axis].length;
        }
        int[] cells = new int[count];
        Arrays.fill(cells, values.length);
        cells[first] = firstSet;
        cells[count - 1 - first] = secondSet;
        return Query.Term.spaced(coordinates, cells, weight);
    }
}
