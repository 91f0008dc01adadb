package org.fracgrid.internal.question.law;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.fracgrid.internal.exact.automaton.PathCounter;
import org.fracgrid.internal.exact.work.Meter;
import org.jspecify.annotations.Nullable;

/**
 * What the package proves of a sequence.
 *
 * @param recurrences equations that hold for every n from {@code validFrom}
 * @param closedForm a polynomial in n, which holds from {@code closedFrom}
 * @param pieces polynomials in n and a power of the base, in words; null also if there is a closed form
 */
public record ProvenLaw(
        List<String> recurrences,
        long validFrom,
        List<BigInteger> firstTerms,
        @Nullable String closedForm,
        long closedFrom,
        @Nullable String pieces) {
    // A reader wants to see a few terms even where fewer would do.
    private static final int FEWEST_TERMS = 10;
    private static final int MOST_TERMS_PRINTED = 200;

    /** Finds the law of a machine that reads the digits of n. Its values must grow no faster than n to some degree. */
    public static ProvenLaw of(PathCounter machine, int degree, Meter meter) {
        Kernel kernel = new Kernel(machine, meter);
        Recurrences recurrences = new Recurrences(kernel, meter);
        long validFrom = recurrences.validFrom();
        Pieces pieces = null;
        long piecesFrom = 0;
        for (int shift = 0; shift < Kernel.NEIGHBOURS && pieces == null; shift++) {
            Pieces candidate = PieceSearch.propose(kernel, degree, shift, recurrences.regularDigits(), meter);
            OptionalLong from = candidate == null ? OptionalLong.empty() : candidate.provenFrom(meter);
            pieces = from.isPresent() ? candidate : null;
            piecesFrom = from.orElse(0);
        }
        long count = Math.max(Math.max(FEWEST_TERMS, piecesFrom), recurrences.termsBefore(validFrom));
        BigInteger[] terms = new BigInteger[(int) count];
        Arrays.setAll(terms, n -> kernel.at(BigInteger.valueOf(n)));
        return new ProvenLaw(
                recurrences.equations().stream().map(Equation::toString).toList(),
                validFrom,
                List.of(terms),
                pieces != null && pieces.isPolynomial() ? pieces.polynomial(0) : null,
                piecesFrom,
                pieces != null && !pieces.isPolynomial() ? pieces.describe(piecesFrom) : null);
    }

    /** Returns lines for people to read. A closed form needs no recurrences beside it. */
    public String describe() {
        StringJoiner text = new StringJoiner("\n");
        if (closedForm != null) {
            text.add("a(n) = " + closedForm + (closedFrom > 0 ? " for n >= " + closedFrom : "") + ".");
        } else {
            text.add((pieces == null ? "" : pieces + "\n") + "Recurrences, for n >= " + validFrom + ":");
            recurrences.forEach(equation -> text.add("  " + equation));
        }
        String end =
                firstTerms.size() <= MOST_TERMS_PRINTED ? "." : ", and so on to a(" + (firstTerms.size() - 1) + ").";
        return text.add(firstTerms.stream()
                        .limit(MOST_TERMS_PRINTED)
                        .map(BigInteger::toString)
                        .collect(Collectors.joining(", ", "First terms, from a(0): ", end)))
                .toString();
    }
}
