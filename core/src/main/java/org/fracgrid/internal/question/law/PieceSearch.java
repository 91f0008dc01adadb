package org.fracgrid.internal.question.law;

import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.question.law.Pieces.Piece;
import org.jspecify.annotations.Nullable;

/** Proposes {@link Pieces} from a few samples of each interval. It proves nothing. */
final class PieceSearch {
    private static final int MOST_PIECES = 6;
    // An interval is split no finer than this share of p.
    private static final int FINEST = 16;
    private static final int SAMPLES_PER_MONOMIAL = 2;

    private final Pieces found;
    private final int base;
    private final int sampleDigits;
    private final Meter meter;

    private PieceSearch(Pieces none, int sampleDigits, Meter meter) {
        found = none;
        base = none.kernel().base();
        this.sampleDigits = sampleDigits;
        this.meter = meter;
    }

    /** Returns a candidate, or null. After so many digits the sequence shows no more irregular terms. */
    static @Nullable Pieces propose(Kernel kernel, int degree, int shift, int regularDigits, Meter meter) {
        Pieces pieces = new Pieces(kernel, degree, shift, new ArrayList<>());
        return new PieceSearch(pieces, regularDigits + 2, meter).fitAll(ZERO) ? pieces : null;
    }

    /** Covers the numbers that begin with a prefix and one more digit. */
    private boolean fitAll(BigInteger prefix) {
        for (int digit = prefix.signum() == 0 ? 1 : 0; digit < base; digit++) {
            BigInteger longer = extended(prefix, digit);
            Combination polynomial = fit(samples(longer));
            if (polynomial != null) {
                add(longer, polynomial);
            } else if (found.powerBelow(longer).intValue() * base > FINEST || !fitAll(longer)) {
                return false;
            }
            if (found.pieces().size() > MOST_PIECES) {
                return false;
            }
        }
        return true;
    }

    private BigInteger extended(BigInteger prefix, int digit) {
        return prefix.multiply(BigInteger.valueOf(base)).add(BigInteger.valueOf(digit));
    }

    private void add(BigInteger prefix, Combination polynomial) {
        List<Piece> pieces = found.pieces();
        Piece last = pieces.isEmpty() ? null : pieces.get(pieces.size() - 1);
        if (last != null && samples(prefix).stream().allMatch(x -> found.holds(last, x))) {
            last.prefixes().add(prefix);
        } else {
            pieces.add(new Piece(new ArrayList<>(List.of(prefix)), polynomial));
        }
    }

    private List<BigInteger> samples(BigInteger prefix) {
        int degree = found.degree();
        SplittableRandom random = new SplittableRandom(0);
        List<BigInteger> samples = new ArrayList<>();
        for (int i = 0; i < SAMPLES_PER_MONOMIAL * (degree + 1) * (degree + 2); i++) {
            BigInteger sample = prefix;
            for (int digits = 0; digits < sampleDigits + degree + i % (degree + 2); digits++) {
                sample = extended(sample, random.nextInt(base));
            }
            samples.add(sample);
        }
        return samples;
    }

    /** Returns the polynomial that gives the sequence at some shifted numbers, if there is just one. */
    private @Nullable Combination fit(List<BigInteger> samples) {
        List<BigInteger[]> rows = samples.stream().map(found::monomials).toList();
        Elimination span = new Elimination(true, meter);
        for (int monomial = 0; monomial < rows.get(0).length; monomial++) {
            int column = monomial;
            if (!span.add(rows.stream().map(row -> row[column]).toArray(BigInteger[]::new))) {
                return null;
            }
        }
        return span.explainOrAdd(samples.stream().map(found::value).toArray(BigInteger[]::new));
    }
}
