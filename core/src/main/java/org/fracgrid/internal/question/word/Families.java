package org.fracgrid.internal.question.word;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.fracgrid.internal.exact.base.IntList;
import org.fracgrid.internal.exact.work.Meter;

/**
 * Splits the bending words into finitely many strays and families. A <em>family</em> is the words that the same links lead to from
 * one place in a cycle of kinds, once in every period. All families' lengths obey one recurrence, whose order is one more than
 * the letters. So two that agree in so many lengths agree for ever.
 */
final class Families {
    private static final int BYTES_PER_LENGTH = 80;

    private final SpecialWords words;
    private final Meter meter;
    // The kinds with endlessly many descendants, and those of them that lie on a cycle.
    private final BitSet endless;
    private final BitSet cycling = new BitSet();
    // The first word of each line of descent that goes round a cycle.
    private final List<SpecialWords.Word> heirs = new ArrayList<>();
    private BigInteger longestStray;
    private int period = 1;

    /** A word's length and its bend. */
    private record Bend(BigInteger length, int by) {}

    /**
     * What a comparison of the families found.
     *
     * @param cancel whether it proved that the bends from some length on add up to 0 at every length
     * @param from that length, past all strays
     * @param to the greatest length that it looked at
     */
    record Comparison(boolean cancel, BigInteger from, BigInteger to) {}

    Families(SpecialWords words, Meter meter) {
        this.words = words;
        this.meter = meter;
        endless = endlessKinds(words.kinds);
        longestStray = BigInteger.valueOf(words.firstCounts.length);
        Deque<SpecialWords.Word> pending = new ArrayDeque<>(words.eldest(meter));
        findCycles();
        while (!pending.isEmpty()) {
            SpecialWords.Word word = pending.remove();
            if (cycling.get(word.kind())) {
                heirs.add(pastTransients(word));
            } else {
                longestStray = longestStray.max(word.length());
                pending.addAll(words.children(word, meter));
            }
        }
    }

    /** Peels off the kinds whose children have all been peeled off. */
    private static BitSet endlessKinds(Kinds kinds) {
        int[][] parents = kinds.parents();
        int[] open = new int[kinds.size()];
        Arrays.setAll(open, kind -> kinds.links(kind).size());
        IntList peeled = new IntList();
        IntStream.range(0, open.length).filter(kind -> open[kind] == 0).forEach(peeled::add);
        BitSet endless = new BitSet();
        endless.set(0, open.length);
        for (int next = 0; next < peeled.size(); next++) {
            endless.clear(peeled.get(next));
            for (int parent : parents[peeled.get(next)]) {
                if (--open[parent] == 0) {
                    peeled.add(parent);
                }
            }
        }
        return endless;
    }

    private void findCycles() {
        int[] reachedFrom = new int[words.kinds.size()];
        Arrays.fill(reachedFrom, -1);
        for (int start = endless.nextSetBit(0); start >= 0; start = endless.nextSetBit(start + 1)) {
            int kind = start;
            for (; reachedFrom[kind] < 0; kind = endlessChildren(kind)[0]) {
                reachedFrom[kind] = start;
            }
            if (reachedFrom[kind] == start) {
                addCycle(kind);
            }
        }
    }

    private int[] endlessChildren(int kind) {
        return words.kinds.links(kind).stream()
                .mapToInt(Kinds.Link::kind)
                .filter(endless::get)
                .toArray();
    }

    private void addCycle(int first) {
        int length = 0;
        for (int kind = first; !cycling.get(kind); length++) {
            int[] children = endlessChildren(kind);
            if (children.length > 1) {
                throw new IllegalStateException("a primitive word has boundedly many special words in each generation");
            }
            cycling.set(kind);
            kind = children[0];
        }
        long common = (long) period
                / BigInteger.valueOf(period).gcd(BigInteger.valueOf(length)).intValue()
                * length;
        period = meter.arrayLength((double) common, BYTES_PER_LENGTH);
    }

    /** After as many generations as there are letters, the matrix's eigenvalue 0 has no more effect. */
    private SpecialWords.Word pastTransients(SpecialWords.Word first) {
        List<Bend> strays = new ArrayList<>();
        SpecialWords.Word heir = first;
        for (int generation = 0; generation < words.letters(); generation++) {
            heir = descend(heir, strays);
        }
        strays.forEach(stray -> longestStray = longestStray.max(stray.length));
        return heir;
    }

    /** Adds the bends of a word on a cycle and of its descendants off it, and returns its child on the cycle. */
    private SpecialWords.Word descend(SpecialWords.Word heir, List<Bend> bends) {
        SpecialWords.Word next = heir;
        Deque<SpecialWords.Word> pending = new ArrayDeque<>(List.of(heir));
        while (!pending.isEmpty()) {
            SpecialWords.Word word = pending.remove();
            if (words.kinds.bend(word.kind()) != 0) {
                meter.hold(BYTES_PER_LENGTH + (double) word.length().bitLength() / Byte.SIZE);
                bends.add(new Bend(word.length(), words.kinds.bend(word.kind())));
            }
            for (SpecialWords.Word child : words.children(word, meter)) {
                if (endless.get(child.kind())) {
                    next = child;
                } else {
                    pending.add(child);
                }
            }
        }
        return next;
    }

    /** Compares the families whose period is some multiple of the cycles' own. */
    Comparison compare(int multiple) {
        List<Line> lines =
                heirs.stream().map(heir -> new Line(heir, multiple * period)).toList();
        BigInteger from = longestStray.add(ONE);
        for (Line line : lines) {
            for (Bend first : line.round(0)) {
                from = from.max(first.length);
            }
        }
        BigInteger to = from;
        Map<List<BigInteger>, Integer> bendsByLengths = new HashMap<>();
        for (Line line : lines) {
            for (int family = 0; family < line.round(0).size(); family++) {
                List<BigInteger> lengths = new ArrayList<>();
                for (int round = 0; lengths.size() <= words.letters(); round++) {
                    BigInteger length = line.round(round).get(family).length;
                    if (!lengths.isEmpty() || length.compareTo(from) >= 0) {
                        lengths.add(length);
                        to = to.max(length);
                    }
                }
                bendsByLengths.merge(lengths, line.round(0).get(family).by, Integer::sum);
            }
        }
        return new Comparison(bendsByLengths.values().stream().allMatch(sum -> sum == 0), from, to);
    }

    /** A line of descent. Each round of generations brings one word of each of its families, in the same order. */
    private final class Line {
        private final int generations;
        private final List<List<Bend>> rounds = new ArrayList<>();
        private SpecialWords.Word heir;

        Line(SpecialWords.Word heir, int generations) {
            this.heir = heir;
            this.generations = generations;
        }

        List<Bend> round(int index) {
            while (rounds.size() <= index) {
                List<Bend> bends = new ArrayList<>();
                for (int generation = 0; generation < generations; generation++) {
                    heir = descend(heir, bends);
                }
                rounds.add(bends);
            }
            return rounds.get(index);
        }
    }
}
