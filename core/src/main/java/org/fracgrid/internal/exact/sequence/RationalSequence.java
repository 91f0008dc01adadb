package org.fracgrid.internal.exact.sequence;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.model.Budget;
import org.fracgrid.model.Fraction;

/**
 * A few first fractions, and then {@code start * matrix^n * worth} for a matrix of fractions. It clears their denominators, and
 * so gives whole terms over a {@link Scale}.
 */
public final class RationalSequence implements Recurrent {
    private final Scale scale;
    private final BigInteger[] head;
    private final BigInteger[] start;
    private final int[][] columns;
    private final BigInteger[][] entries;
    private final BigInteger[] worth;
    private final BigInteger rootBound;
    private final long entryCount;
    private final Budget budget;

    /** The start and the rows hold their entries that are not 0, by state. */
    public RationalSequence(
            List<Fraction> head,
            Map<Integer, Fraction> start,
            List<Map<Integer, Fraction>> rows,
            BigInteger[] worth,
            Budget budget) {
        this.worth = worth;
        this.budget = budget;
        List<Fraction> all = new ArrayList<>();
        for (Map<Integer, Fraction> row : rows) {
            all.addAll(row.values());
        }
        entryCount = all.size();
        BigInteger ratio = Fraction.commonDenominator(all);
        columns = new int[rows.size()][];
        entries = new BigInteger[rows.size()][];
        BigInteger bound = ONE;
        for (int state = 0; state < columns.length; state++) {
            columns[state] = new int[rows.get(state).size()];
            entries[state] = new BigInteger[columns[state].length];
            BigInteger sum = ZERO;
            int next = 0;
            for (Map.Entry<Integer, Fraction> entry : rows.get(state).entrySet()) {
                columns[state][next] = entry.getKey();
                entries[state][next] = entry.getValue().numeratorOver(ratio);
                sum = sum.add(entries[state][next++].abs());
            }
            bound = bound.max(sum);
        }
        rootBound = bound;
        List<Fraction> before = new ArrayList<>(head);
        before.addAll(start.values());
        scale = new Scale(Fraction.commonDenominator(before), ratio);
        this.head = new BigInteger[head.size()];
        BigInteger denominator = scale.first();
        for (int index = 0; index < head.size(); index++) {
            this.head[index] = head.get(index).numeratorOver(denominator);
            denominator = denominator.multiply(ratio);
        }
        this.start = Vectors.zeros(worth.length);
        for (Map.Entry<Integer, Fraction> entry : start.entrySet()) {
            this.start[entry.getKey()] = entry.getValue().numeratorOver(denominator);
        }
    }

    public Scale scale() {
        return scale;
    }

    /** Returns the whole terms of a range, each made as it is asked for. */
    public Iterator<BigInteger> range(long from, long to) {
        Meter meter = Work.ARITHMETIC.start(budget);
        double bits = (double) to * rootBound.bitLength();
        meter.expect((double) to * stepCost(bits / 2));
        return new Iterator<>() {
            private long index = from;
            private long reached = head.length;
            private BigInteger[] vector = worth;

            @Override
            public boolean hasNext() {
                return index <= to;
            }

            @Override
            public BigInteger next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                for (; reached < index; reached++) {
                    vector = step(vector, meter);
                }
                return index++ < head.length ? head[(int) index - 1] : Vectors.dot(start, vector);
            }
        };
    }

    private double stepCost(double bits) {
        return (double) entryCount
                * (Meter.multiplication(bits, rootBound.bitLength()) + (double) Meter.addition(bits));
    }

    private BigInteger[] step(BigInteger[] vector, Meter meter) {
        int bits = Vectors.maxBits(vector);
        meter.spend((long) stepCost(bits));
        meter.expectBytes(2 * vector.length * (LinearSystem.BYTES_PER_NUMBER + (double) bits / Byte.SIZE));
        BigInteger[] next = Vectors.zeros(vector.length);
        for (int state = 0; state < columns.length; state++) {
            for (int i = 0; i < columns[state].length; i++) {
                next[state] = next[state].add(entries[state][i].multiply(vector[columns[state][i]]));
            }
        }
        return next;
    }

    @Override
    public Recurrence recurrence() {
        return recurrence(Work.RECURRENCE.start(budget));
    }

    public Recurrence recurrence(Meter meter) {
        Recurrence ofTail = requireNonNull(Prover.recurrenceWithin(
                start, vector -> step(vector, meter), worth, rootBound, Double.POSITIVE_INFINITY, meter));
        return Prover.minimal(ofTail.after(head), meter);
    }

    @Override
    public int longestPeriod() {
        return worth.length;
    }
}
