package org.fracgrid.internal.question.expect;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.fracgrid.internal.exact.base.TupleTable;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.rule.Choice;
import org.fracgrid.internal.grid.rule.Order;
import org.fracgrid.internal.grid.rule.Outcomes;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.model.Fraction;

/**
 * One replacement, from the symbols that can occur at a place in the order of steps to those of the next. Each place numbers its
 * own symbols, so that a pattern never mixes those of two. The codes are one more place, which the coding leads to from all others.
 *
 * @param from the parents' place
 * @param choices by parent
 * @param dropped by child, what it is when it is not kept
 * @param isEven whether all blocks have one shape
 */
record Step(int from, List<List<Choice>> choices, Fraction keep, int[] dropped, boolean isEven) {
    /**
     * A rule's places.
     *
     * @param into by place, the steps that lead to it; the last is that of the codes
     * @param seed in the symbols of place 0
     */
    record Places(List<List<Step>> into, Cells seed) {}

    static Places placesOf(Outcomes outcomes, Order order) {
        Rule rule = outcomes.rule();
        int[][] members = members(outcomes, order);
        List<List<Step>> into = new ArrayList<>();
        for (int place = 0; place <= members.length; place++) {
            into.add(new ArrayList<>());
        }
        for (int place = 0; place < members.length; place++) {
            int next = order.placeAt(place + 1L);
            List<List<Choice>> grown = new ArrayList<>();
            List<List<Choice>> shown = new ArrayList<>();
            for (int symbol : members[place]) {
                List<Choice> choices = new ArrayList<>();
                for (Choice choice : outcomes.choices(symbol)) {
                    choices.add(new Choice(among(members[next], choice.block()), choice.chance()));
                }
                grown.add(choices);
                shown.add(List.of(new Choice(rule.shownAs(symbol), Fraction.ONE)));
            }
            int[] dropped = new int[members[next].length];
            Arrays.setAll(dropped, child -> Arrays.binarySearch(members[next], outcomes.dropped(members[next][child])));
            into.get(next).add(new Step(place, grown, outcomes.keep(), dropped, rule.isUniform()));
            into.get(members.length)
                    .add(new Step(
                            place,
                            shown,
                            Fraction.ONE,
                            new int[0],
                            rule.geometry().codingLevels() == 0));
        }
        return new Places(into, among(members[0], rule.seed()));
    }

    private static Cells among(int[] members, Cells block) {
        int[] cells = new int[block.cells().length];
        Arrays.setAll(cells, cell -> Arrays.binarySearch(members, block.at(cell)));
        return Cells.of(block.shape(), cells);
    }

    /** Returns, for each place, the symbols that can occur there, in rising order. */
    private static int[][] members(Outcomes outcomes, Order order) {
        BitSet[] members = new BitSet[order.steps().length];
        Arrays.setAll(members, place -> new BitSet());
        TupleTable found = new TupleTable();
        for (int symbol : outcomes.rule().seed().cells()) {
            found.intern(new int[] {symbol, 0});
        }
        for (int next = 0; next < found.size(); next++) {
            int symbol = found.get(next)[0];
            int place = found.get(next)[1];
            members[place].set(symbol);
            found.intern(new int[] {outcomes.dropped(symbol), place});
            for (Choice choice : outcomes.choices(symbol)) {
                for (int child : choice.block().cells()) {
                    found.intern(new int[] {child, order.placeAt(place + 1L)});
                }
            }
        }
        return Arrays.stream(members).map(set -> set.stream().toArray()).toArray(int[][]::new);
    }

    /** Returns the number of cells in each block of a parent. */
    int length(int parent) {
        return choices.get(parent).get(0).block().cells().length;
    }
}
