package org.fracgrid.formats.internal.hierarchy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.model.Budget;
import org.fracgrid.model.FracgridException;
import org.fracgrid.model.Hint;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.UserText;

/**
 * A rule as an automaton that reads a position's digits from the most significant. Walnut pads positions with leading zeros at
 * will, so the start state must loop on them: one digit here is as many replacements as bring the seed back to the corner.
 *
 * <p>A state is a symbol and a place in the block that codes it. With the base b and coding blocks of side c, the digit r leads
 * from place j to cell b j + r of the coded tile, which is place (b j + r) mod c of the symbol (b j + r) div c.
 */
final class WordAutomaton {
    private static final long MOST_TRANSITIONS = 10_000_000;

    private record State(int symbol, int place) {}

    private final Rule rule;
    private final Cells[] blocks;
    private final int power;
    private final Shape bases;
    private final Shape codingShape;
    private final Map<Integer, Cells> tiles = new HashMap<>();
    private final List<State> states = new ArrayList<>();
    private final Map<State, Integer> numbers = new HashMap<>();
    private final List<int[]> successors = new ArrayList<>();

    WordAutomaton(Rule rule, Budget budget) {
        this.rule = rule;
        blocks = new Cells[rule.blockCount()];
        Arrays.setAll(blocks, rule::block);
        int start = start();
        power = cornerPeriod(start);
        bases = tile(start).shape();
        codingShape = coding(start).shape();
        for (int axis = 0; axis < Shape.AXES; axis++) {
            if (bases.cells() == 1 || (bases.along(axis) == 1 && codingShape.along(axis) > 1)) {
                throw new InvalidInputException(
                        "a Walnut automaton reads a position's digits in a base of at least 2, but the seed "
                                + name(start) + " does not grow"
                                + (bases.cells() == 1 ? "" : " along every axis of its coding"));
            }
        }
        numberOf(new State(start, 0));
        for (int state = 0; state < states.size(); state++) {
            budget.requireWanted();
            requireRoom((long) bases.cells() * states.size());
            successors.add(explore(states.get(state)));
        }
    }

    private int start() {
        if (rule.lastDepth() < Long.MAX_VALUE) {
            throw new InvalidInputException(
                    "a Walnut automaton describes an endless grid, but this order of steps is finite");
        }
        if (rule.seed().cells().length > 1) {
            throw new InvalidInputException(
                            "a Walnut automaton has one start state, so it needs a seed of one cell, such as "
                                    + name(rule.seed().at(0)))
                    .withHint(Hint.SEED);
        }
        return rule.seed().at(0);
    }

    private int cornerPeriod(int start) {
        int corner = start;
        for (int steps = 1; steps <= blocks.length; steps++) {
            corner = blocks[corner].at(0);
            if (corner == start) {
                return steps;
            }
        }
        String cause = "Walnut needs a start state that loops on zeros, but no power of the rule brings the seed "
                + name(start) + " back to the corner";
        if (rule.definition().steps().size() > 1) {
            throw new InvalidInputException(cause + " at the start of the order");
        }
        // A symbol that only ever repeats itself is no seed worth naming.
        for (int cell : blocks[corner].cells()) {
            if (cell != corner) {
                throw new InvalidInputException(cause + "; the seed " + name(corner) + " has such a power")
                        .withHint(Hint.SEED);
            }
        }
        throw new InvalidInputException(cause);
    }

    private Cells tile(int symbol) {
        return tiles.computeIfAbsent(symbol, unused -> {
            Cells tile = Cells.of(symbol);
            for (int step = 0; step < power; step++) {
                long cells = 0;
                for (int cell : tile.cells()) {
                    cells += blocks[cell].cells().length;
                }
                requireRoom(cells);
                tile = tile.expanded(blocks);
            }
            return tile;
        });
    }

    private Cells coding(int symbol) {
        return rule.definition().coding().blocks()[rule.written(symbol)];
    }

    private void requireRoom(long transitions) {
        if (transitions > MOST_TRANSITIONS) {
            throw new LimitException("the automaton" + (power > 1 ? " of power " + power + " of the rule" : "")
                    + " is past the limit on transitions, which is 10^7");
        }
    }

    private int[] explore(State state) {
        Cells tile = tile(state.symbol());
        if (!tile.shape().equals(bases)) {
            throw uneven("blocks", state.symbol(), bases, tile.shape());
        }
        if (!coding(state.symbol()).shape().equals(codingShape)) {
            throw uneven(
                    "coding's blocks",
                    state.symbol(),
                    codingShape,
                    coding(state.symbol()).shape());
        }
        int[] next = new int[bases.cells()];
        for (int digits = 0; digits < next.length; digits++) {
            int child = 0;
            int place = 0;
            for (int axis = 0; axis < Shape.AXES; axis++) {
                long cell = (long) bases.along(axis) * codingShape.coordinate(state.place(), axis)
                        + bases.coordinate(digits, axis);
                child = child * bases.along(axis) + (int) (cell / codingShape.along(axis));
                place = place * codingShape.along(axis) + (int) (cell % codingShape.along(axis));
            }
            next[digits] = numberOf(new State(tile.at(child), place));
        }
        return next;
    }

    private FracgridException uneven(String what, int symbol, Shape first, Shape other) {
        return new InvalidInputException("a Walnut automaton reads a position's digits in one base, which uneven "
                + what + " do not have: " + name(states.get(0).symbol()) + " becomes " + first + " cells, but "
                + name(symbol) + " " + other);
    }

    private int numberOf(State state) {
        return numbers.computeIfAbsent(state, unused -> {
            states.add(state);
            return states.size() - 1;
        });
    }

    private String name(int symbol) {
        return UserText.quote(rule.symbols().text(rule.written(symbol)));
    }

    /** Returns the number of replacements that one digit stands for. */
    int power() {
        return power;
    }

    /** Returns the base on each axis, which is 1 where there is no input. */
    Shape bases() {
        return bases;
    }

    /** Returns the number of states, of which 0 is the start. */
    int size() {
        return states.size();
    }

    /** Returns the coded symbol that a state shows. */
    int code(int state) {
        return coding(states.get(state).symbol()).at(states.get(state).place());
    }

    /** Returns the next state for each tuple of digits, in reading order. */
    int[] successors(int state) {
        return successors.get(state);
    }
}
