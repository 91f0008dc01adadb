package org.fracgrid.internal.question.expect;

import static org.fracgrid.model.Fraction.ONE;
import static org.fracgrid.model.Fraction.ZERO;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fracgrid.internal.exact.base.TupleTable;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.grid.rule.Choice;
import org.fracgrid.model.Fraction;

/** Numbers the lists of weights, one for each symbol of a place, that patterns' cells hold. A list's first weight that is not 0 is 1. */
final class Weights {
    static final int BYTES_PER_FRACTION = 200;

    private static final int STEPS_PER_FRACTION = 300;

    private final Meter meter;
    private final List<List<Fraction>> lists = new ArrayList<>();
    private final Map<List<Fraction>, Integer> ids = new HashMap<>();
    private final BitSet free = new BitSet();
    private final Map<Integer, List<Multiple>> plain = new HashMap<>();
    private final TupleTable asked = new TupleTable();
    private final List<Multiple> answers = new ArrayList<>();

    /** A multiple of a numbered list. */
    record Multiple(Fraction factor, int id) {
        boolean isZero() {
            return factor.signum() == 0;
        }
    }

    Weights(Meter meter) {
        this.meter = meter;
    }

    Multiple of(List<Fraction> weights) {
        Fraction factor = ZERO;
        List<Fraction> list = new ArrayList<>();
        for (Fraction weight : weights) {
            factor = factor.signum() == 0 ? weight : factor;
            list.add(weight.signum() == 0 ? ZERO : paid(weight.divide(factor)));
        }
        meter.spend(weights.size() * Meter.addition(0));
        Integer id = ids.get(list);
        if (id == null) {
            id = lists.size();
            ids.put(list, id);
            lists.add(list);
            free.set(id, Collections.frequency(list, ONE) == list.size());
            for (Fraction weight : list) {
                meter.hold(weight.signum() == 0 ? Long.BYTES : bytes(weight));
            }
        }
        return new Multiple(factor, id);
    }

    /** Pays for the lowest terms of a result. */
    Fraction paid(Fraction result) {
        int bits = result.denominator().bitLength();
        meter.spend(STEPS_PER_FRACTION + bits * Meter.addition(bits) / 2);
        return result;
    }

    static double bytes(Fraction fraction) {
        return BYTES_PER_FRACTION + 2.0 * fraction.denominator().bitLength() / Byte.SIZE;
    }

    Fraction weight(int id, int symbol) {
        return lists.get(id).get(symbol);
    }

    /** Says whether a list asks for nothing. */
    boolean isFree(int id) {
        return free.get(id);
    }

    /**
     * Returns what each parent is worth, in the mean, to some of its children.
     *
     * @param question the step's own number; the length of the blocks that count; and then a place in the block and a list for each child
     */
    Multiple ofParent(Step step, int[] question) {
        int known = meter.intern(asked, question);
        if (known == answers.size()) {
            List<Fraction> means = new ArrayList<>();
            for (int parent = 0; parent < step.choices().size(); parent++) {
                means.add(step.length(parent) == question[1] ? mean(step, parent, question) : ZERO);
            }
            answers.add(of(means));
            meter.hold(bytes(answers.get(known).factor));
        }
        return answers.get(known);
    }

    private Fraction mean(Step step, int parent, int[] question) {
        Fraction mean = ZERO;
        for (Choice choice : step.choices().get(parent)) {
            Fraction product = choice.chance();
            for (int i = 2; i < question.length && product.signum() != 0; i += 2) {
                int child = choice.block().at(question[i]);
                Fraction weight = weight(question[i + 1], child);
                if (!step.keep().equals(ONE)) {
                    Fraction ifDropped = weight(question[i + 1], step.dropped()[child]);
                    weight = paid(ifDropped.add(paid(step.keep().multiply(weight.subtract(ifDropped)))));
                }
                product = paid(product.multiply(weight));
            }
            mean = paid(mean.add(product));
        }
        return mean;
    }

    /** Returns a list as a sum of few plain ones: its commonest weight for every symbol, and the difference for each other. */
    List<Multiple> plain(int id) {
        List<Multiple> parts = plain.get(id);
        if (parts == null) {
            List<Fraction> list = lists.get(id);
            // Ties go to 0, and then to the first symbol, which is mostly the background.
            Map<Fraction, Integer> tally = new LinkedHashMap<>(Map.of(ZERO, 0));
            for (Fraction weight : list) {
                tally.put(weight, tally.getOrDefault(weight, 0) + 1);
            }
            Fraction common = Collections.max(tally.entrySet(), Map.Entry.comparingByValue())
                    .getKey();
            parts = new ArrayList<>();
            if (common.signum() != 0) {
                parts.add(of(Collections.nCopies(list.size(), common)));
            }
            for (int symbol = 0; symbol < list.size(); symbol++) {
                if (!list.get(symbol).equals(common)) {
                    List<Fraction> one = new ArrayList<>(Collections.nCopies(list.size(), ZERO));
                    one.set(symbol, list.get(symbol).subtract(common));
                    parts.add(of(one));
                }
            }
            plain.put(id, parts);
        }
        return parts;
    }
}
