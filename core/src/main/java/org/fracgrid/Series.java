package org.fracgrid;

import java.math.BigInteger;
import java.util.Iterator;
import java.util.Objects;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.fracgrid.internal.exact.sequence.Scale;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.Hint;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Limit;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.Numbers;
import org.jspecify.annotations.Nullable;

/**
 * A count or measure of the whole grid, as a function of the depth. For a random rule it is the expected value, unless
 * a sample was chosen. Each call first shrinks the pattern, in time about P
 * times the cells in a block.
 */
public final class Series {
    private final Fractal fractal;
    private final TermSource source;
    // The Stencil or Quantity.
    private final Object subject;
    private final boolean signed;

    Series(Fractal fractal, TermSource source, Object subject, boolean signed) {
        this.fractal = fractal;
        this.source = source;
        this.subject = subject;
        this.signed = signed;
    }

    static Series ofCount(Fractal fractal, Stencil pattern) {
        TermSource source = fractal.isRandom()
                ? RandomTerms.of(fractal, pattern, fixed -> Terms.ofQuery(fixed, pattern.toQuery(fixed)))
                : Terms.ofQuery(fractal, pattern.toQuery(fractal));
        return new Series(fractal, source, pattern, false);
    }

    static Series ofMeasure(Fractal fractal, Quantity quantity) {
        TermSource source = fractal.isRandom()
                ? RandomTerms.of(fractal, quantity, fixed -> QuantityTerms.of(fixed, quantity))
                : QuantityTerms.of(fractal, quantity);
        return new Series(fractal, source, quantity, quantity.isSigned());
    }

    /** {@return whether the values are the means over all samples of a random rule} */
    public boolean isExpected() {
        return fractal.isRandom() && fractal.sample().isEmpty();
    }

    /**
     * {@return the exact value at a depth} It costs n E additions or, where that is cheaper, log n steps of the recurrence.
     *
     * @param depth up to {@link Limit#EXACT_DEPTH}
     * @throws InvalidInputException if it is no whole number, and so needs {@link #fractionAt}
     */
    public BigInteger at(long depth) {
        return whole(fractionAt(depth));
    }

    /**
     * {@return the exact value at a depth, whole or not} Lowest terms cost the square of the denominator's digits.
     *
     * @param depth up to {@link Limit#EXACT_DEPTH}
     */
    public Fraction fractionAt(long depth) {
        Terms terms = source.upTo(fractal.checkedDepth(depth, Limit.EXACT_DEPTH));
        Scale scale = terms.scale();
        Work.ARITHMETIC.start(fractal.budget()).expect(scale.cost(depth));
        return scale.term(terms.at(depth, null), depth);
    }

    /**
     * {@return the value at a depth modulo a number, from 0 to one less than it}
     *
     * @param depth up to {@link Limit#DEPTH}
     * @param modulus any number from 1, prime or not
     * @throws InvalidInputException if the values may be fractions, as expected ones are
     */
    public BigInteger at(long depth, BigInteger modulus) {
        return wholeTerms(fractal.checkedDepth(depth, Limit.DEPTH), modulus).at(depth, modulus);
    }

    /**
     * {@return the exact values of a range of depths, each made as it is read, for E additions}
     *
     * @param from the first depth
     * @param to the last depth, no less than the first, up to {@link Limit#WALK_DEPTH}
     * @throws InvalidInputException at a value that is no whole number, and so needs {@link #fractions}
     */
    public Stream<BigInteger> range(long from, long to) {
        return fractions(from, to).map(Series::whole);
    }

    /**
     * {@return the exact values of a range of depths, whole or not, each made as it is read}
     *
     * @param from the first depth
     * @param to the last depth, no less than the first, up to {@link Limit#WALK_DEPTH}
     */
    public Stream<Fraction> fractions(long from, long to) {
        fractal.requireRange(from, to);
        Terms terms = source.upTo(to);
        Scale scale = terms.scale();
        // The cost of a term grows with the square of its depth.
        Work.ARITHMETIC
                .start(fractal.budget())
                .expect(scale.cost(to) * Math.min((double) (to - from + 1), (double) to / 3 + 1));
        Iterator<BigInteger> numerators = terms.range(from, to, null);
        return stream(LongStream.rangeClosed(from, to)
                .mapToObj(depth -> scale.term(numerators.next(), depth))
                .iterator());
    }

    private static BigInteger whole(Fraction value) {
        if (!value.isWhole()) {
            throw new InvalidInputException("this value is no whole number; Series.fractionAt and fractions give it");
        }
        return value.numerator();
    }

    /**
     * {@return the values of a range of depths modulo a number}
     *
     * @param from the first depth
     * @param to the last depth, no less than the first, up to {@link Limit#WALK_DEPTH}
     * @param modulus any number from 1
     */
    public Stream<BigInteger> range(long from, long to, BigInteger modulus) {
        fractal.requireRange(from, to);
        return stream(wholeTerms(to, modulus).range(from, to, modulus));
    }

    /**
     * {@return the proven formula for all depths} For a recurrence of order d it costs about 3 d E additions and d^3 small steps.
     *
     * @throws LimitException for components and holes where {@link Quantity#COMPONENTS} says that there is none
     */
    public Formula formula() {
        return Formula.of(fractal, source, signed);
    }

    /** A value that stays the same for as many depths as its recurrence is long does so for ever. */
    boolean isConstantFrom(long depth) {
        Terms terms = source.upTo(Long.MAX_VALUE);
        int order = terms.sequence().recurrence().order();
        return stream(terms.range(depth, depth + order, null)).distinct().count() == 1;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Series that && fractal.equals(that.fractal) && subject.equals(that.subject);
    }

    @Override
    public int hashCode() {
        return Objects.hash(fractal, subject);
    }

    /** {@return what is counted or measured, and then the rule, for people to read} */
    @Override
    public String toString() {
        return (isExpected() ? "expected " : "") + (subject instanceof Stencil ? "count of " : "") + subject
                + " by depth in\n" + fractal;
    }

    static <T> Stream<T> stream(Iterator<T> items) {
        return StreamSupport.stream(Spliterators.spliteratorUnknownSize(items, Spliterator.ORDERED), false);
    }

    private Terms wholeTerms(long depth, BigInteger modulus) {
        if (modulus.signum() <= 0) {
            throw new InvalidInputException("the modulus must be at least 1, not " + Numbers.abbreviate(modulus));
        }
        if (isExpected()) {
            throw new InvalidInputException("an expected value is a fraction, which has no remainder; ask one sample")
                    .withHint(Hint.SAMPLE);
        }
        Terms terms = source.upTo(depth);
        if (!terms.scale().isWhole()) {
            throw new InvalidInputException("these values may be fractions, which have no remainder");
        }
        return terms;
    }
}
