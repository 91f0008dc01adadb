package org.fracgrid.internal.question.word;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.model.Budget;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.LimitException;

/**
 * A proof's outcome: from some size n on, a word has {@code slope * n + constant} distinct patches.
 *
 * @param from the least such size
 * @param firstTerms from the size 0, at least up to that one
 */
public record LinearLaw(long slope, BigInteger constant, int from, List<BigInteger> firstTerms) {
    private static final int FEWEST_TERMS = 10;
    private static final int BYTES_PER_TERM = 80;

    /** Proves the law of an uneven rule in one axis, or refuses with the reason. */
    public static LinearLaw ofPatches(Rule rule, Budget budget) {
        if (!SpecialWords.suit(rule)) {
            throw new InvalidInputException(
                    "where blocks differ in length, distinct patches have a law only for a primitive rule of one axis, in which every symbol holds all symbols at some one depth, with no steps and no coding that merges symbols or gives blocks");
        }
        SpecialWords words = new SpecialWords(rule, 1, budget);
        Meter meter = WordCounts.FOLLOWING.start(budget);
        Families families = new Families(words, meter);
        // Where the matrix has a root of unity, one family may cancel several others by turns.
        for (int multiple = 1; ; multiple++) {
            Families.Comparison comparison = families.compare(multiple);
            WordCounts counts = new WordCounts(words, budget);
            counts.at(comparison.to().add(BigInteger.TWO));
            if (counts.linearFrom().compareTo(comparison.from()) > 0) {
                throw new LimitException(
                        "the number of patches of this uneven rule is not linear in n from any n on, since its slope changes at ever greater sizes, so it has no formula here; 'patches' counts them at any size");
            }
            if (comparison.cancel()) {
                int from = meter.arrayLength(counts.linearFrom().doubleValue(), BYTES_PER_TERM);
                WordCounts again = new WordCounts(words, budget);
                List<BigInteger> terms = IntStream.range(0, Math.max(FEWEST_TERMS, from))
                        .mapToObj(size -> again.at(BigInteger.valueOf(size)))
                        .toList();
                return new LinearLaw(counts.slope(), counts.constant(), from, terms);
            }
        }
    }

    /** The size is not negative. */
    public BigInteger at(BigInteger size) {
        return size.compareTo(BigInteger.valueOf(from)) < 0
                ? firstTerms.get(size.intValue())
                : size.multiply(BigInteger.valueOf(slope)).add(constant);
    }

    /** Returns a text such as {@code 2*n + 1}. */
    public String closedForm() {
        if (slope == 0) {
            return constant.toString();
        }
        return (slope == 1 ? "n" : slope + "*n")
                + (constant.signum() == 0 ? "" : (constant.signum() < 0 ? " - " : " + ") + constant.abs());
    }
}
