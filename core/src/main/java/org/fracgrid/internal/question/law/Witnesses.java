package org.fracgrid.internal.question.law;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.fracgrid.internal.exact.work.Meter;

/**
 * Finitely many numbers that stand for infinitely many: step 2 of the package's method. Each number has a vector of
 * <em>features</em>, and those of base * n + digit must be a linear function of those of n. Then a linear equation between
 * features that holds at the witnesses holds everywhere.
 */
final class Witnesses {
    private final int base;
    private final Meter meter;
    private List<BigInteger> large = new ArrayList<>();
    private int digits;

    /** Stands for the numbers whose digits begin with those of one of the first numbers. */
    Witnesses(List<BigInteger> first, int base, Function<BigInteger, BigInteger[]> features, Meter meter) {
        this.base = base;
        this.meter = meter;
        Elimination span = new Elimination(false, meter);
        for (BigInteger n : first) {
            if (span.add(features.apply(n))) {
                large.add(n);
            }
        }
        addChildren(large, features, span, large, Integer.MAX_VALUE);
        // Each span lies within the one before, so once two are equally large, all later ones are the same.
        for (int[] kept =
                        IntStream.range(0, features.apply(first.get(0)).length).toArray();
                ;
                digits++) {
            List<BigInteger> larger = new ArrayList<>();
            // Within a span, the features at its pivots decide all others.
            kept = span.pivotsAmong(kept);
            int[] deciding = kept;
            span = new Elimination(false, meter);
            addChildren(large, n -> picked(features.apply(n), deciding), span, larger, large.size());
            if (larger.size() == large.size()) {
                return;
            }
            large = larger;
        }
    }

    private static BigInteger[] picked(BigInteger[] features, int[] places) {
        return Arrays.stream(places).mapToObj(place -> features[place]).toArray(BigInteger[]::new);
    }

    /** The parents may be the list that grows. It stops at a number of witnesses that no span can pass. */
    private void addChildren(
            List<BigInteger> parents,
            Function<BigInteger, BigInteger[]> features,
            Elimination span,
            List<BigInteger> witnesses,
            int most) {
        for (int parent = 0; parent < parents.size() && witnesses.size() < most; parent++) {
            for (int digit = 0; digit < base; digit++) {
                BigInteger child =
                        parents.get(parent).multiply(BigInteger.valueOf(base)).add(BigInteger.valueOf(digit));
                meter.spend(Meter.addition(child.bitLength()));
                if (span.add(features.apply(child))) {
                    witnesses.add(child);
                }
            }
        }
    }

    /** Returns witnesses for all large enough numbers. */
    List<BigInteger> ofLargeNumbers() {
        return large;
    }

    /** The proof: says whether a linear equation between features holds for all large enough numbers. */
    boolean confirm(Predicate<BigInteger> equation) {
        return large.stream().allMatch(equation);
    }

    /** Returns how many digits after one of the first numbers make a number large enough. */
    int digitsOfLargeNumbers() {
        return digits;
    }

    /** Returns the least number, not below a bound, from which on a claim holds. It must hold from another number on. */
    static long firstHolding(long least, double proven, Predicate<BigInteger> claim, Meter meter) {
        long first = Math.max(least, meter.arrayLength(proven, 0));
        while (first > least && claim.test(BigInteger.valueOf(first - 1))) {
            meter.spend(Meter.addition(0));
            first--;
        }
        return first;
    }
}
