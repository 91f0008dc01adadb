package org.fracgrid.formats.internal.picture;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.fracgrid.formats.internal.job.Job;
import org.fracgrid.formats.internal.job.Legend;
import org.fracgrid.model.InvalidInputException;
import org.jspecify.annotations.Nullable;

/** The exact cells of a picture that has a {@link Legend}. */
public final class RecordedCells {
    private final Legend legend;
    private final Lattice lattice;
    private final int[] colors;
    private final int[] argb;

    private RecordedCells(Legend legend, Lattice lattice, int[] colors, int[] argb) {
        this.legend = legend;
        this.lattice = lattice;
        this.colors = colors;
        this.argb = argb;
    }

    /**
     * Returns null if the pixels are no longer what the legend describes.
     *
     * @param colors the colour of each of the legend's samples, in rising order of their unsigned values
     */
    static @Nullable RecordedCells of(Legend legend, int[] sides, int[] argb, int[] colors) {
        for (int axis = 0; axis < Job.AXES; axis++) {
            if (legend.cells()[axis] < 1 || legend.cells()[axis] * legend.scales()[axis] != sides[axis]) {
                return null;
            }
        }
        Lattice lattice = new Lattice(
                sides, Arrays.stream(legend.scales()).mapToInt(Math::toIntExact).toArray());
        RecordedCells cells = new RecordedCells(legend, lattice, colors, argb);
        boolean intact = lattice.everyPixel(
                0, (pixel, centre) -> pixel == centre ? cells.indexOf(argb[pixel]) >= 0 : argb[pixel] == argb[centre]);
        return intact ? cells : null;
    }

    private int indexOf(int color) {
        int low = 0;
        for (int high = colors.length - 1; low < high; ) {
            int middle = (low + high) / 2;
            if (Integer.compareUnsigned(colors[middle], color) < 0) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return colors[low] == color ? low : -1;
    }

    /** Returns the same picture with each cell split into ones of so many pixels a side. */
    public RecordedCells split(int pixels, String name) {
        int scale = (int) legend.scales()[Job.COLUMN];
        if (scale % pixels != 0) {
            throw new InvalidInputException(
                    name + " records that the side of a cell is " + scale + " of its pixels, not " + pixels);
        }
        int[] steps = Arrays.stream(lattice.steps())
                .map(step -> step == scale ? pixels : step)
                .toArray();
        return new RecordedCells(legend, new Lattice(lattice.sides(), steps), colors, argb);
    }

    public Lattice lattice() {
        return lattice;
    }

    /** Returns the picture's lengths in cells, without leading ones of 1. */
    public List<Integer> shape() {
        List<Integer> shape = lattice.shape();
        return shape.subList(shape.get(0) > 1 ? 0 : shape.get(1) > 1 ? 1 : 2, Job.AXES);
    }

    /** Returns the lengths on three axes, with a slice turned as it lay in its grid. */
    public List<Integer> shapeInGrid() {
        List<Integer> shape = new ArrayList<>(lattice.shape());
        if (legend.thinAxis() == Job.ROW || legend.thinAxis() == Job.COLUMN) {
            shape.add(legend.thinAxis(), shape.remove(0));
        }
        return shape;
    }

    /** Returns each cell's unsigned index in {@link #symbols} and {@link #names}, in reading order. */
    public byte[] cells() {
        byte[] cells = new byte[lattice.cells()];
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] = (byte) indexOf(argb[lattice.centre(cell)]);
        }
        return cells;
    }

    /** Returns, for each colour, the symbols that it shows. */
    public List<List<String>> symbols() {
        return List.copyOf(legend.symbols().values());
    }

    /** Returns one symbol for each colour; those of a mask are {@code X} and {@code .}. */
    public List<String> names() {
        boolean mask = isMask();
        return symbols().stream()
                .map(alike -> !mask ? alike.get(0) : solidSymbols().contains(alike.get(0)) ? "X" : ".")
                .toList();
    }

    public List<String> solidSymbols() {
        return legend.solid();
    }

    /** Tells whether the picture shows only which cells are solid. */
    public boolean isMask() {
        List<List<String>> symbols = symbols();
        return symbols.size() <= 2 && symbols.contains(solidSymbols());
    }

    /** Returns the solid cells of a mask. */
    public BitSet mask() {
        int solid = symbols().indexOf(solidSymbols());
        byte[] cells = cells();
        BitSet mask = new BitSet(cells.length);
        for (int cell = 0; cell < cells.length; cell++) {
            mask.set(cell, cells[cell] == solid);
        }
        return mask;
    }
}
