package org.fracgrid.internal.question.word;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.Comparator;
import java.util.PriorityQueue;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.model.Budget;

/** The number of a word's patches at rising sizes. It is linear between the lengths of special words, which it meets in order. */
public final class WordCounts {
    static final Work FOLLOWING = new Work("following the words that branch", 1e10, 256);

    private final SpecialWords words;
    private final Meter meter;
    private final PriorityQueue<SpecialWords.Word> pending =
            new PriorityQueue<>(Comparator.comparing(SpecialWords.Word::length));
    private long slope;
    private BigInteger constant;
    private BigInteger linearFrom;

    public WordCounts(SpecialWords words, Budget budget) {
        this.words = words;
        meter = FOLLOWING.start(budget);
        pending.addAll(words.eldest(meter));
        long[] first = words.firstCounts;
        int from = first.length - 2;
        slope = first[from + 1] - first[from];
        constant = BigInteger.valueOf(first[from] - slope * from);
        while (from > 0 && first[from] - first[from - 1] == slope) {
            from--;
        }
        linearFrom = BigInteger.valueOf(from);
    }

    /** The size is no smaller than any asked for before. */
    public BigInteger at(BigInteger size) {
        if (size.compareTo(BigInteger.valueOf(words.firstCounts.length)) < 0) {
            return BigInteger.valueOf(words.firstCounts[size.intValue()]);
        }
        BigInteger longest = size.subtract(BigInteger.TWO);
        while (!pending.isEmpty() && pending.element().length().compareTo(longest) <= 0) {
            pass(pending.element().length());
        }
        return size.multiply(BigInteger.valueOf(slope)).add(constant);
    }

    /** The words of one length bend the line at the next size. */
    private void pass(BigInteger length) {
        long bend = 0;
        while (!pending.isEmpty() && pending.element().length().equals(length)) {
            SpecialWords.Word word = pending.remove();
            bend += words.kinds.bend(word.kind());
            meter.hold(-word.bytes());
            for (SpecialWords.Word child : words.children(word, meter)) {
                meter.hold(child.bytes());
                pending.add(child);
            }
        }
        if (bend != 0) {
            linearFrom = length.add(ONE);
            slope += bend;
            constant = constant.subtract(linearFrom.multiply(BigInteger.valueOf(bend)));
        }
    }

    long slope() {
        return slope;
    }

    BigInteger constant() {
        return constant;
    }

    /** Returns the least size from which the present line has held. */
    BigInteger linearFrom() {
        return linearFrom;
    }
}
