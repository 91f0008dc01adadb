package org.fracgrid;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.StringJoiner;
import org.fracgrid.internal.exact.sequence.Asymptotics;
import org.fracgrid.internal.exact.sequence.ClosedForm;
import org.fracgrid.internal.exact.sequence.IntegerRoots;
import org.fracgrid.internal.exact.sequence.Limits;
import org.fracgrid.internal.exact.sequence.Notation;
import org.fracgrid.internal.exact.sequence.Recurrence;
import org.fracgrid.internal.exact.sequence.Sequence;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.internal.question.count.Query;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.LimitValue;
import org.jspecify.annotations.Nullable;

/** The law of a {@link Series} a(0), a(1), ..., proven in exact arithmetic and not fitted to a few terms. */
public final class Formula {
    private static final int DECIMALS = 12;

    private final Recurrence recurrence;
    private final IntegerRoots roots;
    private final BigInteger[] numerator;
    private final @Nullable ClosedForm closedForm;
    private final @Nullable ClosedForm radicalForm;
    private final @Nullable LimitValue limit;
    private final BigDecimal growthRate;

    private Formula(Fractal fractal, Sequence sequence, boolean signed) {
        recurrence = sequence.recurrence();
        Meter meter = Work.RECURRENCE.start(fractal.budget());
        roots = IntegerRoots.of(recurrence);
        numerator = Notation.numerator(recurrence);
        radicalForm = ClosedForm.withRadicals(recurrence, roots, meter);
        closedForm = roots.areAll() ? radicalForm : null;
        limit = Limits.ofRatio(recurrence, sequence.longestPeriod(), allCells(fractal), meter);
        growthRate = rounded(Asymptotics.growthRate(recurrence, roots, signed, meter));
    }

    static Formula of(Fractal fractal, Terms terms, boolean signed) {
        if (fractal.rule().definition().order().isFinite()) {
            throw new InvalidInputException(
                    "a formula is for every depth, but this order of steps is finite and ends at depth "
                            + fractal.rule().lastDepth() + "; put its end in brackets to repeat it for ever");
        }
        return new Formula(fractal, terms.sequence(), signed);
    }

    static Sequence allCells(Fractal fractal) {
        BitSet all = new BitSet();
        all.set(0, fractal.rule().symbolCount());
        return fractal.counter().sequence(Query.cellsOf(all), fractal.budget());
    }

    /** Leaves an integer as it is. */
    static BigDecimal rounded(BigDecimal growthRate) {
        return growthRate.scale() == 0 ? growthRate : growthRate.setScale(DECIMALS, RoundingMode.HALF_EVEN);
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

    /**
     * {@return an expression in n that may have square roots, such as Binet's, if every root is an integer or quadratic} The
     * root of a negative number is imaginary. Where there is a {@link #closedForm()}, this is the same.
     */
    public Optional<String> radicalForm() {
        return radicalForm == null ? Optional.empty() : Optional.of(Notation.closedForm(radicalForm));
    }

    /** {@return the first depth from which the radical form holds, if there is one} */
    public OptionalInt radicalFrom() {
        return radicalForm == null ? OptionalInt.empty() : OptionalInt.of(recurrence.irregularTerms());
    }

    /** {@return the characteristic polynomial without its integer roots, in rising powers; 1 if there is a closed form} */
    public List<BigInteger> remainingPolynomial() {
        return List.of(roots.rest());
    }

    /** {@return the size of the largest root: an integer, or rounded to 12 decimals} */
    public BigDecimal growthRate() {
        return growthRate;
    }

    /** {@return the limit of a(n) divided by the number of all cells, rational or not; empty only if there is no limit} */
    public Optional<LimitValue> limit() {
        return Optional.ofNullable(limit);
    }

    /**
     * {@return the {@link #limit()} as a fraction; empty only if there is no limit}
     *
     * @throws LimitException if the limit is irrational, which it never is for a uniform rule
     */
    public Optional<Fraction> frequency() {
        if (limit != null && limit.rational().isEmpty()) {
            throw new LimitException("the limiting frequency, " + limit
                    + ", is irrational and so no fraction; frequencyDecimal() and frequencyExact() give it");
        }
        return limit().flatMap(LimitValue::rational);
    }

    /** {@return the {@link #limit()} to 30 decimals; empty only if there is no limit} */
    public Optional<BigDecimal> frequencyDecimal() {
        return limit().map(LimitValue::decimal);
    }

    /** {@return the {@link #limit()} as a text such as <code>(3-sqrt(5))/2</code>, if it is rational or quadratic} */
    public Optional<String> frequencyExact() {
        return limit().flatMap(LimitValue::exact);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Formula that
                && firstTerms().equals(that.firstTerms())
                && denominator().equals(that.denominator())
                && Objects.equals(limit, that.limit);
    }

    @Override
    public int hashCode() {
        return Objects.hash(firstTerms(), denominator(), limit);
    }

    /** {@return all of this as lines in the style of the OEIS, for people to read} */
    @Override
    public String toString() {
        StringJoiner lines = new StringJoiner(".\n", "", ".");
        if (closedForm == null) {
            lines.add(
                    "No closed form in integer powers: the other roots are those of " + Notation.falling(roots.rest()));
            lines.add("Growth rate: " + growthRate.toPlainString());
        }
        if (radicalForm != null) {
            lines.add("a(n) = " + Notation.closedForm(radicalForm)
                    + (recurrence.irregularTerms() > 0 ? " for n >= " + recurrence.irregularTerms() : ""));
        }
        return lines.add(Notation.recurrence(recurrence))
                .add("G.f.: " + Notation.generatingFunction(numerator, roots))
                .add(
                        limit == null
                                ? "No limiting frequency: the share of all cells oscillates"
                                : "Limiting frequency: " + spelledOut(limit))
                .toString();
    }

    /** Returns a fraction alone, and an irrational number with its decimals. */
    static String spelledOut(LimitValue limit) {
        return limit.rational().isPresent()
                ? limit.toString()
                : limit.exact().map(exact -> exact + " = ").orElse("")
                        + limit.decimal().toPlainString();
    }
}
