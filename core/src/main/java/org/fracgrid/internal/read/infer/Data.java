package org.fracgrid.internal.read.infer;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/**
 * Cells, with what each kind of them was written as.
 *
 * @param values by kind, a symbol or a whole number in decimal
 * @param notes sentences on how the data was read
 * @param firstIndex that of a b-file's first term, and else 0
 */
public record Data(Sample sample, List<String> values, List<String> notes, BigInteger firstIndex) {
    public Data(Sample sample, List<String> values, List<String> notes) {
        this(sample, values, notes, BigInteger.ZERO);
    }

    /** Undoes an enlargement. */
    public Data shrunk(int scale) {
        List<String> more = new ArrayList<>(notes);
        more.add("The data is enlarged " + scale + " times, and each plain box of that side is read as one cell");
        return new Data(sample.shrunk(scale), values, more);
    }
}
