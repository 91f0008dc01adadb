package org.fracgrid.internal.read.infer.picture;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.read.infer.Effort;
import org.fracgrid.internal.read.infer.Sample;
import org.fracgrid.internal.read.infer.picture.Swatches.Style;
import org.jspecify.annotations.Nullable;

/** Tries the readings of a picture in turn, until one gives a convincing rule. */
public final class PictureReader {
    private static final long STEPS_PER_STAGE = 600_000_000;
    private static final int STEPS_PER_PIXEL = 10;
    private static final int STEPS_PER_PROBE = 4000;
    private static final int PROBED_CELLS = 3000;
    private static final int PROBED_PIXELS = 400_000;
    private static final int MOST_CRISP_COLOURS = 64;
    private static final double NEARLY_AS_LARGE = 0.9;
    private static final double FLAT = 0.93;
    private static final int LATTICES_OF_FLAT_CELLS = 6;
    private static final int LATTICES_THAT_MAY_HIDE = 2;
    private static final int LATTICES_OF_SHAPES = 5;
    /** Smaller cells have no ninths to look at. */
    private static final double LEAST_PITCH_OF_SHAPES = 2.9;

    private static final double LEAST_PITCH = 0.99;

    private final Raster raster;
    private final Effort effort;
    private final GridReader grids;
    private final WindowRules rules;
    private final Layout layout;
    private long endOfStage;
    private @Nullable Reading best;
    /** The largest cells known to be of one colour each. Smaller ones would only show them enlarged. */
    private double flatArea;

    private PictureReader(Raster raster, @Nullable Shape chosenFactors, Effort effort) {
        this.raster = raster;
        this.effort = effort;
        grids = new GridReader(chosenFactors, effort);
        rules = new WindowRules(chosenFactors, effort);
        layout = Layout.of(raster);
    }

    /** Returns null if no reading gives a rule, and one with a doubt if none gives a better. */
    public static @Nullable Reading read(Raster raster, @Nullable Shape chosenFactors, Effort effort) {
        Colouring crisp = Colouring.ofPixels(raster);
        Figure export = crisp == null ? null : new WindowRules(chosenFactors, effort).asExport(crisp);
        if (export != null && !export.hasSpareSymbols() && Doubts.aboutRule(export) == null) {
            Box cells = export.window();
            return new Reading(export, Lattice.filling(raster.bounds(), cells.height(), cells.width()), true, 1, null);
        }
        PictureReader reader = new PictureReader(raster, chosenFactors, effort);
        List<Lattice> lattices = reader.layout.lattices(crisp != null && crisp.colours().length <= MOST_CRISP_COLOURS);
        reader.readFlatCells(lattices);
        reader.readShapes(lattices);
        reader.readOutlines();
        return reader.best == null ? null : reader.unmended(reader.best);
    }

    /** With a pixel a cell, a lossless picture is data, and its maker needs to hear of a wrong cell. No coarser reading may hide it. */
    private Reading unmended(Reading reading) {
        Figure figure = reading.figure();
        Sample cells = figure.cells().sample();
        if (figure.differing() == 0
                || reading.doubt() != null
                || Math.round(reading.lattice().cellArea()) > 1
                || !new Redrawing(raster, reading.lattice(), figure).isLossless(cells)) {
            return reading;
        }
        int first = Arrays.mismatch(cells.cells(), figure.grown().cells());
        return reading.doubted(
                "it gets " + figure.differing() + " of this lossless picture's cells wrong, first the one in row "
                        + cells.shape().coordinate(first, 1) + " and column "
                        + cells.shape().coordinate(first, 2));
    }

    private void startStage() {
        endOfStage = effort.after(STEPS_PER_STAGE + (long) STEPS_PER_PIXEL * STEPS_PER_PIXEL * raster.pixels().length);
    }

    private boolean goesOn() {
        return !effort.isPast(endOfStage) && (best == null || !best.convinces());
    }

    private boolean isWorthReading(Lattice lattice) {
        return goesOn() && mayBeCells(lattice);
    }

    /** Hidden symbols could also describe the moire of a wrong lattice, so only the likeliest may have them. */
    private void readFlatCells(List<Lattice> lattices) {
        startStage();
        for (int rank = 0; rank < Math.min(lattices.size(), LATTICES_OF_FLAT_CELLS); rank++) {
            if (isWorthReading(lattices.get(rank))) {
                keep(readAnywhere(lattices.get(rank), Style.CENTRE, rank < LATTICES_THAT_MAY_HIDE));
            }
        }
    }

    private static boolean hasRoomForShapes(Lattice lattice) {
        return lattice.leastPitch() >= LEAST_PITCH_OF_SHAPES;
    }

    /** Takes the lattices of the ink and of the colour steps in turn. */
    private void readShapes(List<Lattice> ofSteps) {
        startStage();
        List<Lattice> ofInk = goesOn() ? layout.latticesOfInk(raster) : List.of();
        for (int rank = 0; rank < LATTICES_OF_SHAPES; rank++) {
            for (List<Lattice> lattices : List.of(ofInk, ofSteps)) {
                if (rank < lattices.size() && isWorthReading(lattices.get(rank))) {
                    Reading reading = readShapes(lattices.get(rank), rank == 0);
                    keep(reading);
                    if (reading != null) {
                        readDoubled(lattices.get(rank));
                    }
                }
            }
        }
    }

    /** A rule that fits but does not convince may be that of the halves of the shapes. */
    private void readDoubled(Lattice lattice) {
        startStage();
        for (double[] scales : new double[][] {{2, 1}, {2, 2}, {1, 2}}) {
            if (goesOn()) {
                keep(readShapes(lattice.scaled(scales[0], scales[1], raster.bounds()), false));
            }
        }
    }

    private @Nullable Reading readShapes(Lattice lattice, boolean mayHide) {
        if (!hasRoomForShapes(lattice)) {
            return null;
        }
        Lattice shifted = Lattices.aroundShapes(raster, lattice, layout.core(), effort);
        Reading byShape = readAnywhere(shifted, Style.SHAPE, mayHide);
        return byShape != null && byShape.convinces()
                ? byShape
                : better(byShape, readAnywhere(shifted, Style.MEAN, false));
    }

    /** Where the finest cells are too small to see, or unevenly rounded, a coarser grid that fills an outline may still fit. */
    private void readOutlines() {
        startStage();
        for (Shape factors : grids.commonShapes()) {
            for (Box outline : layout.outlines()) {
                for (Lattice lattice : Lattices.wholeGridsIn(outline, factors)) {
                    if (isWorthReading(lattice)) {
                        keep(readWhole(lattice, hasRoomForShapes(lattice) ? Style.MEAN : Style.CENTRE, factors, 0));
                    }
                }
            }
        }
    }

    private @Nullable Reading readAnywhere(Lattice lattice, Style style, boolean mayHide) {
        Box core = lattice.cellsIn(layout.core()).isEmpty() ? lattice.bounds() : lattice.cellsIn(layout.core());
        List<Box> outlines = layout.outlines().stream().map(lattice::cellsIn).toList();
        return read(lattice, style, core, grid -> grids.inAnyWindow(grid, core, outlines, mayHide));
    }

    private @Nullable Reading readWhole(Lattice lattice, Style style, Shape factors, int mostSymbols) {
        return read(
                lattice, style, lattice.bounds(), grid -> rules.inWindow(grid, lattice.bounds(), factors, mostSymbols));
    }

    private static @Nullable Reading better(@Nullable Reading old, @Nullable Reading other) {
        return other != null && (old == null || other.beats(old)) ? other : old;
    }

    private void keep(@Nullable Reading reading) {
        if (reading != null && (best == null || reading.beats(best))) {
            best = refined(reading);
        }
    }

    /** A figure's tiles obey its rule as well as its cells do, so a lattice that worked may be a level too coarse. */
    private Reading refined(Reading reading) {
        Lattice coarse = reading.lattice();
        // Cantor's digits 0 and 2 are twice 0 and 1, so cells of twice the length obey a rule too, whose blocks end
        // blank.
        Figure figure = reading.figure();
        Lattice halved = coarse.scaled(figure.endsBlank(1) ? 0.5 : 1, figure.endsBlank(2) ? 0.5 : 1, raster.bounds());
        Reading finer = halved.cellArea() < coarse.cellArea() ? readFiner(halved, reading) : null;
        Shape factors = figure.finding().draft().shapeOf(0);
        Lattice divided = coarse.part(coarse.bounds(), factors.rows(), factors.columns());
        if (finer == null && mayBeCells(divided)) {
            int mostSymbols = figure.hidesSymbols() ? figure.symbols() : 0;
            Reading flat = readWhole(divided, Style.CENTRE, factors, mostSymbols);
            // The coarse lattice may be a little off, so the picture gets a say in where the fine one lies.
            finer = flat != null && flat.refines(reading) ? flat : readFiner(layout.latticeNear(divided), reading);
        }
        return finer == null ? reading : refined(finer);
    }

    private boolean mayBeCells(Lattice lattice) {
        return lattice.leastPitch() >= LEAST_PITCH && lattice.cellArea() >= NEARLY_AS_LARGE * flatArea;
    }

    private @Nullable Reading readFiner(Lattice lattice, Reading coarse) {
        if (!mayBeCells(lattice)) {
            return null;
        }
        Reading finer = readAnywhere(lattice, Style.CENTRE, false);
        if (finer == null || !finer.refines(coarse)) {
            finer = readShapes(lattice, false);
        }
        return finer != null && finer.refines(coarse) ? finer : null;
    }

    /** Keeps the reading's fidelity, since the merged colours are still explained, only not by the rule. */
    private Reading undecorated(Reading reading) {
        Figure plain = reading.isDecorated() ? rules.inTwoColours(reading.figure(), reading.flat()) : null;
        return plain == null
                ? reading
                : new Reading(plain, reading.lattice(), reading.flat(), reading.fidelity(), null);
    }

    /** Tries each palette whose kinds are true to a probe of the core. */
    private @Nullable Reading read(
            Lattice lattice, Style style, Box coreCells, Function<Colouring, @Nullable Figure> search) {
        int[] probes = Swatches.probes(lattice, coreCells, PROBED_CELLS, PROBED_PIXELS);
        effort.spend((long) STEPS_PER_PROBE * probes.length);
        double[][] looks = Swatches.of(raster, lattice, style, probes).looks();
        double[][] details = style == Style.SHAPE || !hasRoomForShapes(lattice)
                ? looks
                : Swatches.of(raster, lattice, Style.SHAPE, probes).looks();
        if (style == Style.CENTRE && hasRoomForShapes(lattice) && Clusters.flatness(details) > FLAT) {
            flatArea = Math.max(flatArea, lattice.cellArea());
        }
        List<Double> tried = new ArrayList<>();
        Swatches all = null;
        Reading found = null;
        for (Palette palette : Palette.likely(new Clusters(looks))) {
            double fidelity = Clusters.explained(
                    details, Arrays.stream(looks).mapToInt(palette::kindOf).toArray());
            // Palettes that sort alike have exactly the same fidelity.
            if (fidelity < Reading.LEAST_FIDELITY
                    || tried.contains(fidelity)
                    || (found != null && found.convinces() && found.figure().differing() == 0)) {
                continue;
            }
            tried.add(fidelity);
            effort.spend((long) STEPS_PER_PIXEL * (all == null ? raster.pixels().length : all.colours().length));
            all = all == null ? Swatches.ofAll(raster, lattice, style) : all;
            Figure match = search.apply(Colouring.of(all, lattice.shape(), palette));
            Reading reading = match == null
                    ? null
                    : new Reading(match, lattice.part(match.window(), 1, 1), style == Style.CENTRE, fidelity, null);
            found = better(found, reading == null ? null : tested(undecorated(reading)));
        }
        return found;
    }

    private Reading tested(Reading reading) {
        effort.spend((long) STEPS_PER_PROBE * Redrawing.PROBES);
        return reading.doubted(Doubts.about(reading, raster));
    }
}
