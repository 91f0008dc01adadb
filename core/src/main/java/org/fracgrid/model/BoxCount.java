package org.fracgrid.model;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import org.fracgrid.internal.exact.base.Logarithms;

/**
 * The boxes of one size.
 *
 * @param size the side of a box
 * @param occupied the boxes with a solid cell
 * @param full the boxes with nothing else
 */
public record BoxCount(BigInteger size, BigInteger occupied, BigInteger full) {
    /**
     * Refuses null.
     *
     * @param size the side of a box
     * @param occupied the boxes with a solid cell
     * @param full the boxes with nothing else
     */
    public BoxCount {
        Objects.requireNonNull(size, "size");
        Objects.requireNonNull(occupied, "occupied");
        Objects.requireNonNull(full, "full");
    }

    /** {@return the boxes that are occupied and not full} */
    public BigInteger mixed() {
        return occupied.subtract(full);
    }

    /**
     * {@return the dimension that a box counter would report: minus the least-squares slope of log(occupied) against
     * log(size), or nothing unless two different sizes have occupied boxes}
     *
     * @param counts the rows to fit; those with no occupied box are left out
     */
    public static OptionalDouble slope(List<BoxCount> counts) {
        List<BoxCount> rows =
                counts.stream().filter(row -> row.occupied.signum() > 0).toList();
        double[] sizes = rows.stream()
                .mapToDouble(row -> Logarithms.approximate(row.size))
                .toArray();
        if (Arrays.stream(sizes).distinct().count() < 2) {
            return OptionalDouble.empty();
        }
        double mean = Arrays.stream(sizes).sum() / sizes.length;
        double first = Logarithms.approximate(rows.get(0).occupied);
        double fall = 0;
        double spread = 0;
        for (int i = 0; i < sizes.length; i++) {
            fall += (sizes[i] - mean) * (first - Logarithms.approximate(rows.get(i).occupied));
            spread += (sizes[i] - mean) * (sizes[i] - mean);
        }
        return OptionalDouble.of(fall / spread);
    }
}
