package org.fracgrid.internal.question.expect;

import static java.math.BigInteger.TWO;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fracgrid.internal.exact.base.TupleTable;
import org.fracgrid.internal.exact.sequence.RationalSequence;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Order;
import org.fracgrid.internal.grid.rule.Outcomes;
import org.fracgrid.internal.question.count.Arrangements;
import org.fracgrid.internal.question.count.Query;
import org.fracgrid.internal.question.expect.Weights.Multiple;
import org.fracgrid.model.Budget;
import org.fracgrid.model.Fraction;

/** The work on one expected count: it shrinks the patterns level by level, and then closes what is left under taking parents. */
public final class Expectation {
    private static final Work SHRINKING = new Work("finding the expected count", 3e9, 256);
    private static final int COLUMNS = 2;
    private static final int BYTES_PER_CELL = 100;

    private final Outcomes outcomes;
    private final Step.Places places;
    private final Meter meter;
    private final Weights weights;
    private final Patterns patterns;

    private Expectation(Outcomes outcomes, Order order, Budget budget) {
        this.outcomes = outcomes;
        places = Step.placesOf(outcomes, order);
        meter = SHRINKING.start(budget);
        weights = new Weights(meter);
        patterns = new Patterns(places.into(), weights, meter);
    }

    /** Returns a sequence that gives the expected counts up to a depth. The query's sets hold codes. */
    public static RationalSequence of(Outcomes outcomes, Order order, Query query, long lastDepth, Budget budget) {
        return new Expectation(outcomes, order, budget).sequence(query, lastDepth, budget);
    }

    private RationalSequence sequence(Query query, long lastDepth, Budget budget) {
        Sum sum = new Sum(new TupleTable(), false);
        for (Query.Term term : query.terms()) {
            addShown(term, query.sets(), sum);
        }
        List<Fraction> head = new ArrayList<>();
        // Over symbols that never grow, a pattern stops shrinking while it is still long.
        for (int idle = 0;
                head.size() <= lastDepth
                        && !sum.isSmall()
                        && idle <= places.into().size(); ) {
            head.add(sum.countInSeed());
            Sum parents = new Sum(new TupleTable(), false);
            for (Map.Entry<Integer, Fraction> term : sum.factors.entrySet()) {
                parents.addParents(sum.table.get(term.getKey()), term.getValue());
            }
            idle = parents.reach().compareTo(sum.reach()) < 0 ? 0 : idle + 1;
            meter.hold(-sum.bytes - (double) sum.table.bytes());
            sum = parents;
        }
        TupleTable states = new TupleTable();
        Sum start = new Sum(states, true);
        for (Map.Entry<Integer, Fraction> term : sum.factors.entrySet()) {
            if (head.size() <= lastDepth) {
                start.add(sum.table.get(term.getKey()), term.getValue());
            }
        }
        List<Map<Integer, Fraction>> rows = new ArrayList<>();
        for (long depth = head.size(); depth < lastDepth && rows.size() < states.size(); depth++) {
            for (int known = states.size(); rows.size() < known; ) {
                Sum row = new Sum(states, true);
                row.addParents(states.get(rows.size()), Fraction.ONE);
                rows.add(row.factors);
            }
        }
        BigInteger[] inSeed = new BigInteger[states.size()];
        Arrays.setAll(
                inSeed,
                state -> patterns.countIn(places.seed(), states.get(state)).numeratorOver(BigInteger.ONE));
        return new RationalSequence(head, start.factors, rows, inSeed, budget);
    }

    /** Adds the patterns of symbols that show as a pattern of codes. */
    private void addShown(Query.Term term, List<BitSet> sets, Sum sum) {
        Multiple[] bySet = new Multiple[sets.size()];
        List<Multiple> cells = new ArrayList<>();
        for (int set : term.cells()) {
            bySet[set] = bySet[set] == null ? weightsOf(sets.get(set)) : bySet[set];
            if (bySet[set].isZero()) {
                return;
            }
            cells.add(bySet[set]);
        }
        int[] header = new int[Patterns.CELLS];
        header[Patterns.PLACE] = places.into().size() - 1;
        for (int axis = 0; axis < Shape.AXES; axis++) {
            header[axis] = term.coordinates()[axis].length == 0
                    ? patterns.adjacent(term.shape().along(axis))
                    : patterns.numberOf(List.of(term.coordinates()[axis]));
        }
        if (!outcomes.rule().isUniform()) {
            // How many parents lie under a gap depends on the word in it.
            cells = withoutGaps(term, cells);
            header[COLUMNS] = patterns.adjacent(cells.size());
        }
        patterns.emit(header, cells, (shown, one) -> sum.addParents(shown, Fraction.of(term.weight())));
    }

    private List<Multiple> withoutGaps(Query.Term term, List<Multiple> cells) {
        Multiple[] word = new Multiple[meter.arrayLength(term.length(COLUMNS).doubleValue(), BYTES_PER_CELL)];
        Arrays.fill(word, weightsOf(Arrangements.anyCode(outcomes.rule())));
        for (int cell = 0; cell < cells.size(); cell++) {
            word[term.coordinate(COLUMNS, cell).intValue()] = cells.get(cell);
        }
        return Arrays.asList(word);
    }

    private Multiple weightsOf(BitSet codes) {
        Fraction[] list = new Fraction[outcomes.rule().codes().size()];
        Arrays.setAll(list, code -> codes.get(code) ? Fraction.ONE : Fraction.ZERO);
        return weights.of(Arrays.asList(list));
    }

    /** A sum of multiples of patterns. Those that have shrunk are plain, so that equal ones meet. */
    private final class Sum {
        private final TupleTable table;
        private final boolean allPlain;
        private final Map<Integer, Fraction> factors = new HashMap<>();
        private double bytes;

        Sum(TupleTable table, boolean allPlain) {
            this.table = table;
            this.allPlain = allPlain;
        }

        void addParents(int[] pattern, Fraction factor) {
            patterns.parents(pattern, (parent, own) -> add(parent, weights.paid(factor.multiply(own))));
        }

        void add(int[] pattern, Fraction factor) {
            if (allPlain || patterns.isShrunk(pattern)) {
                patterns.plain(pattern, (plain, own) -> put(plain, weights.paid(factor.multiply(own))));
            } else {
                put(pattern, factor);
            }
        }

        private void put(int[] pattern, Fraction factor) {
            int id = meter.intern(table, pattern);
            Fraction before = factors.remove(id);
            if (before == null) {
                bytes += Weights.bytes(factor);
                meter.hold(Weights.bytes(factor));
            }
            Fraction total = before == null ? factor : weights.paid(before.add(factor));
            if (total.signum() != 0) {
                factors.put(id, total);
            }
        }

        Fraction countInSeed() {
            Fraction count = Fraction.ZERO;
            for (Map.Entry<Integer, Fraction> term : factors.entrySet()) {
                Fraction own = patterns.countIn(places.seed(), table.get(term.getKey()));
                count = own.signum() == 0 ? count : weights.paid(count.add(own.multiply(term.getValue())));
            }
            return count;
        }

        boolean isSmall() {
            return reach().signum() == 0;
        }

        /** Returns the most by which a pattern is longer than 2 cells, over all its axes. */
        BigInteger reach() {
            BigInteger most = BigInteger.ZERO;
            for (int id : factors.keySet()) {
                BigInteger excess = BigInteger.ZERO;
                for (int axis = 0; axis < Shape.AXES; axis++) {
                    excess = excess.add(
                            patterns.length(table.get(id)[axis]).max(TWO).subtract(TWO));
                }
                most = most.max(excess);
            }
            return most;
        }
    }
}
