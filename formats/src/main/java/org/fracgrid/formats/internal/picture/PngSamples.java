package org.fracgrid.formats.internal.picture;

import java.io.IOException;

/** How the bytes of a PNG's row make colours. */
final class PngSamples {
    private static final int GREY = 0;
    private static final int TRUECOLOR = 2;
    private static final int INDEXED = 3;
    private static final int GREY_ALPHA = 4;
    private static final int TRUECOLOR_ALPHA = 6;

    private final int bits;
    private final int type;
    private final int channels;
    private final byte[] palette;
    private final byte[] transparency;

    PngSamples(int bits, int type, byte[] palette, byte[] transparency) throws IOException {
        this.bits = bits;
        this.type = type;
        this.palette = palette;
        this.transparency = transparency;
        channels = switch (type) {
            case GREY, INDEXED -> 1;
            case GREY_ALPHA -> 2;
            case TRUECOLOR -> 3;
            case TRUECOLOR_ALPHA -> 4;
            default -> throw new IOException("it has the unknown colour type " + type);
        };
        if (Integer.bitCount(bits) != 1 || bits > (type == INDEXED ? 8 : 16) || (channels > 1 && bits < 8)) {
            throw new IOException("colour type " + type + " has no bit depth " + bits);
        }
        if ((type == GREY || type == TRUECOLOR) && transparency.length != 0 && transparency.length != 2 * channels) {
            throw new IOException("its transparent colour has the wrong length");
        }
    }

    int pixelBits() {
        return bits * channels;
    }

    /** Returns a pixel's luma over white, from 0 to 1. */
    double lightness(byte[] line, int pixel) throws IOException {
        int first = sample(line, pixel * channels, bits);
        if (type == INDEXED) {
            if (3 * first + 3 > palette.length) {
                throw new IOException("a pixel's colour is not in the palette");
            }
            int alpha = first < transparency.length ? sample(transparency, first, 8) : 0xFF;
            return overWhite(luma(palette, 3 * first, 8), alpha, 0xFF);
        }
        int full = (1 << bits) - 1;
        long luma = channels < 3 ? 1000L * first : luma(line, pixel * channels, bits);
        if (type == GREY_ALPHA || type == TRUECOLOR_ALPHA) {
            return overWhite(luma, sample(line, (pixel + 1) * channels - 1, bits), full);
        }
        boolean transparent = transparency.length > 0;
        for (int channel = 0; channel < channels && transparent; channel++) {
            transparent = sample(line, pixel * channels + channel, bits) == (sample(transparency, channel, 16) & full);
        }
        return overWhite(luma, transparent ? 0 : full, full);
    }

    /** Returns the Rec. 601 luma in thousandths. */
    private static long luma(byte[] bytes, int red, int bits) {
        return 299L * sample(bytes, red, bits)
                + 587L * sample(bytes, red + 1, bits)
                + 114L * sample(bytes, red + 2, bits);
    }

    /** Both integers are below 2^43, so their quotient is 0, 1/2 or 1 only where it should be. */
    private static double overWhite(long luma, int alpha, int full) {
        long white = 1000L * full;
        return (double) (luma * alpha + white * (full - alpha)) / (double) (white * full);
    }

    private static int sample(byte[] bytes, int index, int bits) {
        if (bits == 16) {
            return (bytes[2 * index] & 0xFF) << 8 | (bytes[2 * index + 1] & 0xFF);
        }
        int offset = index * bits;
        return bytes[offset / 8] >> (8 - bits - offset % 8) & ((1 << bits) - 1);
    }
}
