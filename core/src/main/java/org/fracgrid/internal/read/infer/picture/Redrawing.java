package org.fracgrid.internal.read.infer.picture;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.read.infer.Sample;
import org.fracgrid.internal.read.infer.picture.Swatches.Style;

/** Paints the cells that a figure's rule grows, each in the colour of its kind, and compares that with the picture. */
final class Redrawing {
    static final int PROBES = 2000;

    private static final int PROBED_PIXELS = 400_000;
    /** The side in pixels of what the eye takes in as one shade. */
    private static final double BLUR = 6;
    /** Grid lines and soft edges may take this share of a cell on each side. */
    private static final double RIM = 0.25;

    private static final double PLAIN_KIND = 0.2;
    private static final int LANES = 9;
    private static final double PLAIN_LANE = 0.03;
    private static final double SAME_PITCH = 0.002;

    private final Raster raster;
    private final Lattice lattice;
    private final Sample grown;
    private final int[] colours;
    private final Shape factors;

    /** The lattice has the figure's cells and no others. */
    Redrawing(Raster raster, Lattice lattice, Figure figure) {
        this.raster = raster;
        this.lattice = lattice;
        grown = figure.grown();
        colours = figure.cells().colours();
        factors = figure.finding().draft().shapeOf(0);
    }

    /** Returns the share of the picture's shades that the redrawn one explains, cell by cell or from a distance. */
    double likeness() {
        int side = (int) Math.ceil(BLUR / lattice.leastPitch());
        return Math.max(likeness(1), side > 1 ? likeness(side) : 0);
    }

    /** Of two kinds, one may come in many colours. Then all that counts is how far a shade is from the other's. */
    private double likeness(int side) {
        int high = Math.min(side, grown.shape().rows());
        int wide = Math.min(side, grown.shape().columns());
        Lattice boxes =
                new Lattice(lattice.rows().joined(high), lattice.columns().joined(wide));
        int[] probes = Swatches.probes(boxes, boxes.bounds(), PROBES, PROBED_PIXELS);
        double[][] seen = Swatches.of(raster, boxes, Style.MEAN, probes).looks();
        double[][] drawn = new double[probes.length][3];
        for (int probe = 0; probe < probes.length; probe++) {
            int top = probes[probe] / boxes.columns().cells() * high;
            int left = probes[probe] % boxes.columns().cells() * wide;
            for (int cell = 0; cell < high * wide; cell++) {
                double[] look = lookOf(colours[kindAt(top + cell / wide, left + cell % wide)]);
                for (int channel = 0; channel < 3; channel++) {
                    drawn[probe][channel] += look[channel] / (high * wide);
                }
            }
        }
        double likeness = squaredCorrelation(seen, drawn);
        for (int kind = 0; colours.length == 2 && kind < 2; kind++) {
            double[] paper = lookOf(colours[kind]);
            likeness = Math.max(likeness, squaredCorrelation(distances(seen, paper), distances(drawn, paper)));
        }
        return likeness;
    }

    private static double[][] distances(double[][] looks, double[] from) {
        return Arrays.stream(looks)
                .map(look -> new double[] {Math.sqrt(Clusters.distance(look, from))})
                .toArray(double[][]::new);
    }

    private static double squaredCorrelation(double[][] one, double[][] other) {
        double both = covariance(one, other);
        return both <= 0 ? 0 : both * both / covariance(one, one) / covariance(other, other);
    }

    private static double covariance(double[][] one, double[][] other) {
        double covariance = 0;
        for (int value = 0; value < one[0].length; value++) {
            double sum = 0;
            double otherSum = 0;
            double products = 0;
            for (int look = 0; look < one.length; look++) {
                sum += one[look][value];
                otherSum += other[look][value];
                products += one[look][value] * other[look][value];
            }
            covariance += (products - sum * otherSum / one.length) / one.length;
        }
        return covariance;
    }

    /** Returns the share of the variance of single pixels, away from the cells' rims, that the kinds explain. */
    double sharpness() {
        SplittableRandom random = new SplittableRandom(0);
        double[][] looks = new double[PROBES][];
        int[] kinds = new int[PROBES];
        for (int probe = 0; probe < PROBES; probe++) {
            int row = random.nextInt(grown.shape().rows());
            int column = random.nextInt(grown.shape().columns());
            kinds[probe] = kindAt(row, column);
            looks[probe] = lookAt(row + random.nextDouble(RIM, 1 - RIM), column + random.nextDouble(RIM, 1 - RIM));
        }
        return Clusters.explained(looks, kinds);
    }

    /** Returns whether one of two kinds is a plain colour away from its rims, compared with how the other stands out from that. */
    boolean hasPlainKind() {
        SplittableRandom random = new SplittableRandom(0);
        double[] inside = new double[colours.length];
        double[] outside = new double[colours.length];
        int[] counts = new int[colours.length];
        for (int probe = 0; probe < PROBES; probe++) {
            int row = random.nextInt(grown.shape().rows());
            int column = random.nextInt(grown.shape().columns());
            int own = kindAt(row, column);
            counts[own]++;
            double[] middle = lookAt(row + random.nextDouble(RIM, 1 - RIM), column + random.nextDouble(RIM, 1 - RIM));
            inside[own] += Clusters.distance(middle, lookOf(colours[own]));
            double[] anywhere = lookAt(row + random.nextDouble(), column + random.nextDouble());
            for (int kind = 0; kind < colours.length; kind++) {
                outside[kind] += kind == own ? 0 : Clusters.distance(anywhere, lookOf(colours[kind]));
            }
        }
        return IntStream.range(0, colours.length)
                .anyMatch(kind -> counts[kind] > 0
                        && inside[kind] * (PROBES - counts[kind]) <= PLAIN_KIND * outside[kind] * counts[kind]);
    }

    /**
     * Returns whether most blocks have several inks, in a few patterns that recur, as in Pascal's triangle modulo 7. Shading has one
     * ink in a block, or one pattern, or very many.
     */
    boolean dropsColoursOfRule() {
        Lattice blocks = new Lattice(
                lattice.rows().joined(factors.rows()), lattice.columns().joined(factors.columns()));
        int[] probes = Swatches.probes(blocks, blocks.bounds(), PROBES / factors.cells() + 1, PROBED_PIXELS);
        int[] cells = new int[probes.length * factors.cells()];
        for (int cell = 0; cell < cells.length; cell++) {
            int block = probes[cell / factors.cells()];
            int place = cell % factors.cells();
            cells[cell] = grown.shape()
                    .index(
                            0,
                            block / blocks.columns().cells() * factors.rows() + place / factors.columns(),
                            block % blocks.columns().cells() * factors.columns() + place % factors.columns());
        }
        Clusters clusters =
                new Clusters(Swatches.of(raster, lattice, Style.CENTRE, cells).looks());
        double[][] inks = clusters.apartBy(Palette.FINE * clusters.contrast());
        List<Integer> kinds = Arrays.stream(clusters.kinds(inks)).boxed().toList();
        Set<List<Integer>> patterns = new HashSet<>();
        int lead = 0;
        for (int start = 0; start < cells.length; start += factors.cells()) {
            List<Integer> block = kinds.subList(start, start + factors.cells());
            int shown = new HashSet<>(block).size();
            lead += shown > 2 ? 1 : shown == 2 ? -1 : 0;
            if (shown > 2) {
                patterns.add(block);
            }
        }
        return lead > 0 && patterns.size() > 1 && patterns.size() <= inks.length;
    }

    /** Returns whether plain lanes run between the rows and between the columns, as between characters. A curve crosses them. */
    boolean hasLanes() {
        return hasLane(true) && hasLane(false);
    }

    private boolean hasLane(boolean betweenRows) {
        SplittableRandom random = new SplittableRandom(0);
        double least = Double.MAX_VALUE;
        double most = 0;
        for (int lane = -LANES; lane <= LANES; lane++) {
            double shift = 0.5 * lane / LANES;
            double[][] looks = new double[PROBES / 2][];
            for (int probe = 0; probe < looks.length; probe++) {
                double row = random.nextDouble(grown.shape().rows());
                double column = random.nextDouble(grown.shape().columns());
                looks[probe] =
                        betweenRows ? lookAt(Math.floor(row) + shift, column) : lookAt(row, Math.floor(column) + shift);
            }
            double variance = covariance(looks, looks);
            least = Math.abs(shift) <= RIM ? Math.min(least, variance) : least;
            most = Math.max(most, variance);
        }
        return least <= PLAIN_LANE * most;
    }

    /** Returns whether each cell is a whole number of pixels, all of exactly its kind's colour, so that nothing is noise. */
    boolean isLossless(Sample cells) {
        Box pixels = lattice.pixels();
        int high = (int) Math.round(lattice.rows().pitch());
        int wide = (int) Math.round(lattice.columns().pitch());
        if (Math.abs(high * wide / lattice.cellArea() - 1) > SAME_PITCH
                || pixels.height() != high * cells.shape().rows()
                || pixels.width() != wide * cells.shape().columns()) {
            return false;
        }
        for (int y = 0; y < pixels.height(); y++) {
            int first = cells.shape().index(0, y / high, 0);
            for (int x = 0; x < pixels.width(); x++) {
                if (raster.at(pixels.top() + y, pixels.left() + x) != colours[cells.at(first + x / wide)]) {
                    return false;
                }
            }
        }
        return true;
    }

    private int kindAt(int row, int column) {
        return grown.at(grown.shape().index(0, row, column));
    }

    private double[] lookAt(double row, double column) {
        return lookOf(raster.at(lattice.rows().start(row), lattice.columns().start(column)));
    }

    private static double[] lookOf(int colour) {
        return new double[] {Raster.channel(colour, 0), Raster.channel(colour, 1), Raster.channel(colour, 2)};
    }
}
