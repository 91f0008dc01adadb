package org.fracgrid.internal.exact.sequence;

import java.math.BigInteger;
import java.util.Arrays;
import org.fracgrid.internal.exact.base.IntList;
import org.fracgrid.internal.exact.work.Meter;

/** The shortest recurrence, modulo a prime, of the terms seen so far. */
final class BerlekampMassey {
    // Terms that must agree with a candidate, beyond those that made it, before a proof is tried.
    private static final int SPARE_TERMS = 4;
    private static final int BITS_PER_STEP = 4;
    private static final long STEPS_PER_COEFFICIENT = 5;
    private static final long STEPS_PER_TERM = 200;

    private final int prime;
    private final BigInteger bigPrime;
    private final IntList terms = new IntList();
    // Connection polynomials: sum of current[i] * term[n - i] is 0.
    private long[] current = {1};
    private long[] previous = {1};
    private long previousErrorInverse = 1;
    private int gap = 1;
    private int order;

    BerlekampMassey(int prime) {
        this.prime = prime;
        bigPrime = BigInteger.valueOf(prime);
    }

    void add(BigInteger term, Meter meter) {
        meter.spend(term.bitLength() / BITS_PER_STEP);
        add(term.mod(bigPrime).intValue(), meter);
    }

    void add(int residue, Meter meter) {
        meter.spend(STEPS_PER_COEFFICIENT * order + STEPS_PER_TERM);
        int index = terms.size();
        terms.add(residue);
        long error = 0;
        for (int i = 0; i < current.length && i <= index; i++) {
            error += current[i] * terms.get(index - i) % prime;
        }
        error %= prime;
        if (error != 0) {
            long factor = prime - error * previousErrorInverse % prime;
            long[] corrected = Arrays.copyOf(current, Math.max(current.length, previous.length + gap));
            for (int i = 0; i < previous.length; i++) {
                corrected[i + gap] = (corrected[i + gap] + factor * previous[i]) % prime;
            }
            if (2 * order <= index) {
                order = index + 1 - order;
                previous = current;
                previousErrorInverse = PrimeField.inverse(error, prime);
                gap = 0;
            }
            current = corrected;
        }
        gap++;
    }

    /** Returns whether the latest terms left the recurrence as it was, which makes it worth a proof. */
    boolean hasSettled() {
        return terms.size() >= 2 * order + SPARE_TERMS;
    }

    int order() {
        return order;
    }

    /** Returns a coefficient of the monic characteristic polynomial. */
    long coefficient(int power) {
        return order - power < current.length ? current[order - power] : 0;
    }
}
