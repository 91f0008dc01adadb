package org.fracgrid.internal.grid.rule;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.model.Budget;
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
        if (definition.hasSteps()) {
            return new Tagged(definition, reporter).tagging();
        }
        Cells[] blocks = new Cells[definition.symbols().size()];
        int[] written = new int[blocks.length];
        for (int symbol = 0; symbol < blocks.length; symbol++) {
            blocks[symbol] = writtenBlock(definition, symbol, 0, reporter);
            written[symbol] = symbol;
        }
        return new Tagging(blocks, definition.seed(), written, new int[blocks.length]);
    }

    /** A state is a written symbol and a place. */
    private static final class Tagged extends Closure {
        private final Definition definition;
        private final Fault.Reporter reporter;

        Tagged(Definition definition, Fault.Reporter reporter) {
            super("this order", WORK.start(Budget.STANDARD));
            this.definition = definition;
            this.reporter = reporter;
        }

        @Override
        protected Cells blockOf(int[] state) {
            return tag(
                    writtenBlock(definition, state[0], state[1], reporter),
                    definition.order().placeAt(state[1] + 1L));
        }

        private Cells tag(Cells block, int place) {
            short[] tagged = new short[block.cells().length];
            for (int cell = 0; cell < tagged.length; cell++) {
                tagged[cell] = (short) number(block.at(cell), place);
            }
            return new Cells(block.shape(), tagged);
        }

        Tagging tagging() {
            Cells seed = tag(definition.seed(), 0);
            List<Cells> blocks = new ArrayList<>(Arrays.asList(close()));
            Shape widest = Shape.CELL;
            for (Map<Integer, Cells> step : definition.steps()) {
                widest = widest.max(grownAxes(step.values()));
            }
            if (!grownAxes(blocks).sameAs(widest)) {
                // A rule has the axes of its fullest block, whichever the seed reaches. A spare symbol keeps them.
                blocks.add(tag(new Cells(widest, new short[widest.cells()]), -1));
            }
            int[] written = new int[blocks.size()];
            int[] places = new int[blocks.size()];
            for (int symbol = 0; symbol < written.length; symbol++) {
                written[symbol] = state(symbol)[0];
                places[symbol] = state(symbol)[1];
            }
            return new Tagging(blocks.toArray(new Cells[0]), seed, written, places);
        }
    }

    /** Returns the shape that is 2 long on each axis along which some block is longer than one cell. */
    private static Shape grownAxes(Collection<Cells> blocks) {
        Shape largest = Shape.CELL;
        for (Cells block : blocks) {
            largest = largest.max(block.shape());
        }
        return largest.min(new Shape(2, 2, 2));
    }

    private static Cells writtenBlock(Definition definition, int symbol, int place, Fault.Reporter reporter) {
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
}
