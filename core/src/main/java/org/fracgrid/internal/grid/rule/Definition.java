package org.fracgrid.internal.grid.rule;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.fracgrid.internal.exact.base.IntList;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Limit;
import org.fracgrid.model.Numbers;
import org.fracgrid.model.UserText;
import org.jspecify.annotations.Nullable;

/**
 * A rule as it is written, not yet checked. All numbers in it are those of the written symbols.
 *
 * @param steps for each step, the block of each symbol that has one there
 * @param solid the shown symbols that are solid unless others are chosen; null for all but the background, and empty if they must be chosen
 * @param kron the matrix whose support the steps are, if the cells are the entries of its power
 * @param chance null unless the rule is random
 */
public record Definition(
        Alphabet symbols,
        List<Map<Integer, Cells>> steps,
        Order order,
        Cells seed,
        Coding coding,
        Values values,
        @Nullable Alphabet solid,
        @Nullable Kron kron,
        @Nullable Chance chance) {
    /** Cells that are not kept need a background to show as, and only symbols that show have values. */
    public Definition {
        if (chance != null && chance.keep() != null) {
            coding = coding.withBackground();
        }
        values = values.shownIn(coding.codes());
    }

    /** Returns a rule of one step, with no coding. */
    public static Definition of(Alphabet symbols, Cells[] blocks, Cells seed) {
        Map<Integer, Cells> step = new TreeMap<>();
        for (int symbol = 0; symbol < blocks.length; symbol++) {
            if (blocks[symbol] != null) {
                step.put(symbol, blocks[symbol]);
            }
        }
        return new Definition(
                symbols, List.of(step), Order.inTurn(1), seed, Coding.plain(symbols), Values.NONE, null, null, null);
    }

    /**
     * Returns the rule that replaces the one symbol besides the background by a block, and the background by itself; or null if
     * the block's symbols are not those two. A filled block gets the background '.'.
     */
    public static @Nullable Definition ofGenerator(Alphabet used, Cells block) {
        Alphabet symbols =
                used.size() == 1 && used.background() < 0 ? new Alphabet(new int[] {used.character(0), '.'}) : used;
        int background = symbols.background();
        if (symbols.size() != 2 || background < 0) {
            return null;
        }
        Cells[] blocks = new Cells[2];
        blocks[1 - background] = block.renamed(symbols.numbersOf(used));
        blocks[background] = block.renamed(new int[] {background, background});
        return of(symbols, blocks, Cells.of(1 - background));
    }

    /** Returns the steps of some rules in turn, with the first one's seed. Their own orders and codings are dropped. */
    public static Definition inTurn(List<Definition> rules) {
        IntList characters = new IntList();
        for (Definition rule : rules) {
            for (int character : rule.symbols.characters()) {
                characters.add(character);
            }
        }
        Alphabet symbols = new Alphabet(characters.toArray());
        Limit.HIDDEN_SYMBOLS.check(symbols.size(), "a rule with " + symbols.size() + " symbols");
        List<Map<Integer, Cells>> steps = new ArrayList<>();
        List<Map<Integer, List<Choice>>> choices = new ArrayList<>();
        Values values = Values.NONE;
        for (Definition rule : rules) {
            if (!values.and(rule.values)
                    .numbers()
                    .equals(rule.values.and(values).numbers())) {
                throw new InvalidInputException(
                        "two steps give a symbol different values; give the values to the whole rule");
            }
            values = values.and(rule.values);
            int[] names = symbols.numbersOf(rule.symbols);
            for (Map<Integer, List<Choice>> own : rule.chanceOrNone().choices()) {
                choices.add(renamed(own, names));
            }
            for (Map<Integer, Cells> own : rule.steps) {
                Map<Integer, Cells> step = new TreeMap<>();
                for (Map.Entry<Integer, Cells> entry : own.entrySet()) {
                    step.put(names[entry.getKey()], entry.getValue().renamed(names));
                }
                steps.add(step);
            }
        }
        Definition first = rules.get(0);
        Chance chance = new Chance(choices, null, null);
        return new Definition(
                symbols,
                steps,
                Order.inTurn(steps.size()),
                first.seed.renamed(symbols.numbersOf(first.symbols)),
                Coding.plain(symbols),
                values,
                null,
                null,
                chance.hasChoices() ? chance : null);
    }

    private static Map<Integer, List<Choice>> renamed(Map<Integer, List<Choice>> step, int[] names) {
        Map<Integer, List<Choice>> renamed = new TreeMap<>();
        for (Map.Entry<Integer, List<Choice>> entry : step.entrySet()) {
            List<Choice> choices = new ArrayList<>();
            for (Choice choice : entry.getValue()) {
                choices.add(choice.renamed(names));
            }
            renamed.put(names[entry.getKey()], choices);
        }
        return renamed;
    }

    /** Returns what this has that only a whole rule can have, and so no step, or null. */
    public @Nullable String unfitForStep() {
        if (chance != null && (chance.keep() != null || chance.sample() != null)) {
            return chance.keep() != null ? "a chance to keep cells" : "a sample";
        }
        if (solid != null) {
            return "a choice of solid symbols";
        }
        return kron != null ? "a kron: matrix" : coding.equals(Coding.plain(symbols)) ? null : "a coding";
    }

    /** The steps are as many as before. */
    public Definition withSteps(List<Map<Integer, Cells>> newSteps) {
        return new Definition(symbols, newSteps, order, seed, coding, values, solid, kron, chance);
    }

    public Definition withOrder(Order newOrder) {
        return new Definition(symbols, steps, newOrder, seed, coding, values, solid, kron, chance);
    }

    public Definition withSeed(Cells newSeed) {
        return new Definition(symbols, steps, order, newSeed, coding, values, solid, kron, chance);
    }

    public Definition withCoding(Coding newCoding) {
        return new Definition(symbols, steps, order, seed, newCoding, values, null, kron, chance);
    }

    /** Values of symbols that do not show are dropped, so give the coding first. */
    public Definition withValues(Values newValues) {
        return new Definition(symbols, steps, order, seed, coding, newValues, solid, kron, chance);
    }

    /** A new coding drops this choice, so give the coding first. */
    public Definition withSolid(BitSet codes) {
        IntList characters = new IntList();
        for (int code = codes.nextSetBit(0); code >= 0; code = codes.nextSetBit(code + 1)) {
            characters.add(coding.codes().character(code));
        }
        return new Definition(
                symbols, steps, order, seed, coding, values, new Alphabet(characters.toArray()), kron, chance);
    }

    /** Returns the codes that are solid unless others are chosen, or null if the rule does not say. */
    public @Nullable BitSet solidCodes() {
        Alphabet codes = coding.codes();
        if (solid == null ? codes.background() < 0 : solid.size() == 0) {
            return null;
        }
        BitSet set = new BitSet();
        for (int code = 0; code < codes.size(); code++) {
            set.set(code, solid == null ? code != codes.background() : solid.numberOf(codes.character(code)) >= 0);
        }
        return set;
    }

    /** Returns a rule with the same codes, which gets this one's values and solid symbols. */
    public Definition lendTo(Definition other) {
        return new Definition(
                other.symbols, other.steps, other.order, other.seed, other.coding, values, solid, null, null);
    }

    Definition withKron(Kron matrix) {
        return new Definition(symbols, steps, order, seed, coding, values, solid, matrix, chance);
    }

    public Definition withChance(Chance newChance) {
        return new Definition(symbols, steps, order, seed, coding, values, solid, kron, newChance);
    }

    public Definition withKeep(Fraction keep) {
        if (keep.signum() < 0 || keep.compareTo(Fraction.ONE) > 0) {
            throw new InvalidInputException(
                    "the chance to keep a cell must be from 0 to 1, not " + UserText.quote(keep.toString()));
        }
        return withChance(
                new Chance(chanceOrNone().choices(), keep, chanceOrNone().sample()));
    }

    public Definition withSample(BigInteger sample) {
        if (chance == null) {
            throw new InvalidInputException(
                    "only a random rule has samples, and this one has neither blocks with 'or' nor a chance to keep cells");
        }
        if (sample.signum() < 0 || sample.bitLength() >= Long.SIZE) {
            throw new InvalidInputException("a sample's number is from 0 to 2^63-1, not " + Numbers.abbreviate(sample));
        }
        return withChance(new Chance(chance.choices(), chance.keep(), sample.longValue()));
    }

    private Chance chanceOrNone() {
        return chance == null ? Chance.none(steps.size()) : chance;
    }

    /** Returns every block that a symbol has in a step: mostly one. */
    public List<Cells> blocksOf(int step, int symbol) {
        List<Cells> blocks = new ArrayList<>();
        for (Choice choice :
                chance == null ? List.<Choice>of() : chance.choices().get(step).getOrDefault(symbol, List.of())) {
            blocks.add(choice.block());
        }
        Cells only = steps.get(step).get(symbol);
        return blocks.isEmpty() && only != null ? List.of(only) : blocks;
    }

    /** Returns whether the table of blocks depends on the depth, or ends. */
    public boolean hasSteps() {
        return steps.size() > 1 || order.steps().length > 1 || order.isFinite();
    }
}
