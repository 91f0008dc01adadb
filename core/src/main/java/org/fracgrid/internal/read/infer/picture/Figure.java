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
import org.fracgrid.internal.read.infer.Sample;

/**
 * A window of a picture's cells, with its rule.
 *
 * @param cells as they were sampled, with any that the rule gets wrong
 * @param grown the cells as the rule has them
 * @param differing in how many cells those two differ
 * @param differingInside those off the window's rim, which a frame may cover
 */
public record Figure(Box window, Colouring cells, Sample grown, Finding finding, int differing, int differingInside) {
    int symbols() {
        return finding.draft().symbols();
    }

    /** Returns whether symbols share a block, or several have one that is all alike. Such colours mostly come from shading. */
    boolean hasSpareSymbols() {
        return hasEqualBlocks()
                || Arrays.stream(finding.draft().blocks())
                                .filter(block -> Arrays.stream(block).allMatch(symbol -> symbol == block[0]))
                                .count()
                        > 1;
    }

    /** Only where no symbol is hidden, since a rule with hidden ones may need two that differ in colour alone. */
    boolean hasEqualBlocks() {
        return !hidesSymbols()
                && Arrays.stream(finding.draft().blocks())
                                .map(Arrays::toString)
                                .distinct()
                                .count()
                        < symbols();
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
            if (stays(symbol)) {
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
        int length = finding.draft().shapeOf(0).along(axis);
        return length > 2 && isBlank(axis, length - 1);
    }

    /** Returns whether the figure stays away from one side of its window, at every scale. */
    boolean hasBlankSide() {
        return endsBlank(1) || endsBlank(2) || isBlank(1, 0) || isBlank(2, 0);
    }

    private boolean isBlank(int axis, int line) {
        Draft draft = finding.draft();
        Shape factors = draft.shapeOf(0);
        int first = draft.blocks()[0][line * factors.stride(axis)];
        return IntStream.range(0, factors.cells())
                .filter(cell -> factors.coordinate(cell, axis) == line)
                .allMatch(cell -> Arrays.stream(draft.blocks()).allMatch(block -> block[cell] == first));
    }

    private boolean stays(int symbol) {
        return finding.draft().reachedFrom(symbol).cardinality() == 1;
    }

    /** Returns whether the rule is a generator's: one symbol on a background, from one cell, and with no blank side. */
    boolean isInkOnPaper() {
        return symbols() == 2 && stays(0) != stays(1) && finding.draft().seed().length == 1 && !hasBlankSide();
    }

    /** Returns the window without the outer rows and columns of the seed that only ever stay blank. */
    Box withoutMargin() {
        Draft draft = finding.draft();
        Shape seed = draft.seedShape();
        int[] first = {0, seed.rows(), seed.columns()};
        int[] end = new int[Shape.AXES];
        for (int cell = 0; cell < seed.cells(); cell++) {
            for (int axis = 1; axis < Shape.AXES && !stays(draft.seed()[cell]); axis++) {
                first[axis] = Math.min(first[axis], seed.coordinate(cell, axis));
                end[axis] = Math.max(end[axis], seed.coordinate(cell, axis) + 1);
            }
        }
        int high = grownSide(1);
        int wide = grownSide(2);
        return window.within(new Box(
                window.top() + first[1] * high,
                window.left() + first[2] * wide,
                window.top() + end[1] * high,
                window.left() + end[2] * wide));
    }

    /** Returns the length to which a cell of the seed has grown. */
    private int grownSide(int axis) {
        return (int)
                Math.pow(finding.draft().shapeOf(0).along(axis), finding.draft().depth());
    }

    /** Returns whether the window is all that the seed grows into. */
    boolean fillsSeed() {
        Shape seed = finding.draft().seedShape();
        return window.height() == (long) seed.rows() * grownSide(1)
                && window.width() == (long) seed.columns() * grownSide(2);
    }

    /** Counts the points where the borders between kinds turn or meet. In one row or column, each border counts. */
    long corners() {
        Shape shape = grown.shape();
        if (shape.rows() == 1 || shape.columns() == 1) {
            return Arrays.stream(grown.changes()[0]).sum();
        }
        int width = shape.columns();
        return IntStream.range(width, shape.cells())
                .filter(cell -> cell % width > 0
                        && isCorner(
                                grown.at(cell - width - 1), grown.at(cell - width), grown.at(cell - 1), grown.at(cell)))
                .count();
    }

    /** Takes the kinds of four cells that meet in a point. */
    static boolean isCorner(int topLeft, int topRight, int bottomLeft, int bottomRight) {
        return (topLeft != topRight || bottomLeft != bottomRight) && (topLeft != bottomLeft || topRight != bottomRight);
    }

    /** Returns whether the window holds a whole block of blocks. */
    boolean showsTwoLevels() {
        Shape factors = finding.draft().shapeOf(0);
        return factors.times(factors).fitsIn(grown.shape());
    }

    boolean isWholeGrid() {
        return !Factors.ofWholeGrid(cells.sample().shape()).isEmpty();
    }

    boolean hidesSymbols() {
        return finding.draft().hidesSymbols();
    }
}
