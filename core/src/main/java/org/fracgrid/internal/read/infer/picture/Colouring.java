package org.fracgrid.internal.read.infer.picture;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntUnaryOperator;
import org.fracgrid.internal.exact.base.TupleTable;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.read.infer.Sample;
import org.jspecify.annotations.Nullable;

/**
 * A lattice's cells, sorted into kinds.
 *
 * @param colours the mean colour of each kind
 */
public record Colouring(Sample sample, int[] colours) {
    private static final double LEAST_SHARE_OF_CONTRAST = 0.2;
    private static final int REMEMBERED_COLOURS = 1 << 12;

    static Colouring of(Swatches swatches, Shape shape, Palette palette) {
        byte[] cells = new byte[swatches.count()];
        if (swatches.style().parts() == 1) {
            sort(swatches.colours(), cell -> palette.kindOf(swatches.look(cell)), cells);
        } else {
            for (int cell = 0; cell < cells.length; cell++) {
                cells[cell] = (byte) palette.kindOf(swatches.look(cell));
            }
        }
        int[] colours = new int[palette.centres().length];
        Arrays.setAll(colours, palette::colour);
        return new Colouring(new Sample(shape, cells, colours.length), colours);
    }

    /** Makes each pixel a cell and each colour a kind. Returns null if there are too many. */
    static @Nullable Colouring ofPixels(Raster raster) {
        TupleTable seen = new TupleTable();
        byte[] cells = new byte[raster.pixels().length];
        if (!sort(raster.pixels(), cell -> seen.intern(new int[] {raster.pixels()[cell]}), cells)) {
            return null;
        }
        int[] colours = new int[seen.size()];
        Arrays.setAll(colours, kind -> seen.get(kind)[0]);
        return new Colouring(new Sample(new Shape(1, raster.height(), raster.width()), cells, colours.length), colours);
    }

    /** Asks for a cell's kind only if its colour is new, or long forgotten. Stops at a kind that no byte holds. */
    private static boolean sort(int[] colours, IntUnaryOperator kindOfCell, byte[] cells) {
        // No colour is 0, since all are opaque.
        int[] recent = new int[REMEMBERED_COLOURS];
        byte[] recentKinds = new byte[REMEMBERED_COLOURS];
        for (int cell = 0; cell < cells.length; cell++) {
            int slot = (colours[cell] * 0x9E3779B9) >>> Integer.numberOfLeadingZeros(REMEMBERED_COLOURS - 1);
            if (recent[slot] != colours[cell]) {
                int kind = kindOfCell.applyAsInt(cell);
                if (kind >= Sample.MOST_KINDS) {
                    return false;
                }
                recent[slot] = colours[cell];
                recentKinds[slot] = (byte) kind;
            }
            cells[cell] = recentKinds[slot];
        }
        return true;
    }

    /** Makes some kinds into one and the rest into another, each with the colour of its commonest. */
    Colouring parted(BitSet some) {
        int[] census = sample.census();
        int[] commonest = {-1, -1};
        for (int kind = 0; kind < census.length; kind++) {
            int part = some.get(kind) ? 1 : 0;
            commonest[part] = commonest[part] < 0 || census[kind] > census[commonest[part]] ? kind : commonest[part];
        }
        byte[] cells = new byte[sample.cells().length];
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] = (byte) (some.get(sample.at(cell)) ? 1 : 0);
        }
        int[] two = {colours[Math.max(0, commonest[0])], colours[Math.max(0, commonest[1])]};
        return new Colouring(new Sample(sample.shape(), cells, 2), two);
    }

    /** Returns whether each of some kinds differs in colour from all the others that occur. */
    boolean differsInColour(BitSet some) {
        int[] census = sample.census();
        int least = Integer.MAX_VALUE;
        int most = 0;
        for (int one = some.nextSetBit(0); one >= 0; one = some.nextSetBit(one + 1)) {
            for (int other = 0; other < colours.length; other++) {
                if (!some.get(other) && census[other] > 0) {
                    least = Math.min(least, Raster.step(colours[one], colours[other]));
                    most = Math.max(most, Raster.step(colours[one], colours[other]));
                }
            }
        }
        return least > LEAST_SHARE_OF_CONTRAST * most;
    }

    Colouring window(Box box) {
        byte[] cells = new byte[(int) box.area()];
        for (int row = 0; row < box.height(); row++) {
            int start = sample.shape().index(0, box.top() + row, box.left());
            System.arraycopy(sample.cells(), start, cells, row * box.width(), box.width());
        }
        return new Colouring(new Sample(new Shape(1, box.height(), box.width()), cells, sample.kinds()), colours);
    }
}
