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
 * Finds recurrences and proves them.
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

    /** Returns a proven recurrence, not always the shortest, or null once the search has cost more steps than given. */
    static @Nullable Recurrence recurrenceWithin(LinearSystem system, double steps, Meter meter) {
        List<BigInteger> terms = new ArrayList<>();
        BigInteger[] polynomial = new Prover(meter)
                .annihilator(
                        system.weights(),
                        worth -> system.step(worth, false, meter),
                        bits(system.rootBound()),
                        steps,
                        system.start(),
                        terms);
        return polynomial == null
                ? null
                : new Recurrence(polynomial, terms.toArray(new BigInteger[0]), BigInteger.valueOf(system.rootBound()));
    }

    /**
     * Returns the monic q of least degree with q(map) vector = 0.
     *
     * @param map linear, with integer entries; it pays for its own steps
     * @param rootBits the logarithm to base 2 of a bound on the roots of q
     */
    static BigInteger[] annihilator(
            BigInteger[] vector, UnaryOperator<BigInteger[]> map, double rootBits, Meter meter) {
        return requireNonNull(new Prover(meter)
                .annihilator(vector, map, rootBits, Double.POSITIVE_INFINITY, new BigInteger[0], new ArrayList<>()));
    }

    /** Leaves as many first terms of the sequence {@code start * map^n * vector} as the degree of q. */
    private BigInteger @Nullable [] annihilator(
            BigInteger[] vector,
            UnaryOperator<BigInteger[]> map,
            double rootBits,
            double steps,
            BigInteger[] start,
            List<BigInteger> terms) {
        SplittableRandom random = new SplittableRandom(0);
        while (true) {
            BigInteger[] projection = new BigInteger[vector.length];
            for (int i = 0; i < projection.length; i++) {
                projection[i] = BigInteger.valueOf(random.nextInt(Integer.MAX_VALUE));
            }
            BerlekampMassey probe = new BerlekampMassey(nextPrime());
            List<BigInteger> projected = new ArrayList<>();
            for (BigInteger[] image = vector; !probe.hasSettled(); image = map.apply(image)) {
                if ((double) meter.spent() > steps) {
                    return null;
                }
                projected.add(Vectors.dot(projection, image));
                probe.add(projected.get(projected.size() - 1), meter);
            }
            BigInteger[] candidate = lift(projected.toArray(new BigInteger[0]), rootBits);
            terms.clear();
            BigInteger[] left = Vectors.zeros(vector.length);
            BigInteger[] image = vector;
            for (int power = 0; power < candidate.length; power++) {
                if (power > 0) {
                    terms.add(Vectors.dot(start, image));
                    image = map.apply(image);
                }
                Polynomials.addMultiple(left, candidate[power], image, meter);
            }
            if (Vectors.isZero(left)) {
                return candidate;
            }
        }
    }

    static double bits(double number) {
        return Math.log(Math.max(1, number)) / Math.log(2);
    }

    static double bits(BigInteger number) {
        return Logarithms.approximate(number.max(ONE)) / Math.log(2);
    }

    /** Returns the monic polynomial that has each root of another once: that of the sums of the roots' powers. */
    static BigInteger[] withoutRepeatedRoots(BigInteger[] monic, BigInteger rootBound, Meter meter) {
        int degree = monic.length - 1;
        // Newton's identities.
        BigInteger[] sums = new BigInteger[degree];
        for (int power = 0; power < degree; power++) {
            sums[power] = monic[degree - power].multiply(BigInteger.valueOf(power == 0 ? degree : -power));
            for (int back = 1; back < power; back++) {
                sums[power] = sums[power].subtract(monic[degree - back].multiply(sums[power - back]));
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
     * <p>What a candidate leaves over is itself a sequence of at most that order, so that many zeros prove it. It is the
     * shortest, since a shorter one would also hold modulo the prime at which this order was the least possible.
     */
    static Recurrence minimal(BigInteger[] terms, BigInteger rootBound, Meter meter) {
        Prover prover = new Prover(meter);
        while (true) {
            BigInteger[] candidate = prover.lift(terms, bits(rootBound));
            Recurrence recurrence = new Recurrence(candidate, Arrays.copyOf(terms, candidate.length - 1), rootBound);
            int checked = recurrence.order() + terms.length / 2;
            if (Arrays.equals(recurrence.terms(checked, meter), Arrays.copyOf(terms, checked))) {
                return recurrence;
            }
        }
    }

    /** Proposes the minimal polynomial by Chinese remaindering, until one more prime changes nothing. */
    private BigInteger[] lift(BigInteger[] terms, double rootBits) {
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
        return lifted;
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
