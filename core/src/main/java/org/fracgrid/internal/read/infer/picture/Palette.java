package org.fracgrid.internal.read.infer.picture;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * A way to sort cells into kinds by their looks.
 *
 * @param centres the typical look of each kind
 * @param reach if positive, there are two kinds, and the first is what lies this near its centre; else the nearest centre decides
 */
record Palette(double[][] centres, double reach) {
    // How far looks of one kind may differ, as squared shares of the contrast.
    private static final double COARSE = 0.3 * 0.3;
    static final double FINE = 0.1 * 0.1;
    private static final double AROUND_MODE = 0.15 * 0.15;
    /** Colours this near each other are taken for noise, not for two inks. */
    private static final double SAME_INK = 8 * 8;

    /**
     * Lists the likeliest first: the very colours if they are crisp, then clusters, then the two best means. Last comes one look
     * against all others: the commonest, for a figure or holes of many colours; or its opposite, for shapes that spill over.
     */
    static List<Palette> likely(Clusters clusters) {
        List<Palette> palettes = new ArrayList<>();
        double contrast = clusters.contrast();
        if (clusters.areDistinctBy(Math.min(SAME_INK, FINE * contrast))) {
            palettes.add(new Palette(clusters.distinct(), 0));
        }
        double[][] coarse = clusters.apartBy(COARSE * contrast);
        palettes.add(new Palette(coarse, 0));
        palettes.add(new Palette(clusters.apartBy(FINE * contrast), 0));
        double[][] two = clusters.inTwo();
        palettes.add(new Palette(two, 0));
        double[] mode = clusters.mode(AROUND_MODE * contrast);
        double[] opposite = Arrays.stream(coarse.length > 1 ? coarse : two)
                .max(Comparator.comparingDouble(centre -> Clusters.distance(centre, mode)))
                .orElseThrow();
        palettes.add(new Palette(new double[][] {mode, opposite}, AROUND_MODE * contrast));
        palettes.add(new Palette(new double[][] {opposite, mode}, COARSE * contrast));
        palettes.removeIf(palette -> palette.centres.length < 2);
        return palettes;
    }

    int kindOf(double[] look) {
        if (reach > 0) {
            return Clusters.distance(look, centres[0]) <= reach ? 0 : 1;
        }
        return Clusters.nearest(centres, look);
    }

    /** Returns the mean colour of a kind. */
    int colour(int kind) {
        double[] look = centres[kind];
        double[] channels = new double[3];
        for (int value = 0; value < look.length; value++) {
            channels[value % 3] += look[value] * 3 / look.length;
        }
        return Raster.colour(channels[0], channels[1], channels[2]);
    }
}
