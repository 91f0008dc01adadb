package org.fracgrid.internal.grid.rule;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.fracgrid.internal.exact.base.IntList;
import org.fracgrid.internal.exact.base.TupleTable;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.Limit;
import org.fracgrid.model.UserText;

/**
 * A checked random rule, with its steps compiled away: what each symbol may become, and how likely that is. Either all blocks have
 * one shape, or there is one axis and a symbol's blocks hold the same symbols. So every sample has the same geometry.
 */
public final class Outcomes {
    private final Rule rule;
    private final List<List<Choice>> choices;
    private final Fraction keep;
    private final int[] dropped;

    private Outcomes(Rule rule, List<List<Choice>> choices, Fraction keep, int[] dropped) {
        this.rule = rule;
        this.choices = choices;
        this.keep = keep;
        this.dropped = dropped;
    }

    /** Returns the seed, codes and geometry, in the symbols that the other methods take. Its blocks are only the first choices. */
    public Rule rule() {
        return rule;
    }

    /** Returns a symbol's blocks in the order in which they were written. Their chances are positive and add up to 1. */
    public List<Choice> choices(int symbol) {
        return choices.get(symbol);
    }

    /** Returns the chance that a cell of a new block stays as it is, which is 1 if none was given. */
    public Fraction keep() {
        return keep;
    }

    /** Returns what a new cell becomes if it is not kept: the background, or itself if it shows as the background already. */
    public int dropped(int symbol) {
        return dropped[symbol];
    }

    static Outcomes of(Definition rule, Chance chance, int axes, Fault.Reporter reporter) {
        if (rule.order().isFinite()) {
            throw reporter.report(
                    new Fault(0, -1, "a random rule needs an order of steps that repeats, as in 1,(2,3)"));
        }
        return new Flattening(rule, chance, reporter).run(axes);
    }

    /** Tags each written symbol with its place in the order. One symbol more may stand for cells that were dropped. */
    private static final class Flattening {
        private final Definition rule;
        private final Chance chance;
        private final Fault.Reporter reporter;
        private final TupleTable tagged = new TupleTable();
        private final int spare;
        private final Cells background;

        Flattening(Definition rule, Chance chance, Fault.Reporter reporter) {
            this.rule = rule;
            this.chance = chance;
            this.reporter = reporter;
            spare = rule.symbols().size();
            background = Cells.of(rule.coding().codes().background());
        }

        Outcomes run(int axes) {
            for (int symbol = 0; !rule.hasSteps() && symbol < spare; symbol++) {
                tagged.intern(new int[] {symbol, 0});
            }
            Cells seed = tag(rule.seed(), 0);
            List<List<Choice>> choices = new ArrayList<>();
            IntList dropped = new IntList();
            while (choices.size() < tagged.size()) {
                int[] next = tagged.get(choices.size());
                boolean stays = chance.keep() == null || shown(next[0]).equals(background);
                dropped.add(stays ? choices.size() : backgroundAt(next[1]));
                choices.add(
                        next[0] == spare
                                ? filled(choices.get(0).get(0).block(), choices.size())
                                : choices(next[0], next[1]));
                Limit.HIDDEN_SYMBOLS.check(tagged.size(), "this random rule");
            }
            int[] names = new int[choices.size()];
            Cells[] blocks = new Cells[names.length];
            Cells[] shown = new Cells[names.length];
            boolean uniform = rule.coding().isToCells();
            for (int symbol = 0; symbol < names.length; symbol++) {
                names[symbol] = symbol;
                blocks[symbol] = choices.get(symbol).get(0).block();
                shown[symbol] = shown(tagged.get(symbol)[0]);
                uniform &= blocks[symbol].shape().sameAs(blocks[0].shape());
            }
            if (!uniform) {
                checkUneven(axes);
            }
            Definition flat = Definition.of(new Alphabet(names), blocks, seed)
                    .withCoding(new Coding(rule.coding().codes(), shown));
            return new Outcomes(
                    new Rule(flat),
                    choices,
                    Objects.requireNonNullElse(chance.keep(), Fraction.ONE),
                    dropped.toArray());
        }

        private Cells shown(int symbol) {
            return symbol == spare ? background : rule.coding().blocks()[symbol];
        }

        /** The rule's own background serves if it also shows as the background. */
        private int backgroundAt(int place) {
            int own = rule.symbols().background();
            return tagged.intern(
                    own >= 0 && shown(own).equals(background) ? new int[] {own, place} : new int[] {spare, 0});
        }

        private static List<Choice> filled(Cells like, int symbol) {
            int[] cells = new int[like.cells().length];
            Arrays.fill(cells, symbol);
            return List.of(new Choice(Cells.of(like.shape(), cells), Fraction.ONE));
        }

        private List<Choice> choices(int symbol, int place) {
            int step = rule.order().steps()[place];
            Cells first = rule.steps().get(step).get(symbol);
            if (first == null) {
                throw reporter.report(new Fault(
                        step,
                        symbol,
                        "the symbol " + name(symbol) + " reaches step " + (step + 1) + ", which has no block for it"));
            }
            List<Choice> possible = new ArrayList<>();
            for (Choice choice :
                    chance.choices().get(step).getOrDefault(symbol, List.of(new Choice(first, Fraction.ONE)))) {
                if (choice.chance().signum() > 0) {
                    possible.add(new Choice(tag(choice.block(), rule.order().placeAt(place + 1L)), choice.chance()));
                }
            }
            return List.copyOf(possible);
        }

        private Cells tag(Cells block, int place) {
            int[] cells = new int[block.cells().length];
            for (int cell = 0; cell < cells.length; cell++) {
                cells[cell] = tagged.intern(new int[] {block.at(cell), place});
            }
            return Cells.of(block.shape(), cells);
        }

        private void checkUneven(int axes) {
            if (chance.keep() != null) {
                throw reporter.report(
                        new Fault(
                                0,
                                -1,
                                "cells can be kept at random only in a uniform rule, whose blocks have one shape and whose coding is to single cells"));
            }
            for (int step = 0; step < chance.choices().size(); step++) {
                for (Map.Entry<Integer, List<Choice>> entry :
                        chance.choices().get(step).entrySet()) {
                    if (axes > 1) {
                        throw reporter.report(new Fault(
                                step, entry.getKey(), "a random rule that is not uniform must have one axis"));
                    }
                    for (Choice choice : entry.getValue()) {
                        if (!Arrays.equals(
                                sorted(choice), sorted(entry.getValue().get(0)))) {
                            throw reporter.report(
                                    new Fault(
                                            step,
                                            entry.getKey(),
                                            "in a rule that is not uniform, the blocks of " + name(entry.getKey())
                                                    + " must hold the same symbols in another order, or the grid's length would be random"));
                        }
                    }
                }
            }
        }

        private static short[] sorted(Choice choice) {
            short[] cells = choice.block().cells().clone();
            Arrays.sort(cells);
            return cells;
        }

        private String name(int symbol) {
            return UserText.quote(rule.symbols().text(symbol));
        }
    }
}
