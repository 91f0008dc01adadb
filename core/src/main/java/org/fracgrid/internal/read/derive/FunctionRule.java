package org.fracgrid.internal.read.derive;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.fracgrid.internal.exact.base.IntList;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Closure;
import org.fracgrid.internal.grid.rule.Definition;
import org.fracgrid.model.Budget;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Limit;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.UserText;
import org.jspecify.annotations.Nullable;

/** The rule of a user's function from a state, which is any value but a list, to its block as nested lists. */
public final class FunctionRule extends Closure.Shown {
    private static final int STATES_SHOWN = 5;

    private final Function<Object, ?> function;
    private final List<Object> values = new ArrayList<>();
    private final Map<Object, Integer> numbers = new HashMap<>();
    private int[] characters = {};

    private FunctionRule(Function<Object, ?> function) {
        super("the function's rule", WORK.start(Budget.STANDARD));
        this.function = function;
    }

    /** The coding gives a state's number or character. */
    public static Definition of(Function<Object, ?> function, List<?> seed, Function<Object, ?> coding) {
        FunctionRule rule = new FunctionRule(function);
        Cells start = rule.cells(seed, "the seed");
        rule.close();
        Looks looks = new Looks();
        for (Object state : rule.values) {
            looks.add(call(coding, state, "the coding"), name(state));
        }
        rule.characters = looks.characters();
        return rule.definition(start).withValues(looks.values());
    }

    @Override
    protected Cells blockOf(int[] state) {
        Object value = values.get(state[0]);
        return cells(call(function, value, "the function"), "the block of " + name(value));
    }

    @Override
    protected int character(int[] state) {
        return characters[state[0]];
    }

    private static @Nullable Object call(Function<Object, ?> function, Object state, String what) {
        try {
            return function.apply(state);
        } catch (RuntimeException e) {
            InvalidInputException failure = new InvalidInputException(what + " failed on " + name(state) + ": " + e);
            failure.initCause(e);
            throw failure;
        }
    }

    private Cells cells(@Nullable Object block, String what) {
        if (!(block instanceof List<?>)) {
            throw new InvalidInputException(
                    what + " must be a list of states, not " + UserText.quote(String.valueOf(block)));
        }
        IntList lengths = new IntList();
        double count = 1;
        for (Object first = block; first instanceof List<?> list; first = list.get(0)) {
            if (list.isEmpty() || lengths.size() == Shape.AXES) {
                throw new InvalidInputException(what
                        + (list.isEmpty()
                                ? " is empty, but a block has at least one cell"
                                : " has more than three axes"));
            }
            lengths.add(list.size());
            count *= list.size();
        }
        Limit.BLOCK_CELLS.check((long) count, what);
        IntList cells = new IntList();
        flatten(block, lengths, 0, cells, what);
        int[] shape = {1, 1, 1};
        System.arraycopy(lengths.toArray(), 0, shape, Shape.AXES - lengths.size(), lengths.size());
        return Cells.of(Shape.of(shape), cells.toArray());
    }

    private void flatten(@Nullable Object part, IntList lengths, int axis, IntList cells, String what) {
        if (part == null) {
            throw new InvalidInputException(what + " holds a null");
        }
        if (axis == lengths.size() && !(part instanceof List<?>)) {
            cells.add(numberOf(part));
        } else if (axis < lengths.size() && part instanceof List<?> list && list.size() == lengths.get(axis)) {
            list.forEach(inner -> flatten(inner, lengths, axis + 1, cells, what));
        } else {
            throw new InvalidInputException(what + " is ragged: its rows or layers differ in length");
        }
    }

    private int numberOf(Object state) {
        if (numbers.putIfAbsent(state, values.size()) == null) {
            values.add(state);
        }
        if (values.size() > Limit.HIDDEN_SYMBOLS.max()) {
            throw new LimitException("the function's states do not close within the limit of 32,000; the last were "
                    + values.subList(values.size() - STATES_SHOWN, values.size()).stream()
                            .map(last -> UserText.quote(last.toString()))
                            .collect(joining(", ")));
        }
        return number(numbers.getOrDefault(state, 0));
    }

    private static String name(Object state) {
        return "the state " + UserText.quote(state.toString());
    }
}
