package org.fracgrid.model;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/**
 * An exact ratio in lowest terms.
 *
 * @param numerator carries the sign
 * @param denominator positive
 */
public record Fraction(BigInteger numerator, BigInteger denominator) implements Comparable<Fraction> {
    /** The number 0. */
    public static final Fraction ZERO = of(0);

    /** The number 1. */
    public static final Fraction ONE = of(1);

    private static final int DOUBLE_BITS = 53;

    /**
     * Reduces the ratio.
     *
     * @param numerator any integer
     * @param denominator any integer but 0
     * @throws ArithmeticException if the denominator is 0
     */
    public Fraction {
        if (denominator.signum() == 0) {
            throw new ArithmeticException("a fraction's denominator is 0");
        }
        if (!denominator.equals(BigInteger.ONE)) {
            BigInteger common = numerator.gcd(denominator).multiply(BigInteger.valueOf(denominator.signum()));
            numerator = numerator.divide(common);
            denominator = denominator.divide(common);
        }
    }

    /**
     * {@return a whole number}
     *
     * @param whole its value
     */
    public static Fraction of(long whole) {
        return of(BigInteger.valueOf(whole));
    }

    /**
     * {@return a whole number}
     *
     * @param whole its value
     */
    public static Fraction of(BigInteger whole) {
        return new Fraction(whole, BigInteger.ONE);
    }

    /**
     * {@return a ratio}
     *
     * @param numerator any integer
     * @param denominator any integer but 0
     */
    public static Fraction of(long numerator, long denominator) {
        return new Fraction(BigInteger.valueOf(numerator), BigInteger.valueOf(denominator));
    }

    /**
     * {@return a decimal, exactly}
     *
     * @param decimal such as {@code BigDecimal.valueOf(0.1)}, which is 1/10
     */
    public static Fraction of(BigDecimal decimal) {
        BigInteger power = BigInteger.TEN.pow(Math.abs(decimal.scale()));
        return decimal.scale() > 0
                ? new Fraction(decimal.unscaledValue(), power)
                : of(decimal.unscaledValue().multiply(power));
    }

    /**
     * {@return the exact value of an expression} It is written as for {@link Numbers}, but may hold decimals and negative powers, and
     * division does not round.
     *
     * @param text such as {@code 1/3}, {@code 1.618}, {@code 2.5e-3}, {@code 70%} or {@code 1-2^-10}
     * @throws InvalidInputException if it is malformed or divides by 0
     * @throws LimitException if it has too many digits or brackets
     */
    public static Fraction parse(String text) {
        return new NumberParser(text, true).parse();
    }

    /**
     * {@return the least number that makes all of them whole}
     *
     * @param fractions any number of them
     */
    public static BigInteger commonDenominator(Iterable<Fraction> fractions) {
        BigInteger common = BigInteger.ONE;
        for (Fraction fraction : fractions) {
            common = common.multiply(fraction.denominator.divide(common.gcd(fraction.denominator)));
        }
        return common;
    }

    /**
     * {@return the numerator that this has over another denominator}
     *
     * @param common a multiple of its own
     * @throws ArithmeticException if it is none
     */
    public BigInteger numeratorOver(BigInteger common) {
        BigInteger[] times = common.divideAndRemainder(denominator);
        if (times[1].signum() != 0) {
            throw new ArithmeticException("a fraction has no numerator over this denominator");
        }
        return numerator.multiply(times[0]);
    }

    /**
     * {@return the sum}
     *
     * @param other what to add
     */
    public Fraction add(Fraction other) {
        return new Fraction(
                numerator.multiply(other.denominator).add(other.numerator.multiply(denominator)),
                denominator.multiply(other.denominator));
    }

    /**
     * {@return the difference}
     *
     * @param other what to take away
     */
    public Fraction subtract(Fraction other) {
        return add(other.negate());
    }

    /**
     * {@return the product}
     *
     * @param other the other factor
     */
    public Fraction multiply(Fraction other) {
        return new Fraction(numerator.multiply(other.numerator), denominator.multiply(other.denominator));
    }

    /**
     * {@return the quotient}
     *
     * @param other any number but 0
     */
    public Fraction divide(Fraction other) {
        return new Fraction(numerator.multiply(other.denominator), denominator.multiply(other.numerator));
    }

    /**
     * {@return a power}
     *
     * @param exponent it may be negative, unless this is 0
     */
    public Fraction pow(int exponent) {
        return exponent < 0
                ? new Fraction(denominator.pow(-exponent), numerator.pow(-exponent))
                : new Fraction(numerator.pow(exponent), denominator.pow(exponent));
    }

    /** {@return this with the other sign} */
    public Fraction negate() {
        return new Fraction(numerator.negate(), denominator);
    }

    /** {@return this without its sign} */
    public Fraction abs() {
        return signum() < 0 ? negate() : this;
    }

    /** {@return -1, 0 or 1} */
    public int signum() {
        return numerator.signum();
    }

    /** {@return whether the denominator is 1} */
    public boolean isWhole() {
        return denominator.equals(BigInteger.ONE);
    }

    /** {@return the nearest double, which is 0 or infinite for a number outside their range} */
    public double doubleValue() {
        BigInteger size = numerator.abs();
        int exponent = size.bitLength() - denominator.bitLength();
        if (size.shiftLeft(Math.max(0, -exponent)).compareTo(denominator.shiftLeft(Math.max(0, exponent))) < 0) {
            exponent--;
        }
        // Round once, at the last bit that a double of this size has.
        int unit = Math.max(exponent, Double.MIN_EXPONENT) - (DOUBLE_BITS - 1);
        BigInteger divisor = denominator.shiftLeft(Math.max(0, unit));
        BigInteger[] units = size.shiftLeft(Math.max(0, -unit)).divideAndRemainder(divisor);
        int half = units[1].shiftLeft(1).compareTo(divisor);
        long rounded = units[0].longValueExact() + (half > 0 || (half == 0 && units[0].testBit(0)) ? 1 : 0);
        return signum() * Math.scalb((double) rounded, unit);
    }

    /**
     * {@return the nearest decimal}
     *
     * @param places the digits after the point
     */
    public BigDecimal toDecimal(int places) {
        return new BigDecimal(numerator).divide(new BigDecimal(denominator), places, RoundingMode.HALF_EVEN);
    }

    @Override
    public int compareTo(Fraction other) {
        return numerator.multiply(other.denominator).compareTo(other.numerator.multiply(denominator));
    }

    // A record's own two methods take longer to link than a small question takes to answer.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Fraction that
                && numerator.equals(that.numerator)
                && denominator.equals(that.denominator);
    }

    @Override
    public int hashCode() {
        return 31 * numerator.hashCode() + denominator.hashCode();
    }

    /** {@return a text such as {@code 1/6}, or the numerator alone for an integer} */
    @Override
    public String toString() {
        return isWhole() ? numerator.toString() : numerator + "/" + denominator;
    }
}
