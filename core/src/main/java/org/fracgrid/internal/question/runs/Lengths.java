package org.fracgrid.internal.question.runs;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.fracgrid.internal.exact.base.IntList;
import org.fracgrid.internal.exact.base.TupleTable;
import org.fracgrid.internal.exact.work.Meter;

/** Numbers the lengths that turn up, so that huge ones compare as ints, and tallies the runs of each. */
final class Lengths {
    static final int NONE = 0;
    static final int ONE_CELL = 1;

    private static final int BYTES_PER_LENGTH = 200;

    private final Meter meter;
    private final List<BigInteger> lengths = new ArrayList<>();
    private final List<BigInteger> runs = new ArrayList<>();
    private final Map<BigInteger, Integer> numbers = new HashMap<>();
    private final TupleTable pairs = new TupleTable();
    private final IntList sums = new IntList();
    private final int[] pair = new int[2];

    Lengths(Meter meter) {
        this.meter = meter;
        numberOf(BigInteger.ZERO);
        numberOf(BigInteger.ONE);
    }

    int sum(int first, int second) {
        if (first == NONE || second == NONE) {
            return first == NONE ? second : first;
        }
        pair[0] = first;
        pair[1] = second;
        int known = meter.intern(pairs, pair);
        if (known == sums.size()) {
            sums.add(numberOf(lengths.get(first).add(lengths.get(second))));
        }
        return sums.get(known);
    }

    private int numberOf(BigInteger length) {
        meter.spend(2 * Meter.addition(length.bitLength()));
        Integer known = numbers.putIfAbsent(length, lengths.size());
        if (known != null) {
            return known;
        }
        meter.hold(BYTES_PER_LENGTH + (double) length.bitLength() / Byte.SIZE);
        lengths.add(length);
        runs.add(BigInteger.ZERO);
        return lengths.size() - 1;
    }

    void tally(int length, BigInteger more) {
        if (length != NONE) {
            BigInteger before = runs.get(length);
            BigInteger after = before.add(more);
            runs.set(length, after);
            meter.spend(Meter.addition(after.bitLength()));
            meter.hold((double) (after.bitLength() - before.bitLength()) / Byte.SIZE);
        }
    }

    SortedMap<BigInteger, BigInteger> tallies() {
        SortedMap<BigInteger, BigInteger> tallies = new TreeMap<>();
        for (int length = 0; length < lengths.size(); length++) {
            if (runs.get(length).signum() > 0) {
                tallies.put(lengths.get(length), runs.get(length));
            }
        }
        return tallies;
    }
}
