package org.fracgrid.internal.question.count;

import java.util.Arrays;
import java.util.BitSet;
import org.fracgrid.internal.exact.base.TupleTable;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.grid.rule.CornerStep;
import org.fracgrid.internal.grid.rule.Rule;

/** Numbers the sets of symbols that occur in one query's patterns. A set is its bits in words of 32, all of one length. */
final class SymbolSets {
    private final Meter meter;
    private final int words;
    private final TupleTable sets = new TupleTable();
    private int lastId = -1;

    SymbolSets(Rule rule, Meter meter) {
        this.meter = meter;
        words = (rule.symbolCount() + Integer.SIZE - 1) / Integer.SIZE;
    }

    int words() {
        return words;
    }

    int[] toWords(BitSet symbols) {
        int[] result = new int[words];
        for (int symbol = symbols.nextSetBit(0); symbol >= 0; symbol = symbols.nextSetBit(symbol + 1)) {
            result[symbol >> 5] |= 1 << symbol;
        }
        return result;
    }

    int idOf(int[] set) {
        // Neighbouring cells mostly allow the same set.
        if (lastId < 0 || !Arrays.equals(set, sets.get(lastId))) {
            lastId = meter.intern(sets, set);
        }
        return lastId;
    }

    boolean contains(int set, int symbol) {
        return symbol != CornerStep.OUTSIDE && (sets.get(set)[symbol >> 5] & 1 << symbol) != 0;
    }

    int size(int set) {
        int size = 0;
        for (int word : sets.get(set)) {
            size += Integer.bitCount(word);
        }
        return size;
    }
}
