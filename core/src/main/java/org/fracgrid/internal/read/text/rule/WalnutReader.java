package org.fracgrid.internal.read.text.rule;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.fracgrid.internal.exact.base.IntList;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Closure;
import org.fracgrid.internal.grid.rule.Definition;
import org.fracgrid.internal.read.text.Numerals;
import org.fracgrid.internal.read.text.Source;
import org.fracgrid.model.Budget;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.UserText;

/**
 * Reads a word automaton of the theorem prover Walnut. Its first line names a base for each axis, as in {@code msd_2 msd_3}.
 * Then each state has a line with its number and output, and lines such as {@code 0 * -> 2}, where {@code *} is any digit. The
 * first state is the start, and {@code #} starts a comment.
 */
final class WalnutReader {
    private static final long MOST_TRANSITIONS = 10_000_000;
    private static final int LARGEST_OUTPUT = 255;
    private static final int MISSING = -1;
    private static final int ANY_DIGIT = -1;

    private record State(int offset, int shown, int[] successors) {}

    private final Source source;
    private final Numeration numeration;
    private final Shape shape;
    private final int axes;
    private final Map<Integer, State> states = new LinkedHashMap<>();

    private WalnutReader(Source source, int header) {
        this.source = source;
        numeration = Numeration.read(source, header, line(source, header));
        shape = numeration.digits();
        axes = numeration.axes();
    }

    /** Such a header above a state cannot be two rows of a block, so no rule file is taken. A bare base needs a transition too. */
    static boolean recognises(Source source) {
        int header = nextLine(source, 0);
        int end = source.lineEnd(header, source.length());
        if (header == end
                || "ml{ft123456789".indexOf(source.text.charAt(header)) < 0
                || source.holds('>', header, end)) {
            return false;
        }
        int state = nextLine(source, end);
        if (state == source.length() || !line(source, state).matches("\\d++[\\h\\t]++[-+]?\\d++")) {
            return false;
        }
        return line(source, header).matches("(?s)([ml]sd|\\{[-+\\d, ]++}).*")
                || (line(source, header).matches("((\\d++|fib|trib)\\h*+)++")
                        && line(source, nextLine(source, source.lineEnd(state, source.length())))
                                .matches("[\\d*\\h\\t]++->[\\h\\t]*+\\d++"));
    }

    static Definition read(Source source) {
        int header = nextLine(source, 0);
        WalnutReader reader = new WalnutReader(source, header);
        reader.readStates(source.lineEnd(header, source.length()));
        return reader.definition();
    }

    private static int nextLine(Source source, int from) {
        int line = Outline.nextLine(source, from, source.length());
        while (source.text.startsWith("#", line)) {
            line = Outline.nextLine(source, source.lineEnd(line, source.length()), source.length());
        }
        return line;
    }

    private static String line(Source source, int start) {
        return source.trimmed(start, source.lineEnd(start, source.length()));
    }

    private void readStates(int from) {
        State state = null;
        for (int line = nextLine(source, from); line < source.length(); ) {
            int end = source.lineEnd(line, source.length());
            int arrow = Arrows.PLAIN.find(source, line, end);
            int[] left = numbers(line, arrow < 0 ? end : arrow, arrow >= 0);
            if (arrow < 0 && left.length == 2) {
                state = declare(left[0], left[1], line);
            } else {
                int[] right = arrow < 0 ? new int[0] : numbers(arrow + 2, end, false);
                if (state == null || left.length != axes || right.length != 1 || right[0] < 0) {
                    throw source.error(
                            line,
                            "expected a state and its output, or " + (axes == 1 ? "a digit" : axes + " digits")
                                    + ", an arrow and one state");
                }
                addTransitions(state, left, 0, 0, right[0], line);
            }
            line = nextLine(source, end);
        }
    }

    private int[] numbers(int from, int to, boolean digits) {
        IntList numbers = new IntList();
        for (int offset = source.skipSeparators(from, to); offset < to; ) {
            int end = source.wordEnd(offset, to);
            boolean any = digits && end == offset + 1 && source.text.charAt(offset) == '*';
            try {
                numbers.add(
                        any
                                ? ANY_DIGIT
                                : digits
                                        ? Integer.parseUnsignedInt(source.text, offset, end, 10) & Integer.MAX_VALUE
                                        : Integer.parseInt(source.text, offset, end, 10));
            } catch (NumberFormatException e) {
                throw source.error(
                        offset,
                        "expected a " + (digits ? "digit" : "number") + ", not "
                                + UserText.quote(source.text.substring(offset, end)));
            }
            offset = source.skipSeparators(end, to);
        }
        return numbers.toArray();
    }

    private State declare(int number, int output, int offset) {
        if ((states.size() + 1L) * shape.cells() > MOST_TRANSITIONS) {
            throw new LimitException(
                    source.place(offset) + ": this state is past the limit on transitions, which is 10^7");
        }
        int[] successors = new int[shape.cells()];
        Arrays.fill(successors, MISSING);
        State state = new State(offset, Numerals.symbol(output, LARGEST_OUTPUT, source, offset), successors);
        if (number < 0 || states.put(number, state) != null) {
            throw source.error(offset, "state " + number + (number < 0 ? " is negative" : " is declared twice"));
        }
        return state;
    }

    private void addTransitions(State state, int[] digits, int input, int cell, int target, int offset) {
        if (input == axes) {
            if (state.successors[cell] != MISSING) {
                throw source.error(offset, "this state already has a transition for these digits");
            }
            state.successors[cell] = target;
            return;
        }
        int base = shape.along(Shape.AXES - axes + input);
        if (digits[input] >= base) {
            throw source.error(offset, digits[input] + " is no digit in base " + base);
        }
        boolean any = digits[input] == ANY_DIGIT;
        for (int digit = any ? 0 : digits[input]; digit < (any ? base : digits[input] + 1); digit++) {
            addTransitions(state, digits, input + 1, cell * base + digit, target, offset);
        }
    }

    private Definition definition() {
        Forward forward = new Forward();
        return Numerals.valued(numeration.leastFirst() ? new Backward(forward).definition() : forward.definition());
    }

    /** Reads the most significant digit first, as a rule does. A state is the automaton's, and each axis's last run of ones. */
    private final class Forward extends Closure.Shown {
        private final Cells start = Cells.of(number(states.keySet().iterator().next(), 0, 0, 0));

        Forward() {
            super("the rule of the automaton in " + source.name(), WORK.start(Budget.STANDARD));
        }

        Definition definition() {
            return definition(start);
        }

        Cells[] successors() {
            return close();
        }

        int output(int number) {
            return character(state(number));
        }

        @Override
        protected Cells blockOf(int[] parent) {
            State state = requireNonNull(states.get(parent[0]));
            Shape allowed = numeration.digitsAfter(Arrays.copyOfRange(parent, 1, parent.length));
            int[] block = new int[allowed.cells()];
            int[] child = new int[parent.length];
            for (int cell = 0; cell < block.length; cell++) {
                int transition = 0;
                for (int axis = 0; axis < Shape.AXES; axis++) {
                    int digit = allowed.coordinate(cell, axis);
                    transition += digit * shape.stride(axis);
                    child[1 + axis] = numeration.runAfter(axis, parent[1 + axis], digit);
                }
                child[0] = state.successors[transition];
                if (!states.containsKey(child[0])) {
                    declareDeadState(state, child[0]);
                }
                block[cell] = number(child);
            }
            return Cells.of(allowed, block);
        }

        @Override
        protected int character(int[] state) {
            return requireNonNull(states.get(state[0])).shown;
        }
    }

    /** Walnut leaves out the state that rejects for good, which means the output 0 only where outputs are truth values. */
    private void declareDeadState(State from, int target) {
        if (target != MISSING) {
            throw source.error(from.offset, "this state leads to state " + target + ", which is never declared");
        }
        if (states.values().stream().anyMatch(state -> state.shown != '0' && state.shown != '1')) {
            throw source.error(from.offset, "this state lacks a transition, so some cells would have no value");
        }
        int[] successors = new int[shape.cells()];
        Arrays.fill(successors, MISSING);
        states.put(MISSING, new State(from.offset, '0', successors));
    }

    /**
     * Reads the digits in the other order. After some digits, all that matters is the output that each of the automaton's states
     * would give if it read them last, so that list of outputs is a state here.
     */
    private final class Backward extends Closure.Shown {
        private final Cells[] successors;
        private final Cells start;

        Backward(Forward forward) {
            super("the rule of the automaton in " + source.name(), WORK.start(Budget.STANDARD));
            successors = forward.successors();
            start = Cells.of(number(
                    IntStream.range(0, successors.length).map(forward::output).toArray()));
        }

        Definition definition() {
            return definition(start);
        }

        @Override
        protected Cells blockOf(int[] parent) {
            int[] block = new int[shape.cells()];
            int[] child = new int[parent.length];
            for (int digit = 0; digit < block.length; digit++) {
                for (int state = 0; state < child.length; state++) {
                    child[state] = parent[successors[state].at(digit)];
                }
                block[digit] = number(child);
            }
            return Cells.of(shape, block);
        }

        @Override
        protected int character(int[] state) {
            return state[0];
        }
    }
}
