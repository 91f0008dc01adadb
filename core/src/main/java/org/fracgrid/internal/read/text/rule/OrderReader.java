package org.fracgrid.internal.read.text.rule;

import org.fracgrid.internal.exact.base.IntList;
import org.fracgrid.internal.grid.rule.Order;
import org.fracgrid.internal.read.text.Source;
import org.fracgrid.internal.read.text.drawing.NestedLists;
import org.fracgrid.model.UserText;

/** Reads an order such as {@code 1,1,(2,3)}: steps by number, of which the end in brackets repeats for ever. */
final class OrderReader {
    private static final int LONGEST_NUMBER = 9;

    private OrderReader() {}

    static Order read(Source source, int from, int to, int stepCount) {
        IntList steps = new IntList();
        int opening = -1;
        int repeatFrom = -1;
        int offset = source.skipSpaces(from, to);
        boolean numberIsDue = true;
        while (numberIsDue) {
            if (opening < 0 && offset < to && NestedLists.nesting(source.text.charAt(offset)) > 0) {
                opening = offset;
                repeatFrom = steps.size();
                offset = source.skipSpaces(offset + 1, to);
            }
            int end = offset;
            while (end < to && source.text.charAt(end) >= '0' && source.text.charAt(end) <= '9') {
                end++;
            }
            steps.add(step(source, offset, end, stepCount));
            offset = source.skipSpaces(end, to);
            boolean comma = offset < to && source.text.charAt(offset) == ',';
            numberIsDue =
                    source.skipSeparators(offset, to) < to && NestedLists.nesting(source.text.charAt(offset)) >= 0;
            offset = comma ? source.skipSpaces(offset + 1, to) : offset;
        }
        offset = source.skipSeparators(offset, to);
        if (opening >= 0 && offset == to) {
            throw source.error(opening, "this bracket is never closed");
        }
        if (opening < 0 && offset < to) {
            throw source.error(offset, "this bracket closes nothing");
        }
        if (opening >= 0 && source.skipSeparators(offset + 1, to) < to) {
            throw source.error(
                    source.skipSeparators(offset + 1, to),
                    "the steps in brackets repeat for ever, so nothing can follow them");
        }
        return new Order(steps.toArray(), opening < 0 ? steps.size() : repeatFrom);
    }

    private static int step(Source source, int from, int to, int stepCount) {
        if (from == to) {
            throw source.error(from, "expected the number of a step, as in the order 1,1,(2,3)");
        }
        String digits = source.text.substring(from, to);
        int number = digits.length() > LONGEST_NUMBER ? 0 : Integer.parseInt(digits);
        if (number < 1 || number > stepCount) {
            throw source.error(
                    from,
                    "there is no step " + (digits.length() > LONGEST_NUMBER ? UserText.quote(digits) : digits)
                            + (stepCount == 1 ? "; this rule has only step 1" : "; the steps are 1 to " + stepCount));
        }
        return number - 1;
    }
}
