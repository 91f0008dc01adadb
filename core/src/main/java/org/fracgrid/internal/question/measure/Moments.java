package org.fracgrid.internal.question.measure;

import static java.math.BigDecimal.ONE;
import static java.math.BigDecimal.ZERO;
import static org.fracgrid.internal.exact.base.Logarithms.PRECISION;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fracgrid.internal.exact.base.Logarithms;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.model.Budget;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.InvalidInputException;

/** The sum of p^q over a cascade's weights p that are not 0, to 50 digits. It is taken in logarithms, so any q will do. */
public final class Moments {
    private static final Work POWERS = new Work("taking powers of the weights", 6e10, 256);
    private static final long STEPS_PER_POWER = 150_000;
    private static final int POWERS_PER_LOGARITHM = 2;
    private static final BigDecimal TWO = BigDecimal.valueOf(2);
    private static final BigDecimal LOG_TWO = Logarithms.log(2);
    // A term this many powers of 2 below the largest is lost in the precision.
    private static final int NEGLIGIBLE_HALVINGS = 200;

    /**
     * The exponent of one q.
     *
     * @param tau minus the logarithm of the sum, to the base of the factor
     * @param slope its derivative by q
     */
    public record Exponent(BigDecimal tau, BigDecimal slope) {}

    private record Weight(BigDecimal log, BigDecimal copies) {}

    private final List<Weight> weights = new ArrayList<>();
    private final BigDecimal logFactor;
    private final boolean hasGaps;

    /**
     * Scales a block's entries to a sum of 1.
     *
     * @param questions how often {@link #at} will be called
     */
    public Moments(Rule rule, List<Fraction> entries, int questions, Budget budget) {
        int factor = rule.commonFactor();
        if (factor == 0) {
            throw new InvalidInputException(
                    "the factors are unequal, so the tiles have no one scale for a multifractal spectrum");
        }
        Map<Fraction, Integer> copies = new HashMap<>();
        for (Fraction entry : entries) {
            if (entry.signum() < 0) {
                throw new InvalidInputException(
                        "a multifractal spectrum needs weights from 0 up, but the entry " + entry + " is negative");
            }
            copies.merge(entry, 1, Integer::sum);
        }
        hasGaps = copies.remove(Fraction.ZERO) != null;
        if (copies.isEmpty()) {
            throw new InvalidInputException("every weight is 0, so there is no multifractal spectrum");
        }
        Meter meter = POWERS.start(budget);
        meter.expectAtMost(
                (double) STEPS_PER_POWER * (copies.size() + POWERS_PER_LOGARITHM) * (questions + POWERS_PER_LOGARITHM),
                0);
        BigInteger denominator = Fraction.commonDenominator(copies.keySet());
        BigInteger total = BigInteger.ZERO;
        for (Map.Entry<Fraction, Integer> entry : copies.entrySet()) {
            total = total.add(entry.getKey().numeratorOver(denominator).multiply(BigInteger.valueOf(entry.getValue())));
        }
        BigDecimal logTotal = log(total);
        copies.forEach((entry, count) -> {
            meter.spend(STEPS_PER_POWER * POWERS_PER_LOGARITHM);
            weights.add(
                    new Weight(log(entry.numeratorOver(denominator)).subtract(logTotal), BigDecimal.valueOf(count)));
        });
        logFactor = Logarithms.log(factor);
    }

    /** Returns 1 for each solid cell of a generator's block and 0 for the others, or nothing if the rule is no generator. */
    public static List<Fraction> weightsOfGenerator(Rule rule, BitSet solid, Budget budget) {
        List<Generator> period = Generator.period(Silhouette.of(rule, solid, POWERS.start(budget)));
        if (!rule.isUniform() || period.size() != 1) {
            return List.of();
        }
        Generator generator = period.get(0);
        List<Fraction> weights =
                new ArrayList<>(Collections.nCopies(generator.shape().cells(), Fraction.ZERO));
        generator.picture().stream().forEach(cell -> weights.set(cell, Fraction.ONE));
        return weights;
    }

    /** Returns whether some weight is 0. */
    public boolean hasGaps() {
        return hasGaps;
    }

    public Exponent at(BigDecimal q, Budget budget) {
        BigDecimal largest = weights.stream()
                .map(weight -> weight.log.multiply(q))
                .max(BigDecimal::compareTo)
                .orElseThrow();
        BigDecimal sum = ZERO;
        BigDecimal weightedLogs = ZERO;
        for (Weight weight : weights) {
            budget.requireWanted();
            BigDecimal term = shrunkBy(largest.subtract(weight.log.multiply(q), PRECISION))
                    .multiply(weight.copies);
            sum = sum.add(term, PRECISION);
            weightedLogs = weightedLogs.add(term.multiply(weight.log), PRECISION);
        }
        return new Exponent(
                largest.add(Logarithms.log(sum)).negate().divide(logFactor, PRECISION),
                weightedLogs.negate().divide(sum.multiply(logFactor), PRECISION));
    }

    /** Returns exp(-x), for any x from 0. */
    private static BigDecimal shrunkBy(BigDecimal exponent) {
        double halvings = Math.floor(exponent.doubleValue() / Math.log(2));
        if (halvings > NEGLIGIBLE_HALVINGS) {
            return ZERO;
        }
        BigDecimal rest = exponent.subtract(LOG_TWO.multiply(BigDecimal.valueOf(halvings)), PRECISION);
        return ONE.divide(Logarithms.exp(rest).multiply(TWO.pow((int) halvings)), PRECISION);
    }

    private static BigDecimal log(BigInteger value) {
        int doublings = value.bitLength() - 1;
        int dropped = Math.max(0, doublings - NEGLIGIBLE_HALVINGS);
        BigDecimal mantissa = new BigDecimal(value.shiftRight(dropped)).divide(TWO.pow(doublings - dropped), PRECISION);
        return Logarithms.log(mantissa).add(LOG_TWO.multiply(BigDecimal.valueOf(doublings)));
    }
}
