package org.fracgrid.internal.question.law;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.fracgrid.internal.exact.base.IntList;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.exact.work.Meter;
import org.jspecify.annotations.Nullable;

/** The rational combinations of some integer vectors of one length, by exact Gaussian elimination. */
final class Elimination {
    private static final int BYTES_PER_ENTRY = 40;
    private static final int PRODUCTS_PER_QUOTIENT = 6;

    private final Meter meter;
    private final boolean explains;
    // Each row is 0 at the pivots of those before it. If the span explains, a row goes on with the multiple of each
    // member that it is made of.
    private final List<BigInteger[]> rows = new ArrayList<>();
    private final IntList pivots = new IntList();
    private double bytes;

    /** Only a span that explains can say how a vector is made of its members, which costs more. */
    Elimination(boolean explains, Meter meter) {
        this.explains = explains;
        this.meter = meter;
    }

    /** Makes a vector the next member, unless it is a combination of the members. Says whether it did. */
    boolean add(BigInteger[] vector) {
        return keep(reduced(vector), vector.length);
    }

    /** Returns how a vector is made of the members, or else makes it the next member and returns null. */
    @Nullable
    Combination explainOrAdd(BigInteger[] vector) {
        BigInteger[] rest = reduced(vector);
        if (keep(rest, vector.length)) {
            return null;
        }
        BigInteger own = rest[rest.length - 1];
        BigInteger[] numerators = new BigInteger[rows.size()];
        for (int member = 0; member < numerators.length; member++) {
            BigInteger entry = rest[vector.length + member];
            numerators[member] = own.signum() > 0 ? entry.negate() : entry;
        }
        return new Combination(numerators, own.abs());
    }

    /** Returns, of a name for each entry, those of the pivots. A vector of the span that is 0 at all of them is 0. */
    int[] pivotsAmong(int[] names) {
        return Arrays.stream(pivots.toArray())
                .sorted()
                .map(pivot -> names[pivot])
                .toArray();
    }

    private BigInteger[] reduced(BigInteger[] vector) {
        BigInteger[] rest = Vectors.concat(vector, Vectors.zeros(explains ? rows.size() + 1 : 0));
        if (explains) {
            rest[rest.length - 1] = ONE;
        }
        int scaledBits = 0;
        for (int i = 0; i < rows.size(); i++) {
            BigInteger entry = rest[pivots.get(i)];
            if (entry.signum() == 0) {
                continue;
            }
            BigInteger pivot = rows.get(i)[pivots.get(i)];
            BigInteger common = pivot.abs().equals(ONE)
                    ? pivot
                    : gcd(pivot, entry, meter).multiply(BigInteger.valueOf(pivot.signum()));
            BigInteger scale = pivot.divide(common);
            if (!scale.equals(ONE)) {
                meter.spend((long) (rest.length * Meter.multiplication(scale.bitLength(), entry.bitLength())));
                for (int at = 0; at < rest.length; at++) {
                    rest[at] = rest[at].multiply(scale);
                }
                scaledBits += scale.bitLength();
            }
            addTimes(rest, rows.get(i), entry.divide(common).negate(), meter);
            if (scaledBits > Long.SIZE) {
                divideByGcd(rest, meter);
                scaledBits = 0;
            }
        }
        divideByGcd(rest, meter);
        return rest;
    }

    /** The smallest entry is the pivot, so that most eliminations need no scaling. */
    private boolean keep(BigInteger[] row, int length) {
        int pivot = -1;
        for (int at = 0; at < length; at++) {
            if (row[at].signum() != 0 && (pivot < 0 || row[at].abs().compareTo(row[pivot].abs()) < 0)) {
                pivot = at;
            }
        }
        if (pivot >= 0) {
            bytes += row.length * (BYTES_PER_ENTRY + (double) Vectors.maxBits(row) / Byte.SIZE);
            meter.expectBytes(bytes);
            rows.add(row);
            pivots.add(pivot);
        }
        return pivot >= 0;
    }

    /** Adds a multiple of a vector, which may be shorter, in place. */
    static void addTimes(BigInteger[] sum, BigInteger[] vector, BigInteger times, Meter meter) {
        long terms = 0;
        int bits = 0;
        for (int at = 0; at < vector.length; at++) {
            if (vector[at].signum() != 0) {
                sum[at] = sum[at].add(vector[at].multiply(times));
                terms++;
                bits = vector[at].bitLength();
            }
        }
        meter.spend(vector.length
                + (long) (terms * (Meter.multiplication(bits, times.bitLength()) + Meter.addition(bits))));
    }

    /** Most entries are multiples of the divisor so far, so each takes one division, and a gcd is rare. */
    static void divideByGcd(BigInteger[] vector, Meter meter) {
        BigInteger[] quotients = Vectors.zeros(vector.length);
        BigInteger common = ZERO;
        for (int at = 0; at < vector.length; at++) {
            if (vector[at].signum() == 0) {
                continue;
            }
            common = common.signum() == 0 ? vector[at].abs() : common;
            meter.spend(
                    (long) (PRODUCTS_PER_QUOTIENT * Meter.multiplication(common.bitLength(), vector[at].bitLength())));
            BigInteger[] split = vector[at].divideAndRemainder(common);
            BigInteger smaller = split[1].signum() == 0 ? common : gcd(common, split[1], meter);
            if (smaller.equals(ONE)) {
                return;
            }
            if (split[1].signum() != 0) {
                BigInteger times = common.divide(smaller);
                for (int before = 0; before < at; before++) {
                    quotients[before] = quotients[before].multiply(times);
                }
                common = smaller;
                split[0] = vector[at].divide(common);
            }
            quotients[at] = split[0];
        }
        System.arraycopy(quotients, 0, vector, 0, vector.length);
    }

    /** It takes a subtraction for each bit. */
    private static BigInteger gcd(BigInteger one, BigInteger other, Meter meter) {
        int bits = Math.min(one.bitLength(), other.bitLength());
        meter.spend(bits * Meter.addition(bits) / 2);
        return one.gcd(other);
    }
}
