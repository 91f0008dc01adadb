package org.fracgrid.internal.read.infer.picture;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.read.infer.Effort;
import org.fracgrid.internal.read.infer.picture.Pitches.Pitch;

/** Offers the lattices that a picture's cells may lie on. */
final class Lattices {
    private static final int MOST_PAIRS = 6;
    private static final double NEARLY_SQUARE = 1.05;
    private static final double OBLONG_PENALTY = 0.7;
    /** No one draws cells this oblong, unless the picture's colour steps leave no doubt. */
    private static final double VERY_OBLONG = 2.7;

    private static final double NO_DOUBT = 0.7;
    private static final int FEWEST_CELLS_IN_OUTLINE = 81;
    private static final int PHASES = 8;
    private static final int PROBED_CELLS = 500;
    private static final int PROBED_PIXELS = 60_000;
    private static final int STEPS_PER_PROBE = 2000;

    /** A lattice, and how likely it is. */
    private record Ranked(Lattice lattice, double rank) {
        static final Comparator<Ranked> BEST_FIRST = Comparator.comparingDouble(ranked -> -ranked.rank);
    }

    private Lattices() {}

    /** Lists the likeliest first. Only in a crisp picture may each pixel be a cell. */
    static List<Lattice> fromSpectrum(Pitches rows, Pitches columns, Box picture, boolean crisp) {
        List<Ranked> ranked = new ArrayList<>();
        List<Pitch> widths = columns.likely();
        double strongest = 0;
        for (Pitch height : rows.likely()) {
            for (Pitch width : widths) {
                Lattice lattice = new Lattice(height.ruling(), width.ruling());
                double oblong = lattice.cellArea() / lattice.leastPitch() / lattice.leastPitch();
                double strength = Math.min(height.strength(), width.strength());
                double rank = height.rank() * width.rank();
                strongest = Math.max(strongest, strength);
                if (oblong < VERY_OBLONG || strength > NO_DOUBT) {
                    ranked.add(new Ranked(lattice, oblong < NEARLY_SQUARE ? rank : OBLONG_PENALTY * rank));
                }
            }
        }
        ranked.sort(Ranked.BEST_FIRST);
        List<Lattice> lattices = new ArrayList<>();
        ranked.stream().limit(MOST_PAIRS).forEach(pair -> lattices.add(pair.lattice));
        if (crisp) {
            // Cells of one pixel leave no mark in the spectrum.
            lattices.add(strongest > NO_DOUBT ? 1 : 0, Lattice.filling(picture, picture.height(), picture.width()));
        }
        return lattices;
    }

    /** Lists the whole grids of a block shape that fill an outline with cells of a pixel or more, the finest first. */
    static List<Lattice> wholeGridsIn(Box outline, Shape factors) {
        List<Lattice> lattices = new ArrayList<>();
        for (long rows = factors.rows(), columns = factors.columns();
                rows <= outline.height() && columns <= outline.width();
                rows *= factors.rows(), columns *= factors.columns()) {
            if (rows * columns >= FEWEST_CELLS_IN_OUTLINE) {
                lattices.add(0, Lattice.filling(outline, (int) rows, (int) columns));
            }
        }
        return lattices;
    }

    /**
     * Shifts a lattice until its cells look most nearly of two kinds. The colour steps of a drawn shape
     * lie anywhere in its cell, so they give the pitch but not the borders.
     */
    static Lattice aroundShapes(Raster raster, Lattice lattice, Box core, Effort effort) {
        Ranked best = byTwoKinds(raster, lattice, core, effort);
        for (int turn = 0; turn < 3; turn++) {
            Ruling rows = best.lattice.rows();
            Ruling columns = best.lattice.columns();
            for (int phase = 1; phase < PHASES; phase++) {
                double share = (double) phase / PHASES;
                Lattice shifted = turn == 1
                        ? new Lattice(rows, Ruling.through(columns.start(share), columns.pitch(), raster.width()))
                        : new Lattice(Ruling.through(rows.start(share), rows.pitch(), raster.height()), columns);
                Ranked other = byTwoKinds(raster, shifted, core, effort);
                best = other.rank > best.rank ? other : best;
            }
        }
        return best.lattice;
    }

    private static Ranked byTwoKinds(Raster raster, Lattice lattice, Box core, Effort effort) {
        if (lattice.cellsIn(core).isEmpty()) {
            return new Ranked(lattice, 0);
        }
        int[] probes = Swatches.probes(lattice, lattice.cellsIn(core), PROBED_CELLS, PROBED_PIXELS);
        effort.spend(probes.length * (STEPS_PER_PROBE + (long) lattice.cellArea()));
        double[][] looks =
                Swatches.of(raster, lattice, Swatches.Style.SHAPE, probes).looks();
        Clusters clusters = new Clusters(looks);
        return new Ranked(lattice, Clusters.explained(looks, clusters.kinds(clusters.inTwo())));
    }
}
