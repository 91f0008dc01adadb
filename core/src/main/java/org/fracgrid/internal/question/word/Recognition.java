package org.fracgrid.internal.question.word;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.fracgrid.internal.exact.base.IntList;
import org.fracgrid.internal.exact.base.TupleTable;
import org.fracgrid.internal.exact.work.Meter;

/**
 * How much of a word shows how it is cut into blocks.
 *
 * @param radius the cells this far to each side of a cell fix its parent's letter and its place in that block; 0 for a periodic
 *     word, in which no cells need to
 * @param reach every word of so many letters grows by at least the radius
 * @param longestShort no longer word lies in the seed, or is too short to have a cell with the radius on both sides; in a
 *     periodic word, all longer sizes have equally many patches
 */
record Recognition(int radius, int reach, int longestShort) {
    private static final int FIRST_LENGTH = 8;
    private static final int STEPS_PER_WINDOW = 60;
    private static final int STEPS_PER_LETTER = 4;
    private static final int BYTES_PER_CELL = 100;

    /** Looks at ever longer words. By Mosse's theorem that ends, for a primitive rule whose seed occurs in its blocks. */
    static Recognition of(Morphism rule, Meter meter) {
        int radius = 0;
        for (int length = FIRST_LENGTH; ; length *= 2) {
            List<int[]> words = rule.covering(length, 0, meter);
            if (radius == 0) {
                // A window no longer than this meets no more blocks than the words cover.
                long window = shortestImage(rule, words, length - 1, meter) + 1;
                radius = leastRadius(rule, words, (window - 1) / 2, meter);
            }
            if (radius == 0 && isOneCycle(words, length, meter)) {
                return new Recognition(0, 0, length);
            }
            if (radius > 0 && shortestImage(rule, words, length, meter) >= length + radius) {
                int reach = 1;
                while (shortestImage(rule, words, reach, meter) < reach + radius) {
                    reach++;
                }
                return new Recognition(radius, reach, Math.max(2 * radius, rule.seed().length));
            }
        }
    }

    boolean isPeriodic() {
        return radius == 0;
    }

    /** Returns the fewest cells that so many letters in a row are replaced by. */
    private static long shortestImage(Morphism rule, List<int[]> words, int letters, Meter meter) {
        long shortest = Long.MAX_VALUE;
        for (int[] word : words) {
            meter.spend((long) STEPS_PER_LETTER * word.length);
            long cells = 0;
            for (int place = 0; place < word.length; place++) {
                cells += rule.blocks()[word[place]].length;
                cells -= place < letters ? 0 : rule.blocks()[word[place - letters]].length;
                shortest = place + 1 < letters ? shortest : Math.min(shortest, cells);
            }
        }
        return shortest;
    }

    /** Widens the window around each cell until equal windows agree on its origin. Returns 0 if none up to a radius do. */
    private static int leastRadius(Morphism rule, List<int[]> words, long most, Meter meter) {
        IntList text = new IntList();
        // By cell: its number among the cells of all blocks.
        IntList origins = new IntList();
        replace(rule, words, text, origins, meter);
        int[] open = IntStream.range(0, text.size())
                .filter(cell -> text.get(cell) != rule.edge())
                .toArray();
        int[] names = text.toArray();
        for (int radius = 1; radius <= most; radius++) {
            meter.spend((long) STEPS_PER_WINDOW * open.length);
            TupleTable windows = new TupleTable();
            IntList firstOrigins = new IntList();
            BitSet ambiguous = new BitSet();
            IntList inside = new IntList();
            for (int cell : open) {
                int[] window = {names[cell], text.get(cell - radius), text.get(cell + radius)};
                if (window[1] != rule.edge() && window[2] != rule.edge()) {
                    names[cell] = windows.intern(window);
                    if (names[cell] == firstOrigins.size()) {
                        firstOrigins.add(origins.get(cell));
                    } else if (firstOrigins.get(names[cell]) != origins.get(cell)) {
                        ambiguous.set(names[cell]);
                    }
                    inside.add(cell);
                }
            }
            if (ambiguous.isEmpty()) {
                return radius;
            }
            open = Arrays.stream(inside.toArray())
                    .filter(cell -> ambiguous.get(names[cell]))
                    .toArray();
        }
        return 0;
    }

    /** Writes what the words are replaced by, with an edge before and after each. */
    private static void replace(Morphism rule, List<int[]> words, IntList text, IntList origins, Meter meter) {
        int[] firstOrigin = new int[rule.blocks().length];
        for (int letter = 1; letter < firstOrigin.length; letter++) {
            firstOrigin[letter] = firstOrigin[letter - 1] + rule.blocks()[letter - 1].length;
        }
        for (int[] word : words) {
            text.add(rule.edge());
            origins.add(0);
            for (int letter : word) {
                int[] block = rule.blocks()[letter];
                meter.expectBytes((double) BYTES_PER_CELL * (text.size() + block.length));
                for (int place = 0; place < block.length; place++) {
                    text.add(block[place]);
                    origins.add(firstOrigin[letter] + place);
                }
            }
        }
        text.add(rule.edge());
    }

    /** Returns whether each word of a length has one successor, and those lead through them all and back. */
    private static boolean isOneCycle(List<int[]> words, int length, Meter meter) {
        TupleTable prefixes = new TupleTable();
        IntList lastLetters = new IntList();
        for (int[] word : words) {
            for (int end = length - 1; end < word.length; end++) {
                meter.spend((long) STEPS_PER_LETTER * length);
                meter.expectBytes((double) prefixes.bytes());
                int prefix = prefixes.intern(Arrays.copyOfRange(word, end - length + 1, end));
                if (prefix == lastLetters.size()) {
                    lastLetters.add(word[end]);
                } else if (lastLetters.get(prefix) != word[end]) {
                    return false;
                }
            }
        }
        int prefix = 0;
        int steps = 0;
        do {
            int[] next = Arrays.copyOfRange(prefixes.get(prefix), 1, length);
            next[length - 2] = lastLetters.get(prefix);
            prefix = prefixes.find(next);
        } while (++steps < prefixes.size() && prefix > 0);
        return prefix == 0 && steps == prefixes.size();
    }
}
