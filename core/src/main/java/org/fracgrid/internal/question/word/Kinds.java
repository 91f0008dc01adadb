package org.fracgrid.internal.question.word;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.fracgrid.internal.exact.base.IntList;
import org.fracgrid.internal.exact.base.TupleTable;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.grid.geometry.Subwords;

/**
 * The finite graph of the kinds of special words. A <em>kind</em> is a word's first and last letter with the pairs of contexts in
 * which it occurs. It fixes the kinds of the word's children, and by how much the word bends the number of patches.
 */
final class Kinds {
    // The fields of a kind. After them come its pairs of contexts, sorted.
    private static final int IS_ONE_LETTER = 0;
    private static final int FIRST = 1;
    private static final int LAST = 2;
    private static final int PAIRS = 3;
    private static final int STEPS_PER_OCCURRENCE = 40;
    private static final int STEPS_PER_TRY = 60;
    private static final int BYTES_PER_LINK = 60;

    private final Morphism rule;
    private final Recognition recognition;
    private final Meter meter;
    private final WordEnd left;
    private final WordEnd right;
    private final TupleTable kinds = new TupleTable();
    private final List<Root> roots = new ArrayList<>();
    private final List<List<Link>> links = new ArrayList<>();
    private final IntList bends = new IntList();

    /** A short special word, which lies in a sample after one context. */
    record Root(int kind, int[] sample, int length) {}

    /** Leads from a word to a child. */
    record Link(int kind, int leftCut, int rightCut) {}

    /** Keeps only the roots and links that lead to some bend. */
    Kinds(Morphism rule, Recognition recognition, Meter meter) {
        this.rule = rule;
        this.recognition = recognition;
        this.meter = meter;
        left = new WordEnd(rule.mirrored(), recognition, meter);
        right = new WordEnd(rule, recognition, meter);
        if (!recognition.isPeriodic()) {
            addRoots(samples());
        }
        for (int kind = 0; kind < kinds.size(); kind++) {
            links.add(findLinks(kinds.get(kind)));
            bends.add(findBend(kinds.get(kind)));
        }
        BitSet bending = leadingToBends();
        roots.removeIf(root -> !bending.get(root.kind));
        links.forEach(list -> list.removeIf(link -> !bending.get(link.kind)));
    }

    int size() {
        return links.size();
    }

    List<Root> roots() {
        return roots;
    }

    List<Link> links(int kind) {
        return links.get(kind);
    }

    /** Returns what a word of this kind adds to the second difference of the number of patches. */
    int bend(int kind) {
        return bends.get(kind);
    }

    long[] letterCounts(Root root) {
        long[] counts = new long[rule.edge()];
        for (int place = 0; place < root.length; place++) {
            counts[root.sample[recognition.reach() + place]]++;
        }
        return counts;
    }

    /** Returns how many more of each letter a child has than the image of its parent. */
    long[] surplus(Link link) {
        long[] counts = new long[rule.edge()];
        left.addSurplus(link.leftCut, counts);
        right.addSurplus(link.rightCut, counts);
        return counts;
    }

    /** Returns every stretch of a grid that holds a context, the longest short word and another context. */
    private List<int[]> samples() {
        int length = recognition.longestShort() + 2 * recognition.reach();
        TupleTable samples = new TupleTable();
        for (int[] word : rule.covering(length, length, meter)) {
            for (int start = 0; start + length <= word.length; start++) {
                meter.spend(length);
                if (word[start + recognition.reach()] != rule.edge()) {
                    meter.intern(samples, Arrays.copyOfRange(word, start, start + length));
                }
            }
        }
        return IntStream.range(0, samples.size()).mapToObj(samples::get).toList();
    }

    /** Splits the samples by one more letter at a time. A word that is not special on the left starts none that is. */
    private void addRoots(List<int[]> samples) {
        int reach = recognition.reach();
        int[] lefts = new int[samples.size()];
        Arrays.setAll(lefts, sample -> left.contextOf(Morphism.reversed(Arrays.copyOf(samples.get(sample), reach))));
        int[] rights = new int[samples.size()];
        BitSet all = new BitSet();
        all.set(0, samples.size());
        List<BitSet> words = List.of(all);
        for (int length = 1; length <= recognition.longestShort(); length++) {
            int end = reach + length;
            words = words.stream()
                    .flatMap(word -> byLetter(word, samples, end - 1).stream())
                    .filter(word -> left.isSpecial(lefts, word))
                    .toList();
            for (BitSet word : words) {
                word.stream()
                        .forEach(sample -> rights[sample] =
                                right.contextOf(Arrays.copyOfRange(samples.get(sample), end, end + reach)));
                if (right.isSpecial(rights, word)) {
                    int[] sample = samples.get(word.nextSetBit(0));
                    meter.hold(BYTES_PER_LINK);
                    roots.add(new Root(
                            kindOf(length == 1, sample[reach], sample[end - 1], lefts, rights, word), sample, length));
                }
            }
        }
    }

    private Collection<BitSet> byLetter(BitSet word, List<int[]> samples, int place) {
        meter.spend((long) STEPS_PER_OCCURRENCE * word.cardinality() + word.length() / Byte.SIZE);
        Map<Integer, BitSet> groups = new LinkedHashMap<>();
        word.stream()
                .forEach(sample -> groups.computeIfAbsent(samples.get(sample)[place], letter -> new BitSet())
                        .set(sample));
        groups.remove(rule.edge());
        return groups.values();
    }

    private int kindOf(boolean isOneLetter, int first, int last, int[] lefts, int[] rights, BitSet occurrences) {
        long[] pairs = new long[occurrences.cardinality()];
        meter.spend((long) STEPS_PER_OCCURRENCE * pairs.length);
        for (int i = 0, at = -1; i < pairs.length; i++) {
            at = occurrences.nextSetBit(at + 1);
            pairs[i] = (long) lefts[at] << Integer.SIZE | rights[at];
        }
        Arrays.sort(pairs);
        IntList kind = new IntList();
        kind.add(isOneLetter ? 1 : 0);
        kind.add(first);
        kind.add(last);
        for (int i = 0; i < pairs.length; i++) {
            if (i == 0 || pairs[i] != pairs[i - 1]) {
                kind.add((int) (pairs[i] >> Integer.SIZE));
                kind.add((int) pairs[i]);
            }
        }
        return meter.intern(kinds, kind.toArray());
    }

    /** Returns a kind's contexts on the left, for the side 0, or on the right. */
    private static int[] contexts(int[] kind, int side) {
        int[] contexts = new int[(kind.length - PAIRS) / 2];
        Arrays.setAll(contexts, pair -> kind[PAIRS + 2 * pair + side]);
        return contexts;
    }

    private List<Link> findLinks(int[] kind) {
        List<Link> found = new ArrayList<>(1);
        List<WordEnd.Ending> ends = right.endings(kind[LAST], contexts(kind, 1));
        // In a single block, the first cell whose origin shows cannot lie past the last.
        int leastPlaces = kind[IS_ONE_LETTER] * (rule.blocks()[kind[FIRST]].length - 1);
        for (WordEnd.Ending start : left.endings(kind[FIRST], contexts(kind, 0))) {
            meter.spend((long) STEPS_PER_TRY * ends.size());
            for (WordEnd.Ending end : ends) {
                BitSet both = (BitSet) start.occurrences().clone();
                both.and(end.occurrences());
                if (start.place() + end.place() >= leastPlaces
                        && left.isSpecial(start.contexts(), both)
                        && right.isSpecial(end.contexts(), both)) {
                    meter.hold(BYTES_PER_LINK);
                    int child = kindOf(
                            false,
                            left.lastLetter(start.cut()),
                            right.lastLetter(end.cut()),
                            start.contexts(),
                            end.contexts(),
                            both);
                    found.add(new Link(child, start.cut(), end.cut()));
                }
            }
        }
        return found;
    }

    /** Cassaigne's bilateral order: the extensions on both sides, less those on each side, plus 1. */
    private int findBend(int[] kind) {
        BitSet before = new BitSet();
        BitSet after = new BitSet();
        Set<Long> around = new HashSet<>();
        for (int pair = PAIRS; pair < kind.length; pair += 2) {
            int first = left.nextLetter(kind[pair]);
            int second = right.nextLetter(kind[pair + 1]);
            before.set(first);
            after.set(second);
            if (first != rule.edge() && second != rule.edge()) {
                around.add((long) first << Integer.SIZE | second);
            }
        }
        before.clear(rule.edge());
        after.clear(rule.edge());
        return around.size() - before.cardinality() - after.cardinality() + 1;
    }

    private BitSet leadingToBends() {
        return Subwords.reachable(
                parents(),
                IntStream.range(0, size()).filter(kind -> bend(kind) != 0).toArray());
    }

    /** Returns, by kind, the kind at the start of each link to it. */
    int[][] parents() {
        int[] counts = new int[size()];
        links.forEach(list -> list.forEach(link -> counts[link.kind]++));
        int[][] parents = new int[size()][];
        Arrays.setAll(parents, kind -> new int[counts[kind]]);
        for (int kind = 0; kind < parents.length; kind++) {
            for (Link link : links.get(kind)) {
                parents[link.kind][--counts[link.kind]] = kind;
            }
        }
        return parents;
    }
}
