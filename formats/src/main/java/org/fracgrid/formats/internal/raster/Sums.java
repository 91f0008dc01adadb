package org.fracgrid.formats.internal.raster;

import java.math.BigInteger;
import java.util.function.IntUnaryOperator;
import org.fracgrid.formats.internal.job.Palette;

/** The five sums that give some cells' mean colour: of the cells, of the opaque ones, and of their red, green and blue. */
final class Sums {
    static final int COUNT = 5;

    private Sums() {}

    static long[] ofCell(int color) {
        return new long[] {1, color >>> 31, color >> 16 & 0xFF, color >> 8 & 0xFF, color & 0xFF};
    }

    static int mean(BigInteger[] sums) {
        return color(
                rounded(sums[1].multiply(BigInteger.valueOf(0xFF)), sums[0]),
                channel -> rounded(sums[channel], sums[1]));
    }

    /** The same for sums that fit a long, as 255 times the cells must. */
    static int mean(long[] sums) {
        return color(rounded(sums[1] * 0xFF, sums[0]), channel -> rounded(sums[channel], sums[1]));
    }

    private static int color(int alpha, IntUnaryOperator meanOfChannel) {
        int color = alpha;
        for (int channel = 2; channel < COUNT && color != Palette.TRANSPARENT; channel++) {
            color = color << Byte.SIZE | meanOfChannel.applyAsInt(channel);
        }
        return color;
    }

    private static int rounded(long sum, long count) {
        return (int) (sum / count) + (2 * (sum % count) >= count ? 1 : 0);
    }

    private static int rounded(BigInteger sum, BigInteger count) {
        return sum.shiftLeft(1).add(count).divide(count.shiftLeft(1)).intValueExact();
    }
}
