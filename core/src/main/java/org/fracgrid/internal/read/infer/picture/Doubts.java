package org.fracgrid.internal.read.infer.picture;

import java.nio.ByteBuffer;
import java.util.HashSet;
import java.util.Set;
import org.fracgrid.internal.read.infer.Draft;
import org.fracgrid.internal.read.infer.Sample;
import org.jspecify.annotations.Nullable;

/**
 * The last test of a reading: whether its rule accounts for the picture that a person sees. Some lattice finds a small rule in
 * almost any regular drawing, such as in the amounts of ink that a curve leaves in each cell.
 */
final class Doubts {
    private static final double LEAST_LIKENESS = 0.7;
    private static final double LEAST_LIKENESS_WITH_HIDDEN = 0.93;
    private static final double LEAST_SHARPNESS = 0.85;
    private static final double LEAST_FIDELITY_OF_SHAPES = 0.85;
    /** Colours nearer than this, in every channel, look like one. */
    private static final int VISIBLE_STEP = 12;

    private static final int MOST_HIDDEN_SYMBOLS = 16;
    private static final double MOST_MENDED = 0.01;
    private static final int FEWEST_STAGES = 3;

    private Doubts() {}

    /** Returns the cause for doubt as a clause, or null if there is none. */
    static @Nullable String about(Reading reading, Raster raster) {
        Figure figure = reading.figure();
        String doubt = aboutRule(figure);
        doubt = doubt != null || figure.isInkOnPaper() ? doubt : aboutLargerRule(reading);
        doubt = doubt != null ? doubt : aboutLooks(reading, new Redrawing(raster, reading.lattice(), figure));
        return doubt == null && Surroundings.continueFigure(raster, reading)
                ? "it covers only a part of the figure"
                : doubt;
    }

    /** Holds even where the cells are certain, as in an export. */
    static @Nullable String aboutRule(Figure figure) {
        if (!figure.isInkOnPaper() && (showsStages(figure.grown(), 1) || showsStages(figure.grown(), 2))) {
            return "the picture seems to show several stages, one after another";
        }
        if (figure.hasEqualBlocks()) {
            return "two of its symbols have the same block, as in a pattern that merely repeats";
        }
        return figure.withoutMargin().equals(figure.window()) ? null : "a margin is part of its seed";
    }

    /** Each further symbol or seed cell is one more way to fit what is no rule's grid. */
    private static @Nullable String aboutLargerRule(Reading reading) {
        Figure figure = reading.figure();
        Draft draft = figure.finding().draft();
        boolean mayMend = reading.flat() && !figure.hidesSymbols();
        if (figure.differing() > (mayMend ? MOST_MENDED * figure.grown().cells().length : 0)) {
            return "it gets " + figure.differing() + " cells wrong";
        }
        if (figure.hidesSymbols()
                && (figure.symbols() > MOST_HIDDEN_SYMBOLS || !figure.fillsSeed() || figure.hasFringes())) {
            return "it has symbols that the picture does not show, which may stand for outlines or the way of drawing";
        }
        if (draft.seed().length > 1 && !figure.fillsSeed()) {
            return "its seed has cells that are partly outside the picture";
        }
        return figure.corners() < draft.blockCells() + draft.seed().length
                ? "it has more cells than the figure has corners"
                : null;
    }

    private static @Nullable String aboutLooks(Reading reading, Redrawing redrawing) {
        Figure figure = reading.figure();
        if (redrawing.likeness() < (figure.hidesSymbols() ? LEAST_LIKENESS_WITH_HIDDEN : LEAST_LIKENESS)) {
            return "the picture that it draws is not this one";
        }
        if (!figure.showsTwoLevels() && !redrawing.isLossless(figure.grown())) {
            return "the cells are too few to show its block at two sizes";
        }
        // Cantor's dust with fat dots is also XX./XX./... with cells of twice the size.
        if (figure.hasBlankSide() && !redrawing.isLossless(figure.grown())) {
            return "its blocks have a blank side, so the cells may be smaller than they seem";
        }
        // With more levels, a rule of those colours would have been confirmed.
        if (figure.isInkOnPaper() && figure.finding().draft().depth() == 2 && redrawing.dropsColoursOfRule()) {
            return "it leaves out colours that follow a rule, which more cells may confirm";
        }
        boolean separateShapes = !reading.flat()
                && !figure.hidesSymbols()
                && reading.fidelity() >= LEAST_FIDELITY_OF_SHAPES
                && redrawing.hasLanes();
        if (separateShapes) {
            return null;
        }
        if (leastStep(figure) < VISIBLE_STEP && !redrawing.isLossless(figure.grown())) {
            return "it tells apart colours that are nearly equal";
        }
        boolean plainCells = figure.isInkOnPaper()
                ? redrawing.hasPlainKind()
                : reading.flat() && redrawing.sharpness() >= LEAST_SHARPNESS;
        return plainCells ? null : "its symbols are pieces of lines or shapes, not cells of one colour";
    }

    private static int leastStep(Figure figure) {
        Draft draft = figure.finding().draft();
        int[] colours = figure.cells().colours();
        int least = Integer.MAX_VALUE;
        for (int one : draft.shows()) {
            for (int other : draft.shows()) {
                least = one == other ? least : Math.min(least, Raster.step(colours[one], colours[other]));
            }
        }
        return least;
    }

    /** Stages make about as many distinct lines across an axis as the depth, and none comes back. A rule's lines do, or are many. */
    private static boolean showsStages(Sample cells, int axis) {
        int length = cells.shape().along(3 - axis);
        int mostStages = Integer.SIZE - Integer.numberOfLeadingZeros(length) + 1;
        Set<ByteBuffer> stages = new HashSet<>();
        ByteBuffer last = null;
        for (int line = 0; line < cells.shape().along(axis); line++) {
            byte[] kinds = new byte[length];
            boolean plain = true;
            for (int place = 0; place < length; place++) {
                kinds[place] = cells.cells()[
                        line * cells.shape().stride(axis)
                                + place * cells.shape().stride(3 - axis)];
                plain &= kinds[place] == kinds[0];
            }
            ByteBuffer next = ByteBuffer.wrap(kinds);
            if (!plain && !next.equals(last) && (!stages.add(next) || stages.size() > mostStages)) {
                return false;
            }
            last = next;
        }
        return stages.size() >= FEWEST_STAGES;
    }
}
