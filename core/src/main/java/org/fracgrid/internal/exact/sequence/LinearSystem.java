package org.fracgrid.internal.exact.sequence;

import java.math.BigInteger;
import java.util.Arrays;
import org.fracgrid.internal.exact.base.SparseMatrix;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.exact.work.Meter;

/**
 * The sequence {@code start * matrix^n * weights}.
 *
 * @param rootBound no row of the matrix, or else no column, sums to more, so no eigenvalue is larger
 */
public record LinearSystem(BigInteger[] start, SparseMatrix matrix, BigInteger[] weights, int rootBound) {
    static final int BYTES_PER_NUMBER = 64;

    /** Returns the same sequence without its first terms. */
    LinearSystem skip(int terms) {
        BigInteger[] counts = start;
        for (int i = 0; i < terms; i++) {
            counts = matrix.push(counts);
        }
        return new LinearSystem(counts, matrix, weights, rootBound);
    }

    LinearSystem minus(LinearSystem other) {
        SparseMatrix.Builder both = new SparseMatrix.Builder();
        both.putAll(matrix, 0);
        both.putAll(other.matrix, start.length);
        BigInteger[] negated =
                Arrays.stream(other.weights).map(BigInteger::negate).toArray(BigInteger[]::new);
        return new LinearSystem(
                Vectors.concat(start, other.start),
                both.build(),
                Vectors.concat(weights, negated),
                Math.max(rootBound, other.rootBound));
    }

    /** Returns counts one level down, or worths one level up. */
    BigInteger[] step(BigInteger[] vector, boolean down, Meter meter) {
        double bits = Long.SIZE + Vectors.maxBits(vector);
        meter.spend(stepCost(bits));
        meter.expectBytes(2 * vectorBytes(bits));
        return down ? matrix.push(vector) : matrix.pull(vector);
    }

    static void addMultiple(BigInteger[] sum, BigInteger factor, BigInteger[] vector, Meter meter) {
        if (factor.signum() != 0) {
            for (int i = 0; i < sum.length; i++) {
                sum[i] = sum[i].add(factor.multiply(vector[i]));
            }
            meter.spend((long) (sum.length * Meter.multiplication(factor.bitLength(), Vectors.maxBits(vector))));
        }
    }

    double bitsAt(long index) {
        return Long.SIZE + (double) index * Math.log(rootBound) / Math.log(2);
    }

    long stepCost(double bits) {
        return (matrix.entries() + 2L * start.length) * Meter.addition(bits);
    }

    double vectorBytes(double bits) {
        return start.length * (BYTES_PER_NUMBER + bits / Byte.SIZE);
    }
}
