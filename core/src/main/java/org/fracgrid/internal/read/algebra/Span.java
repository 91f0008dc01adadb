package org.fracgrid.internal.read.algebra;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.fracgrid.internal.exact.work.Meter;

/**
 * The combinations of some vectors modulo a prime power, in Howell's echelon form. A generator's first entry that is not 0
 * is a power of the prime, and no two generators start at one place. The multiple of a generator that clears its first entry
 * is a combination of later generators. That is why clearing a vector from left to right decides whether it is in the span.
 */
final class Span {
    private static final int STEPS_PER_ENTRY = 1;

    private final Modulus modulus;
    private final Meter meter;
    /** By the place where each starts. */
    private final TreeMap<Integer, int[]> generators = new TreeMap<>();

    Span(Modulus modulus, Meter meter) {
        this.modulus = modulus;
        this.meter = meter;
    }

    List<int[]> generators() {
        return new ArrayList<>(generators.values());
    }

    /** Returns whether the span grew. */
    boolean add(int[] vector) {
        int[] rest = vector.clone();
        subtractGenerators(rest);
        int start = 0;
        while (start < rest.length && rest[start] == 0) {
            start++;
        }
        if (start == rest.length) {
            return false;
        }
        int unit = rest[start];
        while (unit % modulus.prime() == 0) {
            unit /= modulus.prime();
        }
        int[] generator = times(rest, modulus.inverse(unit));
        int[] replaced = generators.put(start, generator);
        add(times(generator, modulus.value() / generator[start]));
        if (replaced == null) {
            meter.hold((double) Integer.BYTES * generator.length);
        } else {
            add(replaced);
        }
        return true;
    }

    /** Returns how much of each generator a vector of the span holds. */
    int[] coordinates(int[] vector) {
        return subtractGenerators(vector.clone());
    }

    /** Leaves, at each generator's start, less than the generator has there. Returns how often each was subtracted. */
    private int[] subtractGenerators(int[] vector) {
        int[] multiples = new int[generators.size()];
        int next = 0;
        int passes = 2;
        for (Map.Entry<Integer, int[]> entry : generators.entrySet()) {
            int start = entry.getKey();
            int[] generator = entry.getValue();
            int multiple = vector[start] % modulus.value() / generator[start];
            multiples[next++] = multiple;
            if (multiple != 0) {
                passes++;
                // Each of at most some thousand generators adds less than 61^2, so reducing can wait.
                int opposite = modulus.value() - multiple;
                for (int i = start; i < vector.length; i++) {
                    vector[i] += opposite * generator[i];
                }
            }
        }
        for (int i = 0; i < vector.length; i++) {
            vector[i] %= modulus.value();
        }
        meter.spend(STEPS_PER_ENTRY * ((long) passes * vector.length + multiples.length));
        return multiples;
    }

    private int[] times(int[] vector, int factor) {
        int[] product = new int[vector.length];
        for (int i = 0; i < product.length; i++) {
            product[i] = vector[i] * factor % modulus.value();
        }
        return product;
    }
}
