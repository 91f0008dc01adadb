package org.fracgrid.internal.grid.rule;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/** Lets the project's other modules reach the rule behind a {@code Fractal}, without adding to the API. */
public abstract class RuleAccess {
    private static volatile @Nullable RuleAccess installed;

    /** Fractal calls this when it is loaded, and so before there is one to ask about. */
    public static void install(RuleAccess access) {
        installed = access;
    }

    /** The argument is a {@code Fractal}, which this package cannot name without a cycle. A random one is refused. */
    public static Rule of(Object fractal) {
        return requireNonNull(installed).ruleOf(fractal);
    }

    /** Takes any fractal. The geometry, seed and codes hold for every sample of a random one, but the blocks do not. */
    public static Rule layoutOf(Object fractal) {
        return requireNonNull(installed).layout(fractal);
    }

    protected abstract Rule ruleOf(Object fractal);

    protected abstract Rule layout(Object fractal);
}
