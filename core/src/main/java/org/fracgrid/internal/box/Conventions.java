package org.fracgrid.internal.box;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fracgrid.internal.base.Logarithms;
import org.fracgrid.model.BoxCheck;
import org.fracgrid.model.BoxConvention;
import org.fracgrid.model.Edges;

/** Tries every convention of box counting against a user's table. */
public final class Conventions {
    private Conventions() {}

    public static BoxCheck check(BoxCounter counter, BigInteger[] lengths, Map<BigInteger, BigInteger> table) {
        Map<List<BigInteger>, Tally> tallies = new HashMap<>();
        List<BoxConvention> matches = new ArrayList<>();
        BoxCheck closest = null;
        double leastDistance = Double.POSITIVE_INFINITY;
        for (BoxConvention convention : all()) {
            List<BoxCheck.Difference> differences = new ArrayList<>();
            double distance = 0;
            for (Map.Entry<BigInteger, BigInteger> row : table.entrySet()) {
                BigInteger size = row.getKey();
                BigInteger[] offsets = Arrays.stream(lengths)
                        .map(length -> offset(convention.offset(), length, size))
                        .toArray(BigInteger[]::new);
                Tally tally = tallies.computeIfAbsent(
                        List.of(size, offsets[0], offsets[1], offsets[2]), key -> counter.tally(size, offsets));
                BigInteger exact = convention.kind().of(tally.count(size, convention.edges(), convention.inverted()));
                if (!exact.equals(row.getValue())) {
                    differences.add(new BoxCheck.Difference(size, row.getValue(), exact));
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

    /** The most usual conventions come first. */
    private static List<BoxConvention> all() {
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
        return all;
    }

    private static BigInteger offset(BoxConvention.Offset offset, BigInteger length, BigInteger size) {
        if (length.equals(ONE)) {
            return ZERO;
        }
        return switch (offset) {
            case CORNER -> ZERO;
            case CENTRED -> length.negate().mod(size).shiftRight(1).negate();
            case CENTRED_INSIDE -> length.mod(size).shiftRight(1);
        };
    }
}
