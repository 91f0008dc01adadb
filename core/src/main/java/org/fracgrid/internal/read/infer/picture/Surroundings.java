package org.fracgrid.internal.read.infer.picture;

import java.util.Arrays;
import org.fracgrid.internal.read.infer.Sample;
import org.fracgrid.internal.read.infer.picture.Swatches.Style;

/** Looks for more of a figure outside the window that its rule covers. */
final class Surroundings {
    /** Past this share of its side, a generator's whole figure may have a neighbour, such as its next stage. */
    private static final double NEAR = 0.06;
    /** A cell that is this near to a kind's look, as a squared share of the way to the next kind, is of that kind. */
    private static final double ALIKE = 0.3 * 0.3;

    private static final double MOST_CORNERS_OUTSIDE = 0.15;
    private static final int PROBED_PIXELS = 400_000;
    private static final int UNLIKE = -1;

    private Surroundings() {}

    /** Counts corners between cells that look like the figure's. Frames and margins have few, and text has other looks. */
    static boolean continueFigure(Raster raster, Reading reading) {
        Figure figure = reading.figure();
        Lattice own = reading.lattice();
        Lattice whole = own.scaled(1, 1, raster.bounds());
        Box inside = whole.cellsIn(own.pixels());
        if (inside.area() >= whole.bounds().area()) {
            return false;
        }
        boolean closed = figure.isInkOnPaper() && figure.isWholeGrid();
        int reach = (int) Math.ceil(NEAR * Math.max(inside.height(), inside.width()));
        Box region = closed
                ? new Box(inside.top() - reach, inside.left() - reach, inside.bottom() + reach, inside.right() + reach)
                        .within(whole.bounds())
                : whole.bounds();
        Style style = reading.flat() ? Style.CENTRE : Style.SHAPE;
        int[] kinds =
                kinds(Swatches.ofAll(raster, whole.part(region, 1, 1), style), looksOfKinds(raster, reading, style));
        long cornersInside = 0;
        long cornersOutside = 0;
        for (int row = region.top() + 1; row < region.bottom(); row++) {
            for (int column = region.left() + 1; column < region.right(); column++) {
                if (isCorner(kinds, (row - region.top()) * region.width() + column - region.left(), region.width())) {
                    // Those on the window's border are the figure's own outline.
                    boolean within = row >= inside.top()
                            && row <= inside.bottom()
                            && column >= inside.left()
                            && column <= inside.right();
                    cornersInside += within ? 1 : 0;
                    cornersOutside += within ? 0 : 1;
                }
            }
        }
        return cornersOutside > MOST_CORNERS_OUTSIDE * cornersInside;
    }

    private static double[][] looksOfKinds(Raster raster, Reading reading, Style style) {
        Lattice lattice = reading.lattice();
        Sample grown = reading.figure().grown();
        int[] probes = Swatches.probes(lattice, lattice.bounds(), Redrawing.PROBES, PROBED_PIXELS);
        int[] kinds = Arrays.stream(probes).map(grown::at).toArray();
        double[][] means =
                Clusters.means(Swatches.of(raster, lattice, style, probes).looks(), kinds, grown.kinds());
        return Arrays.stream(kinds).distinct().mapToObj(kind -> means[kind]).toArray(double[][]::new);
    }

    private static int[] kinds(Swatches swatches, double[][] looks) {
        double least = Double.MAX_VALUE;
        for (int one = 0; one < looks.length; one++) {
            for (int other = 0; other < one; other++) {
                least = Math.min(least, Clusters.distance(looks[one], looks[other]));
            }
        }
        int[] kinds = new int[swatches.count()];
        for (int cell = 0; cell < kinds.length; cell++) {
            double[] look = swatches.look(cell);
            int nearest = Clusters.nearest(looks, look);
            kinds[cell] = Clusters.distance(look, looks[nearest]) <= ALIKE * least ? nearest : UNLIKE;
        }
        return kinds;
    }

    /** Takes the last of four cells that meet in a point. */
    private static boolean isCorner(int[] kinds, int cell, int width) {
        int own = kinds[cell];
        int left = kinds[cell - 1];
        int above = kinds[cell - width];
        int across = kinds[cell - width - 1];
        return Figure.isCorner(across, above, left, own)
                && own != UNLIKE
                && left != UNLIKE
                && above != UNLIKE
                && across != UNLIKE;
    }
}
