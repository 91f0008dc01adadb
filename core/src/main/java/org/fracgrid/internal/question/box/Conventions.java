package org.fracgrid.internal.question.box;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.fracgrid.internal.exact.base.Logarithms;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.model.BoxCheck;
import org.fracgrid.model.BoxConvention;
import org.fracgrid.model.Edges;

/** Tries every convention of box counting against a user's table. */
public final class Conventions {
    private final BoxCounter counter;
    private final Map<List<BigInteger>, Tally> tallies = new HashMap<>();
    private final Map<Boolean, BigInteger[]> boundingBoxes = new HashMap<>();

    public Conventions(BoxCounter counter) {
        this.counter = counter;
    }

    public BoxCheck check(Map<BigInteger, BigInteger> table) {
        List<BoxConvention> matches = new ArrayList<>();
        BoxCheck closest = null;
        double leastDistance = Double.POSITIVE_INFINITY;
        for (BoxConvention convention : all()) {
            List<BoxCheck.Difference> differences = new ArrayList<>();
            double distance = 0;
            for (Map.Entry<BigInteger, BigInteger> row : table.entrySet()) {
                BigInteger exact = count(convention, row.getKey());
                if (!exact.equals(row.getValue())) {
                    differences.add(new BoxCheck.Difference(row.getKey(), row.getValue(), exact));
                    // A row that differs outweighs any amount by which rows differ.
                    double gap = Math.abs(Logarithms.approximate(exact.add(ONE))
                            - Logarithms.approximate(row.getValue().add(ONE)));
                    distance += table.size() + gap / (1 + gap);
                }
            }
            if (differences.isEmpty()) {
                matches.add(convention);
            }
            if (distance < leastDistance) {
                leastDistance = distance;
                closest = new BoxCheck(List.of(), convention, differences);
            }
        }
        return new BoxCheck(matches, requireNonNull(closest).closest(), closest.differences());
    }

    /** Returns whether some convention reproduces a table whose counts are taken for sizes, and its sizes for counts. */
    public boolean fitsSwapped(Map<BigInteger, BigInteger> table) {
        // The smallest boxes are the cheapest, and mostly settle it.
        List<Map.Entry<BigInteger, BigInteger>> rows =
                table.entrySet().stream().sorted(Map.Entry.comparingByValue()).toList();
        return rows.get(0).getValue().signum() > 0
                && all().stream()
                        .anyMatch(convention -> rows.stream()
                                .allMatch(
                                        row -> count(convention, row.getValue()).equals(row.getKey())));
    }

    private BigInteger count(BoxConvention convention, BigInteger size) {
        BigInteger[] offsets = offsets(convention.offset(), convention.inverted(), size);
        Tally tally = tallies.computeIfAbsent(
                List.of(size, offsets[0], offsets[1], offsets[2]), key -> counter.tally(size, offsets));
        return convention.kind().of(tally.count(size, convention.edges(), convention.inverted()));
    }

    /** Returns where a box of a size starts on each axis. */
    public BigInteger[] offsets(BoxConvention.Offset offset, boolean inverted, BigInteger size) {
        BigInteger[] offsets = new BigInteger[Shape.AXES];
        Arrays.setAll(offsets, axis -> offset(offset, inverted, axis, size).mod(size));
        return offsets;
    }

    /** The most usual conventions come first. A bounding box that starts in the corner is no offset of its own. */
    private List<BoxConvention> all() {
        List<BoxConvention> all = new ArrayList<>();
        for (boolean inverted : new boolean[] {false, true}) {
            for (BoxConvention.Offset offset : BoxConvention.Offset.values()) {
                if (offset == BoxConvention.Offset.BOUNDING_BOX && Vectors.isZero(boundingBox(inverted))) {
                    continue;
                }
                for (BoxConvention.Kind kind : BoxConvention.Kind.values()) {
                    for (Edges edges : Edges.values()) {
                        all.add(new BoxConvention(kind, edges, offset, inverted));
                    }
                }
            }
        }
        return all;
    }

    private BigInteger offset(BoxConvention.Offset offset, boolean inverted, int axis, BigInteger size) {
        BigInteger length = counter.length(axis);
        if (length.equals(ONE)) {
            return ZERO;
        }
        return switch (offset) {
            case CORNER -> ZERO;
            case CENTRED -> length.negate().mod(size).shiftRight(1).negate();
            case CENTRED_INSIDE -> length.mod(size).shiftRight(1);
            case BOUNDING_BOX -> boundingBox(inverted)[axis];
        };
    }

    private BigInteger[] boundingBox(boolean inverted) {
        return boundingBoxes.computeIfAbsent(
                inverted,
                key -> IntStream.range(0, Shape.AXES)
                        .mapToObj(axis -> counter.firstSlice(axis, !inverted))
                        .toArray(BigInteger[]::new));
    }
}
