package org.fracgrid.internal.sequence;

import java.math.BigInteger;
import java.util.Arrays;
import org.fracgrid.internal.base.IntList;
import org.fracgrid.internal.work.Meter;

/** The shortest recurrence, modulo a prime, of the terms seen so far. */
final class BerlekampMassey {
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
        meter.spend(5L * order + term.bitLength() / 4 + 200);
        int index = terms.size();
        terms.add(term.mod(bigPrime).intValue());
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
                previousErrorInverse = inverse(error, prime);
                gap = 0;
            }
            current = corrected;
        }
        gap++;
    }

    int order() {
        return order;
    }

    /** Returns a coefficient of the monic characteristic polynomial. */
    long coefficient(int power) {
        return order - power < current.length ? current[order - power] : 0;
    }

    /** Fermat's little theorem. */
    static long inverse(long value, int prime) {
        long result = 1;
        long base = value;
        for (int exponent = prime - 2; exponent > 0; exponent >>= 1) {
            if ((exponent & 1) != 0) {
                result = result * base % prime;
            }
            base = base * base % prime;
        }
        return result;
    }
}
