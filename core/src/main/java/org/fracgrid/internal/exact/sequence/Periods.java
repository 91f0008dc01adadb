package org.fracgrid.internal.exact.sequence;

import java.util.ArrayList;
import java.util.List;
import org.fracgrid.internal.exact.base.Primes;
import org.fracgrid.internal.exact.work.Meter;

/** Finds the orders of the roots of unity u for which u times the growth rate r is a root of a polynomial q. */
final class Periods {
    // A prime p lets through a wrong order about once in p times, which costs only time.
    private static final int LEAST_PRIME = 1 << 20;
    // No number below 2*10^8 is more than this many times its totient.
    private static final int TOTIENT_RATIO = 6;

    private Periods() {}

    /**
     * Returns some periods, so that each such order divides one of them.
     *
     * <p>If q(ur) = 0, then q(ux) and the minimal polynomial of r have a common factor. They keep it modulo a prime that
     * has such a root of unity. And u, being ur / r, has a degree of at most the product of theirs.
     *
     * @param longest no order is larger
     */
    static List<Integer> of(Polynomial polynomial, Polynomial minimal, int longest, Meter meter) {
        long mostDegree = (long) polynomial.degree() * minimal.degree();
        List<Integer> periods = new ArrayList<>();
        for (int order = (int) Math.min(longest, TOTIENT_RATIO * mostDegree); order > 1; order--) {
            List<Integer> primes = primeFactors(order);
            int totient = order;
            for (int prime : primes) {
                totient -= totient / prime;
            }
            if (totient <= mostDegree && !dividesOne(order, periods)) {
                PrimeField field = new PrimeField(primeWithRoots(order), meter);
                long[] turned = field.scaled(field.reduce(polynomial), rootOfUnity(field, order, primes));
                if (field.gcd(turned, field.reduce(minimal)).length > 1) {
                    periods.add(order);
                }
            }
        }
        return periods.isEmpty() ? List.of(1) : periods;
    }

    private static boolean dividesOne(int order, List<Integer> periods) {
        for (int period : periods) {
            if (period % order == 0) {
                return true;
            }
        }
        return false;
    }

    private static List<Integer> primeFactors(int number) {
        List<Integer> primes = new ArrayList<>();
        int rest = number;
        for (int divisor = 2; rest > 1; divisor = divisor > rest / divisor ? rest : divisor + 1) {
            if (rest % divisor == 0) {
                primes.add(divisor);
            }
            while (rest % divisor == 0) {
                rest /= divisor;
            }
        }
        return primes;
    }

    private static int primeWithRoots(int order) {
        int candidate = (LEAST_PRIME / order + 1) * order + 1;
        while (!Primes.isPrime(candidate)) {
            candidate = Math.addExact(candidate, order);
        }
        return candidate;
    }

    private static long rootOfUnity(PrimeField field, int order, List<Integer> primes) {
        for (int base = 2; ; base++) {
            long root = field.power(base, (field.prime() - 1) / order);
            boolean primitive = true;
            for (int prime : primes) {
                primitive &= field.power(root, order / prime) != 1;
            }
            if (primitive) {
                return root;
            }
        }
    }
}
