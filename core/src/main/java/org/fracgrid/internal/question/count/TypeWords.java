package org.fracgrid.internal.question.count;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.List;
import org.fracgrid.internal.exact.base.SuffixAutomaton;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.grid.geometry.Axis;
import org.fracgrid.internal.grid.geometry.Subwords;
import org.jspecify.annotations.Nullable;

/**
 * Says which words of an axis's types may occur. Allowing too many only costs time, since the parents that they make occur 0
 * times. At first every word is allowed whose neighbours occur. That is enough for a pattern that says much, but a run of
 * wildcards would branch exponentially. So whenever the search has grown fourfold, as much again goes into the exact words.
 */
final class TypeWords {
    private static final int FREE_TRIES_PER_CELL = 8;
    private static final int FREE_LETTERS = 20_000;
    private static final int STEPS_PER_LETTER = 60;

    private final Axis axis;
    private final Meter meter;
    // By type, as words of bits: the types that may come next.
    private final int[][] followers;
    private @Nullable SuffixAutomaton exact;
    private int exactLength;
    private long tries;
    private long nextAttempt;

    TypeWords(Axis axis, Meter meter) {
        this.axis = axis;
        this.meter = meter;
        // The entry after the types' own is for the start of a word.
        int words = axis.typeCount() / Integer.SIZE + 1;
        meter.hold((double) Integer.BYTES * words * axis.typeCount());
        followers = new int[axis.typeCount() + 1][words];
        int[][] blocks = axis.growth();
        BitSet used = Subwords.reachable(blocks, axis.seed());

        addNeighbours(axis.seed());
        for (int type = used.nextSetBit(0); type >= 0; type = used.nextSetBit(type + 1)) {
            followers[axis.typeCount()][type >> 5] |= 1 << type;
            addNeighbours(blocks[type]);
        }
    }

    private void addNeighbours(int[] word) {
        int[][] blocks = axis.growth();
        for (int place = 1; place < word.length; place++) {
            int left = word[place - 1];
            int right = word[place];
            while ((followers[left][right >> 5] & 1 << right) == 0) {
                followers[left][right >> 5] |= 1 << right;
                left = blocks[left][blocks[left].length - 1];
                right = blocks[right][0];
            }
        }
    }

    /** Returns the state before a word that covers so many cells. */
    int start(int length) {
        return length <= exactLength ? SuffixAutomaton.START : axis.typeCount();
    }

    /** Returns the state after one more type, or {@link SuffixAutomaton#NONE}. */
    int next(int length, int state, int type) {
        if (length <= exactLength) {
            return requireNonNull(exact).next(state, type);
        }
        return (followers[state][type >> 5] & 1 << type) != 0 ? type : SuffixAutomaton.NONE;
    }

    /** Returns a type past one that cannot come next, such that none between them can either. */
    int after(int length, int state, int type) {
        if (length <= exactLength) {
            return type + 1;
        }
        int[] words = followers[state];
        int word = type >> 5;
        int later = words[word] & -1 << type;
        while (later == 0 && ++word < words.length) {
            later = words[word];
        }
        return later == 0 ? axis.typeCount() : Integer.SIZE * word + Integer.numberOfTrailingZeros(later);
    }

    /** Notes steps of a search, and returns true if the words are exact from now on, so that the search must start again. */
    boolean sharpen(int length, int steps) {
        tries += steps;
        if (length <= Math.max(2, exactLength) || tries <= Math.max(nextAttempt, (long) FREE_TRIES_PER_CELL * length)) {
            return false;
        }
        nextAttempt = 4 * tries;
        List<int[]> words = Subwords.covering(axis.growth(), axis.seed(), length, FREE_LETTERS + tries, meter);
        if (words == null) {
            return false;
        }
        exact = accepting(words, meter);
        exactLength = length;
        return true;
    }

    static SuffixAutomaton accepting(List<int[]> words, Meter meter) {
        SuffixAutomaton automaton = new SuffixAutomaton();
        for (int[] word : words) {
            meter.hold((double) SuffixAutomaton.BYTES_PER_LETTER * word.length);
            meter.spend((long) STEPS_PER_LETTER * word.length);
            automaton.add(word);
        }
        return automaton;
    }
}
