package org.fracgrid.internal.question.count;

import java.util.Arrays;
import java.util.BitSet;
import org.fracgrid.internal.exact.base.TupleTable;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.grid.rule.CornerStep;
import org.fracgrid.internal.grid.rule.Rule;

/** Numbers the sets of symbols that occur in one query's patterns. A set is its bits in words of 32, all of one length. */
final class SymbolSets {
    private static final int RECENT_BITS = 6;
    private static final int GOLDEN_RATIO = 0x9E3779B9;

    private final Meter meter;
    private final int words;
    private final TupleTable sets = new TupleTable();
    // Sets of one word that came up lately, by their hash. A large pattern has few, and the table is far slower.
    private final int[] recentWords = new int[1 << RECENT_BITS];
    private final int[] recentIds = new int[1 << RECENT_BITS];
    private final int[] spare;
    private int[][] members = new int[16][];
    private int lastId = -1;

    SymbolSets(Rule rule, Meter meter) {
        this.meter = meter;
        words = (rule.symbolCount() + Integer.SIZE - 1) / Integer.SIZE;
        spare = new int[words];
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
            members = lastId < members.length ? members : Arrays.copyOf(members, 2 * lastId);
            members[lastId] = sets.get(lastId);
        }
        return lastId;
    }

    /** Writes the ids of some sets that are not empty, given by word and then by place, into an array from an index on. */
    void idsOf(int[][] byWord, int count, int[] ids, int from) {
        int[] firstWords = byWord[0];
        for (int place = 0; place < count; place++) {
            int word = firstWords[place];
            int slot = (word * GOLDEN_RATIO) >>> (Integer.SIZE - RECENT_BITS);
            if (words > 1 || recentWords[slot] != word) {
                for (int index = 0; index < words; index++) {
                    spare[index] = byWord[index][place];
                }
                recentWords[slot] = word;
                recentIds[slot] = idOf(spare);
            }
            ids[from + place] = recentIds[slot];
        }
    }

    /** Returns each set's words by its id, for loops in which a call would cost too much. A new set may outdate the array. */
    int[][] members() {
        return members;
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
