package org.fracgrid.internal.question.patch;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Objects;
import org.fracgrid.internal.exact.automaton.PathReader;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.question.equality.PatchAutomaton;
import org.fracgrid.internal.question.word.SpecialWords;
import org.fracgrid.internal.question.word.WordCensus;
import org.fracgrid.internal.question.word.WordCounts;
import org.fracgrid.model.Budget;
import org.fracgrid.model.Limit;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.Numbers;
import org.jspecify.annotations.Nullable;

/** Counts the patches of one size or of a rising range of sizes, by whichever method is cheaper, and shares work between them. */
public final class PatchCounts {
    /** The depth that stands for all depths together. */
    public static final int ANY_DEPTH = -1;

    // Naming takes about this many steps for each cell of the patch and each halving, times 3 for each axis.
    private static final double NAMING_STEPS = 120;
    private static final double STEPS_PER_SURVEY = 1e5;
    // Below this, naming is done before the automaton's code is even warm.
    private static final double FIRST_TRY_STEPS = 2e7;
    private static final double GROWTH_OF_TRIES = 8;
    // For a patch larger than this, the automaton's refusal is the one that a larger budget could lift.
    private static final double MOST_CELLS_TO_NAME = 1e9;
    private static final int FIRST_CENSUS = 1 << 12;
    private static final int GROWTH_OF_CENSUS = 32;
    private static final double CENSUS_STEPS_PER_CELL = 2000;

    private final Rule rule;
    private final int depth;
    private final Sameness sameness;
    private final BigInteger[] last;
    private final boolean isRange;
    private final boolean squares;
    private final Budget budget;
    // What the sizes so far really took, which for thin patches is far more than the estimate.
    private double namingSteps;
    private double nextTry = FIRST_TRY_STEPS;
    private @Nullable PathReader machine;
    private @Nullable LimitException refusal;
    private long[] census = {};
    private @Nullable WordCounts specialWords;
    private boolean triedSpecialWords;

    /** The first and last sizes are on the internal three axes. */
    public PatchCounts(Rule rule, int depth, Sameness sameness, BigInteger[] first, BigInteger[] last, Budget budget) {
        this.rule = rule;
        this.depth = depth;
        this.sameness = sameness;
        this.last = last;
        this.budget = budget;
        isRange = !Arrays.equals(first, last);
        int[] axes = rule.growingAxes();
        boolean equal = rule.commonFactor() != 0;
        for (int axis : axes) {
            equal &= first[axis].equals(first[axes[0]]) && last[axis].equals(last[axes[0]]);
        }
        squares = equal;
    }

    /** Returns a size that is small enough to name patches of, or null if no patch of it fits the grid. */
    public static @Nullable Shape shapeOf(Rule rule, int depth, BigInteger[] lengths) {
        if (!mayFit(rule, depth, lengths)) {
            return null;
        }
        for (BigInteger length : lengths) {
            try {
                Limit.PATCH_SIDE.check((long) length.doubleValue(), "size " + Numbers.abbreviate(length));
            } catch (LimitException e) {
                throw new LimitException(
                        e.getMessage()
                                + "; larger patches can be counted only over all depths, with no classes and no list, for blocks of one shape or a primitive word with no coding that merges symbols",
                        Limit.PATCH_SIDE);
            }
        }
        return new Shape(lengths[0].intValue(), lengths[1].intValue(), lengths[2].intValue());
    }

    private static boolean mayFit(Rule rule, int depth, BigInteger[] lengths) {
        long deepest = depth == ANY_DEPTH ? rule.lastDepth() : depth;
        for (int axis = 0; axis < Shape.AXES; axis++) {
            BigInteger far = lengths[axis].subtract(BigInteger.ONE);
            if (deepest == Long.MAX_VALUE
                    ? rule.geometry().span().along(axis) == 1 && far.signum() > 0
                    : !rule.geometry().holds(axis, deepest, far)) {
                return false;
            }
        }
        return true;
    }

    /** The size lies between the first and the last. */
    public BigInteger of(BigInteger[] lengths) {
        double cells = 1;
        for (BigInteger length : lengths) {
            if (length.signum() == 0) {
                return BigInteger.ONE;
            }
            cells *= length.doubleValue();
        }
        if (!mayFit(rule, depth, lengths)) {
            return BigInteger.ZERO;
        }
        if (depth != ANY_DEPTH || sameness != Sameness.EQUAL) {
            return plainCount(lengths);
        }
        if (!rule.isUniform()) {
            WordCounts counts = cells > FIRST_CENSUS ? specialWords() : null;
            return counts == null ? plainCount(lengths) : counts.at(lengths[Shape.AXES - 1]);
        }
        double steps =
                namingSteps + NAMING_STEPS * Math.pow(3, rule.axes()) * cells * Math.log(2 * cells) / Math.log(2);
        if (steps >= nextTry) {
            nextTry = GROWTH_OF_TRIES * steps;
            tryMachine(steps);
        }
        if (machine == null && refusal != null && cells > MOST_CELLS_TO_NAME) {
            throw refusal;
        }
        try {
            return machine == null ? plainCount(lengths) : read(machine, lengths);
        } catch (LimitException e) {
            if (machine != null || !tryMachine(Double.POSITIVE_INFINITY)) {
                throw e;
            }
            return of(lengths);
        }
    }

    /** Returns null unless the rule suits, and its special words are found in about the steps of a census. */
    private @Nullable WordCounts specialWords() {
        if (!triedSpecialWords && SpecialWords.suit(rule)) {
            double size = last[Shape.AXES - 1].doubleValue();
            double share = CENSUS_STEPS_PER_CELL * size / (double) budget.multiple() / SpecialWords.STEPS;
            try {
                specialWords = new WordCounts(new SpecialWords(rule, Math.min(share, 1), budget), budget);
            } catch (LimitException e) {
                if (size > (double) Limit.PATCH_SIDE.max()) {
                    throw e;
                }
            }
        }
        triedSpecialWords = true;
        return specialWords;
    }

    /** Builds the machine unless that takes more than so many steps, and says whether there is one. */
    private boolean tryMachine(double steps) {
        if (machine == null && refusal == null) {
            double share = steps / (double) budget.multiple() / PatchAutomaton.STEPS;
            try {
                Meter meter = PatchAutomaton.work(Math.min(share, 1)).start(budget);
                machine = new PathReader(new PatchAutomaton(rule, squares, meter).byLengths(meter));
            } catch (LimitException e) {
                refusal = share >= 1 ? e : null;
            }
        }
        return machine != null;
    }

    private BigInteger read(PathReader reader, BigInteger[] lengths) {
        return reader.valueOf(PatchAutomaton.wordOf(rule, lengths), Work.ARITHMETIC.start(budget));
    }

    private BigInteger plainCount(BigInteger[] lengths) {
        Shape size = Objects.requireNonNull(shapeOf(rule, depth, lengths));
        if (rule.axes() == 1 && sameness == Sameness.EQUAL && (isRange || !rule.isUniform())) {
            return BigInteger.valueOf(inCensus(size.columns()));
        }
        Survey survey = new Survey(rule, size, sameness, budget);
        int count = depth == ANY_DEPTH ? survey.countAtAnyDepth() : survey.countAt(depth);
        namingSteps += STEPS_PER_SURVEY + (double) survey.spent();
        return BigInteger.valueOf(count);
    }

    /** A long range is counted in a few ever larger passes, so that its first lines come at once. */
    private long inCensus(int length) {
        if (length >= census.length) {
            double wanted = Math.min(
                    last[Shape.AXES - 1].doubleValue(), Math.max(FIRST_CENSUS, (double) GROWTH_OF_CENSUS * length));
            int bound = (int) Math.min(wanted, (double) Limit.PATCH_SIDE.max());
            Meter meter = Work.PATCHES.start(budget);
            census = depth == ANY_DEPTH
                    ? WordCensus.atAnyDepth(rule, bound, meter)
                    : WordCensus.at(rule, depth, bound, meter);
        }
        return census[length];
    }
}
