package org.fracgrid.internal.grid.rule;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.fracgrid.internal.exact.base.IntList;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.model.Limit;
import org.jspecify.annotations.Nullable;

/**
 * A rule as it is written, not yet checked. All numbers in it are those of the written symbols.
 *
 * @param steps for each step, the block of each symbol that has one there
 */
public record Definition(Alphabet symbols, List<Map<Integer, Cells>> steps, Order order, Cells seed, Coding coding) {
    /** Returns a rule of one step, with no coding. */
    public static Definition of(Alphabet symbols, Cells[] blocks, Cells seed) {
        Map<Integer, Cells> step = new TreeMap<>();
        for (int symbol = 0; symbol < blocks.length; symbol++) {
            if (blocks[symbol] != null) {
                step.put(symbol, blocks[symbol]);
            }
        }
        return new Definition(symbols, List.of(step), Order.inTurn(1), seed, Coding.plain(symbols));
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
        Limit.SYMBOLS.check(symbols.size(), "a rule with " + symbols.size() + " symbols");
        List<Map<Integer, Cells>> steps = new ArrayList<>();
        for (Definition rule : rules) {
            int[] names = symbols.numbersOf(rule.symbols);
            for (Map<Integer, Cells> own : rule.steps) {
                Map<Integer, Cells> step = new TreeMap<>();
                for (Map.Entry<Integer, Cells> entry : own.entrySet()) {
                    step.put(names[entry.getKey()], entry.getValue().renamed(names));
                }
                steps.add(step);
            }
        }
        Definition first = rules.get(0);
        return new Definition(
                symbols,
                steps,
                Order.inTurn(steps.size()),
                first.seed.renamed(symbols.numbersOf(first.symbols)),
                Coding.plain(symbols));
    }

    public Definition withOrder(Order newOrder) {
        return new Definition(symbols, steps, newOrder, seed, coding);
    }

    public Definition withSeed(Cells newSeed) {
        return new Definition(symbols, steps, order, newSeed, coding);
    }

    public Definition withCoding(Coding newCoding) {
        return new Definition(symbols, steps, order, seed, newCoding);
    }

    /** Returns whether the table of blocks depends on the depth, or ends. */
    public boolean hasSteps() {
        return steps.size() > 1 || order.steps().length > 1 || order.isFinite();
    }
}
