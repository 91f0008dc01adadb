package org.fracgrid.internal.read.derive;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Alphabet;
import org.fracgrid.internal.grid.rule.Closure;
import org.fracgrid.internal.grid.rule.Definition;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.grid.rule.Values;
import org.fracgrid.internal.read.text.Source;
import org.fracgrid.model.Budget;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.LimitException;

/** Keeps the cells whose position meets a condition. A state is a symbol, and then the value of each comparison's sum. */
public final class Where extends Closure.Shown {
    private static final int HIDDEN = '.';

    private final Rule rule;
    private final LongPredicate condition;
    private final Track[] tracks;

    private Where(Rule rule, Source source, int from, int to, Budget budget) {
        super("the rule for this condition", WORK.start(budget));
        this.rule = rule;
        ConditionParser parser = new ConditionParser(source.text.substring(from, to), rule.axes());
        try {
            condition = parser.parse();
        } catch (InvalidInputException e) {
            throw source.error(from + parser.place(), String.valueOf(e.getMessage()));
        } catch (LimitException e) {
            throw new LimitException(source.place(from + parser.place()) + ": " + e.getMessage());
        }
        List<Comparison> comparisons = parser.comparisons();
        tracks = new Track[comparisons.size()];
        for (int i = 0; i < tracks.length; i++) {
            int factor = factorOf(comparisons.get(i).sum());
            if (factor == 0) {
                throw source.error(
                        from + comparisons.get(i).place(),
                        "one comparison needs equal factors on its axes, or on all "
                                + "if it names only N, but this rule's blocks are " + rule.factors());
            }
            tracks[i] = new Track(comparisons.get(i), factor, rule.factors(), meter);
        }
    }

    /** Returns the rule in which the cells that fail the condition, a part of a text, show as {@code .}. */
    public static Definition of(Rule rule, Source source, int from, int to, Budget budget) {
        if (rule.definition().chance() != null || rule.definition().kron() != null) {
            throw source.error(
                    from,
                    "a condition needs a rule of plain symbols, and this one "
                            + (rule.definition().kron() != null ? "is a kron: of numbers" : "is random"));
        }
        if (!rule.isUniform()) {
            throw source.error(
                    from,
                    "a condition needs a uniform rule, in which every level divides a position by the same factors");
        }
        return keepingMeanings(new Where(rule, source, from, to, budget).definition(), rule.definition());
    }

    /** Returns the factor by which a sum grows from level to level, or 0 if it has none. */
    private int factorOf(LinearSum sum) {
        int common = 0;
        for (int axis = 0; axis < Shape.AXES; axis++) {
            if (sum.multiples()[axis].signum() != 0) {
                if (common != 0 && common != rule.factors().along(axis)) {
                    return 0;
                }
                common = rule.factors().along(axis);
            }
        }
        return common != 0 ? common : sum.isConstant() ? 1 : rule.commonFactor();
    }

    private Definition definition() {
        Cells seed = rule.seed();
        int[] start = new int[seed.cells().length];
        int[] state = new int[1 + tracks.length];
        for (int cell = 0; cell < start.length; cell++) {
            state[0] = seed.at(cell);
            for (int i = 0; i < tracks.length; i++) {
                state[1 + i] = tracks[i].inSeed(seed.shape(), cell);
            }
            start[cell] = number(state);
        }
        // A symbol that is never kept must still count 0, so it gets a state of its character alone.
        BitSet showing = new BitSet();
        for (int number = 0, count = close().length; number < count; number++) {
            showing.set(character(state(number)));
        }
        for (int character : new Alphabet(withHidden(rule.codes().characters())).characters()) {
            if (!showing.get(character)) {
                number(character);
            }
        }
        return definition(Cells.of(seed.shape(), start));
    }

    private static int[] withHidden(int[] characters) {
        return IntStream.concat(IntStream.of(characters), IntStream.of(HIDDEN)).toArray();
    }

    @Override
    protected Cells blockOf(int[] parent) {
        int[] block = new int[rule.factors().cells()];
        if (parent.length == 1) {
            Arrays.fill(block, number(parent));
            return Cells.of(rule.factors(), block);
        }
        int[][] values = new int[tracks.length][];
        Arrays.setAll(values, i -> tracks[i].childrenOf(parent[1 + i]));
        int[] child = new int[parent.length];
        for (int cell = 0; cell < block.length; cell++) {
            child[0] = rule.block(parent[0]).at(cell);
            for (int i = 0; i < tracks.length; i++) {
                child[1 + i] = values[i][cell];
            }
            block[cell] = number(child);
        }
        return Cells.of(rule.factors(), block);
    }

    @Override
    protected int character(int[] state) {
        if (state.length == 1) {
            return state[0];
        }
        long holding = 0;
        for (int i = 0; i < tracks.length; i++) {
            holding |= tracks[i].holdsAt(state[1 + i]) ? 1L << i : 0;
        }
        return condition.test(holding) ? rule.codes().character(rule.codeOf(state[0])) : HIDDEN;
    }

    /** A new background must change neither the symbols' numbers nor which of them are solid. */
    private static Definition keepingMeanings(Definition derived, Definition own) {
        Alphabet codes = own.coding().codes();
        if (codes.numberOf(HIDDEN) >= 0) {
            return own.lendTo(derived);
        }
        Map<Integer, Fraction> numbers = new TreeMap<>(own.values().numbers());
        List<Fraction> values = own.values().of(codes);
        BitSet ownSolid = own.solidCodes();
        BitSet solid = new BitSet();
        for (int code = 0; code < codes.size(); code++) {
            if (codes.background() >= 0 && own.values().areMeant(codes)) {
                numbers.put(codes.character(code), values.get(code));
            }
            solid.set(derived.coding().codes().numberOf(codes.character(code)), ownSolid != null && ownSolid.get(code));
        }
        return derived.withValues(new Values(numbers, own.values().stated())).withSolid(solid);
    }
}
