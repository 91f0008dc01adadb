package org.fracgrid.internal.read.infer.picture;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.read.infer.Sample;

/** Offers the windows of a picture's grid that may be the figure. Their detail is the number of cells unlike a neighbour. */
final class Windows {
    private static final double LEAST_SHARE_OF_CORE = 0.6;
    private static final int MOST_WHOLE_GRIDS = 4;
    private static final int MOST_ORIGINS_AN_AXIS = 256;

    private final Box bounds;
    private final List<Box> outlines;
    private final double leastDetail;
    /** The detail above and left of each corner between cells. */
    private final int[] sums;

    /** The outlines are the picture itself, and what is left as each margin or frame is taken off. */
    Windows(Sample grid, Box core, List<Box> outlines) {
        int columns = grid.shape().columns();
        bounds = new Box(0, 0, grid.shape().rows(), columns);
        this.outlines = outlines;
        sums = new int[(bounds.height() + 1) * (columns + 1)];
        byte[] cells = grid.cells();
        for (int row = 0, cell = 0; row < bounds.height(); row++) {
            int inRow = 0;
            for (int column = 0; column < columns; column++, cell++) {
                boolean unlike = (column > 0 && cells[cell] != cells[cell - 1])
                        || (row > 0 && cells[cell] != cells[cell - columns]);
                inRow += unlike ? 1 : 0;
                sums[(row + 1) * (columns + 1) + column + 1] = sum(row, column + 1) + inRow;
            }
        }
        leastDetail = Math.max(1, LEAST_SHARE_OF_CORE * detail(core));
    }

    private int sum(int row, int column) {
        return sums[row * (bounds.width() + 1) + column];
    }

    /** Counts the changes across the window's four sides too, which show where a figure ends. */
    private int detail(Box window) {
        return sum(new Box(window.top(), window.left(), window.bottom() + 1, window.right() + 1).within(bounds));
    }

    /** Counts nothing that depends on cells outside the window. */
    int detailInside(Box window) {
        return sum(new Box(window.top() + 1, window.left() + 1, window.bottom(), window.right()));
    }

    private int sum(Box box) {
        return sum(box.bottom(), box.right())
                - sum(box.top(), box.right())
                - sum(box.bottom(), box.left())
                + sum(box.top(), box.left());
    }

    /** Lists whole grids first, then corners that end where an outline does. */
    Set<Box> alignedWith(Alignment alignment) {
        List<Box> wholeGrids = new ArrayList<>();
        Shape factors = alignment.factors();
        for (long rows = factors.rows(), columns = factors.columns();
                rows <= bounds.height() && columns <= bounds.width();
                rows *= factors.rows(), columns *= factors.columns()) {
            addPlacings(wholeGrids, alignment, (int) rows, (int) columns);
        }
        wholeGrids.sort(Comparator.comparingInt((Box window) -> -detail(window)).thenComparingLong(Box::area));
        Set<Box> windows = new LinkedHashSet<>(wholeGrids.subList(0, Math.min(wholeGrids.size(), MOST_WHOLE_GRIDS)));
        for (Box outline : outlines) {
            int top = originNear(alignment, 0, outline.top());
            int left = originNear(alignment, 1, outline.left());
            windows.add(new Box(top, left, outline.bottom(), outline.right()));
        }
        windows.addAll(outlines);
        windows.removeIf(window -> window.isEmpty() || detail(window) < leastDetail);
        return windows;
    }

    private void addPlacings(List<Box> windows, Alignment alignment, int rows, int columns) {
        if (bounds.height() - rows > (long) MOST_ORIGINS_AN_AXIS * alignment.period(0)
                || bounds.width() - columns > (long) MOST_ORIGINS_AN_AXIS * alignment.period(1)) {
            return;
        }
        for (int top = alignment.firstOrigin(0); top + rows <= bounds.bottom(); top += alignment.period(0)) {
            for (int left = alignment.firstOrigin(1); left + columns <= bounds.right(); left += alignment.period(1)) {
                Box window = new Box(top, left, top + rows, left + columns);
                if (detail(window) >= leastDetail) {
                    windows.add(window);
                }
            }
        }
    }

    private static int originNear(Alignment alignment, int axis, int place) {
        int tiles = Math.round((float) (place - alignment.firstOrigin(axis)) / alignment.period(axis));
        return alignment.firstOrigin(axis) + Math.max(0, tiles) * alignment.period(axis);
    }
}
