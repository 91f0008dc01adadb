package org.fracgrid.internal.read.text.rule;

import java.util.Map;
import org.fracgrid.internal.read.text.Source;
import org.fracgrid.model.Budget;
import org.jspecify.annotations.Nullable;

/**
 * What is given beside a rule's text. The order, seed and coding replace the text's own before the rule is checked, and before a
 * condition in it is applied.
 *
 * @param files the texts of the files that the rule or its steps may name
 * @param budget for working out a series or a condition
 */
public record RuleOptions(
        Map<String, String> files,
        @Nullable Source order,
        @Nullable Source seed,
        @Nullable Source coding,
        Budget budget) {
    public static final RuleOptions NONE = new RuleOptions(Map.of(), null, null, null, Budget.STANDARD);
}
