package org.fracgrid.formats.internal.picture;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Signs that a picture was not drawn as it is read, a dark pixel for each solid cell. */
final class Suspicions {
    // Drawings of a pixel a cell often have no detail finer than two cells, but seldom none finer than three.
    private static final int COARSE = 3;
    // A smaller picture with smooth outlines is more likely a pattern drawn cell by cell.
    private static final int LEAST_BLURRED_SIDE = 48;
    private static final int LONGEST_TALLIED = 1 << 12;
    private static final int FEW_IN = 20;

    private final Mask pixels;

    private record Box(int top, int left, int rows, int columns) {}

    Suspicions(Mask pixels) {
        this.pixels = pixels;
    }

    private boolean isPlain() {
        int solid = pixels.solid().cardinality();
        return solid == 0 || solid == pixels.layers() * pixels.rows() * pixels.columns();
    }

    /** Returns the side of the cells that the picture seems to be made of. */
    int pitch() {
        if (isPlain()) {
            return 1;
        }
        BitSet rowEdges = new BitSet();
        BitSet columnEdges = new BitSet();
        for (int row = 0; row < pixels.layers() * pixels.rows(); row++) {
            for (int column = 0; column < pixels.columns(); column++) {
                boolean solid = pixels.isSolid(row, column);
                if (row % pixels.rows() > 0 && solid != pixels.isSolid(row - 1, column)) {
                    rowEdges.set(row % pixels.rows());
                }
                if (column > 0 && solid != pixels.isSolid(row, column - 1)) {
                    columnEdges.set(column);
                }
            }
        }
        rowEdges.set(pixels.rows());
        columnEdges.set(pixels.columns());
        int divisor = 0;
        int finest = Integer.MAX_VALUE;
        for (BitSet edges : List.of(rowEdges, columnEdges)) {
            for (int from = 0, to = edges.nextSetBit(1);
                    to > 0 && finest > 1;
                    from = to, to = edges.nextSetBit(to + 1)) {
                divisor = BigInteger.valueOf(divisor)
                        .gcd(BigInteger.valueOf(to - from))
                        .intValue();
                finest = Math.min(finest, to - from);
            }
        }
        return divisor > 1 ? divisor : finest >= COARSE ? finest : blurredPitch();
    }

    /** Blur and slanted edges leave some short runs, but in an enlarged picture they hold few pixels of either tone. */
    private int blurredPitch() {
        int longest = Math.max(pixels.rows(), pixels.columns());
        if (longest < LEAST_BLURRED_SIDE) {
            return 1;
        }
        int pitch = LONGEST_TALLIED;
        for (boolean across : List.of(true, false)) {
            if (pitch < COARSE || (across ? pixels.columns() : pixels.rows()) == 1) {
                continue;
            }
            for (long[] pixelsByRun : pixelsByRun(across)) {
                long few = Arrays.stream(pixelsByRun).sum() / FEW_IN;
                int run = 0;
                for (long shorter = 0; shorter <= few && run < LONGEST_TALLIED; ) {
                    shorter += pixelsByRun[++run];
                }
                pitch = Math.min(pitch, run);
            }
        }
        return pitch >= COARSE ? pitch : 1;
    }

    /** Returns, for the empty and the solid pixels, how many lie in runs of each length. */
    private long[][] pixelsByRun(boolean across) {
        long[][] tally = new long[2][LONGEST_TALLIED + 1];
        int length = across ? pixels.columns() : pixels.rows();
        int linesOnPage = across ? pixels.rows() : pixels.columns();
        for (int line = 0; line < pixels.layers() * linesOnPage; line++) {
            int first = across ? line * length : line / linesOnPage * length * linesOnPage + line % linesOnPage;
            int step = across ? 1 : pixels.columns();
            for (int start = 0, end = 0; start < length; start = end) {
                boolean solid = pixels.solid().get(first + start * step);
                while (end < length && pixels.solid().get(first + end * step) == solid) {
                    end++;
                }
                tally[solid ? 1 : 0][Math.min(end - start, LONGEST_TALLIED)] += end - start;
            }
        }
        return tally;
    }

    /** A stack is judged by its first layer. */
    boolean looksSwapped(boolean generator) {
        Box whole = new Box(0, 0, pixels.rows(), pixels.columns());
        Box dark = around(true);
        Box light = around(false);
        if (dark.rows() <= 0 || light.rows() <= 0 || repeats(whole, true) || repeats(dark, true)) {
            return false;
        }
        return repeats(whole, false)
                || repeats(light, false)
                || (generator && pixels.layers() == 1 && light.equals(whole) && !dark.equals(whole));
    }

    /** Returns the bounding box of the solid pixels, or of the others. */
    private Box around(boolean solid) {
        int top = pixels.rows();
        int left = pixels.columns();
        int bottom = 0;
        int right = 0;
        for (int row = 0; row < pixels.rows(); row++) {
            for (int column = 0; column < pixels.columns(); column++) {
                if (pixels.isSolid(row, column) == solid) {
                    top = Math.min(top, row);
                    left = Math.min(left, column);
                    bottom = row + 1;
                    right = Math.max(right, column + 1);
                }
            }
        }
        return new Box(top, left, bottom - top, right - left);
    }

    /** Tells whether a box looks like a generator applied twice or more, with the given pixels as its figure. */
    private boolean repeats(Box box, boolean figure) {
        for (int factor = 2; factor * factor <= box.columns(); factor++) {
            if (box.columns() % (factor * factor) == 0
                    && ((box.rows() % (factor * factor) == 0 && repeats(box, figure, factor, factor))
                            || repeats(box, figure, 1, factor))) {
                return true;
            }
        }
        return false;
    }

    /** Cuts the box into tiles. One must be blank, and the others alike, with blanks where the box has them. */
    private boolean repeats(Box box, boolean figure, int down, int across) {
        int rows = box.rows() / down;
        int columns = box.columns() / across;
        BitSet model = new BitSet();
        BitSet copies = new BitSet();
        for (int tile = 0; tile < down * across; tile++) {
            int top = box.top() + tile / across * rows;
            int left = box.left() + tile % across * columns;
            BitSet cells = new BitSet();
            for (int cell = 0; cell < rows * columns; cell++) {
                if (pixels.isSolid(top + cell / columns, left + cell % columns) == figure) {
                    cells.set(cell);
                }
            }
            if (!cells.isEmpty()) {
                if (!copies.isEmpty() && !cells.equals(model)) {
                    return false;
                }
                model = cells;
                copies.set(tile);
            }
        }
        BitSet inModel = new BitSet();
        model.stream()
                .forEach(cell ->
                        inModel.set(cell / columns / (rows / down) * across + cell % columns / (columns / across)));
        return copies.cardinality() >= 2 && copies.cardinality() < down * across && inModel.equals(copies);
    }
}
