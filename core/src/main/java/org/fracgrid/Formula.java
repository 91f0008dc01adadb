package org.fracgrid;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.fracgrid.internal.rule.Rule;
import org.fracgrid.internal.sequence.Asymptotics;
import org.fracgrid.internal.sequence.ClosedForm;
import org.fracgrid.internal.sequence.IntegerRoots;
import org.fracgrid.internal.sequence.Notation;
import org.fracgrid.internal.sequence.Recurrence;
import org.fracgrid.internal.work.Meter;
import org.fracgrid.model.Fraction;
import org.jspecify.annotations.Nullable;

/** The law of a {@link Series} a(0), a(1), ..., proven in exact arithmetic and not fitted to a few terms. */
public final class Formula {
    private static final int DECIMALS = 12;

    private final Recurrence recurrence;
    private final IntegerRoots roots;
    private final BigInteger[] numerator;
    private final @Nullable ClosedForm closedForm;
    private final @Nullable Fraction frequency;
    private final BigDecimal growthRate;

    Formula(Recurrence recurrence, Rule rule, boolean signed, Meter meter) {
        this.recurrence = recurrence;
        roots = IntegerRoots.of(recurrence);
        numerator = Notation.numerator(recurrence);
        closedForm = ClosedForm.of(recurrence, roots, meter);
        Fraction perSeed = Asymptotics.limit(recurrence, roots, rule.factors().cells(), rule.symbolCount(), meter);
        frequency = perSeed == null
                ? null
                : new Fraction(
                        perSeed.numerator(),
                        perSeed.denominator()
                                .multiply(BigInteger.valueOf(rule.seed().cells().length)));
        BigDecimal growth = Asymptotics.growthRate(recurrence, roots, signed, meter);
        growthRate = growth.scale() == 0 ? growth : growth.setScale(DECIMALS, RoundingMode.HALF_EVEN);
    }

    /** {@return c(1), c(2), ... of the shortest recurrence a(n) = c(1) a(n-1) + c(2) a(n-2) + ...} It holds after {@link #firstTerms()}. */
    public List<BigInteger> recurrence() {
        return denominator().stream().skip(1).map(BigInteger::negate).toList();
    }

    /** {@return the terms from depth 0 that the recurrence starts from; there may be more of them than coefficients} */
    public List<BigInteger> firstTerms() {
        return List.of(recurrence.first());
    }

    /** {@return the generating function's numerator in lowest terms, in rising powers; zero is the list of one 0} */
    public List<BigInteger> numerator() {
        return List.of(numerator);
    }

    /** {@return the generating function's denominator in lowest terms, in rising powers, starting with 1} */
    public List<BigInteger> denominator() {
        return List.of(Notation.denominator(recurrence));
    }

    /** {@return an expression in n such as <code>(4*8^n - 4*3^n)/5</code>, if every root is an integer} */
    public Optional<String> closedForm() {
        return closedForm == null ? Optional.empty() : Optional.of(Notation.closedForm(closedForm));
    }

    /** {@return the first depth from which the closed form holds, if there is one} */
    public OptionalInt validFrom() {
        return closedForm == null ? OptionalInt.empty() : OptionalInt.of(recurrence.irregularTerms());
    }

    /** {@return the characteristic polynomial without its integer roots, in rising powers; 1 if there is a closed form} */
    public List<BigInteger> remainingPolynomial() {
        return List.of(roots.rest());
    }

    /** {@return the size of the largest root: an integer, or rounded to 12 decimals} */
    public BigDecimal growthRate() {
        return growthRate;
    }

    /** {@return the limit of a(n) divided by the number of all cells, if there is a limit} */
    public Optional<Fraction> frequency() {
        return Optional.ofNullable(frequency);
    }

    /** {@return all of this as lines in the style of the OEIS, for people to read} */
    @Override
    public String toString() {
        String closed = closedForm == null
                ? "No closed form in integer powers: the other roots are those of " + Notation.falling(roots.rest())
                        + ".\nGrowth rate: " + growthRate.toPlainString()
                : "a(n) = " + Notation.closedForm(closedForm)
                        + (recurrence.irregularTerms() > 0 ? " for n >= " + recurrence.irregularTerms() : "");
        return closed + ".\n" + Notation.recurrence(recurrence) + ".\nG.f.: "
                + Notation.generatingFunction(numerator, roots) + ".\n"
                + (frequency == null
                        ? "No limiting frequency: the share of all cells oscillates."
                        : "Limiting frequency: " + frequency + ".");
    }
}
