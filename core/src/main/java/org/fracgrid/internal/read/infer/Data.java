package org.fracgrid.internal.read.infer;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.fracgrid.internal.grid.cells.Shape;
import org.jspecify.annotations.Nullable;

/**
 * Cells, with what each kind of them was written as.
 *
 * @param values by kind, a symbol or a number in decimal
 * @param notes sentences on how the data was read
 * @param firstIndex that of a b-file's first term, and else 0
 * @param unfinishedRow the kinds at the start of one more row, which the rule must predict
 */
public record Data(
        Sample sample, List<String> values, List<String> notes, BigInteger firstIndex, byte[] unfinishedRow) {
    private static final int MOST_REREAD_CELLS = 1 << 20;
    private static final int FEWEST_TRIANGLE_ROWS = 8;

    public Data(Sample sample, List<String> values, List<String> notes) {
        this(sample, values, notes, BigInteger.ZERO, new byte[0]);
    }

    Data fromIndex(BigInteger index) {
        return new Data(sample, values, notes, index, unfinishedRow);
    }

    /** Returns the same values in other cells, with a note on how. */
    Data reread(Sample cells, String note) {
        List<String> more = new ArrayList<>(notes);
        more.add(note);
        return new Data(cells, values, more);
    }

    /** Undoes an enlargement. */
    public Data shrunk(int scale) {
        return reread(
                sample.shrunk(scale),
                "The data is enlarged " + scale + " times, and each plain box of that side is read as one cell");
    }

    /** Returns what text may also mean, if it has no rule as it stands: lines are a wrapped word, and terms a triangle's rows. */
    @Nullable
    Data secondReading() {
        Shape shape = sample.shape();
        if (shape.cells() > MOST_REREAD_CELLS || shape.layers() > 1 || shape.rows() == shape.columns()) {
            return null;
        }
        return shape.rows() == 1 ? asTriangle() : inOneRow();
    }

    Data inOneRow() {
        return reread(
                new Sample(new Shape(1, 1, sample.cells().length), sample.cells(), sample.kinds()),
                "The lines are joined into one row");
    }

    /** Reads the terms as rows of 1, 2, 3, ..., as OEIS lists a triangle. */
    private @Nullable Data asTriangle() {
        int rows = (int) ((Math.sqrt(8.0 * sample.cells().length + 1) - 1) / 2);
        List<String> withZero = new ArrayList<>(values);
        if (!withZero.contains("0")) {
            withZero.add("0");
        }
        if (rows < FEWEST_TRIANGLE_ROWS
                || withZero.size() > Sample.MOST_KINDS
                || !values.stream().allMatch(Naming::isNumber)) {
            return null;
        }
        byte[] cells = new byte[rows * rows];
        Arrays.fill(cells, (byte) withZero.indexOf("0"));
        for (int row = 0; row < rows; row++) {
            System.arraycopy(sample.cells(), row * (row + 1) / 2, cells, row * rows, row + 1);
        }
        return new Data(
                new Sample(new Shape(1, rows, rows), cells, withZero.size()),
                withZero,
                List.of("The terms are the rows of a triangle, which is filled up with 0"),
                BigInteger.ZERO,
                Arrays.copyOfRange(sample.cells(), rows * (rows + 1) / 2, sample.cells().length));
    }
}
