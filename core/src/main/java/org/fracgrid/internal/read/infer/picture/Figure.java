package org.fracgrid.internal.read.infer.picture;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.fracgrid.internal.exact.base.Primes;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.read.infer.Draft;
import org.fracgrid.internal.read.infer.Factors;
import org.fracgrid.internal.read.infer.Finding;

/**
 * A window of a picture's cells, with its rule.
 *
 * @param cells as they were sampled, with any that the rule gets wrong
 * @param differing how many those are
 * @param differingInside those off the window's rim, which a frame may cover
 */
public record Figure(Box window, Colouring cells, Finding finding, int differing, int differingInside) {
    int symbols() {
        return finding.draft().symbols();
    }

    /** Returns whether symbols share a block, or several have one that is all alike. Such colours mostly come from shading. */
    boolean hasSpareSymbols() {
        boolean twins = !hidesSymbols()
                && Arrays.stream(finding.draft().blocks())
                                .map(Arrays::toString)
                                .distinct()
                                .count()
                        < symbols();
        return twins
                || Arrays.stream(finding.draft().blocks())
                                .filter(block -> Arrays.stream(block).allMatch(symbol -> symbol == block[0]))
                                .count()
                        > 1;
    }

    /** Returns whether more symbols than a background never grow into the seed's, as where a shape spills into its neighbours. */
    boolean hasFringes() {
        return IntStream.range(0, symbols())
                        .filter(symbol -> !growsIntoSeed(symbol))
                        .count()
                > 1;
    }

    private boolean growsIntoSeed(int symbol) {
        Draft draft = finding.draft();
        return draft.reachedFrom(symbol).get(Arrays.stream(draft.seed()).min().orElseThrow());
    }

    /** Lists ways to part the kinds in two: those that grow into the seed's, or that stay themselves, against the rest. */
    List<BitSet> partings() {
        Draft draft = finding.draft();
        BitSet main = new BitSet();
        BitSet staying = new BitSet();
        for (int symbol = 0; symbol < symbols(); symbol++) {
            if (growsIntoSeed(symbol)) {
                main.set(draft.shows()[symbol]);
            }
            if (draft.reachedFrom(symbol).cardinality() == 1) {
                staying.set(draft.shows()[symbol]);
            }
        }
        return List.of(main, staying);
    }

    /** Returns whether there are more than two symbols and a composite factor, as when cells are cut into equal parts. */
    boolean mayHaveSplitCells() {
        return symbols() > 2
                && finding.draft().shapeOf(0).rows() > 1
                && !Primes.isPrime(finding.draft().shapeOf(0).rows());
    }

    /** Returns whether every block's last row (axis 1) or last column (axis 2) is all one and the same symbol. */
    boolean endsBlank(int axis) {
        Draft draft = finding.draft();
        Shape factors = draft.shapeOf(0);
        int last = draft.blocks()[0][factors.cells() - 1];
        return factors.along(axis) > 2
                && IntStream.range(0, factors.cells())
                        .filter(cell -> factors.coordinate(cell, axis) == factors.along(axis) - 1)
                        .allMatch(cell -> Arrays.stream(draft.blocks()).allMatch(block -> block[cell] == last));
    }

    boolean isWholeGrid() {
        return !Factors.ofWholeGrid(cells.sample().shape()).isEmpty();
    }

    boolean hidesSymbols() {
        return finding.draft().hidesSymbols();
    }
}
