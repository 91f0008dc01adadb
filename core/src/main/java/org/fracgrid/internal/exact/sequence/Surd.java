package org.fracgrid.internal.exact.sequence;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import org.fracgrid.internal.exact.work.Meter;

/**
 * The number {@code (whole + roots * sqrt(radicand)) / denominator}, in lowest terms. Two surds can be combined if they
 * have the same radicand, or if one has no roots.
 *
 * @param radicand no square, and perhaps negative; 0 if there are no roots
 */
record Surd(BigInteger whole, BigInteger roots, BigInteger radicand, BigInteger denominator) {
    // A square factor of a larger prime may stay under the root, which is longer to read and no less exact.
    private static final int LARGEST_TRIAL_DIVISOR = 1 << 20;
    // A product of surds is five of integers, and a sum four more.
    private static final int PRODUCTS_PER_STEP = 9;

    Surd {
        radicand = roots.signum() == 0 ? ZERO : radicand;
        if (!denominator.equals(ONE)) {
            BigInteger common = denominator.gcd(whole).gcd(roots).multiply(BigInteger.valueOf(denominator.signum()));
            whole = whole.divide(common);
            roots = roots.divide(common);
            denominator = denominator.divide(common);
        }
    }

    static Surd of(BigInteger value) {
        return new Surd(value, ZERO, ZERO, ONE);
    }

    static Surd of(long value) {
        return of(BigInteger.valueOf(value));
    }

    /**
     * Returns the root (-b + sqrt(b^2 - 4ac)) / 2a of an irreducible quadratic c, b, a.
     *
     * @param likelyRadicand tried first, to spare the search for square factors; or 0
     */
    static Surd rootOf(BigInteger[] quadratic, BigInteger likelyRadicand) {
        BigInteger discriminant =
                quadratic[1].pow(2).subtract(quadratic[0].multiply(quadratic[2]).shiftLeft(2));
        BigInteger radicand = likelyRadicand.signum() != 0
                        && discriminant.remainder(likelyRadicand).signum() == 0
                        && isSquare(discriminant.divide(likelyRadicand))
                ? likelyRadicand
                : withoutSquares(discriminant);
        return new Surd(
                quadratic[1].negate(), discriminant.divide(radicand).sqrt(), radicand, quadratic[2].shiftLeft(1));
    }

    private static BigInteger withoutSquares(BigInteger number) {
        BigInteger kept = BigInteger.valueOf(number.signum());
        BigInteger rest = number.abs();
        boolean square = isSquare(rest);
        // Once the divisor's cube passes the rest, that has at most two prime factors: it is a square or has none.
        for (long trial = 2; !square && trial <= LARGEST_TRIAL_DIVISOR; trial++) {
            BigInteger divisor = BigInteger.valueOf(trial);
            if (rest.bitLength() < Long.SIZE && trial * trial * trial > rest.longValue()) {
                break;
            }
            int times = 0;
            for (; rest.remainder(divisor).signum() == 0; times++) {
                rest = rest.divide(divisor);
            }
            kept = times % 2 == 0 ? kept : kept.multiply(divisor);
            square = times > 0 && isSquare(rest);
        }
        return square ? kept : kept.multiply(rest);
    }

    private static boolean isSquare(BigInteger number) {
        return number.signum() >= 0 && number.sqrt().pow(2).equals(number);
    }

    boolean isRational() {
        return roots.signum() == 0;
    }

    private int bits() {
        return Math.max(whole.bitLength(), roots.bitLength());
    }

    Surd conjugate() {
        return new Surd(whole, roots.negate(), radicand, denominator);
    }

    Surd negate() {
        return new Surd(whole.negate(), roots.negate(), radicand, denominator);
    }

    Surd plus(Surd other) {
        return new Surd(
                whole.multiply(other.denominator).add(other.whole.multiply(denominator)),
                roots.multiply(other.denominator).add(other.roots.multiply(denominator)),
                isRational() ? other.radicand : radicand,
                denominator.multiply(other.denominator));
    }

    Surd times(Surd other) {
        return new Surd(
                whole.multiply(other.whole).add(roots.multiply(other.roots).multiply(radicand)),
                whole.multiply(other.roots).add(roots.multiply(other.whole)),
                isRational() ? other.radicand : radicand,
                denominator.multiply(other.denominator));
    }

    Surd plusProduct(Surd left, Surd right, Meter meter) {
        meter.spend(
                PRODUCTS_PER_STEP * Meter.addition(bits()) + (long) Meter.multiplication(left.bits(), right.bits()));
        return plus(left.times(right));
    }

    Surd inverse() {
        return new Surd(
                whole.multiply(denominator),
                roots.multiply(denominator).negate(),
                radicand,
                whole.pow(2).subtract(roots.pow(2).multiply(radicand)));
    }

    /** Returns a text such as {@code (3-sqrt(5))/2}. */
    @Override
    public String toString() {
        String root = (roots.abs().equals(ONE) ? "" : roots.abs() + "*") + "sqrt(" + radicand + ")";
        String sign = roots.signum() < 0 ? "-" : whole.signum() == 0 ? "" : "+";
        String sum = isRational() ? whole.toString() : (whole.signum() == 0 ? "" : whole.toString()) + sign + root;
        return denominator.equals(ONE) ? sum : (hasTwoTerms() ? "(" + sum + ")" : sum) + "/" + denominator;
    }

    boolean hasTwoTerms() {
        return whole.signum() != 0 && roots.signum() != 0;
    }
}
