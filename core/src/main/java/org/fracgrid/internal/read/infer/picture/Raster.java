package org.fracgrid.internal.read.infer.picture;

import java.util.Arrays;

/** Pixels in reading order, each as {@code 0xAARRGGBB}. The rest of this package takes them to be opaque. */
public record Raster(int height, int width, int[] pixels) {
    private static final int OPAQUE = 0xFF000000;
    private static final int FULL = 255;
    private static final int[] BACKDROPS = {0xFFFFFFFF, 0xFF000000, 0xFFFF00FF, 0xFF00FFFF};
    private static final int NEAR_BACKDROP = 96;

    /** Returns a region of the picture, laid on a backdrop that is unlike its own colours. */
    public Raster opaque(Box region) {
        int[] part = pixels;
        if (region.area() < pixels.length) {
            part = new int[(int) region.area()];
            for (int row = 0; row < region.height(); row++) {
                int start = (region.top() + row) * width + region.left();
                System.arraycopy(pixels, start, part, row * region.width(), region.width());
            }
        }
        int alphas = OPAQUE;
        for (int pixel : part) {
            alphas &= pixel;
        }
        return new Raster(region.height(), region.width(), alphas == OPAQUE ? part : laidOn(part, backdrop(part)));
    }

    private static int backdrop(int[] pixels) {
        int best = 0;
        long fewest = Long.MAX_VALUE;
        for (int backdrop : BACKDROPS) {
            long alike = 0;
            for (int pixel : pixels) {
                alike += step(pixel, backdrop) < NEAR_BACKDROP ? pixel >>> 24 : 0;
            }
            best = alike < fewest ? backdrop : best;
            fewest = Math.min(fewest, alike);
        }
        return best;
    }

    private static int[] laidOn(int[] pixels, int backdrop) {
        int[] laid = new int[pixels.length];
        for (int index = 0; index < laid.length; index++) {
            int alpha = pixels[index] >>> 24;
            laid[index] = OPAQUE;
            for (int channel = 0; channel < 3; channel++) {
                int mixed = alpha * channel(pixels[index], channel) + (FULL - alpha) * channel(backdrop, channel);
                laid[index] |= (mixed / FULL) << (Byte.SIZE * channel);
            }
        }
        return laid;
    }

    static int channel(int colour, int channel) {
        return (colour >> (Byte.SIZE * channel)) & FULL;
    }

    /** Returns the largest difference in any channel. */
    static int step(int one, int other) {
        int step = Math.abs(channel(one, 0) - channel(other, 0));
        step = Math.max(step, Math.abs(channel(one, 1) - channel(other, 1)));
        return Math.max(step, Math.abs(channel(one, 2) - channel(other, 2)));
    }

    static int colour(double blue, double green, double red) {
        return OPAQUE | (int) (red + 0.5) << 16 | (int) (green + 0.5) << 8 | (int) (blue + 0.5);
    }

    public boolean isPlain() {
        return Arrays.equals(pixels, 1, pixels.length, pixels, 0, pixels.length - 1);
    }

    public Box bounds() {
        return new Box(0, 0, height, width);
    }

    int at(double y, double x) {
        return pixels[clamp(y, height) * width + clamp(x, width)];
    }

    private static int clamp(double place, int length) {
        return Math.max(0, Math.min(length - 1, (int) place));
    }

    /** Returns how unlike the picture's first pixel each row of a region is, or each column, beyond the least of those. */
    double[] ink(Box region, boolean columns) {
        double[] sums = new double[columns ? region.width() : region.height()];
        for (int row = 0; row < region.height(); row++) {
            for (int column = 0; column < region.width(); column++) {
                int pixel = pixels[(region.top() + row) * width + region.left() + column];
                sums[columns ? column : row] += step(pixel, pixels[0]);
            }
        }
        double least = Arrays.stream(sums).min().orElse(0);
        Arrays.setAll(sums, line -> sums[line] - least);
        return sums;
    }

    /** Returns the mean colour of a rectangle. A pixel counts by how much of it is inside. */
    int mean(double top, double left, double bottom, double right) {
        double blue = 0;
        double green = 0;
        double red = 0;
        for (int y = (int) Math.floor(top); y < bottom; y++) {
            double tall = Math.min(y + 1, bottom) - Math.max(y, top);
            int start = clamp(y, height) * width;
            for (int x = (int) Math.floor(left); x < right; x++) {
                double weight = tall * (Math.min(x + 1, right) - Math.max(x, left));
                int pixel = pixels[start + clamp(x, width)];
                blue += weight * channel(pixel, 0);
                green += weight * channel(pixel, 1);
                red += weight * channel(pixel, 2);
            }
        }
        double area = (bottom - top) * (right - left);
        return colour(blue / area, green / area, red / area);
    }
}
