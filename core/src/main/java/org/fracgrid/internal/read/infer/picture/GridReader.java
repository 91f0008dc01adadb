package org.fracgrid.internal.read.infer.picture;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.read.infer.Effort;
import org.fracgrid.internal.read.infer.Factors;
import org.jspecify.annotations.Nullable;

/** Finds which window of a picture's cells is the figure, once those are sorted into kinds. */
final class GridReader {
    private static final int MOST_SYMBOLS = 64;
    private static final List<Shape> COMMON_SHAPES =
            List.of(new Shape(1, 3, 3), new Shape(1, 2, 2), new Shape(1, 5, 5));
    private static final long STEPS_PER_GRID = 150_000_000;
    private static final int STEPS_PER_CELL = 100;
    private static final int LARGEST_EQUAL_FACTOR = 13;
    private static final int LARGEST_UNEQUAL_FACTOR = 5;
    private static final int FRAME_CELLS = 2;
    private static final int FACTORS_TRIED = 2;
    /** A stray cell adds up to 3 to a window's detail, and must cost more than that. */
    private static final int DETAIL_PER_DIFFERING = 5;

    private final @Nullable Shape chosenFactors;
    private final Effort effort;
    private final WindowRules rules;

    GridReader(@Nullable Shape chosenFactors, Effort effort) {
        this.chosenFactors = chosenFactors;
        this.effort = effort;
        rules = new WindowRules(chosenFactors, effort);
    }

    List<Shape> commonShapes() {
        return chosenFactors == null ? COMMON_SHAPES : List.of(chosenFactors);
    }

    /** Takes the core and the outlines in cells. Hidden symbols can absorb a wrong window, so they come last, if at all. */
    @Nullable
    Figure inAnyWindow(Colouring grid, Box core, List<Box> outlines, boolean mayHide) {
        Shape shape = grid.sample().shape();
        if (Math.min(shape.rows(), shape.columns()) == 1) {
            return inAnyStrip(grid, outlines);
        }
        Windows windows = new Windows(grid.sample(), core, outlines);
        List<Alignment> alignments = likeliestAlignments(grid, core);
        Figure plain = inAnyWindow(grid, windows, alignments, false);
        return plain != null || !mayHide ? plain : inAnyWindow(grid, windows, alignments, true);
    }

    /** One row or column has too few tiles to align, so only the outlines are tried. */
    private @Nullable Figure inAnyStrip(Colouring grid, List<Box> outlines) {
        Figure best = null;
        for (Box outline : outlines.subList(0, Math.min(2, outlines.size()))) {
            if (!outline.isEmpty()) {
                Figure figure = rules.inStrip(grid, outline, best == null ? MOST_SYMBOLS : best.symbols() - 1);
                best = figure != null && (best == null || figure.symbols() < best.symbols()) ? figure : best;
            }
        }
        return best;
    }

    private @Nullable Figure inAnyWindow(Colouring grid, Windows windows, List<Alignment> alignments, boolean mayHide) {
        long end = effort.after(
                STEPS_PER_GRID + (long) STEPS_PER_CELL * grid.sample().cells().length);
        Figure best = null;
        for (int rank = 0; rank < alignments.size() && best == null; rank++) {
            Alignment alignment = alignments.get(rank);
            alignment.climb();
            for (Box window : windows.alignedWith(alignment)) {
                boolean mayWin = best == null || mayHide || windows.detailInside(window) > score(best, windows);
                if (mayWin && !addsOnlyFrame(window, best, grid) && !effort.isPast(end)) {
                    int most = best == null ? MOST_SYMBOLS : best.symbols();
                    best = better(best, rules.inWindow(grid, window, alignment.factors(), mayHide ? most : 0), windows);
                }
            }
        }
        return best == null
                ? null
                : withoutBlankEnd(grid, rules.withoutMargin(grid, rules.withSmallestBlock(grid, best)), windows);
    }

    /** A blank margin fits the next depth of a figure like the triangle, but is no part of it. */
    private Figure withoutBlankEnd(Colouring grid, Figure figure, Windows windows) {
        Shape factors = figure.finding().draft().shapeOf(0);
        Box window = figure.window();
        Shape side = Shape.CELL;
        while (side.times(factors).fitsIn(figure.cells().sample().shape())) {
            side = side.times(factors);
        }
        Box whole = new Box(window.top(), window.left(), window.top() + side.rows(), window.left() + side.columns());
        boolean blankEnd = whole.area() < window.area()
                && window.area() < grid.sample().cells().length
                && windows.detailInside(window)
                        <= windows.detailInside(whole) + Math.max(side.rows(), side.columns()) / 2;
        Figure trimmed =
                blankEnd ? rules.inWindow(grid, whole, factors, figure.hidesSymbols() ? figure.symbols() : 0) : null;
        return trimmed == null ? figure : trimmed;
    }

    /** The fewest symbols win, then the smaller seed, and then the most detail. */
    private static @Nullable Figure better(@Nullable Figure best, @Nullable Figure other, Windows windows) {
        if (best == null || other == null) {
            return best == null ? other : best;
        }
        int saved = best.symbols() - other.symbols();
        saved = saved != 0
                ? saved
                : best.finding().draft().seed().length - other.finding().draft().seed().length;
        return saved > 0 || (saved == 0 && score(other, windows) > score(best, windows)) ? other : best;
    }

    private static long score(Figure figure, Windows windows) {
        return windows.detailInside(figure.window()) - (long) DETAIL_PER_DIFFERING * figure.differingInside();
    }

    /** A whole grid with a line or two around it is more likely framed than cut from a larger one, unless the picture ends there. */
    private static boolean addsOnlyFrame(Box window, @Nullable Figure best, Colouring grid) {
        return best != null
                && best.isWholeGrid()
                && window.height() <= best.window().height() + FRAME_CELLS
                && window.width() <= best.window().width() + FRAME_CELLS
                && window.area() < grid.sample().cells().length;
    }

    /** Lists the block shapes whose tiles are least varied. Factors 2 and 3 are always there, and go before their powers. */
    private List<Alignment> likeliestAlignments(Colouring grid, Box core) {
        int[] cells = Alignment.cellsOf(grid.window(core).sample());
        if (chosenFactors != null) {
            return List.of(new Alignment(cells, core, chosenFactors, effort));
        }
        List<Alignment> alignments = new ArrayList<>();
        for (int rows = 2; rows <= LARGEST_EQUAL_FACTOR; rows++) {
            for (int columns = 2; columns <= LARGEST_EQUAL_FACTOR; columns++) {
                if (rows == columns || Math.max(rows, columns) <= LARGEST_UNEQUAL_FACTOR) {
                    alignments.add(new Alignment(cells, core, new Shape(1, rows, columns), effort));
                }
            }
        }
        // Any small tile has little entropy, so what counts is how much it has for its side.
        alignments.sort(Comparator.comparingDouble(
                alignment -> alignment.entropy() / Math.sqrt(alignment.factors().cells())));
        Set<Alignment> likeliest = new LinkedHashSet<>();
        for (int rank = 0; rank < alignments.size(); rank++) {
            Shape factors = alignments.get(rank).factors();
            if (rank < FACTORS_TRIED || (factors.rows() == factors.columns() && factors.rows() <= 3)) {
                List<Shape> roots = Factors.ofWholeGrid(factors);
                alignments.stream()
                        .filter(root -> roots.contains(root.factors()))
                        .forEach(likeliest::add);
                likeliest.add(alignments.get(rank));
            }
        }
        return List.copyOf(likeliest);
    }
}
