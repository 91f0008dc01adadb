package org.fracgrid.formats.internal.picture;

import java.util.BitSet;
import java.util.List;
import org.fracgrid.formats.internal.job.Palette;

/**
 * Which pixels of a picture are solid cells.
 *
 * @param solid bit {@code row * columns + column} is set for a solid pixel
 * @param doubts why the reading may not be the one meant, each to follow the file's name
 */
public record SolidPixels(int rows, int columns, BitSet solid, List<String> doubts) {
    // No eye tells greys below this from black, so they are numbers, as in a label image or an exported TIFF.
    private static final int LABELS = 16;
    // JPEG's noise in a plain area stays below this.
    private static final double LEAST_CONTRAST = 0.1;

    /** Applies the first of the readings in {@code docs/export.md} that fits. */
    public static SolidPixels of(Picture picture) {
        int[] argb = picture.argb();
        Colors colors = new Colors(argb);
        BitSet solid = new BitSet(argb.length);
        boolean labels = colors.onlyLabels && colors.count > 1;
        boolean ownInks = Palette.isDarkInk(colors.darkest) && Palette.isDarkInk(colors.lightest);
        boolean twoColors = colors.count == 2 && colors.darkest != colors.lightest && !ownInks;
        double darkest = Picture.lightness(colors.darkest);
        double lightest = Picture.lightness(colors.lightest);
        boolean blurred = picture.isLossy() && lightest - darkest > LEAST_CONTRAST;
        for (int pixel = 0; pixel < argb.length; pixel++) {
            if (labels
                    ? argb[pixel] != Palette.OPAQUE
                    : twoColors
                            ? argb[pixel] == colors.darkest
                            : blurred
                                    ? 2 * Picture.lightness(argb[pixel]) < darkest + lightest
                                    : picture.isDark(pixel)) {
                solid.set(pixel);
            }
        }
        String doubt = "";
        if (twoColors && !labels && lightest < 0.5) {
            doubt = "has two dark colours, of which the darker is taken as solid; infer also reads light on dark";
        } else if (!twoColors && !labels && !colors.blackAndWhite) {
            doubt = "has colours or greys, and only those darker than " + (blurred ? "its middle grey" : "mid-grey")
                    + " are taken as solid; infer tells colours apart";
        }
        return new SolidPixels(picture.rows(), picture.columns(), solid, doubt.isEmpty() ? List.of() : List.of(doubt));
    }

    /** What one pass learns of a picture's colours. */
    private static final class Colors {
        // The number of colours, which stops at 3.
        int count = 1;
        int darkest;
        int lightest;
        boolean blackAndWhite = true;
        boolean onlyLabels = true;

        Colors(int[] argb) {
            darkest = argb[0];
            lightest = argb[0];
            int second = argb[0];
            for (int pixel = 0; pixel < argb.length; pixel++) {
                int color = argb[pixel];
                if (pixel > 0 && (color == argb[0] || color == second)) {
                    continue;
                }
                count = pixel == 0 ? 1 : Math.min(3, count + 1);
                second = color;
                darkest = isDarker(color, darkest) ? color : darkest;
                lightest = isDarker(lightest, color) ? color : lightest;
                blackAndWhite &= Picture.lightness(color) % 1 == 0;
                onlyLabels &= (color & 0xFF) < LABELS && color == (Palette.OPAQUE | (color & 0xFF) * 0x010101);
            }
        }

        /** White ink on nothing is still ink. */
        private static boolean isDarker(int color, int other) {
            int order = Double.compare(Picture.lightness(color), Picture.lightness(other));
            return order < 0 || (order == 0 && color >>> 24 > other >>> 24);
        }
    }

    boolean isSolid(int row, int column) {
        return solid.get(row * columns + column);
    }
}
