package org.fracgrid.internal.question.law;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.fracgrid.internal.exact.automaton.PathReader;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.exact.sequence.Notation;
import org.fracgrid.internal.exact.sequence.Sum;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.model.Fraction;

/**
 * The claim that a sequence is polynomials in m, which is n less a small shift, and p, the largest power of the base up to m:
 * step 4 of the package's method. Which polynomial applies depends on the first few digits of m.
 */
record Pieces(Kernel kernel, int degree, int shift, List<Piece> pieces) {
    /** Stands for the shifted numbers that begin with one of some prefixes, which are in the order of their intervals. */
    record Piece(List<BigInteger> prefixes, Combination polynomial) {}

    /** The proof: returns the least n from which the claim holds, or nothing if it fails for ever larger numbers. */
    OptionalLong provenFrom(Meter meter) {
        if (!coversEveryNumber()) {
            return OptionalLong.empty();
        }
        double large = 0;
        for (Piece piece : pieces) {
            Witnesses witnesses = new Witnesses(
                    piece.prefixes,
                    kernel.base(),
                    x -> Vectors.concat(monomials(x), kernel.coordinatesAround(x, shift + 1)),
                    meter);
            if (!witnesses.confirm(x -> holds(piece, x))) {
                return OptionalLong.empty();
            }
            for (BigInteger prefix : piece.prefixes) {
                large = Math.max(
                        large, prefix.doubleValue() * Math.pow(kernel.base(), witnesses.digitsOfLargeNumbers()));
            }
        }
        long from = Witnesses.firstHolding(1, large, x -> holds(pieceAt(x), x), meter) + shift;
        return OptionalLong.of(from == 1 && holdsAtZero() ? 0 : from);
    }

    /** Says whether the intervals follow one another from p to the next power. */
    private boolean coversEveryNumber() {
        Fraction reached = new Fraction(ONE, ONE);
        for (Piece piece : pieces) {
            for (BigInteger prefix : piece.prefixes) {
                if (!new Fraction(prefix, powerBelow(prefix)).equals(reached)) {
                    return false;
                }
                reached = new Fraction(prefix.add(ONE), powerBelow(prefix));
            }
        }
        return reached.equals(new Fraction(BigInteger.valueOf(kernel.base()), ONE));
    }

    /** No power lies below 0, so only a single polynomial in n can hold there. */
    private boolean holdsAtZero() {
        Combination polynomial = pieces.get(0).polynomial;
        BigInteger constant = polynomial.numerators()[polynomial.numerators().length - 1];
        return isPolynomial() && constant.equals(kernel.at(ZERO).multiply(polynomial.denominator()));
    }

    BigInteger value(BigInteger shifted) {
        return kernel.at(shifted.add(BigInteger.valueOf(shift)));
    }

    boolean holds(Piece piece, BigInteger shifted) {
        return Vectors.dot(piece.polynomial.numerators(), monomials(shifted))
                .equals(value(shifted).multiply(piece.polynomial.denominator()));
    }

    /** Returns the exponents of m and p in each monomial, in falling powers of m and then of p. */
    private List<int[]> exponents() {
        List<int[]> exponents = new ArrayList<>();
        for (int ofNumber = degree; ofNumber >= 0; ofNumber--) {
            for (int ofPower = degree - ofNumber; ofPower >= 0; ofPower--) {
                exponents.add(new int[] {ofNumber, ofPower});
            }
        }
        return exponents;
    }

    BigInteger[] monomials(BigInteger shifted) {
        BigInteger power = powerBelow(shifted);
        return exponents().stream()
                .map(of -> shifted.pow(of[0]).multiply(power.pow(of[1])))
                .toArray(BigInteger[]::new);
    }

    BigInteger powerBelow(BigInteger number) {
        return BigInteger.valueOf(kernel.base()).pow(PathReader.digitsOf(number, kernel.base()).length - 1);
    }

    /** Returns the share of p at which a piece ends. */
    private Fraction end(Piece piece) {
        BigInteger last = piece.prefixes.get(piece.prefixes.size() - 1);
        return new Fraction(last.add(ONE), powerBelow(last));
    }

    private Piece pieceAt(BigInteger shifted) {
        BigInteger power = powerBelow(shifted);
        return pieces.stream()
                .filter(piece -> shifted.multiply(end(piece).denominator())
                                .compareTo(power.multiply(end(piece).numerator()))
                        < 0)
                .findFirst()
                .orElseThrow();
    }

    /** Says whether there is one piece, and it has no p. */
    boolean isPolynomial() {
        List<int[]> exponents = exponents();
        return shift == 0
                && pieces.size() == 1
                && IntStream.range(0, exponents.size())
                        .allMatch(i -> exponents.get(i)[1] == 0
                                || pieces.get(0).polynomial.numerators()[i].signum() == 0);
    }

    String polynomial(int piece) {
        Combination polynomial = pieces.get(piece).polynomial;
        Sum sum = new Sum();
        int monomial = 0;
        for (int[] of : exponents()) {
            sum.add(
                    polynomial.numerators()[monomial++],
                    Notation.product(Notation.power("p", of[1]), Notation.power(variable(), of[0])));
        }
        return polynomial.denominator().equals(ONE) ? sum.toString() : sum.bracketed() + "/" + polynomial.denominator();
    }

    private String variable() {
        return shift == 0 ? "n" : "m";
    }

    /** Returns the pieces as lines for people to read. */
    String describe(long validFrom) {
        String shifted = variable();
        StringBuilder text = new StringBuilder(
                "For n >= " + validFrom + ", let " + (shift == 0 ? "" : "m = n - " + shift + " and let ")
                        + "p be the largest power of " + kernel.base()
                        + " with p <= " + shifted + ". Then");
        String start = "p";
        for (int piece = 0; piece < pieces.size(); piece++) {
            Fraction share = end(pieces.get(piece));
            String end = share.numerator() + "*p" + (share.denominator().equals(ONE) ? "" : "/" + share.denominator());
            text.append("\n  a(n) = ").append(polynomial(piece));
            text.append(pieces.size() == 1 ? "" : " for " + start + " <= " + shifted + " < " + end);
            text.append(piece == pieces.size() - 1 ? "." : ",");
            start = end;
        }
        return text.toString();
    }
}
