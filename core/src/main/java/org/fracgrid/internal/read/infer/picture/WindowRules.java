package org.fracgrid.internal.read.infer.picture;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.read.infer.Effort;
import org.fracgrid.internal.read.infer.Factors;
import org.fracgrid.internal.read.infer.Finding;
import org.fracgrid.internal.read.infer.Mending;
import org.fracgrid.internal.read.infer.RuleFinder;
import org.fracgrid.internal.read.infer.Sample;
import org.jspecify.annotations.Nullable;

/** Finds the rule of one given window of a picture's cells. */
final class WindowRules {
    private static final int MOST_SYMBOLS_MENDED = 16;
    /** The cells that differ may be at most this share of those outside the commonest kind. */
    private static final double MOST_DIFFERING = 0.15;

    private final @Nullable Shape chosenFactors;
    private final Effort effort;

    WindowRules(@Nullable Shape chosenFactors, Effort effort) {
        this.chosenFactors = chosenFactors;
        this.effort = effort;
    }

    /** Takes each pixel or each plain box of them as a cell, if that gives a whole grid with no hidden symbols, as the export of most rules does. */
    @Nullable
    Figure asExport(Colouring pixels) {
        Figure figure = asWholeGrid(pixels);
        int scale = figure == null ? pixels.sample().enlargement() : 1;
        return scale == 1 ? figure : asWholeGrid(new Colouring(pixels.sample().shrunk(scale), pixels.colours()));
    }

    private @Nullable Figure asWholeGrid(Colouring pixels) {
        Shape shape = pixels.sample().shape();
        List<Shape> shapes = chosenFactors == null ? Factors.ofWholeGrid(shape) : chosenShape(chosenFactors, shape);
        return shapes.isEmpty() ? null : exactly(pixels, boundsOf(shape), shapes, 0);
    }

    /** A rule's square or cube fits too, and its tiles may be the easier to align. */
    Figure withSmallestBlock(Colouring grid, Figure figure) {
        Shape factors = figure.finding().draft().shapeOf(0);
        for (Shape root : chosenFactors == null ? Factors.ofWholeGrid(factors) : List.<Shape>of()) {
            Figure smaller = inWindow(grid, figure.window(), root, figure.hidesSymbols() ? figure.symbols() : 0);
            if (smaller != null) {
                return smaller;
            }
        }
        return figure;
    }

    /** A margin as wide as the figure fits a seed with blank cells, but is no part of the figure. */
    Figure withoutMargin(Colouring grid, Figure figure) {
        Box window = figure.withoutMargin();
        Figure inner = window.equals(figure.window()) || window.isEmpty()
                ? null
                : inWindow(
                        grid,
                        window,
                        figure.finding().draft().shapeOf(0),
                        figure.hidesSymbols() ? figure.symbols() : 0);
        return inner == null ? figure : inner;
    }

    private static List<Shape> chosenShape(Shape factors, Shape grid) {
        return List.of(Factors.flattened(factors, grid));
    }

    private static Box boundsOf(Shape grid) {
        return new Box(0, 0, grid.rows(), grid.columns());
    }

    /** Searches one row or column, for any factor. */
    @Nullable
    Figure inStrip(Colouring grid, Box window, int mostSymbols) {
        Colouring cells = grid.window(window);
        Shape shape = cells.sample().shape();
        return exactly(
                cells,
                window,
                chosenFactors == null ? Factors.likely(shape) : chosenShape(chosenFactors, shape),
                mostSymbols);
    }

    private @Nullable Figure exactly(Colouring cells, Box window, List<Shape> shapes, int mostSymbols) {
        Finding finding = find(cells.sample(), shapes, mostSymbols);
        return finding == null ? null : new Figure(window, cells, cells.sample(), finding, 0, 0);
    }

    /** A blank picture has a rule, but not one that anyone is looking for. */
    private @Nullable Finding find(Sample sample, List<Shape> shapes, int mostSymbols) {
        int kinds =
                (int) Arrays.stream(sample.census()).filter(count -> count > 0).count();
        return kinds < 2 ? null : new RuleFinder(sample, Math.max(kinds, mostSymbols), effort).findUniform(shapes);
    }

    /**
     * Searches one window, and mends its cells if that makes the description of them shorter. There may always be a symbol for each
     * kind of cell, so a limit of 0 asks for a rule that hides none.
     */
    @Nullable
    Figure inWindow(Colouring grid, Box window, Shape factors, int mostSymbols) {
        if (window.height() <= factors.rows() || window.width() <= factors.columns()) {
            return null;
        }
        Colouring cells = grid.window(window);
        Sample mended = Mending.of(cells.sample(), factors, effort);
        if (mended == null || isStriped(mended)) {
            return null;
        }
        int differing = countDiffering(cells.sample(), mended, 0);
        Finding finding = differing > 0 && differing <= MOST_DIFFERING * outsideCommonest(mended)
                ? find(mended, List.of(factors), Math.min(mostSymbols, MOST_SYMBOLS_MENDED))
                : null;
        if (finding == null) {
            return exactly(cells, window, List.of(factors), mostSymbols);
        }
        // An exact rule may spend as many more symbols as it would take to list the cells that differ.
        int inside = countDiffering(cells.sample(), mended, 1);
        int worth = Math.min(finding.draft().symbols() + inside / factors.cells(), MOST_SYMBOLS_MENDED);
        Figure exact = exactly(cells, window, List.of(factors), Math.min(mostSymbols, worth));
        return exact != null && exact.symbols() <= worth
                ? exact
                : new Figure(window, cells, mended, finding, differing, inside);
    }

    /** Stripes are what a coarse lattice makes of almost any plot. */
    private static boolean isStriped(Sample sample) {
        int columns = sample.shape().columns();
        byte[] cells = sample.cells();
        return Arrays.equals(cells, columns, cells.length, cells, 0, cells.length - columns)
                || IntStream.range(0, cells.length).allMatch(cell -> cells[cell] == cells[cell - cell % columns]);
    }

    /** Returns the figure in two colours and with two symbols, or null if it has no such rule. */
    @Nullable
    Figure inTwoColours(Figure figure, boolean flat) {
        Box all = boundsOf(figure.cells().sample().shape());
        Shape factors = figure.finding().draft().shapeOf(0);
        for (BitSet some : figure.partings()) {
            Colouring parted = figure.cells().parted(some);
            // The parts of one shape hold equally much ink, and parting those would invent a level.
            Figure plain = flat || figure.cells().differsInColour(some) ? inWindow(parted, all, factors, 0) : null;
            if (plain != null) {
                return withSmallestBlock(parted, plain);
            }
        }
        return null;
    }

    private static int countDiffering(Sample one, Sample other, int rim) {
        int count = 0;
        Shape shape = one.shape();
        for (int row = rim; row < shape.rows() - rim; row++) {
            int end = shape.index(0, row, shape.columns() - rim);
            for (int cell = shape.index(0, row, rim); cell < end; cell++) {
                count += one.cells()[cell] == other.cells()[cell] ? 0 : 1;
            }
        }
        return count;
    }

    private static int outsideCommonest(Sample sample) {
        return sample.cells().length - Arrays.stream(sample.census()).max().orElse(0);
    }
}
