package org.fracgrid.internal.read.infer.picture;

import org.jspecify.annotations.Nullable;

/**
 * One way to see a picture as a rule's grid.
 *
 * @param lattice the figure's cells and no others
 * @param flat whether each cell was taken to be of one colour
 * @param fidelity the share of the variance in the figure's core that the kinds of its cells explain
 * @param doubt why the rule is not to be believed, or null; such a reading may still lead to a finer one
 */
public record Reading(
        Figure figure,
        Lattice lattice,
        boolean flat,
        double fidelity,
        @Nullable String doubt) {
    /** Below this the cells are not what the picture shows, whatever rule they obey. */
    static final double LEAST_FIDELITY = 0.5;

    private static final double GOOD_FIDELITY = 0.7;
    private static final double LITTLE_LOSS = 0.85;
    private static final double NO_LOSS = 0.97;
    private static final double FEW_DIFFERING = 0.02;
    /** An exact rule with more symbols may be describing the pixels of a shape that fills each cell. */
    private static final int CONVINCING_SYMBOLS = 16;

    // What a reading pays for being complicated or wrong, in units of fidelity.
    private static final double COST_OF_DOUBLING_SYMBOLS = 0.05;
    private static final double COST_OF_HIDING = 0.15;
    private static final double COST_OF_DECORATION = 0.35;
    private static final double COST_OF_ALL_DIFFERING = 4;

    /** Returns where the cells lie, which may be up to half a cell outside the picture. */
    public Box pixels() {
        return lattice.pixels();
    }

    Reading doubted(@Nullable String cause) {
        return new Reading(figure, lattice, flat, fidelity, cause);
    }

    /** Returns whether there is no need to try other lattices. */
    boolean convinces() {
        boolean fits = figure.hidesSymbols()
                ? isLossless() && figure.isWholeGrid() && figure.symbols() <= CONVINCING_SYMBOLS
                : fidelity >= GOOD_FIDELITY && shareDiffering() <= FEW_DIFFERING;
        return fits && !isDecorated() && doubt == null;
    }

    /** A reading that merges colours has fewer symbols for no good reason, so it does not replace one that loses nothing. */
    boolean beats(Reading other) {
        if ((doubt == null) != (other.doubt == null)) {
            return doubt == null;
        }
        return score() > other.score() && (fidelity >= LITTLE_LOSS || !other.isLossless() || other.isDecorated());
    }

    /** Returns whether these cells, which are finer than another reading's, obey a rule as well as those do. */
    boolean refines(Reading coarse) {
        boolean asSimple = figure.symbols() <= coarse.figure.symbols()
                ? !figure.hidesSymbols() || coarse.figure.hidesSymbols()
                : flat && !figure.hidesSymbols() && !figure.hasFringes() && !isDecorated();
        return asSimple
                && (doubt == null || coarse.doubt != null)
                && shareDiffering() <= coarse.shareDiffering() + FEW_DIFFERING;
    }

    /** Returns whether some symbols seem to come from the way of drawing, not from the rule. */
    boolean isDecorated() {
        return figure.hasSpareSymbols()
                || (!isLossless() && figure.mayHaveSplitCells())
                || (!flat && (figure.hasFringes() || (figure.symbols() > 2 && !figure.isWholeGrid())));
    }

    private double shareDiffering() {
        return (double) figure.differing() / lattice.bounds().area();
    }

    boolean isLossless() {
        return flat && fidelity >= NO_LOSS && figure.differing() == 0;
    }

    private double score() {
        return fidelity
                - COST_OF_DOUBLING_SYMBOLS * Math.log(figure.symbols()) / Math.log(2)
                - (figure.hidesSymbols() ? COST_OF_HIDING : 0)
                - (isDecorated() ? COST_OF_DECORATION : 0)
                - COST_OF_ALL_DIFFERING * shareDiffering();
    }
}
