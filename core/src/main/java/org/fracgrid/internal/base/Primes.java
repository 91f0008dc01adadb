package org.fracgrid.internal.base;

/** Primes that fit an int. */
public final class Primes {
    private Primes() {}

    public static boolean isPrime(int number) {
        for (int divisor = 3; divisor <= number / divisor; divisor += 2) {
            if (number % divisor == 0) {
                return false;
            }
        }
        return number == 2 || (number > 2 && number % 2 != 0);
    }

    public static int below(int bound) {
        int candidate = bound - 1;
        while (!isPrime(candidate)) {
            candidate--;
        }
        return candidate;
    }
}
