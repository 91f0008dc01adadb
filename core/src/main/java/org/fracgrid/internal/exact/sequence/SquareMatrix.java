package org.fracgrid.internal.exact.sequence;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.fracgrid.internal.exact.base.Primes;
import org.fracgrid.internal.exact.base.SparseMatrix;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.exact.work.Meter;
import org.jspecify.annotations.Nullable;

/** A dense matrix with no negative entry, as a list of its columns. */
public record SquareMatrix(BigInteger[][] columns) {
    // For each prime, over the cube of the size.
    private static final int STEPS_PER_CUBE = 2;

    /** Refuses at once a size whose polynomial cannot be within the budget, before its matrix is made. */
    public static void expectPolynomial(int size, Meter meter) {
        expectPolynomial(size, 2.0 * size, meter);
    }

    private static void expectPolynomial(int size, double bits, Meter meter) {
        meter.expect(bits / (Integer.SIZE - 1) * STEPS_PER_CUBE * Math.pow(size, 3));
    }

    BigInteger[] times(BigInteger[] vector, Meter meter) {
        BigInteger[] product = Vectors.zeros(vector.length);
        for (int column = 0; column < columns.length; column++) {
            LinearSystem.addMultiple(product, vector[column], columns[column], meter);
        }
        return product;
    }

    /** Returns the largest sum of a column, which no eigenvalue passes. */
    BigInteger rootBound() {
        BigInteger bound = ONE;
        for (BigInteger[] column : columns) {
            bound = bound.max(Arrays.stream(column).reduce(ZERO, BigInteger::add));
        }
        return bound;
    }

    /** Returns det(x I - M), from its residues modulo enough primes. */
    public Polynomial characteristicPolynomial(Meter meter) {
        // By Hadamard's bound on the minors, no coefficient passes the product of 1 + each column's length.
        double bits = 2;
        for (BigInteger[] column : columns) {
            bits += Vectors.dot(column, column).sqrt().add(BigInteger.TWO).bitLength();
        }
        expectPolynomial(columns.length, bits, meter);
        BigInteger[] polynomial = Vectors.zeros(columns.length + 1);
        BigInteger modulus = ONE;
        for (int prime = Primes.below(Integer.MAX_VALUE); modulus.bitLength() <= bits; prime = Primes.below(prime)) {
            long[] residues = characteristicPolynomial(new PrimeField(prime, meter));
            Prover.combine(polynomial, modulus, power -> residues[power], prime);
            modulus = modulus.multiply(BigInteger.valueOf(prime));
        }
        return new Polynomial(polynomial);
    }

    /**
     * Multiplies a unit vector by the matrix until it depends on the vectors so far, and then starts again from the next. The
     * relations that end these chains are the polynomial's factors. Each vector carries, after its entries, the polynomial that
     * made it from its chain's start.
     */
    private long[] characteristicPolynomial(PrimeField field) {
        int size = columns.length;
        long[][] residues = Arrays.stream(columns).map(field::residues).toArray(long[][]::new);
        long[] product = {1};
        // By first entry that is not 0, which is then 1.
        long[] @Nullable [] basis = new long[size][];
        for (int unit = 0; product.length <= size; unit++) {
            long[] vector = new long[2 * size + 1];
            vector[unit] = 1;
            vector[size] = 1;
            for (int pivot = eliminate(vector, basis, field); pivot < size; pivot = eliminate(vector, basis, field)) {
                long[] known = new long[vector.length];
                field.addTimes(known, 0, vector, vector.length, PrimeField.inverse(vector[pivot], field.prime()));
                field.reduceInPlace(known);
                basis[pivot] = known;
                Arrays.fill(vector, 0);
                System.arraycopy(known, size, vector, size + 1, size);
                for (int column = 0; column < size; column++) {
                    field.addTimes(vector, 0, residues[column], known[column] == 0 ? 0 : size, known[column]);
                }
            }
            long[] relation = PrimeField.trimmed(Arrays.copyOfRange(vector, size, vector.length));
            product = field.multiply(product, field.monic(relation));
            for (long[] known : basis) {
                if (known != null) {
                    Arrays.fill(known, size, known.length, 0);
                }
            }
        }
        return product;
    }

    /** Takes the basis away from a vector, and returns its first entry left over, or the size if there is none. */
    private static int eliminate(long[] vector, long[] @Nullable [] basis, PrimeField field) {
        int entry = 0;
        for (; entry < basis.length; entry++) {
            long value = vector[entry] % field.prime();
            long[] known = basis[entry];
            if (value != 0 && known == null) {
                break;
            }
            if (value != 0 && known != null) {
                field.addTimes(vector, 0, known, vector.length, field.prime() - value);
            }
        }
        field.reduceInPlace(vector);
        return entry;
    }

    /** Returns the largest eigenvalue, in the form of {@link Asymptotics#growthRate}. */
    public BigDecimal largestEigenvalue(Polynomial characteristicPolynomial, Meter meter) {
        BigInteger bound = rootBound();
        return characteristicPolynomial.hasRoot(bound)
                ? new BigDecimal(bound)
                : LargestRoot.of(Prover.withoutRepeatedRoots(characteristicPolynomial, bound, meter), bound, meter)
                        .toDecimal();
    }

    /** Returns whether some power has no entry 0, leaving out the rows and columns of the columns that are all 0. */
    public boolean isPrimitive() {
        int[] used = IntStream.range(0, columns.length)
                .filter(column -> !Vectors.isZero(columns[column]))
                .toArray();
        int[][] children = new int[used.length][];
        Arrays.setAll(
                children,
                column -> IntStream.range(0, used.length)
                        .filter(row -> columns[used[column]][used[row]].signum() != 0)
                        .toArray());
        return used.length == 0 || SparseMatrix.isPrimitive(children);
    }
}
