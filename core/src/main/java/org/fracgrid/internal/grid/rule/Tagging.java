package org.fracgrid.internal.grid.rule;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.fracgrid.internal.exact.base.TupleTable;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.model.Limit;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.UserText;

/**
 * Makes one table of blocks out of steps. Each written symbol is tagged with the place in the order that it has reached, and
 * its block holds symbols tagged with the next place. After a finite order's end, every symbol stays as it is.
 *
 * @param written by tagged symbol, the written one
 * @param places by tagged symbol, its place in the order
 */
record Tagging(Cells[] blocks, Cells seed, int[] written, int[] places) {
    /** A rule without steps keeps its symbols and their numbers. With steps, only the tagged symbols that occur are made. */
    static Tagging of(Definition definition, Fault.Reporter reporter) {
        int count = definition.symbols().size();
        TupleTable tagged = new TupleTable();
        for (int symbol = 0; !definition.hasSteps() && symbol < count; symbol++) {
            tagged.intern(new int[] {symbol, 0});
        }
        Cells seed = tag(definition, definition.seed(), 0, tagged);
        List<Cells> blocks = new ArrayList<>();
        long cells = 0;
        while (blocks.size() < tagged.size()) {
            int[] next = tagged.get(blocks.size());
            Cells block = blockOf(definition, next[0], next[1], reporter);
            blocks.add(tag(definition, block, definition.order().placeAt(next[1] + 1L), tagged));
            Limit.STEP_SYMBOLS.check(tagged.size(), "this order");
            cells += block.cells().length;
            if (cells > Limit.SYMBOLS.max() * Limit.BLOCK_CELLS.max()) {
                throw new LimitException(
                        "the blocks at all places of this order are past the limit of 256 million cells");
            }
        }
        Shape widest = Shape.CELL;
        for (Map<Integer, Cells> step : definition.steps()) {
            widest = widest.max(grownAxes(step.values()));
        }
        if (definition.hasSteps() && !grownAxes(blocks).sameAs(widest)) {
            // A rule has the axes of its fullest block, whichever blocks the seed reaches. One spare symbol keeps them.
            int[] spare = new int[widest.cells()];
            Arrays.fill(spare, tagged.intern(new int[] {0, -1}));
            blocks.add(Cells.of(widest, spare));
        }
        int[] written = new int[tagged.size()];
        int[] places = new int[tagged.size()];
        for (int symbol = 0; symbol < written.length; symbol++) {
            written[symbol] = tagged.get(symbol)[0];
            places[symbol] = tagged.get(symbol)[1];
        }
        return new Tagging(blocks.toArray(new Cells[0]), seed, written, places);
    }

    /** Returns the shape that is 2 long on each axis along which some block is longer than one cell. */
    private static Shape grownAxes(Collection<Cells> blocks) {
        Shape largest = Shape.CELL;
        for (Cells block : blocks) {
            largest = largest.max(block.shape());
        }
        return largest.min(new Shape(2, 2, 2));
    }

    private static Cells blockOf(Definition definition, int symbol, int place, Fault.Reporter reporter) {
        if (place == definition.order().steps().length) {
            return Cells.of(symbol);
        }
        int step = definition.order().steps()[place];
        Cells block = definition.steps().get(step).get(symbol);
        if (block == null) {
            String name = UserText.quote(definition.symbols().text(symbol));
            throw reporter.report(new Fault(
                    step,
                    symbol,
                    definition.steps().size() > 1
                            ? "the symbol " + name + " reaches step " + (step + 1) + ", which has no block for it"
                            : "the symbol " + name + " has no block"));
        }
        return block;
    }

    private static Cells tag(Definition definition, Cells block, int place, TupleTable tagged) {
        if (!definition.hasSteps()) {
            return block;
        }
        int[] names = new int[definition.symbols().size()];
        Arrays.fill(names, -1);
        for (int symbol : block.cells()) {
            if (names[symbol] < 0) {
                names[symbol] = tagged.intern(new int[] {symbol, place});
            }
        }
        return block.renamed(names);
    }
}
