package org.fracgrid.internal.read.text.rule;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.read.text.Source;
import org.fracgrid.model.Limit;
import org.fracgrid.model.UserText;

/**
 * How a Walnut automaton writes a position on each axis.
 *
 * @param digits the number of different digits
 * @param longestRuns the most ones that may stand in a row: 1 for Fibonacci, 2 for Tribonacci, and 0 for a plain base
 */
record Numeration(int axes, Shape digits, int[] longestRuns, boolean leastFirst) {
    private static final Pattern INPUT = Pattern.compile("\\{[^}]*+}|\\S++");
    private static final Pattern NAME = Pattern.compile("(?:([ml])sd_?)?(?:0*([2-9]|[1-9]\\d{1,8})|(fib|trib))?");

    /** As in Walnut, a bare base and a set of digits from 0 are read most significant first. */
    static Numeration read(Source source, int offset, String header) {
        List<String> inputs =
                INPUT.matcher(header).results().map(MatchResult::group).toList();
        if (inputs.size() > Shape.AXES) {
            throw source.error(
                    offset, "this automaton has " + inputs.size() + " inputs, but a grid has at most three axes");
        }
        int[] bases = {1, 1, 1};
        int[] runs = new int[Shape.AXES];
        int leastFirst = 0;
        for (int input = 0; input < inputs.size(); input++) {
            Matcher name = NAME.matcher(withoutSet(inputs.get(input)));
            if (!name.matches()) {
                throw source.error(
                        offset,
                        "only Walnut's msd_k and lsd_k with a base k from 2, msd_fib and msd_trib can be read, not "
                                + UserText.quote(inputs.get(input)));
            }
            int axis = Shape.AXES - inputs.size() + input;
            bases[axis] = name.group(2) == null ? 2 : Integer.parseInt(name.group(2));
            runs[axis] = name.group(3) == null ? 0 : name.group(3).equals("fib") ? 1 : 2;
            if ("l".equals(name.group(1))) {
                leastFirst++;
                if (runs[axis] > 0) {
                    throw source.error(
                            offset,
                            UserText.quote(inputs.get(input)) + " cannot be read; reverse it in Walnut to get msd_"
                                    + name.group(3));
                }
            }
        }
        if (leastFirst % inputs.size() != 0) {
            throw source.error(offset, "the inputs must be all msd or all lsd");
        }
        Limit.BLOCK_CELLS.check(
                (long) ((double) bases[0] * bases[1] * bases[2]), source.place(offset) + ": the product of the bases");
        return new Numeration(inputs.size(), Shape.of(bases), runs, leastFirst > 0);
    }

    /** Returns the base for a set of all its digits in order, and any other input as it is. */
    private static String withoutSet(String input) {
        List<String> members = List.of(input.replaceAll("[{}\\s]", "").split(",", -1));
        boolean digits = IntStream.range(0, members.size())
                .allMatch(digit -> members.get(digit).equals(String.valueOf(digit)));
        return input.startsWith("{") && digits ? String.valueOf(members.size()) : input;
    }

    /** Returns the digits that may follow a run of ones on each axis. A full run has no child 1. */
    Shape digitsAfter(int[] runs) {
        Shape allowed = digits;
        for (int axis = 0; axis < Shape.AXES; axis++) {
            if (longestRuns[axis] > 0 && runs[axis] == longestRuns[axis]) {
                allowed = allowed.with(axis, 1);
            }
        }
        return allowed;
    }

    int runAfter(int axis, int run, int digit) {
        return longestRuns[axis] > 0 && digit == 1 ? run + 1 : 0;
    }
}
