package org.fracgrid.internal.exact.sequence;

import static java.math.BigInteger.ZERO;
import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fracgrid.internal.exact.base.Primes;
import org.fracgrid.internal.exact.work.Meter;
import org.jspecify.annotations.Nullable;

/**
 * A recurrence's nonzero roots, split into the integers and the rest. The polynomial is monic, so a rational root is an
 * integer that divides its constant term.
 *
 * @param multiplicities by root, the largest in size first
 * @param rest the monic factor that has no rational root
 */
public record IntegerRoots(Map<BigInteger, Integer> multiplicities, Polynomial rest) {
    // Below a bound of so many bits, trying every divisor is quicker than lifting.
    private static final int TRIED_BITS = 16;

    public static IntegerRoots of(Recurrence recurrence, Meter meter) {
        Polynomial rest = recurrence.regularPolynomial();
        BigInteger bound = rest.coefficient(0).abs().min(recurrence.rootBound());
        Map<BigInteger, Integer> multiplicities = new LinkedHashMap<>();
        for (BigInteger size : bound.bitLength() <= TRIED_BITS
                ? divisors(rest.coefficient(0), bound.intValue())
                : liftedSizes(Prover.withoutRepeatedRoots(rest, recurrence.rootBound(), meter), bound, meter)) {
            for (BigInteger root : List.of(size, size.negate())) {
                for (int times = 1; rest.hasRoot(root); times++) {
                    rest = requireNonNull(rest.dividedBy(Polynomial.withRoots(root)));
                    multiplicities.put(root, times);
                }
            }
        }
        return new IntegerRoots(multiplicities, rest);
    }

    private static List<BigInteger> divisors(BigInteger number, int bound) {
        List<BigInteger> divisors = new ArrayList<>();
        for (int size = bound; size > 0; size--) {
            if (number.remainder(BigInteger.valueOf(size)).signum() == 0) {
                divisors.add(BigInteger.valueOf(size));
            }
        }
        return divisors;
    }

    /** Returns falling numbers that include the size of each integer root. A root modulo a prime that is simple there lifts in one way. */
    private static List<BigInteger> liftedSizes(Polynomial simple, BigInteger bound, Meter meter) {
        // Past the degree's square, most primes keep the roots apart.
        for (int prime = (int) Math.min((simple.degree() + 1L) * simple.degree(), 1 << 20); ; prime++) {
            List<Integer> residues = Primes.isPrime(prime) ? simpleRoots(simple, new PrimeField(prime, meter)) : null;
            if (residues != null) {
                List<BigInteger> sizes = new ArrayList<>();
                for (int residue : residues) {
                    sizes.add(lift(simple, residue, prime, bound, meter).abs());
                }
                sizes.removeIf(size -> size.compareTo(bound) > 0);
                sizes.sort(Comparator.reverseOrder());
                return sizes;
            }
        }
    }

    /** Returns all roots modulo a prime, or null if one is repeated. */
    private static @Nullable List<Integer> simpleRoots(Polynomial polynomial, PrimeField field) {
        long[] residues = field.reduce(polynomial);
        List<Integer> roots = new ArrayList<>();
        for (int point = 0; point < field.prime(); point++) {
            if (field.evaluate(residues, point) == 0) {
                if (field.evaluate(field.derivative(residues), point) == 0) {
                    return null;
                }
                roots.add(point);
            }
        }
        return roots;
    }

    /** Newton's step squares the modulus, until that tells apart all integers up to the bound in size. */
    private static BigInteger lift(Polynomial polynomial, int residue, int prime, BigInteger bound, Meter meter) {
        BigInteger root = BigInteger.valueOf(residue);
        BigInteger modulus = BigInteger.valueOf(prime);
        while (modulus.compareTo(bound.shiftLeft(1)) <= 0) {
            modulus = modulus.multiply(modulus);
            double bits = polynomial.bits() + (double) polynomial.degree() * modulus.bitLength();
            meter.spend((long) (2 * polynomial.degree() * Meter.multiplication(bits, modulus.bitLength())));
            BigInteger inverse = polynomial.slopeAt(root).modInverse(modulus);
            root = root.subtract(polynomial.at(root).multiply(inverse)).mod(modulus);
        }
        return Factoring.nearestToZero(root, modulus);
    }

    public boolean areAll() {
        return rest.degree() == 0;
    }

    BigInteger largestSize() {
        return multiplicities.isEmpty()
                ? ZERO
                : multiplicities.keySet().iterator().next().abs();
    }
}
