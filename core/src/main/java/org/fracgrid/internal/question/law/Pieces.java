package org.fracgrid.internal.question.law;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.fracgrid.internal.exact.automaton.PathReader;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.exact.sequence.Notation;
import org.fracgrid.internal.exact.sequence.Sum;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.model.Fraction;
import org.jspecify.annotations.Nullable;

/**
 * A sequence as polynomials in m, which is n less a small shift, and p, the largest power of the base up to m: step 4 of the
 * package's method. Which polynomial applies depends on the first few digits of m.
 */
final class Pieces {
    private static final int MOST_PIECES = 6;
    // An interval is split no finer than this share of p.
    private static final int FINEST = 16;
    private static final int SAMPLES_PER_MONOMIAL = 2;

    private final Kernel kernel;
    private final int degree;
    private final int shift;
    private final int sampleDigits;
    private final Meter meter;
    private final BigInteger base;
    private final List<Piece> pieces = new ArrayList<>();
    private double provenFrom;

    /** Holds for the shifted numbers that begin with one of some prefixes, which are in the order of their intervals. */
    private record Piece(List<BigInteger> prefixes, Combination polynomial) {}

    private Pieces(Kernel kernel, int degree, int shift, int sampleDigits, Meter meter) {
        this.kernel = kernel;
        this.degree = degree;
        this.shift = shift;
        this.sampleDigits = sampleDigits;
        this.meter = meter;
        base = BigInteger.valueOf(kernel.base());
    }

    /** Returns proven pieces of at most some degree, or null. After so many digits the sequence shows no more irregular terms. */
    static @Nullable Pieces of(Kernel kernel, int degree, int regularDigits, Meter meter) {
        for (int shift = 0; shift < Kernel.NEIGHBOURS; shift++) {
            Pieces found = new Pieces(kernel, degree, shift, regularDigits + 2, meter);
            if (found.fitAll(ZERO) && found.prove()) {
                return found;
            }
        }
        return null;
    }

    /** Covers the numbers that begin with a prefix and one more digit. */
    private boolean fitAll(BigInteger prefix) {
        for (int digit = prefix.signum() == 0 ? 1 : 0; digit < kernel.base(); digit++) {
            BigInteger longer = prefix.multiply(base).add(BigInteger.valueOf(digit));
            Combination polynomial = fit(samples(longer));
            if (polynomial != null) {
                add(longer, polynomial);
            } else if (powerBelow(longer).intValue() * kernel.base() > FINEST || !fitAll(longer)) {
                return false;
            }
            if (pieces.size() > MOST_PIECES) {
                return false;
            }
        }
        return true;
    }

    private void add(BigInteger prefix, Combination polynomial) {
        Piece last = pieces.isEmpty() ? null : pieces.get(pieces.size() - 1);
        if (last != null && samples(prefix).stream().allMatch(x -> holds(last.polynomial, x))) {
            last.prefixes.add(prefix);
        } else {
            pieces.add(new Piece(new ArrayList<>(List.of(prefix)), polynomial));
        }
    }

    private List<BigInteger> samples(BigInteger prefix) {
        SplittableRandom random = new SplittableRandom(0);
        List<BigInteger> samples = new ArrayList<>();
        for (int i = 0; i < SAMPLES_PER_MONOMIAL * (degree + 1) * (degree + 2); i++) {
            BigInteger sample = prefix;
            for (int digits = 0; digits < sampleDigits + degree + i % (degree + 2); digits++) {
                sample = sample.multiply(base).add(BigInteger.valueOf(random.nextInt(kernel.base())));
            }
            samples.add(sample);
        }
        return samples;
    }

    /** Returns the polynomial that gives the sequence at some shifted numbers, if there is just one. */
    private @Nullable Combination fit(List<BigInteger> samples) {
        List<BigInteger[]> rows = samples.stream().map(this::monomials).toList();
        Elimination span = new Elimination(true, meter);
        for (int monomial = 0; monomial < rows.get(0).length; monomial++) {
            int column = monomial;
            if (!span.add(rows.stream().map(row -> row[column]).toArray(BigInteger[]::new))) {
                return null;
            }
        }
        return span.explainOrAdd(samples.stream().map(this::value).toArray(BigInteger[]::new));
    }

    private boolean prove() {
        for (Piece piece : pieces) {
            Witnesses witnesses = new Witnesses(
                    piece.prefixes,
                    kernel.base(),
                    x -> Vectors.concat(monomials(x), kernel.coordinatesAround(x, shift + 1)),
                    meter);
            if (!witnesses.ofLargeNumbers().stream().allMatch(x -> holds(piece.polynomial, x))) {
                return false;
            }
            for (BigInteger prefix : piece.prefixes) {
                provenFrom = Math.max(
                        provenFrom, prefix.doubleValue() * Math.pow(kernel.base(), witnesses.digitsOfLargeNumbers()));
            }
        }
        return true;
    }

    private BigInteger value(BigInteger shifted) {
        return kernel.at(shifted.add(BigInteger.valueOf(shift)));
    }

    private boolean holds(Combination polynomial, BigInteger shifted) {
        return Vectors.dot(polynomial.numerators(), monomials(shifted))
                .equals(value(shifted).multiply(polynomial.denominator()));
    }

    /** Returns the products of powers of m and p, in falling powers of m and then of p. */
    private BigInteger[] monomials(BigInteger shifted) {
        BigInteger power = powerBelow(shifted);
        List<BigInteger> monomials = new ArrayList<>();
        for (int ofNumber = degree; ofNumber >= 0; ofNumber--) {
            for (int ofPower = degree - ofNumber; ofPower >= 0; ofPower--) {
                monomials.add(shifted.pow(ofNumber).multiply(power.pow(ofPower)));
            }
        }
        return monomials.toArray(new BigInteger[0]);
    }

    private BigInteger powerBelow(BigInteger number) {
        return base.pow(PathReader.digitsOf(number, kernel.base()).length - 1);
    }

    /** Returns the share of p at which a piece ends. */
    private Fraction end(Piece piece) {
        BigInteger last = piece.prefixes.get(piece.prefixes.size() - 1);
        return new Fraction(last.add(ONE), powerBelow(last));
    }

    /** Returns the least n from which the pieces hold. Only a single polynomial in n can hold at 0, where a(0) is as given. */
    long validFrom(BigInteger first) {
        long from = Witnesses.firstHolding(1, provenFrom, x -> holds(pieceAt(x).polynomial, x), meter) + shift;
        BigInteger[] numerators = pieces.get(0).polynomial.numerators();
        boolean atZero = numerators[numerators.length - 1].equals(
                first.multiply(pieces.get(0).polynomial.denominator()));
        return from == 1 && isPolynomial() && atZero ? 0 : from;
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
        return shift == 0 && pieces.size() == 1 && !polynomial(0).contains("p");
    }

    String polynomial(int piece) {
        Combination polynomial = pieces.get(piece).polynomial;
        Sum sum = new Sum();
        int monomial = 0;
        for (int ofNumber = degree; ofNumber >= 0; ofNumber--) {
            for (int ofPower = degree - ofNumber; ofPower >= 0; ofPower--) {
                sum.add(
                        polynomial.numerators()[monomial++],
                        Notation.power("p", ofPower)
                                + (ofNumber > 0 && ofPower > 0 ? "*" : "")
                                + Notation.power(variable(), ofNumber));
            }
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
                        + "p be the largest power of " + base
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
