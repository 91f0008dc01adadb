package org.fracgrid.formats.internal.picture;

import static org.fracgrid.formats.internal.job.Palette.luma;
import static org.fracgrid.formats.internal.picture.Canvas.BYTE;

import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;
import org.fracgrid.formats.internal.job.Palette;

/** A picture's colours over white paper, split into dark and light halfway between the extremes of their Rec. 601 luma. */
final class Tones {
    // JPEG's noise in a plain area stays below this.
    private static final double LEAST_CONTRAST = 0.1;
    // Blur and noise make more colours than this; so few were chosen one by one.
    private static final int FEW = 8;
    // As shares of the contrast: how far a chosen colour may lie from its tone, and noise on average.
    private static final double ALIKE = 0.08;
    private static final double NOISE = 0.12;
    // The mean error of JPEG in hue, as a share of the whole scale.
    private static final double HUE_NOISE = 0.06;
    // Blur must leave this share of the contrast free on each side of the threshold.
    private static final double GAP = 0.08;

    private final Picture picture;
    private final boolean whiteInk;
    private final Set<Integer> someColors = new HashSet<>();
    private double darkest = 1;
    private double lightest;

    Tones(Picture picture) {
        this.picture = picture;
        boolean white = true;
        boolean clear = false;
        for (int color : picture.argb()) {
            white &= color == Palette.TRANSPARENT || (color & Palette.RGB) == Palette.RGB;
            clear |= color == Palette.TRANSPARENT;
        }
        whiteInk = white && clear;
        int[] argb = picture.argb();
        for (int pixel = 0; pixel < argb.length; pixel++) {
            if (pixel == 0 || argb[pixel] != argb[pixel - 1]) {
                double luma = luma(flat(pixel));
                darkest = Math.min(darkest, luma);
                lightest = Math.max(lightest, luma);
                if (someColors.size() <= FEW) {
                    someColors.add(flat(pixel));
                }
            }
        }
    }

    /** Lays a pixel over white. White ink on nothing is still ink. */
    private int flat(int pixel) {
        int color = picture.argb()[pixel];
        int alpha = color >>> 24;
        if (alpha == BYTE && !whiteInk) {
            return color & Palette.RGB;
        }
        int flat = 0;
        for (int shift = 0; shift < 24; shift += Byte.SIZE) {
            int ink = whiteInk ? BYTE : BYTE - (color >> shift & BYTE);
            flat |= (BYTE - (ink * alpha + BYTE / 2) / BYTE) << shift;
        }
        return flat;
    }

    /** Returns the luma, and the two differences from it that are the hue. */
    private static double[] lumaAndHue(int rgb) {
        double luma = luma(rgb);
        return new double[] {
            luma, ((rgb & BYTE) / (double) BYTE - luma) / 1.772, ((rgb >> 16) / (double) BYTE - luma) / 1.402
        };
    }

    /** Tells whether there are no more than two colours, so that nothing is blurred. */
    boolean isCrisp() {
        return someColors.size() <= 2;
    }

    private boolean isPlain() {
        return lightest - darkest <= (picture.isLossy() ? LEAST_CONTRAST : 0);
    }

    /** Tells whether nothing stands out, and the one tone is neither black nor white. */
    boolean isPlainGrey() {
        return isPlain() && darkest > LEAST_CONTRAST && lightest < 1 - LEAST_CONTRAST;
    }

    BitSet dark() {
        boolean labels = picture.samples() == Picture.Samples.LABELS;
        double threshold = isPlain() ? 0.5 : labels ? Math.nextUp(darkest) : (darkest + lightest) / 2;
        BitSet dark = new BitSet(picture.argb().length);
        for (int pixel = 0; pixel < picture.argb().length; pixel++) {
            if (luma(flat(pixel)) < threshold) {
                dark.set(pixel);
            }
        }
        return dark;
    }

    /** Tells whether the cells' centres have only two colours, apart from blur and noise. */
    boolean areTwo(Lattice lattice, BitSet dark) {
        if (isPlain()) {
            return picture.isLossy() || someColors.size() == 1;
        }
        if (isCrisp()) {
            return true;
        }
        double[][] means = means(lattice, dark);
        Set<Integer> colors = new HashSet<>();
        double farthest = 0;
        double lumaSquares = 0;
        double hueSquares = 0;
        for (int cell = 0; cell < lattice.cells(); cell++) {
            int pixel = lattice.centre(cell);
            double[] color = lumaAndHue(flat(pixel));
            double[] mean = means[dark.get(pixel) ? 0 : 1];
            if (Math.abs(color[0] - (darkest + lightest) / 2) < GAP * (lightest - darkest)) {
                return false;
            }
            if (colors.size() <= FEW) {
                colors.add(flat(pixel));
            }
            for (int part = 0; part < color.length; part++) {
                farthest = Math.max(farthest, Math.abs(color[part] - mean[part]));
            }
            lumaSquares += (color[0] - mean[0]) * (color[0] - mean[0]);
            hueSquares += Math.min(squaredMiss(color, means[0]), squaredMiss(color, means[1]));
        }
        double contrast = lightest - darkest;
        boolean chosen = colors.size() <= FEW && !picture.isLossy();
        return chosen
                ? farthest <= ALIKE * contrast
                : Math.sqrt(lumaSquares / lattice.cells()) <= NOISE * contrast
                        && Math.sqrt(hueSquares / lattice.cells()) <= HUE_NOISE;
    }

    /** Returns the mean of the dark centres and that of the light ones. */
    private double[][] means(Lattice lattice, BitSet dark) {
        double[][] means = new double[2][3];
        int[] counts = new int[2];
        for (int cell = 0; cell < lattice.cells(); cell++) {
            int pixel = lattice.centre(cell);
            int tone = dark.get(pixel) ? 0 : 1;
            double[] color = lumaAndHue(flat(pixel));
            counts[tone]++;
            for (int part = 0; part < color.length; part++) {
                means[tone][part] += (color[part] - means[tone][part]) / counts[tone];
            }
        }
        return means;
    }

    /** JPEG smears hues over their neighbours, so a hue may be anything from none to a few times its tone's mean. */
    private static double squaredMiss(double[] color, double[] mean) {
        double size = mean[1] * mean[1] + mean[2] * mean[2];
        double along = size == 0 ? 0 : Math.max(0, Math.min(3, (color[1] * mean[1] + color[2] * mean[2]) / size));
        double blue = color[1] - along * mean[1];
        double red = color[2] - along * mean[2];
        return blue * blue + red * red;
    }
}
