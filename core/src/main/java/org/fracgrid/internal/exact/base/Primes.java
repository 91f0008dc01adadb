package org.fracgrid.internal.exact.base;

/** Primes that fit an int. */
public final class Primes {
    private Primes() {}

    /** The test of Miller and Rabin. With these bases it makes no mistake below 4,759,123,141 (Jaeschke, 1993). */
    public static boolean isPrime(int number) {
        if (number < 3 || number % 2 == 0) {
            return number == 2;
        }
        int twos = Integer.numberOfTrailingZeros(number - 1);
        for (int base : new int[] {2, 7, 61}) {
            long power = power(base, (number - 1) >> twos, number);
            boolean passes = power == 1 || base == number;
            for (int squared = 0; squared < twos && !passes; squared++) {
                passes = power == number - 1;
                power = power * power % number;
            }
            if (!passes) {
                return false;
            }
        }
        return true;
    }

    /** The base is from 0 to 2^31. */
    public static long power(long base, long exponent, int modulus) {
        long result = 1;
        long square = base;
        for (long rest = exponent; rest > 0; rest >>= 1) {
            result = (rest & 1) == 0 ? result : result * square % modulus;
            square = square * square % modulus;
        }
        return result;
    }

    public static int below(int bound) {
        int candidate = bound - 1;
        while (!isPrime(candidate)) {
            candidate--;
        }
        return candidate;
    }
}
