package org.fracgrid.internal.exact.sequence;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.function.IntFunction;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.model.Budget;
import org.jspecify.annotations.Nullable;

/** A value for each depth: a few first terms that are found one by one, and then those of a {@link LinearSystem}. */
public final class Sequence implements Recurrent {
    // Below this many steps, multiplying out is as quick as any recurrence.
    private static final double TRIVIAL_STEPS = 1e6;
    // The share of the plain method's cost that may go into looking for a recurrence instead.
    private static final double SEARCH_SHARE = 1.0 / 12;

    private final int headLength;
    private final IntFunction<BigInteger> head;
    private final LinearSystem tail;
    private final Budget budget;

    public Sequence(int headLength, IntFunction<BigInteger> head, LinearSystem tail, Budget budget) {
        this.headLength = headLength;
        this.head = head;
        this.tail = tail;
        this.budget = budget;
    }

    /** Makes the sequence of a system alone. */
    public Sequence(LinearSystem system, Budget budget) {
        this(0, depth -> BigInteger.ZERO, system, budget);
    }

    public Sequence minus(Sequence other) {
        int length = Math.max(headLength, other.headLength);
        LinearSystem difference = tail.skip(length - headLength).minus(other.tail.skip(length - other.headLength));
        return new Sequence(length, index -> at(index, null).subtract(other.at(index, null)), difference, budget);
    }

    /** Returns one term, exactly or modulo a number, by the cheaper of multiplying out and the recurrence. */
    public BigInteger at(long depth, @Nullable BigInteger modulus) {
        long index = depth - headLength;
        double plainCost = plainCost(index, modulus);
        if (plainCost <= TRIVIAL_STEPS) {
            return multipliedOut(depth, depth, modulus).next();
        }
        Meter search = Work.RECURRENCE.start(budget);
        Sequence merged = merged(search);
        BigInteger term = merged.byRecurrence(index, modulus, search);
        return term != null ? term : merged.multipliedOut(depth, depth, modulus).next();
    }

    private Sequence merged(Meter meter) {
        return new Sequence(headLength, head, EqualFutures.merged(tail, meter), budget);
    }

    /** Returns a term of the tail, or null where multiplying out is cheaper. */
    private @Nullable BigInteger byRecurrence(long index, @Nullable BigInteger modulus, Meter search) {
        double plainCost = plainCost(index, modulus);
        Meter meter = Work.ARITHMETIC.start(budget);
        if (modulus != null && PrimeTerms.suit(modulus, index, tail)) {
            return PrimeTerms.at(tail, index, modulus.intValue(), meter);
        }
        Recurrence recurrence = Prover.recurrenceWithin(
                tail, (double) search.spent() + Math.max(TRIVIAL_STEPS, plainCost * SEARCH_SHARE), search);
        if (recurrence == null) {
            return null;
        }
        ClosedForm closedForm = modulus == null && index >= recurrence.order()
                ? ClosedForm.of(recurrence, IntegerRoots.of(recurrence, meter), meter)
                : null;
        if (closedForm != null) {
            return closedForm.at((int) index);
        }
        return recurrence.cost(index, modulus) < plainCost ? recurrence.at(index, modulus, meter) : null;
    }

    private double plainCost(long index, @Nullable BigInteger modulus) {
        return (double) index * (double) tail.stepCost(largestBits(index, modulus) / 2);
    }

    private double largestBits(long index, @Nullable BigInteger modulus) {
        return modulus == null ? tail.bitsAt(index) : Math.min(tail.bitsAt(index), 2.0 * modulus.bitLength());
    }

    /** Returns the terms of a range of depths, each made as it is asked for. */
    public Iterator<BigInteger> range(long from, long to, @Nullable BigInteger modulus) {
        Sequence cheapest =
                plainCost(to - headLength, modulus) > TRIVIAL_STEPS ? merged(Work.RECURRENCE.start(budget)) : this;
        return cheapest.multipliedOut(from, to, modulus);
    }

    private Iterator<BigInteger> multipliedOut(long from, long to, @Nullable BigInteger modulus) {
        Meter meter = Work.ARITHMETIC.start(budget);
        long lastIndex = Math.max(0, to - headLength);
        meter.expect(plainCost(lastIndex, modulus));
        meter.hold(2 * tail.vectorBytes(largestBits(lastIndex, modulus)));
        return new Iterator<>() {
            private long depth = from;
            private long index;
            private BigInteger[] counts = tail.start();

            @Override
            public boolean hasNext() {
                return depth <= to;
            }

            @Override
            public BigInteger next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                for (; index < depth - headLength; index++) {
                    counts = Vectors.reduce(tail.matrix().push(counts), modulus);
                    meter.spend(tail.stepCost(largestBits(index, modulus)));
                }
                BigInteger term = depth < headLength ? head.apply((int) depth) : Vectors.dot(counts, tail.weights());
                depth++;
                return Vectors.reduce(term, modulus);
            }
        };
    }

    @Override
    public int longestPeriod() {
        return tail.start().length;
    }

    @Override
    public Recurrence recurrence() {
        Meter meter = Work.RECURRENCE.start(budget);
        Recurrence ofTail = requireNonNull(
                Prover.recurrenceWithin(EqualFutures.merged(tail, meter), Double.POSITIVE_INFINITY, meter));
        BigInteger[] first = new BigInteger[headLength];
        Arrays.setAll(first, head);
        return Prover.minimal(ofTail.after(first), meter);
    }
}
