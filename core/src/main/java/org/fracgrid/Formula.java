package org.fracgrid;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Arrays;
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
import org.fracgrid.internal.exact.sequence.Recurrent;
import org.fracgrid.internal.exact.sequence.Scale;
import org.fracgrid.internal.exact.sequence.Sequence;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.LimitValue;
import org.jspecify.annotations.Nullable;

/** The law of a {@link Series} a(0), a(1), ..., proven in exact arithmetic and not fitted to a few terms. Its numbers are whole if the terms are. */
public final class Formula {
    static final String EXPECTED = "These are expected values, over all samples.";

    private static final int DECIMALS = 12;

    private final Recurrence recurrence;
    private final IntegerRoots roots;
    private final Scale scale;
    private final boolean outgrowsCells;
    private final boolean expected;
    private final @Nullable ClosedForm closedForm;
    private final @Nullable ClosedForm radicalForm;
    private final @Nullable LimitValue limit;
    private final BigDecimal growthRate;

    private Formula(Fractal fractal, Recurrent sequence, Scale scale, boolean signed) {
        this.scale = scale;
        expected = fractal.isRandom();
        recurrence = sequence.recurrence();
        Meter meter = Work.RECURRENCE.start(fractal.budget());
        roots = IntegerRoots.of(recurrence, meter);
        radicalForm = ClosedForm.withRadicals(recurrence, roots, meter);
        closedForm = roots.areAll() ? radicalForm : null;
        BigDecimal growth = Asymptotics.growthRate(recurrence, roots, signed, meter);
        growthRate = rounded(growth, scale);
        // Only the sum of a Kronecker power can.
        int blockCells = fractal.kronEntries().orElse(List.of()).size();
        outgrowsCells = blockCells > 0
                && growth.compareTo(new BigDecimal(scale.ratio().multiply(BigInteger.valueOf(blockCells)))) > 0;
        limit = outgrowsCells
                ? null
                : Limits.ofRatio(recurrence, sequence.longestPeriod(), allCells(fractal), scale, meter);
    }

    static Formula of(Fractal fractal, TermSource source, boolean signed) {
        if (fractal.layout().definition().order().isFinite()) {
            throw new InvalidInputException(
                    "a formula is for every depth, but this order of steps is finite and ends at depth "
                            + fractal.layout().lastDepth() + "; put its end in brackets to repeat it for ever");
        }
        Terms terms = source.upTo(Long.MAX_VALUE);
        return new Formula(fractal, terms.sequence(), terms.scale(), signed);
    }

    private static Sequence allCells(Fractal fractal) {
        BigInteger[] ones = new BigInteger[fractal.symbols().size()];
        Arrays.fill(ones, BigInteger.ONE);
        return new Terms.Summed(fractal, ones, Scale.WHOLE).sequence();
    }

    /** Returns the growth rate of fractions from that of their whole terms. An integer gets no decimals. */
    static BigDecimal rounded(BigDecimal growthRate, Scale scale) {
        BigDecimal ratio = new BigDecimal(scale.ratio());
        boolean whole = growthRate.scale() == 0 && growthRate.remainder(ratio).signum() == 0;
        return growthRate.divide(ratio, whole ? 0 : DECIMALS, RoundingMode.HALF_EVEN);
    }

    /** {@return c(1), c(2), ... of the shortest recurrence a(n) = c(1) a(n-1) + c(2) a(n-2) + ...} It holds after {@link #firstTerms()}. */
    public List<Fraction> recurrence() {
        return denominator().stream().skip(1).map(Fraction::negate).toList();
    }

    /** {@return the terms from depth 0 that the recurrence starts from; there may be more of them than coefficients} */
    public List<Fraction> firstTerms() {
        return scale.terms(recurrence.first());
    }

    /** {@return the generating function's numerator in lowest terms, in rising powers; zero is the list of one 0} */
    public List<Fraction> numerator() {
        return scale.terms(recurrence.numerator());
    }

    /** {@return the generating function's denominator in lowest terms, in rising powers, starting with 1} */
    public List<Fraction> denominator() {
        return scale.denominator(recurrence.regularPolynomial());
    }

    /** {@return an expression in n such as <code>(4*8^n - 4*3^n)/5</code>, if every root is rational} */
    public Optional<String> closedForm() {
        return closedForm == null ? Optional.empty() : Optional.of(Notation.closedForm(closedForm, scale));
    }

    /** {@return the first depth from which the closed form holds, if there is one} */
    public OptionalInt validFrom() {
        return closedForm == null ? OptionalInt.empty() : OptionalInt.of(recurrence.irregularTerms());
    }

    /**
     * {@return an expression in n that may have square roots, such as Binet's, if every root is rational or quadratic} The
     * root of a negative number is imaginary. Where there is a {@link #closedForm()}, this is the same.
     */
    public Optional<String> radicalForm() {
        return radicalForm == null ? Optional.empty() : Optional.of(Notation.closedForm(radicalForm, scale));
    }

    /** {@return the first depth from which the radical form holds, if there is one} */
    public OptionalInt radicalFrom() {
        return radicalForm == null ? OptionalInt.empty() : OptionalInt.of(recurrence.irregularTerms());
    }

    /** {@return the characteristic polynomial without its rational roots, in rising powers; 1 if there is a closed form} */
    public List<Fraction> remainingPolynomial() {
        return scale.polynomial(roots.rest());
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
            throw new LimitException(
                    "the limiting frequency, " + limit + ", is irrational and so no fraction; limit() gives it");
        }
        return limit().flatMap(LimitValue::rational);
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
        StringJoiner lines = new StringJoiner(".\n", "", expected ? ".\n" + EXPECTED : ".");
        if (closedForm == null) {
            lines.add("No closed form in " + (scale.ratio().equals(BigInteger.ONE) ? "integer" : "rational")
                    + " powers: the other roots are those of " + Notation.falling(remainingPolynomial()));
            lines.add("Growth rate: " + growthRate.toPlainString());
        }
        if (radicalForm != null) {
            lines.add("a(n) = " + Notation.closedForm(radicalForm, scale)
                    + (recurrence.irregularTerms() > 0 ? " for n >= " + recurrence.irregularTerms() : ""));
        }
        return lines.add(Notation.recurrence(recurrence(), firstTerms()))
                .add("G.f.: " + Notation.generatingFunction(numerator(), roots, scale))
                .add(
                        limit == null
                                ? "No limiting frequency: the share of all cells "
                                        + (outgrowsCells ? "grows without bound" : "oscillates")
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
