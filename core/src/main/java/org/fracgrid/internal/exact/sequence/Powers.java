package org.fracgrid.internal.exact.sequence;

import java.lang.ref.SoftReference;
import java.math.BigInteger;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.fracgrid.internal.exact.transform.Convolution;
import org.fracgrid.internal.exact.work.Meter;

/**
 * The powers of small integers to one exponent. The measures of a grid are sums of the same few powers, such as 20^n and
 * 8^n for the sponge, so those of the latest exponent are kept while memory lasts. It is safe for threads.
 */
final class Powers {
    // Java's own squaring is quicker for fewer bits.
    private static final int FEWEST_TRANSFORMED_BITS = 1 << 15;
    // A shorter power is done before the transform would be compiled.
    private static final int SHORTEST_LONG_POWER = 1 << 18;

    private static volatile SoftReference<Powers> latest = new SoftReference<>(new Powers(0));

    private final int exponent;
    // By odd base: a factor of 2 is only a shift.
    private final Map<Integer, BigInteger> known = new ConcurrentHashMap<>();

    private Powers(int exponent) {
        this.exponent = exponent;
    }

    static Powers to(int exponent) {
        Powers powers = latest.get();
        if (powers == null || powers.exponent != exponent) {
            powers = new Powers(exponent);
            latest = new SoftReference<>(powers);
        }
        return powers;
    }

    /** Returns the steps of a power that is not kept, so that a budget's outcome never depends on earlier questions. */
    double cost(int base) {
        double halfBits = exponent * Math.log(Math.abs(base)) / Math.log(2) / 2;
        return Meter.multiplication(halfBits, halfBits);
    }

    static BigInteger power(int base, int exponent) {
        return exponent * Prover.bits(base) < SHORTEST_LONG_POWER
                ? BigInteger.valueOf(base).pow(exponent)
                : longPower(base, exponent);
    }

    private static BigInteger longPower(int base, int exponent) {
        if (exponent * Prover.bits(base) < FEWEST_TRANSFORMED_BITS) {
            return BigInteger.valueOf(base).pow(exponent);
        }
        BigInteger square = square(longPower(base, exponent / 2));
        return exponent % 2 == 0 ? square : square.multiply(BigInteger.valueOf(base));
    }

    /** With limbs of two bytes, no coefficient of the product of any two BigIntegers reaches the transform's prime. */
    private static BigInteger square(BigInteger number) {
        byte[] bytes = number.toByteArray();
        long[] limbs = new long[Integer.highestOneBit(bytes.length)];
        for (int i = 0; i < bytes.length; i++) {
            limbs[i / 2] |= Byte.toUnsignedLong(bytes[bytes.length - 1 - i]) << (Byte.SIZE * (i % 2));
        }
        long[] product = new Convolution(limbs).of(limbs);
        byte[] square = new byte[2 * bytes.length];
        long carry = 0;
        for (int i = 0; i < square.length; i++) {
            carry += i % 2 == 0 ? product[i / 2] : 0;
            square[square.length - 1 - i] = (byte) carry;
            carry >>= Byte.SIZE;
        }
        return new BigInteger(1, square);
    }

    BigInteger of(int base, Meter meter) {
        int twos = Integer.numberOfTrailingZeros(base);
        int odd = Math.abs(base) >> twos;
        BigInteger power = known.get(odd);
        if (power == null) {
            power = power(odd, exponent);
            known.put(odd, power);
        }
        meter.spend((long) cost(base));
        power = power.shiftLeft(Math.multiplyExact(twos, exponent));
        return base < 0 && exponent % 2 != 0 ? power.negate() : power;
    }
}
