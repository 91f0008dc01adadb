package org.fracgrid;

import static org.fracgrid.internal.exact.base.Logarithms.PRECISION;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import org.fracgrid.internal.question.measure.Moments;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.LimitException;

/**
 * One point of the multifractal spectrum of a cascade, to 12 decimals. The cascade's weights p are scaled to a sum of 1, and b is its factor.
 *
 * @param q the order of the moment
 * @param tau minus the logarithm to base b of the sum of p^q, over the weights that are not 0
 * @param dimension tau / (q - 1), or at q = 1 its limit
 * @param alpha the derivative of tau
 * @param f q alpha - tau
 * @param hurst (tau + 1) / q, which fluctuation analysis estimates; empty for more than one axis, and at q = 0 if it has no limit there
 */
public record Multifractal(
        BigDecimal q,
        BigDecimal tau,
        BigDecimal dimension,
        BigDecimal alpha,
        BigDecimal f,
        Optional<BigDecimal> hurst) {
    private static final int DECIMALS = 12;
    // Within this, dividing by q or q - 1 and multiplying by q leave more than 12 of the 50 digits.
    private static final Fraction LARGEST = Fraction.of(BigInteger.TEN.pow(20));

    /**
     * {@return the spectrum at each q, in the order given}
     *
     * @param fractal a generator, whose solid cells weigh the same, or a Kronecker power; with equal factors and no negative entry
     * @param orders the numbers q
     * @throws InvalidInputException if the fractal is no such cascade
     * @throws LimitException for a q past 10^20 in size, or within 10^-20 of 0 or 1 without being it
     */
    public static List<Multifractal> spectrum(Fractal fractal, List<Fraction> orders) {
        orders.forEach(Multifractal::requireInReach);
        Moments moments = new Moments(fractal.rule(), weights(fractal), orders.size(), fractal.budget());
        return orders.stream().map(q -> at(fractal, moments, q)).toList();
    }

    private static void requireInReach(Fraction q) {
        boolean far = q.abs().compareTo(LARGEST) > 0;
        for (Fraction gap : List.of(q, q.subtract(Fraction.ONE))) {
            far |= gap.signum() != 0 && gap.abs().multiply(LARGEST).compareTo(Fraction.ONE) < 0;
        }
        if (far) {
            throw new LimitException(
                    "a q is past the limit: it may be up to 10^20 in size, and must be 0 or 1 or at least 10^-20 from them");
        }
    }

    private static List<Fraction> weights(Fractal fractal) {
        if (Grid.hasKronValues(fractal)) {
            return fractal.kronEntries().orElseThrow();
        }
        List<Fraction> weights = fractal.background().isPresent() || fractal.hasChosenSolid()
                ? Moments.weightsOfGenerator(fractal.rule(), fractal.solid(), fractal.budget())
                : List.of();
        if (weights.isEmpty()) {
            throw new InvalidInputException(
                    "a multifractal spectrum is for a generator or a kron: matrix, whose solid cells all become the same block, and this rule is neither");
        }
        return weights;
    }

    private static Multifractal at(Fractal fractal, Moments moments, Fraction order) {
        BigDecimal q = new BigDecimal(order.numerator()).divide(new BigDecimal(order.denominator()), PRECISION);
        Moments.Exponent exponent = moments.at(q, fractal.budget());
        BigDecimal tau = exponent.tau();
        BigDecimal alpha = exponent.slope();
        Optional<BigDecimal> hurst = fractal.axes() > 1 || (q.signum() == 0 && moments.hasGaps())
                ? Optional.empty()
                : Optional.of(quotient(tau.add(BigDecimal.ONE), q, alpha));
        return new Multifractal(
                rounded(q),
                rounded(tau),
                quotient(tau, q.subtract(BigDecimal.ONE), alpha),
                rounded(alpha),
                rounded(q.multiply(alpha).subtract(tau)),
                hurst);
    }

    /** Where both are 0, the limit is the derivative above. */
    private static BigDecimal quotient(BigDecimal above, BigDecimal below, BigDecimal derivative) {
        return rounded(below.signum() == 0 ? derivative : above.divide(below, PRECISION));
    }

    private static BigDecimal rounded(BigDecimal value) {
        return value.setScale(DECIMALS, RoundingMode.HALF_EVEN);
    }
}
