package org.fracgrid.internal.exact.base;

import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Arrays of big integers. */
public final class Vectors {
    private Vectors() {}

    public static BigInteger[] zeros(int length) {
        BigInteger[] vector = new BigInteger[length];
        Arrays.fill(vector, ZERO);
        return vector;
    }

    public static BigInteger[] sum(BigInteger[] left, BigInteger[] right) {
        BigInteger[] sum = new BigInteger[left.length];
        for (int i = 0; i < sum.length; i++) {
            sum[i] = left[i].add(right[i]);
        }
        return sum;
    }

    public static BigInteger dot(BigInteger[] left, BigInteger[] right) {
        BigInteger sum = ZERO;
        for (int i = 0; i < left.length; i++) {
            sum = sum.add(left[i].multiply(right[i]));
        }
        return sum;
    }

    public static void addTimes(BigInteger[] vector, int index, BigInteger value, int times) {
        if (value.signum() != 0) {
            vector[index] = vector[index].add(times == 1 ? value : value.multiply(BigInteger.valueOf(times)));
        }
    }

    /** Reduces in place; no modulus leaves the numbers exact. */
    public static BigInteger[] reduce(BigInteger[] vector, @Nullable BigInteger modulus) {
        for (int i = 0; modulus != null && i < vector.length; i++) {
            vector[i] = vector[i].mod(modulus);
        }
        return vector;
    }

    public static BigInteger reduce(BigInteger value, @Nullable BigInteger modulus) {
        return modulus == null ? value : value.mod(modulus);
    }

    /** Divides where a remainder would mean a fault in a proof, and so must not be dropped. */
    public static BigInteger exactQuotient(BigInteger dividend, BigInteger divisor) {
        BigInteger[] both = dividend.divideAndRemainder(divisor);
        if (both[1].signum() != 0) {
            throw new IllegalStateException("a division that must be exact leaves a remainder");
        }
        return both[0];
    }

    public static int maxBits(BigInteger[] vector) {
        int bits = 0;
        for (BigInteger value : vector) {
            bits = Math.max(bits, value.bitLength());
        }
        return bits;
    }

    public static boolean isZero(BigInteger[] vector) {
        for (BigInteger value : vector) {
            if (value.signum() != 0) {
                return false;
            }
        }
        return true;
    }

    public static BigInteger[] concat(BigInteger[] first, BigInteger[] second) {
        BigInteger[] both = Arrays.copyOf(first, first.length + second.length);
        System.arraycopy(second, 0, both, first.length, second.length);
        return both;
    }
}
