package org.fracgrid.internal.grid.limit;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.fracgrid.internal.exact.base.IntList;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.geometry.Axis;
import org.fracgrid.internal.grid.rule.Alphabet;
import org.fracgrid.internal.grid.rule.Coding;
import org.fracgrid.internal.grid.rule.Definition;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.model.Limit;

/** The limit of a one-axis rule whose first growing symbol is pushed away: what that symbol leaves behind, which soon repeats. */
final class PeriodicLimit {
    private PeriodicLimit() {}

    /** The bounded symbols that are left behind, in order, up to the end of their first period. */
    record Trail(int[] symbols, int periodStart) {}

    static Trail trail(Rule rule) {
        Axis axis = rule.geometry().axis(Shape.AXES - 1);
        IntList symbols = new IntList();
        // By growing symbol: how many were left behind before its block.
        Map<Integer, Integer> seen = new HashMap<>();
        Integer periodStart = null;
        for (Cells block = rule.seed(); periodStart == null; ) {
            int place = axis.firstGrowing(axis.slices(block));
            for (int before = 0; before < place; before++) {
                symbols.add(block.at(before));
            }
            periodStart = seen.putIfAbsent(block.at(place), symbols.size());
            block = rule.block(block.at(place));
        }
        return new Trail(symbols.toArray(), periodStart);
    }

    /** Returns the rule {@code a->a, b->bb} from the seed ab, with a coded as the limit's beginning and b as its period. */
    static Rule of(Rule rule, Meter meter) {
        Trail trail = trail(rule);
        Cells[] shown = {settled(rule, trail.symbols, 0, meter), settled(rule, trail.symbols, trail.periodStart, meter)
        };
        Cells[] blocks = {Cells.of(0), Cells.row(new int[] {1, 1})};
        return new Rule(Definition.of(new Alphabet(new int[] {0, 1}), blocks, Cells.row(new int[] {0, 1}))
                .withCoding(new Coding(rule.codes(), shown)));
    }

    /** After as many replacements as there are symbols, a bounded symbol shows what it always will. */
    private static Cells settled(Rule rule, int[] symbols, int from, Meter meter) {
        Cells[] blocks = new Cells[rule.blockCount()];
        Arrays.setAll(blocks, rule::block);
        Cells tile = Cells.row(Arrays.copyOfRange(symbols, from, symbols.length));
        for (int step = 0; step < blocks.length; step++) {
            long length = 0;
            for (int child : tile.cells()) {
                length += blocks[child].cells().length;
            }
            Limit.BLOCK_CELLS.check(length, "the period of this limit grid");
            meter.spend(length);
            tile = tile.expanded(blocks);
        }
        IntList codes = new IntList();
        for (int child : tile.cells()) {
            for (int code : rule.shownAs(child).cells()) {
                codes.add(code);
                Limit.BLOCK_CELLS.check(codes.size(), "the period of this limit grid");
            }
        }
        return Cells.row(codes.toArray());
    }
}
