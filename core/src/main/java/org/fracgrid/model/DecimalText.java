package org.fracgrid.model;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.fracgrid.internal.exact.transform.Convolution;

/** Writes integers as {@link BigInteger#toString()} does, but a million digits several times sooner, on all cores. */
public final class DecimalText {
    private static final int LIMB_DIGITS = 6;
    private static final int LIMB = 1_000_000;
    // 256^79 has 191 digits, which just fit 32 limbs. So products just fit lengths that are powers of 2.
    private static final int PIECE_BYTES = 79;
    private static final int PIECE_LIMBS = 32;
    // A limb times 2^40 fits a long.
    private static final int BITS_AT_ONCE = 40;
    // Shorter numbers are written before this code would be compiled.
    private static final int FEWEST_BITS = 1 << 18;
    // A factor then has at most 2^21 limbs, and a sum of their products stays below the transform's prime.
    private static final int MOST_BITS = (Byte.SIZE * PIECE_BYTES) << 17;

    private DecimalText() {}

    /**
     * {@return the decimal digits of a number, after a minus sign if it is negative} For d digits it costs d log^2 d steps.
     *
     * @param number any integer
     */
    public static String of(BigInteger number) {
        if (number.bitLength() < Long.SIZE) {
            return Long.toString(number.longValue());
        }
        if (number.bitLength() < FEWEST_BITS || number.bitLength() > MOST_BITS - Long.SIZE) {
            return number.toString();
        }
        // Cut the bits into pieces, and join neighbours as high * power + low in decimal limbs. That needs no long
        // division.
        byte[] bytes = number.abs().toByteArray();
        List<long[]> pieces = new ArrayList<>();
        for (int end = bytes.length; end > 0; end -= PIECE_BYTES) {
            pieces.add(limbs(bytes, Math.max(0, end - PIECE_BYTES), end));
        }
        long[] power = limbs(Arrays.copyOf(new byte[] {1}, PIECE_BYTES + 1), 0, PIECE_BYTES + 1);
        while (pieces.size() > 1) {
            Convolution timesPower = new Convolution(power);
            pieces = joinedInPairs(pieces, timesPower);
            power = pieces.size() > 1 ? carried(timesPower.of(power), new long[0]) : power;
        }
        return (number.signum() < 0 ? "-" : "") + digits(pieces.get(0));
    }

    private static List<long[]> joinedInPairs(List<long[]> pieces, Convolution timesPower) {
        return IntStream.range(0, (pieces.size() + 1) / 2)
                .parallel()
                .mapToObj(pair -> 2 * pair + 1 < pieces.size()
                        ? carried(timesPower.of(pieces.get(2 * pair + 1)), pieces.get(2 * pair))
                        : pieces.get(2 * pair))
                .toList();
    }

    /** Returns the limbs, the least first, of some bytes that start with the highest. */
    private static long[] limbs(byte[] bytes, int from, int to) {
        long[] limbs = new long[PIECE_LIMBS];
        int used = 0;
        for (int next = from; next < to; ) {
            long carry = 0;
            int shift = 0;
            for (; next < to && shift < BITS_AT_ONCE; shift += Byte.SIZE) {
                carry = (carry << Byte.SIZE) | Byte.toUnsignedInt(bytes[next++]);
            }
            for (int limb = 0; limb < used || carry != 0; used = Math.max(used, ++limb)) {
                long sum = (limbs[limb] << shift) + carry;
                carry = sum / LIMB;
                limbs[limb] = sum - carry * LIMB;
            }
        }
        return limbs;
    }

    private static long[] carried(long[] product, long[] summand) {
        long carry = 0;
        for (int limb = 0; limb < product.length; limb++) {
            long sum = product[limb] + carry + (limb < summand.length ? summand[limb] : 0);
            carry = sum / LIMB;
            product[limb] = sum - carry * LIMB;
        }
        return product;
    }

    private static String digits(long[] limbs) {
        char[] digits = new char[LIMB_DIGITS * limbs.length];
        int place = digits.length;
        for (long limb : limbs) {
            for (int digit = 0, rest = (int) limb; digit < LIMB_DIGITS; digit++, rest /= 10) {
                digits[--place] = (char) ('0' + rest % 10);
            }
        }
        while (digits[place] == '0') {
            place++;
        }
        return new String(digits, place, digits.length - place);
    }
}
