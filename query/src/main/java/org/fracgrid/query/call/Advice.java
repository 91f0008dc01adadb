package org.fracgrid.query.call;

import java.util.Locale;
import org.fracgrid.model.BudgetException;
import org.fracgrid.model.FracgridException;
import org.fracgrid.model.Hint;

/** Names the field that would mend a failure, which the library cannot do. */
final class Advice {
    private Advice() {}

    /** Returns what follows the failure's message, which may be nothing. */
    static String after(FracgridException failure, Host host) {
        Hint hint = failure.hint().orElse(null);
        return (failure instanceof BudgetException budget ? onBudget(budget, host.spell("budget")) : "")
                + (hint == null ? "" : " (" + onHint(hint, host) + ")");
    }

    private static String onBudget(BudgetException failure, String budget) {
        long multiple = failure.neededMultiple();
        if (multiple > Call.MAX_BUDGET) {
            return "; no " + budget + " is enough for this";
        }
        return failure.isNeedKnown()
                ? "; " + budget + " " + multiple + " will do"
                : "; it needs at least " + budget + " " + multiple + ", and fracgrid cannot tell how much more";
    }

    private static String onHint(Hint hint, Host host) {
        return switch (hint) {
            case DEPTH -> "give a depth with " + host.spell("depth");
            case SLICE -> "use " + host.spell("size");
            case WINDOW -> "set the window with " + host.spell("at") + " and " + host.spell("size");
            case SPACE -> "use " + host.spell("space") + "=. to read each space as '.'";
            case HEAP -> "as in JAVA_OPTS=-Xmx8g";
            // The other hints have their field's name.
            default -> "use " + host.spell(hint.name().toLowerCase(Locale.ROOT));
        };
    }
}
