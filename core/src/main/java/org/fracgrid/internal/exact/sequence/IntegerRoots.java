package org.fracgrid.internal.exact.sequence;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A recurrence's nonzero roots, split into the integers and the rest. The polynomial is monic, so a rational root is an
 * integer that divides its constant term, and the root bound leaves few to try.
 *
 * @param multiplicities by root, the largest in size first
 * @param rest the monic factor that has no rational root
 */
public record IntegerRoots(Map<Integer, Integer> multiplicities, BigInteger[] rest) {
    public static IntegerRoots of(Recurrence recurrence) {
        BigInteger[] rest = recurrence.regularPolynomial();
        Map<Integer, Integer> multiplicities = new LinkedHashMap<>();
        for (int size = rest[0].abs()
                        .min(BigInteger.valueOf(recurrence.rootBound()))
                        .intValue();
                size > 0 && rest.length > 1;
                size--) {
            if (rest[0].remainder(BigInteger.valueOf(size)).signum() != 0) {
                continue;
            }
            for (int root : new int[] {size, -size}) {
                for (int times = 1;
                        Polynomials.evaluate(rest, BigInteger.valueOf(root)).signum() == 0;
                        times++) {
                    rest = requireNonNull(Polynomials.divideExactly(rest, Polynomials.linear(root)));
                    multiplicities.put(root, times);
                }
            }
        }
        return new IntegerRoots(multiplicities, rest);
    }

    public boolean areAll() {
        return rest.length == 1;
    }

    int largestSize() {
        return multiplicities.isEmpty()
                ? 0
                : Math.abs(multiplicities.keySet().iterator().next());
    }
}
