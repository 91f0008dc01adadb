package org.fracgrid;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.grid.rule.Values;
import org.fracgrid.internal.read.text.Source;
import org.fracgrid.internal.read.text.rule.Amendments;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.Hint;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.UserText;
import org.jspecify.annotations.Nullable;

/**
 * Which of a fractal's symbols are solid, and how that combines with their values.
 *
 * @param chosen the symbols that the user named, or null for all but the background
 * @param valued the characters that were given a value beside the rule, which a mask leaves alone
 */
record Solids(@Nullable String chosen, Set<Integer> valued) {
    static final Solids USUAL = new Solids(null, Set.of());

    Solids withValued(Set<Integer> more) {
        Set<Integer> all = new HashSet<>(valued);
        all.addAll(more);
        return new Solids(chosen, all);
    }

    boolean exist(Rule rule) {
        return chosen != null || rule.definition().solidCodes() != null;
    }

    BitSet codes(Rule rule) {
        BitSet solid = chosen == null
                ? rule.definition().solidCodes()
                : Amendments.codeSet(Source.typed(chosen, "solid symbols"), rule.definition());
        if (solid == null) {
            throw new InvalidInputException("this rule has no background ('.' or '0'), so say which symbols are solid")
                    .withHint(Hint.SOLID);
        }
        return solid;
    }

    List<Fraction> cellValues(Rule rule) {
        return chosen == null ? rule.definition().values().of(rule.codes()) : mask(rule);
    }

    private List<Fraction> mask(Rule rule) {
        List<Fraction> values = new ArrayList<>(rule.definition().values().of(rule.codes()));
        BitSet solid = codes(rule);
        for (int code = 0; code < values.size(); code++) {
            if (!valued.contains(rule.codes().character(code))) {
                values.set(code, solid.get(code) ? Fraction.ONE : Fraction.ZERO);
            }
        }
        return List.copyOf(values);
    }

    List<Fraction> summedValues(Rule rule) {
        if (chosen == null && !rule.definition().values().areMeant(rule.codes())) {
            throw new InvalidInputException("the symbols " + rule.codes().listed()
                            + " are not all numbers, so give each a value, or say which are solid")
                    .withHint(Hint.VALUES);
        }
        return cellValues(rule);
    }

    List<Fraction> correlatedValues(Rule rule) {
        Values own = rule.definition().values();
        if (!own.stated() && !exist(rule)) {
            throw new InvalidInputException(
                            "this rule has no background ('.' or '0'), so give each symbol a value, or say which are solid")
                    .withHint(Hint.VALUES);
        }
        if (chosen != null || !own.stated()) {
            return mask(rule);
        }
        List<Fraction> values = own.of(rule.codes());
        for (int code = 0; code < values.size() && !valued.isEmpty() && exist(rule); code++) {
            boolean leftOut = !own.numbers().containsKey(rule.codes().character(code));
            if (leftOut
                    && code != rule.codes().background()
                    && !values.get(code).equals(Fraction.ONE)) {
                throw new InvalidInputException("the values leave out "
                                + UserText.quote(rule.codes().text(code)) + ", which may count as " + values.get(code)
                                + ", or as 1 since it is solid; give it a value too")
                        .withHint(Hint.VALUES);
            }
        }
        return values;
    }
}
