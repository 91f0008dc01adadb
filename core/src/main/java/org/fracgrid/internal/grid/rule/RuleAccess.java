package org.fracgrid.internal.grid.rule;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/** Lets the project's other modules reach the rule behind a {@code Fractal}, without adding to the API that is frozen. */
public abstract class RuleAccess {
    private static volatile @Nullable RuleAccess installed;

    /** Fractal calls this when it is loaded, and so before there is one to ask about. */
    public static void install(RuleAccess access) {
        installed = access;
    }

    /** The argument is a {@code Fractal}, which this package cannot name without a cycle. */
    public static Rule of(Object fractal) {
        return requireNonNull(installed).ruleOf(fractal);
    }

    protected abstract Rule ruleOf(Object fractal);
}
