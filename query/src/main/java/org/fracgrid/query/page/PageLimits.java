package org.fracgrid.query.page;

import java.math.BigInteger;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Limit;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.Numbers;
import org.fracgrid.model.Window;
import org.fracgrid.query.call.Range;
import org.fracgrid.query.form.FieldException;

/** What the explorer allows, where that is less than the command line does. */
final class PageLimits {
    static final long MAX_DEPTH = Limit.WALK_DEPTH.max();
    static final int MAX_CELLS = 1 << 22;

    private PageLimits() {}

    static int depth(String text) {
        return within(Range.isWrittenIn(text) ? Range.parse(text).last() : Numbers.parse(text), MAX_DEPTH, "depths");
    }

    static int within(BigInteger number, long most, String what) {
        if (number.signum() < 0 || number.compareTo(BigInteger.valueOf(most)) > 0) {
            throw new InvalidInputException(
                    "the explorer takes " + what + " from 0 to " + most + ", not " + Numbers.abbreviate(number));
        }
        return number.intValueExact();
    }

    /** Returns a window whose cells may be sent one by one. */
    static Window atMost(int cells, Window window) {
        if (window.size().cells().compareTo(BigInteger.valueOf(cells)) > 0) {
            throw new FieldException(
                    "size", "", new LimitException("the window is past the explorer's limit of " + cells + " cells"));
        }
        return window;
    }
}
