package org.fracgrid.internal.exact.sequence;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.fracgrid.internal.exact.base.Primes;
import org.fracgrid.internal.exact.base.SparseMatrix;
import org.fracgrid.internal.exact.work.Meter;

/**
 * Far terms of a {@link LinearSystem} s M^n w modulo a prime, with no large number. It needs a polynomial q with q(M) w = 0
 * only modulo that prime. A random projection proposes one, and whatever that leaves of w is treated in the same way until
 * nothing is left, which is the proof.
 */
final class PrimeTerms {
    // Below an index of a few times the states, multiplying out may take fewer products with the matrix.
    private static final int PRODUCTS_PER_STATE = 3;
    // With fewer states the exact recurrence takes no longer.
    private static final int FEWEST_STATES = 32;
    private static final long STEPS_PER_ENTRY = 2;

    private final SparseMatrix matrix;
    private final PrimeField field;
    private final Meter meter;
    private final SplittableRandom random = new SplittableRandom(0);

    private PrimeTerms(SparseMatrix matrix, int prime, Meter meter) {
        this.matrix = matrix;
        this.meter = meter;
        field = new PrimeField(prime, meter);
    }

    static boolean suit(BigInteger modulus, long index, LinearSystem system) {
        int states = system.start().length;
        return states >= FEWEST_STATES
                && index > (long) states * PRODUCTS_PER_STATE
                && modulus.bitLength() < Integer.SIZE
                && Primes.isPrime(modulus.intValue());
    }

    static BigInteger at(LinearSystem system, long index, int prime, Meter meter) {
        PrimeTerms terms = new PrimeTerms(system.matrix(), prime, meter);
        PrimeField field = terms.field;
        long[] weights = field.residues(system.weights());
        long[] polynomial = {1};
        for (long[] left = weights; PrimeField.trimmed(left).length > 0; ) {
            long[] factor = terms.propose(left);
            left = terms.apply(factor, left);
            polynomial = field.multiply(polynomial, factor);
        }
        long[] power = field.power(PrimeField.X, BigInteger.valueOf(index), polynomial);
        return BigInteger.valueOf(terms.dot(field.residues(system.start()), terms.apply(power, weights)));
    }

    private long[] propose(long[] vector) {
        long[] projection = random.longs(vector.length, 0, field.prime()).toArray();
        BerlekampMassey shortest = new BerlekampMassey(field.prime());
        for (long[] image = vector; !shortest.hasSettled(); image = pull(image)) {
            shortest.add(dot(projection, image), meter);
        }
        long[] polynomial = new long[shortest.order() + 1];
        Arrays.setAll(polynomial, shortest::coefficient);
        return polynomial;
    }

    /** Returns p(M) times a vector. */
    private long[] apply(long[] polynomial, long[] vector) {
        long[] sum = new long[vector.length];
        for (int power = polynomial.length - 1; power >= 0; power--) {
            sum = pull(sum);
            field.addTimes(sum, 0, vector, vector.length, polynomial[power]);
            field.reduceInPlace(sum);
        }
        return sum;
    }

    private long[] pull(long[] vector) {
        long[] sums = new long[vector.length];
        // A product is below 2^62, so a sum that starts below 2^62 cannot overflow.
        long multiple = (1L << (Long.SIZE - 2)) / field.prime() * field.prime();
        for (int entry = 0; entry < matrix.entries(); entry++) {
            long sum = sums[matrix.from()[entry]] + matrix.times()[entry] * vector[matrix.to()[entry]];
            sums[matrix.from()[entry]] = sum >= multiple ? sum - multiple : sum;
        }
        meter.spend(STEPS_PER_ENTRY * matrix.entries());
        field.reduceInPlace(sums);
        return sums;
    }

    private int dot(long[] left, long[] right) {
        long sum = 0;
        for (int i = 0; i < left.length; i++) {
            sum = (sum + left[i] * right[i]) % field.prime();
        }
        return (int) sum;
    }
}
