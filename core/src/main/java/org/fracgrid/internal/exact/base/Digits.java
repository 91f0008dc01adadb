package org.fracgrid.internal.exact.base;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;

/** Converts between huge numbers and their digits by halving, since a division for each digit is quadratic. */
public final class Digits {
    private static final int SMALL_DECIMAL = 400;

    private Digits() {}

    public static BigInteger parseDecimal(String digits) {
        if (digits.length() <= SMALL_DECIMAL) {
            return new BigInteger(digits);
        }
        int low = digits.length() / 2;
        int high = digits.length() - low;
        return parseDecimal(digits.substring(0, high))
                .multiply(BigInteger.TEN.pow(low))
                .add(parseDecimal(digits.substring(high)));
    }

    /** Returns the lowest {@code count} digits, least first, and then what is left above them, which must fit an int. */
    public static int[] split(BigInteger value, int base, int count) {
        int[] digits = new int[count + 1];
        split(value, base, digits, 0, count, new HashMap<>());
        return digits;
    }

    private static void split(
            BigInteger value, int base, int[] digits, int from, int count, Map<Integer, BigInteger> powers) {
        if (value.bitLength() < Long.SIZE) {
            int at = from;
            long rest = value.longValue();
            for (; at < from + count && rest != 0; at++) {
                digits[at] = (int) (rest % base);
                rest /= base;
            }
            if (rest != 0) {
                digits[at] = Math.toIntExact(rest);
            }
            return;
        }
        int half = count / 2;
        BigInteger[] parts = value.divideAndRemainder(power(base, half, powers));
        split(parts[1], base, digits, from, half, powers);
        split(parts[0], base, digits, from + half, count - half, powers);
    }

    /** Undoes {@link #split}. */
    public static BigInteger join(int[] digits, int base) {
        return join(digits, base, 0, digits.length, new HashMap<>());
    }

    private static BigInteger join(int[] digits, int base, int from, int count, Map<Integer, BigInteger> powers) {
        int bitsPerDigit = Integer.SIZE - Integer.numberOfLeadingZeros(base);
        if ((long) (count - 1) * bitsPerDigit < Integer.SIZE) {
            long value = 0;
            for (int at = from + count - 1; at >= from; at--) {
                value = value * base + digits[at];
            }
            return BigInteger.valueOf(value);
        }
        int half = count / 2;
        return join(digits, base, from + half, count - half, powers)
                .multiply(power(base, half, powers))
                .add(join(digits, base, from, half, powers));
    }

    private static BigInteger power(int base, int exponent, Map<Integer, BigInteger> powers) {
        BigInteger power = powers.get(exponent);
        if (power == null) {
            power = BigInteger.valueOf(base).pow(exponent);
            powers.put(exponent, power);
        }
        return power;
    }

    /** Returns a number of digits that is enough for the value, and at most two more than it needs. */
    public static int enoughFor(BigInteger value, int base) {
        return value.signum() == 0 ? 0 : (int) (Logarithms.approximate(value) / Math.log(base)) + 2;
    }
}
