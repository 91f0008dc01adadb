package org.fracgrid.internal.sequence;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.fracgrid.internal.base.Primes;
import org.fracgrid.internal.base.Vectors;
import org.fracgrid.internal.work.Meter;
import org.jspecify.annotations.Nullable;

/**
 * Finds recurrences and proves them.
 *
 * <p>For a {@link LinearSystem} s M^n w, a monic q with q(M) w = 0 holds for every term. A candidate comes from the
 * sequence u M^n w for a random u, and the exact product q(M) w = 0 is the proof. Chance decides only how many tries it
 * takes. The degree of q is at most the size of M and mostly far less, and it bounds the order for {@link #minimal}.
 */
final class Prover {
    // Terms that must agree with a candidate, beyond those that made it, before a proof is tried.
    private static final int SPARE_TERMS = 4;

    private final Meter meter;
    private int prime = Integer.MAX_VALUE;

    private Prover(Meter meter) {
        this.meter = meter;
    }

    /** Returns a proven recurrence, not always the shortest, or null once the search has cost more steps than given. */
    static @Nullable Recurrence recurrenceWithin(LinearSystem system, double steps, Meter meter) {
        Prover prover = new Prover(meter);
        SplittableRandom random = new SplittableRandom(0);
        while ((double) meter.spent() <= steps) {
            BigInteger[] projection = new BigInteger[system.weights().length];
            for (int i = 0; i < projection.length; i++) {
                projection[i] = BigInteger.valueOf(random.nextInt(Integer.MAX_VALUE));
            }
            Recurrence found = prover.attempt(system, projection, steps);
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    private @Nullable Recurrence attempt(LinearSystem system, BigInteger[] projection, double steps) {
        BerlekampMassey probe = new BerlekampMassey(nextPrime());
        List<BigInteger> projected = new ArrayList<>();
        List<BigInteger> terms = new ArrayList<>();
        BigInteger[] worth = system.weights();
        while (projected.size() < 2 * probe.order() + SPARE_TERMS) {
            if ((double) meter.spent() > steps) {
                return null;
            }
            terms.add(Vectors.dot(system.start(), worth));
            projected.add(Vectors.dot(projection, worth));
            probe.add(projected.get(projected.size() - 1), meter);
            worth = step(system, worth, terms.size());
        }
        BigInteger[] candidate = lift(projected.toArray(new BigInteger[0]), system.rootBound());
        BigInteger[] residue = Vectors.zeros(worth.length);
        for (int power = candidate.length - 1; power >= 0; power--) {
            residue = step(system, residue, candidate.length - power);
            for (int i = 0; i < residue.length; i++) {
                residue[i] = residue[i].add(candidate[power].multiply(system.weights()[i]));
            }
        }
        return Vectors.isZero(residue)
                ? new Recurrence(
                        candidate,
                        terms.subList(0, candidate.length - 1).toArray(new BigInteger[0]),
                        system.rootBound())
                : null;
    }

    private BigInteger[] step(LinearSystem system, BigInteger[] worth, int index) {
        meter.spend(system.stepCost(system.bitsAt(index)));
        meter.expectBytes(2 * system.vectorBytes(system.bitsAt(index)));
        return system.matrix().pull(worth);
    }

    /** Returns the shortest recurrence of the same sequence. */
    static Recurrence minimal(Recurrence known, Meter meter) {
        return minimal(known.terms(2 * known.order(), meter), known.rootBound(), known.rootBound(), meter);
    }

    /**
     * Returns the shortest recurrence of a sequence whose order is known to be at most half the terms given.
     *
     * <p>What a candidate leaves over is itself a sequence of at most that order, so that many zeros prove it. It is the
     * shortest, since a shorter one would also hold modulo the prime at which this order was the least possible.
     */
    static Recurrence minimal(BigInteger[] terms, double largestRoot, int rootBound, Meter meter) {
        Prover prover = new Prover(meter);
        while (true) {
            BigInteger[] candidate = prover.lift(terms, largestRoot);
            Recurrence recurrence = new Recurrence(candidate, Arrays.copyOf(terms, candidate.length - 1), rootBound);
            int checked = recurrence.order() + terms.length / 2;
            if (Arrays.equals(recurrence.terms(checked, meter), Arrays.copyOf(terms, checked))) {
                return recurrence;
            }
        }
    }

    /** Proposes the minimal polynomial by Chinese remaindering, until one more prime changes nothing. */
    private BigInteger[] lift(BigInteger[] terms, double largestRoot) {
        BigInteger[] lifted = new BigInteger[0];
        BigInteger modulus = ONE;
        boolean changed = true;
        // No coefficient of a true polynomial of degree d is larger than (1 + largestRoot)^d.
        while (changed && modulus.bitLength() < 2 + lifted.length * Math.log1p(largestRoot) / Math.log(2)) {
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
                changed = combine(lifted, modulus, residues);
                modulus = modulus.multiply(BigInteger.valueOf(prime));
            }
        }
        return lifted;
    }

    private boolean combine(BigInteger[] lifted, BigInteger modulus, BerlekampMassey residues) {
        BigInteger bigPrime = BigInteger.valueOf(prime);
        long inverse = BerlekampMassey.inverse(modulus.mod(bigPrime).longValue(), prime);
        boolean changed = false;
        for (int power = 0; power < lifted.length; power++) {
            long digit = Math.floorMod(
                    (residues.coefficient(power) - lifted[power].mod(bigPrime).longValue()) * inverse, prime);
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
