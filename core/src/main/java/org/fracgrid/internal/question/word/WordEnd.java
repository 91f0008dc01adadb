package org.fracgrid.internal.question.word;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fracgrid.internal.exact.base.IntList;
import org.fracgrid.internal.exact.base.TupleTable;
import org.fracgrid.internal.exact.work.Meter;

/**
 * One end of the special words, read outwards. A <em>context</em> is the letters that follow, as many as the reach. A
 * <em>cut</em> is where a child ends: the parent's last letter, and then the child's cells from the start of that letter's block.
 */
final class WordEnd {
    private static final int STEPS_PER_LETTER = 4;
    private static final int STEPS_PER_GROUPED = 30;
    private static final int BYTES_PER_LIST = 100;

    private final Morphism rule;
    private final Recognition recognition;
    private final Meter meter;
    private final TupleTable contexts = new TupleTable();
    private final TupleTable cuts = new TupleTable();
    // By last letter and context: for each place in that letter's block, a cut and a context.
    private final Map<Long, int[]> moves = new HashMap<>();

    /**
     * One way in which children end.
     *
     * @param place in the last letter's block, of the last cell whose origin the child shows
     * @param occurrences those of the parent that have such a child
     * @param contexts the child's, by occurrence of the parent
     */
    record Ending(int place, int cut, BitSet occurrences, int[] contexts) {}

    /** The rule is mirrored for the left end. */
    WordEnd(Morphism rule, Recognition recognition, Meter meter) {
        this.rule = rule;
        this.recognition = recognition;
        this.meter = meter;
    }

    int contextOf(int[] letters) {
        meter.spend((long) STEPS_PER_LETTER * letters.length);
        return meter.intern(contexts, letters);
    }

    int nextLetter(int context) {
        return contexts.get(context)[0];
    }

    int lastLetter(int cut) {
        int[] cells = cuts.get(cut);
        return cells[cells.length - 1];
    }

    /** Adds how many more of each letter a child has, at this end, than the image of its parent. */
    void addSurplus(int cut, long[] counts) {
        int[] cells = cuts.get(cut);
        for (int letter : rule.blocks()[cells[0]]) {
            counts[letter]--;
        }
        for (int cell = 1; cell < cells.length; cell++) {
            counts[cells[cell]]++;
        }
    }

    /** Returns whether some occurrences differ in their contexts, or the grid ends in their one context. */
    boolean isSpecial(int[] contextByOccurrence, BitSet occurrences) {
        int first = occurrences.nextSetBit(0);
        for (int other = first; other >= 0; other = occurrences.nextSetBit(other + 1)) {
            if (contextByOccurrence[other] != contextByOccurrence[first]) {
                return true;
            }
        }
        return first >= 0 && contexts.get(contextByOccurrence[first])[recognition.reach() - 1] == rule.edge();
    }

    /** Returns the endings, special at this end, of the children of a word whose occurrences have these contexts. */
    List<Ending> endings(int lastLetter, int[] contextByOccurrence) {
        int[][] byOccurrence = new int[contextByOccurrence.length][];
        Arrays.setAll(byOccurrence, occurrence -> moves(lastLetter, contextByOccurrence[occurrence]));
        List<Ending> endings = new ArrayList<>();
        for (int place = 0; place < rule.blocks()[lastLetter].length; place++) {
            meter.spend((long) STEPS_PER_GROUPED * byOccurrence.length);
            int[] childContexts = new int[byOccurrence.length];
            Map<Integer, BitSet> byCut = new LinkedHashMap<>();
            for (int occurrence = 0; occurrence < byOccurrence.length; occurrence++) {
                int[] move = byOccurrence[occurrence];
                if (2 * place < move.length) {
                    byCut.computeIfAbsent(move[2 * place], cut -> new BitSet()).set(occurrence);
                    childContexts[occurrence] = move[2 * place + 1];
                }
            }
            for (Map.Entry<Integer, BitSet> group : byCut.entrySet()) {
                if (isSpecial(childContexts, group.getValue())) {
                    endings.add(new Ending(place, group.getKey(), group.getValue(), childContexts));
                }
            }
        }
        return endings;
    }

    /** The list stops at the first place whose child would leave the grid. */
    private int[] moves(int lastLetter, int context) {
        return moves.computeIfAbsent((long) lastLetter << Integer.SIZE | context, unused -> {
            int[] line = line(lastLetter, context);
            IntList list = new IntList();
            for (int end = recognition.radius() + 2;
                    end + recognition.reach() <= line.length && line[end - 1] != rule.edge();
                    end++) {
                meter.spend((long) STEPS_PER_LETTER * end);
                list.add(meter.intern(cuts, Arrays.copyOf(line, end)));
                list.add(contextOf(Arrays.copyOfRange(line, end, end + recognition.reach())));
            }
            meter.hold(BYTES_PER_LIST + (double) Integer.BYTES * list.size());
            return list.toArray();
        });
    }

    /** Returns a letter, its block, and as many cells of its context's image as the radius and the reach together. */
    private int[] line(int lastLetter, int context) {
        int[] block = rule.blocks()[lastLetter];
        int[] line = new int[1 + block.length + recognition.radius() + recognition.reach()];
        Arrays.fill(line, rule.edge());
        line[0] = lastLetter;
        System.arraycopy(block, 0, line, 1, block.length);
        int filled = 1 + block.length;
        for (int letter : contexts.get(context)) {
            int copied = Math.min(rule.blocks()[letter].length, line.length - filled);
            System.arraycopy(rule.blocks()[letter], 0, line, filled, copied);
            filled += copied;
        }
        return line;
    }
}
