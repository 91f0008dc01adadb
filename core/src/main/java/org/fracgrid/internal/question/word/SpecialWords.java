package org.fracgrid.internal.question.word;

import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fracgrid.internal.exact.base.SparseMatrix;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.model.Budget;

/** The long special words of a rule that bend the number of its patches or have a descendant that does, as a forest. */
public final class SpecialWords {
    /** The steps that the standard budget allows for finding the kinds. */
    public static final double STEPS = 3e9;

    private static final int BYTES_PER_NUMBER = 64;

    final Kinds kinds;
    /** The number of patches by size, up to two more than the longest short word. */
    final long[] firstCounts;

    private final int letters;
    private final SparseMatrix growth;
    private final BigInteger longestShort;
    private final Map<Kinds.Link, BigInteger[]> surpluses = new HashMap<>();

    /** A word, of which only the number of each letter is known. */
    record Word(int kind, BigInteger[] letterCounts, BigInteger length) {
        double bytes() {
            return (letterCounts.length + 2) * (BYTES_PER_NUMBER + (double) length.bitLength() / Byte.SIZE);
        }
    }

    /** The rule {@link #suit}s, and the search may take a share of its standard steps. */
    public SpecialWords(Rule rule, double share, Budget budget) {
        Meter meter = new Work("finding the words that branch", share * STEPS, 256).start(budget);
        Morphism morphism = Morphism.of(rule);
        Recognition recognition = Recognition.of(morphism, meter);
        kinds = new Kinds(morphism, recognition, meter);
        firstCounts = WordCensus.atAnyDepth(rule, recognition.longestShort() + 2, meter);
        letters = morphism.edge();
        growth = SparseMatrix.counting(Arrays.copyOf(morphism.blocks(), letters));
        longestShort = BigInteger.valueOf(recognition.longestShort());
    }

    /** Returns whether a rule has one axis, is primitive, and shows each symbol as a code of its own. */
    public static boolean suit(Rule rule) {
        BitSet reachable = rule.reachable();
        return rule.axes() == 1
                && rule.geometry().codingLevels() == 0
                && reachable.stream().map(rule::codeOf).distinct().count() == reachable.cardinality()
                && Morphism.of(rule).isPrimitive();
    }

    int letters() {
        return letters;
    }

    /** Returns the long words whose parents are short. */
    List<Word> eldest(Meter meter) {
        List<Word> eldest = new ArrayList<>();
        for (Kinds.Root root : kinds.roots()) {
            Word word = new Word(root.kind(), big(kinds.letterCounts(root)), BigInteger.valueOf(root.length()));
            for (Word child : children(word, meter)) {
                // A short child is a root itself.
                if (child.length.compareTo(longestShort) > 0) {
                    meter.hold(child.bytes());
                    eldest.add(child);
                }
            }
        }
        return eldest;
    }

    /** Each child is longer than its parent. Those of one kind of parent always come in the same order. */
    List<Word> children(Word parent, Meter meter) {
        List<Kinds.Link> links = kinds.links(parent.kind);
        meter.spend((growth.entries() + 2L * letters * links.size()) * Meter.addition(parent.length.bitLength()));
        List<Word> children = new ArrayList<>(links.size());
        BigInteger[] image = links.isEmpty() ? parent.letterCounts : growth.push(parent.letterCounts);
        for (Kinds.Link link : links) {
            BigInteger[] counts = Vectors.sum(image, surplus(link, meter));
            BigInteger length = ZERO;
            for (BigInteger count : counts) {
                length = length.add(count);
            }
            children.add(new Word(link.kind(), counts, length));
        }
        return children;
    }

    private BigInteger[] surplus(Kinds.Link link, Meter meter) {
        return surpluses.computeIfAbsent(link, unused -> {
            meter.hold(BYTES_PER_NUMBER + (double) Long.BYTES * letters);
            return big(kinds.surplus(link));
        });
    }

    private static BigInteger[] big(long[] numbers) {
        BigInteger[] big = new BigInteger[numbers.length];
        Arrays.setAll(big, index -> BigInteger.valueOf(numbers[index]));
        return big;
    }
}
