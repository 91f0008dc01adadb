package org.fracgrid.internal.question.box;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.fracgrid.internal.exact.base.Logarithms;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.model.BoxCheck;
import org.fracgrid.model.BoxConvention;
import org.fracgrid.model.Edges;
import org.fracgrid.model.LimitException;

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
        BoxConvention closest = null;
        double leastDistance = Double.POSITIVE_INFINITY;
        for (BoxConvention convention : all(table.keySet())) {
            double distance;
            try {
                distance = distance(convention, table, leastDistance);
            } catch (LimitException outOfReach) {
                // These boxes share no factor with the tiles, so they pass the budget long before the others. No
                // picture is that large.
                if (convention.offset() == BoxConvention.Offset.PADDED_CENTRED) {
                    continue;
                }
                throw outOfReach;
            }
            if (distance == 0) {
                matches.add(convention);
            }
            if (distance < leastDistance) {
                leastDistance = distance;
                closest = convention;
            }
        }
        return new BoxCheck(matches, requireNonNull(closest), differences(closest, table));
    }

    /** Returns how far a convention is from a table, or gives up once that is past a bound. Small boxes come first, since they are cheap. */
    private double distance(BoxConvention convention, Map<BigInteger, BigInteger> table, double bound) {
        double distance = 0;
        for (Map.Entry<BigInteger, BigInteger> row : new TreeMap<>(table).entrySet()) {
            BigInteger exact = count(convention, row.getKey());
            if (!exact.equals(row.getValue())) {
                // A row that differs outweighs any amount by which rows differ.
                double gap = Math.abs(Logarithms.approximate(exact.add(ONE))
                        - Logarithms.approximate(row.getValue().add(ONE)));
                distance += table.size() + gap / (1 + gap);
            }
            if (distance > bound) {
                break;
            }
        }
        return distance;
    }

    private List<BoxCheck.Difference> differences(BoxConvention convention, Map<BigInteger, BigInteger> table) {
        return table.entrySet().stream()
                .map(row -> new BoxCheck.Difference(row.getKey(), row.getValue(), count(convention, row.getKey())))
                .filter(row -> !row.exact().equals(row.given()))
                .toList();
    }

    /** Returns whether some convention reproduces a table whose counts are taken for sizes, and its sizes for counts. */
    public boolean fitsSwapped(Map<BigInteger, BigInteger> table) {
        // The smallest boxes are the cheapest, and mostly settle it.
        List<Map.Entry<BigInteger, BigInteger>> rows =
                table.entrySet().stream().sorted(Map.Entry.comparingByValue()).toList();
        return rows.get(0).getValue().signum() > 0
                && all(table.values()).stream()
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

    /** The most usual conventions come first. */
    private List<BoxConvention> all(Collection<BigInteger> sizes) {
        List<BoxConvention> all = new ArrayList<>();
        for (boolean inverted : new boolean[] {false, true}) {
            for (BoxConvention.Offset offset : BoxConvention.Offset.values()) {
                for (BoxConvention.Kind kind : BoxConvention.Kind.values()) {
                    for (Edges edges : Edges.values()) {
                        all.add(new BoxConvention(kind, edges, offset, inverted));
                    }
                }
            }
        }
        return all.stream().filter(convention -> isItsOwn(convention, sizes)).toList();
    }

    /** A bounding box or a padding that leaves the boxes in the corner is no offset of its own. */
    private boolean isItsOwn(BoxConvention convention, Collection<BigInteger> sizes) {
        return switch (convention.offset()) {
            case BOUNDING_BOX -> !Vectors.isZero(boundingBox(convention.inverted()));
            case PADDED_CENTRED ->
                convention.edges() == Edges.PAD
                        && sizes.stream().anyMatch(size -> !Vectors.isZero(offsets(convention.offset(), false, size)));
            default -> true;
        };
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
            case PADDED_CENTRED -> paddedSide().subtract(length).shiftRight(1).negate();
        };
    }

    /** A side that is a power of 2 already is doubled. Counters that leave it as it is start in the corner. */
    private BigInteger paddedSide() {
        return ONE.shiftLeft(
                counter.length(0).max(counter.length(1)).max(counter.length(2)).bitLength());
    }

    private BigInteger[] boundingBox(boolean inverted) {
        return boundingBoxes.computeIfAbsent(
                inverted,
                key -> IntStream.range(0, Shape.AXES)
                        .mapToObj(axis -> counter.firstSlice(axis, !inverted))
                        .toArray(BigInteger[]::new));
    }
}
