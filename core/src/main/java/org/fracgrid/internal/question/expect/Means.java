package org.fracgrid.internal.question.expect;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import org.fracgrid.internal.exact.base.Logarithms;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.exact.sequence.Asymptotics;
import org.fracgrid.internal.exact.sequence.IntegerRoots;
import org.fracgrid.internal.exact.sequence.RationalSequence;
import org.fracgrid.internal.exact.sequence.Recurrence;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.rule.Choice;
import org.fracgrid.internal.grid.rule.Outcomes;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.model.Budget;
import org.fracgrid.model.Dimension;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.LimitException;

/** A random rule as a branching process: how many of each symbol a symbol's block holds, in the mean. */
public final class Means {
    private static final int DECIMALS = 12;
    // Growth rates are found to more digits than this.
    private static final MathContext COMPARED = new MathContext(36);

    private final Outcomes outcomes;
    private final Rule rule;
    private final Budget budget;
    private final List<Map<Integer, Fraction>> rows = new ArrayList<>();

    public Means(Outcomes outcomes, Budget budget) {
        this.outcomes = outcomes;
        this.budget = budget;
        rule = outcomes.rule();
        for (int symbol = 0; symbol < rule.blockCount(); symbol++) {
            rows.add(of(outcomes.choices(symbol), outcomes.keep(), outcomes::dropped));
        }
    }

    /** Returns the mean number of each symbol that can come of some blocks. */
    public static Map<Integer, Fraction> of(List<Choice> choices, Fraction keep, IntUnaryOperator dropped) {
        Map<Integer, Fraction> means = new HashMap<>();
        for (Choice choice : choices) {
            for (Map.Entry<Integer, Fraction> count : census(choice.block()).entrySet()) {
                Fraction mean = count.getValue().multiply(choice.chance());
                means.merge(count.getKey(), mean.multiply(keep), Fraction::add);
                means.merge(
                        dropped.applyAsInt(count.getKey()), mean.multiply(Fraction.ONE.subtract(keep)), Fraction::add);
            }
        }
        means.values().removeIf(Fraction.ZERO::equals);
        return means;
    }

    private static Map<Integer, Fraction> census(Cells block) {
        Map<Integer, Fraction> counts = new HashMap<>();
        for (int symbol : block.cells()) {
            counts.merge(symbol, Fraction.ONE, Fraction::add);
        }
        return counts;
    }

    /** Returns the expected sum of the cells' values, which are listed by code. */
    public RationalSequence sums(BigInteger[] values) {
        return sums(rule.seed(), values);
    }

    private RationalSequence sums(Cells seed, BigInteger[] values) {
        return new RationalSequence(List.of(), census(seed), rows, rule.worth(values), budget);
    }

    /**
     * Returns the dimension of the solid cells in almost every sample of a uniform rule that does not die out. It follows from the
     * growth of their expected number if symbols that grow at that rate are there at every depth of such a sample, since each has
     * its chance to. That is so if they cannot all be lost, or if all that comes of any other symbol dies out.
     */
    public Dimension dimension(BitSet solidCodes) {
        BigInteger[] solid = Vectors.zeros(rule.codes().size());
        solidCodes.stream().forEach(code -> solid[code] = BigInteger.ONE);
        if (rule.commonFactor() == 0) {
            throw notComputed("for a random rule there is a formula only with equal factors");
        }
        Meter meter = Work.RECURRENCE.start(budget);
        BigDecimal growth = growth(rule.seed(), solid, meter);
        if (growth.compareTo(BigDecimal.ONE) < 0) {
            throw notComputed("the expected number of solid cells falls, so almost every sample dies out");
        }
        BitSet fastest = new BitSet();
        boolean othersLast = false;
        BitSet reached = reachable();
        for (int symbol = reached.nextSetBit(0); symbol >= 0; symbol = reached.nextSetBit(symbol + 1)) {
            BigDecimal own = growth(Cells.of(symbol), solid, meter);
            fastest.set(symbol, own.compareTo(growth) == 0);
            othersLast |= !fastest.get(symbol) && own.compareTo(BigDecimal.ONE) >= 0;
        }
        if ((othersLast || growth.compareTo(BigDecimal.ONE) == 0) && mayAllBeLost(fastest)) {
            throw notComputed(
                    othersLast
                            ? "some symbols grow slower than others, so it may differ from sample to sample"
                            : "the expected number of solid cells grows by the factor 1, at which samples die out or stay thin");
        }
        return new Dimension(
                Logarithms.log(growth)
                        .divide(Logarithms.log(rule.commonFactor()), Logarithms.PRECISION)
                        .setScale(DECIMALS, RoundingMode.HALF_EVEN),
                Optional.empty());
    }

    private static LimitException notComputed(String reason) {
        return new LimitException("the dimension is not computed: " + reason);
    }

    private BigDecimal growth(Cells seed, BigInteger[] values, Meter meter) {
        RationalSequence sums = sums(seed, values);
        Recurrence recurrence = sums.recurrence(meter);
        return Asymptotics.growthRate(recurrence, IntegerRoots.of(recurrence, meter), false, meter)
                .divide(new BigDecimal(sums.scale().ratio()), COMPARED);
    }

    private BitSet reachable() {
        BitSet reached = new BitSet();
        List<Integer> pending = new ArrayList<>(census(rule.seed()).keySet());
        while (!pending.isEmpty()) {
            int symbol = pending.remove(pending.size() - 1);
            if (!reached.get(symbol)) {
                reached.set(symbol);
                pending.addAll(rows.get(symbol).keySet());
            }
        }
        return reached;
    }

    /** Says whether chance can leave a grid with none of some symbols. */
    private boolean mayAllBeLost(BitSet symbols) {
        BitSet safe = (BitSet) symbols.clone();
        boolean drops = !outcomes.keep().equals(Fraction.ONE);
        for (int before = -1; before != safe.cardinality(); ) {
            before = safe.cardinality();
            for (int symbol = safe.nextSetBit(0); symbol >= 0; symbol = safe.nextSetBit(symbol + 1)) {
                for (Choice choice : outcomes.choices(symbol)) {
                    if (census(choice.block()).keySet().stream()
                            .noneMatch(child -> safe.get(child) && (!drops || safe.get(outcomes.dropped(child))))) {
                        safe.clear(symbol);
                    }
                }
            }
        }
        return census(rule.seed()).keySet().stream().noneMatch(safe::get);
    }
}
