package org.fracgrid.formats.internal.picture;

import org.fracgrid.formats.internal.job.Palette;
import org.fracgrid.formats.internal.picture.Picture.Samples;

/** Collects a picture's pixels from samples of up to 16 bits. */
final class Canvas {
    static final int BYTE = 0xFF;
    static final int GREY_STEP = 0x010101;

    // No eye tells greys below this from black, so they are numbers.
    private static final int LABELS = 16;

    private final int[] sides;
    private final int full;
    private final int[] argb;
    // Where samples pass a byte, these are their low bytes, and argb has the high ones until the end.
    private final int[] lowBytes;
    private int least = Integer.MAX_VALUE;
    private int most;

    /** Samples run from 0 to {@code full}. */
    Canvas(int pages, int rows, int columns, int full) {
        sides = new int[] {pages, rows, columns};
        this.full = full;
        argb = new int[pages * rows * columns];
        lowBytes = new int[full > BYTE ? argb.length : 0];
    }

    void set(int pixel, int red, int green, int blue, int alpha) {
        if (full == BYTE) {
            argb[pixel] = pack(red, green, blue, alpha);
        } else if (full < BYTE) {
            argb[pixel] = pack(toByte(red, full), toByte(green, full), toByte(blue, full), toByte(alpha, full));
        } else if (alpha > 0) {
            argb[pixel] = pack(red >> 8, green >> 8, blue >> 8, toByte(alpha, full));
            lowBytes[pixel] = pack(red & BYTE, green & BYTE, blue & BYTE, BYTE);
            least = Math.min(least, Math.min(red, Math.min(green, blue)));
            most = Math.max(most, Math.max(red, Math.max(green, blue)));
        }
    }

    private static int toByte(int sample, int range) {
        return (sample * BYTE + range / 2) / range;
    }

    private static int pack(int red, int green, int blue, int alpha) {
        return alpha == 0 ? 0 : alpha << 24 | red << 16 | green << 8 | blue;
    }

    /** Plain colours may turn out to be small numbers. */
    Picture finish(Samples declared) {
        if (full > BYTE) {
            narrow();
        }
        int greatest = declared == Samples.COLORS ? greatestLabel() : 0;
        for (int pixel = 0; pixel < argb.length && greatest > 0; pixel++) {
            argb[pixel] = Palette.OPAQUE | toByte(argb[pixel] & BYTE, greatest) * GREY_STEP;
        }
        return new Picture(sides, argb, greatest == 0 ? declared : greatest == 1 ? Samples.MASK : Samples.LABELS);
    }

    /** Programs save bytes, and a camera's 12 bits, in 16-bit files. Plain rounding would make them all black. */
    private void narrow() {
        boolean stretched = most > BYTE && least < most && most - least <= full / 4;
        int black = stretched ? least : 0;
        int range = stretched ? most - least : most <= BYTE ? BYTE : full;
        for (int pixel = 0; pixel < argb.length; pixel++) {
            int color = argb[pixel] & Palette.OPAQUE;
            for (int shift = 0; shift < 24 && color != 0; shift += Byte.SIZE) {
                int sample = (argb[pixel] >> shift & BYTE) << 8 | (lowBytes[pixel] >> shift & BYTE);
                color |= toByte(sample - black, range) << shift;
            }
            argb[pixel] = color;
        }
    }

    /** Returns 0 unless every pixel is a label. */
    private int greatestLabel() {
        int greatest = 0;
        for (int color : argb) {
            int grey = color & BYTE;
            if (grey >= LABELS || color != (Palette.OPAQUE | grey * GREY_STEP)) {
                return 0;
            }
            greatest = Math.max(greatest, grey);
        }
        return greatest;
    }
}
