package org.fracgrid.internal.exact.sequence;

import static java.math.BigInteger.ONE;
import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntToLongFunction;
import java.util.function.UnaryOperator;
import org.fracgrid.internal.exact.base.Logarithms;
import org.fracgrid.internal.exact.base.Primes;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.exact.work.Meter;
import org.jspecify.annotations.Nullable;

/**
 * Searches for recurrences until one passes its proof in {@link Checks}.
 *
 * <p>For a {@link LinearSystem} s M^n w, a monic q with q(M) w = 0 holds for every term. A candidate comes from the
 * sequence u M^n w for a random u, and the exact product q(M) w = 0 is the proof. Chance decides only how many tries it
 * takes. The degree of q is at most the size of M and mostly far less, and it bounds the order for {@link #minimal}.
 */
final class Prover {
    private final Meter meter;
    private int prime = Integer.MAX_VALUE;

    private Prover(Meter meter) {
        this.meter = meter;
    }

    /**
     * Returns a proven recurrence of {@code start * map^n * vector}, not always the shortest, or null once the meter has passed
     * so many steps.
     *
     * @param map linear, with integer entries and no eigenvalue past the bound; it pays for its own steps
     */
    static @Nullable Recurrence recurrenceWithin(
            BigInteger[] start,
            UnaryOperator<BigInteger[]> map,
            BigInteger[] vector,
            BigInteger rootBound,
            double steps,
            Meter meter) {
        Prover prover = new Prover(meter);
        SplittableRandom random = new SplittableRandom(0);
        while (true) {
            BigInteger[] projection = new BigInteger[vector.length];
            for (int i = 0; i < projection.length; i++) {
                projection[i] = BigInteger.valueOf(random.nextInt(Integer.MAX_VALUE));
            }
            BerlekampMassey probe = new BerlekampMassey(prover.nextPrime());
            List<BigInteger> projected = new ArrayList<>();
            List<BigInteger> terms = new ArrayList<>();
            for (BigInteger[] image = vector; !probe.hasSettled(); image = map.apply(image)) {
                if ((double) meter.spent() > steps) {
                    return null;
                }
                terms.add(Vectors.dot(start, image));
                projected.add(Vectors.dot(projection, image));
                probe.add(projected.get(projected.size() - 1), meter);
            }
            Polynomial candidate = prover.lift(projected.toArray(new BigInteger[0]), rootBound);
            if (Checks.annihilates(candidate, vector, map, meter)) {
                return new Recurrence(
                        candidate, terms.subList(0, candidate.degree()).toArray(new BigInteger[0]), rootBound);
            }
        }
    }

    static @Nullable Recurrence recurrenceWithin(LinearSystem system, double steps, Meter meter) {
        return recurrenceWithin(
                system.start(),
                worth -> system.step(worth, false, meter),
                system.weights(),
                BigInteger.valueOf(system.rootBound()),
                steps,
                meter);
    }

    /** Returns the q of least degree with q(map) vector = 0. */
    static Polynomial annihilator(
            BigInteger[] vector, UnaryOperator<BigInteger[]> map, BigInteger rootBound, Meter meter) {
        return requireNonNull(
                        recurrenceWithin(new BigInteger[0], map, vector, rootBound, Double.POSITIVE_INFINITY, meter))
                .polynomial();
    }

    static double bits(double number) {
        return Math.log(Math.max(1, number)) / Math.log(2);
    }

    static double bits(BigInteger number) {
        return Logarithms.approximate(number.max(ONE)) / Math.log(2);
    }

    /** Returns the monic polynomial that has each root of another once: that of the sums of the roots' powers. */
    static Polynomial withoutRepeatedRoots(Polynomial monic, BigInteger rootBound, Meter meter) {
        int degree = monic.degree();
        // Newton's identities.
        BigInteger[] sums = new BigInteger[degree];
        for (int power = 0; power < degree; power++) {
            sums[power] = monic.coefficient(degree - power).multiply(BigInteger.valueOf(power == 0 ? degree : -power));
            for (int back = 1; back < power; back++) {
                sums[power] =
                        sums[power].subtract(monic.coefficient(degree - back).multiply(sums[power - back]));
            }
        }
        return minimal(new Recurrence(monic, sums, rootBound), meter).polynomial();
    }

    /** Returns the shortest recurrence of the same sequence. */
    static Recurrence minimal(Recurrence known, Meter meter) {
        return minimal(known.terms(2 * known.order(), meter), known.rootBound(), meter);
    }

    /**
     * Returns the shortest recurrence of a sequence whose order is known to be at most half the terms given.
     *
     * <p>It is the shortest, since a shorter one would also hold modulo the prime at which this order was the least possible.
     */
    static Recurrence minimal(BigInteger[] terms, BigInteger rootBound, Meter meter) {
        Prover prover = new Prover(meter);
        while (true) {
            Polynomial polynomial = prover.lift(terms, rootBound);
            Recurrence candidate = new Recurrence(polynomial, Arrays.copyOf(terms, polynomial.degree()), rootBound);
            if (Checks.gives(candidate, terms, meter)) {
                return candidate;
            }
        }
    }

    /** Proposes the minimal polynomial by Chinese remaindering, until one more prime changes nothing. */
    private Polynomial lift(BigInteger[] terms, BigInteger rootBound) {
        double rootBits = bits(rootBound);
        BigInteger[] lifted = new BigInteger[0];
        BigInteger modulus = ONE;
        boolean changed = true;
        // No coefficient of a true polynomial of degree d is larger than (2 * 2^rootBits)^d.
        while (changed && modulus.bitLength() < 2 + lifted.length * (1 + rootBits)) {
            BerlekampMassey residues = new BerlekampMassey(nextPrime());
            for (BigInteger term : terms) {
                residues.add(term, meter);
            }
            // A prime can only make the order look smaller than it is.
            if (residues.order() >= lifted.length) {
                lifted = Vectors.zeros(residues.order() + 1);
                modulus = ONE;
            }
            if (residues.order() == lifted.length - 1) {
                changed = combine(lifted, modulus, residues::coefficient, prime);
                modulus = modulus.multiply(BigInteger.valueOf(prime));
            }
        }
        return new Polynomial(lifted);
    }

    /** Gives numbers their residues modulo one more prime, keeping them nearest to 0, and says whether any changed. */
    static boolean combine(BigInteger[] lifted, BigInteger modulus, IntToLongFunction residues, int prime) {
        BigInteger bigPrime = BigInteger.valueOf(prime);
        long inverse = PrimeField.inverse(modulus.mod(bigPrime).longValue(), prime);
        boolean changed = false;
        for (int power = 0; power < lifted.length; power++) {
            long digit = Math.floorMod(
                    (residues.applyAsLong(power) - lifted[power].mod(bigPrime).longValue()) * inverse, prime);
            changed |= digit != 0;
            lifted[power] =
                    lifted[power].add(modulus.multiply(BigInteger.valueOf(digit > prime / 2 ? digit - prime : digit)));
        }
        return changed;
    }

    private int nextPrime() {
        prime = Primes.below(prime);
        return prime;
    }
}
