package org.fracgrid.internal.exact.base;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;

/** A square matrix of counts: entry i says that state {@code from[i]} has {@code times[i]} children in {@code to[i]}. */
public record SparseMatrix(int[] from, int[] to, int[] times) {
    public int entries() {
        return from.length;
    }

    /** Returns row vector times matrix: how many of each state there are one level down. */
    public BigInteger[] push(BigInteger[] counts) {
        return multiply(counts, from, to);
    }

    /** Returns matrix times column vector: what each state is worth one level up. */
    public BigInteger[] pull(BigInteger[] weights) {
        return multiply(weights, to, from);
    }

    /** Returns a bound on the size of every eigenvalue: the largest sum of a row or of a column, whichever is less. */
    public int rootBound(int states) {
        return (int) Math.min(Math.min(largestSum(from, states), largestSum(to, states)), Integer.MAX_VALUE);
    }

    private long largestSum(int[] lines, int states) {
        long[] sums = new long[states];
        long largest = 1;
        for (int i = 0; i < lines.length; i++) {
            sums[lines[i]] += times[i];
            largest = Math.max(largest, sums[lines[i]]);
        }
        return largest;
    }

    /** Returns whether, from some depth on, every state has all states among its descendants. There must be a state. */
    public static boolean isPrimitive(int[][] children) {
        BitSet first = new BitSet();
        first.set(0);
        return counting(children).withAncestors(first).cardinality() == children.length
                && periodFromFirst(children) == 1;
    }

    /** Returns the greatest common divisor of the lengths of the cycles, or 0 if the first state does not reach all. */
    private static int periodFromFirst(int[][] children) {
        int[] depths = new int[children.length];
        depths[0] = 1;
        IntList pending = new IntList();
        pending.add(0);
        BigInteger period = BigInteger.ZERO;
        for (int next = 0; next < pending.size(); next++) {
            int state = pending.get(next);
            for (int child : children[state]) {
                if (depths[child] == 0) {
                    depths[child] = depths[state] + 1;
                    pending.add(child);
                }
                period = period.gcd(BigInteger.valueOf(depths[state] + 1L - depths[child]));
            }
        }
        return pending.size() == children.length ? period.intValue() : 0;
    }

    /** Returns some states and all that they descend from, in time about proportional to the entries. */
    public BitSet withAncestors(BitSet states) {
        int size = states.length();
        for (int target : to) {
            size = Math.max(size, target + 1);
        }
        // The entries that end in a state form a list, each numbered from 1.
        int[] firstEntry = new int[size];
        int[] nextEntry = new int[to.length];
        for (int i = 0; i < to.length; i++) {
            nextEntry[i] = firstEntry[to[i]];
            firstEntry[to[i]] = i + 1;
        }
        BitSet found = (BitSet) states.clone();
        IntList pending = new IntList();
        for (int state = states.nextSetBit(0); state >= 0; state = states.nextSetBit(state + 1)) {
            pending.add(state);
        }
        for (int next = 0; next < pending.size(); next++) {
            int state = pending.get(next);
            for (int entry = state < size ? firstEntry[state] : 0; entry > 0; entry = nextEntry[entry - 1]) {
                if (!found.get(from[entry - 1])) {
                    found.set(from[entry - 1]);
                    pending.add(from[entry - 1]);
                }
            }
        }
        return found;
    }

    /** Returns the matrix in which row i counts the numbers in list i. */
    public static SparseMatrix counting(int[][] lists) {
        Builder matrix = new Builder();
        for (int source = 0; source < lists.length; source++) {
            for (int target : lists[source]) {
                matrix.add(target, 1);
            }
            matrix.endRow(source);
        }
        return matrix.build();
    }

    private BigInteger[] multiply(BigInteger[] vector, int[] source, int[] target) {
        BigInteger[] result = Vectors.zeros(vector.length);
        for (int i = 0; i < source.length; i++) {
            Vectors.addTimes(result, target[i], vector[source[i]], times[i]);
        }
        return result;
    }

    /** Gathers entries row by row, adding up repeats within a row. */
    public static final class Builder {
        private final IntList from = new IntList();
        private final IntList to = new IntList();
        private final IntList times = new IntList();
        private final IntList touched = new IntList();
        private int[] row = new int[16];

        public void add(int target, int count) {
            if (target >= row.length) {
                row = Arrays.copyOf(row, 2 * target);
            }
            if (row[target] == 0) {
                touched.add(target);
            }
            row[target] += count;
        }

        public void endRow(int source) {
            for (int i = 0; i < touched.size(); i++) {
                int target = touched.get(i);
                put(source, target, row[target]);
                row[target] = 0;
            }
            touched.clear();
        }

        /** Adds a finished entry. */
        public void put(int source, int target, int count) {
            from.add(source);
            to.add(target);
            times.add(count);
        }

        /** Adds a whole matrix, with its states numbered from an offset. */
        public void putAll(SparseMatrix matrix, int offset) {
            for (int i = 0; i < matrix.entries(); i++) {
                put(matrix.from[i] + offset, matrix.to[i] + offset, matrix.times[i]);
            }
        }

        public long bytes() {
            return 2L * 3 * Integer.BYTES * from.size();
        }

        public SparseMatrix build() {
            return new SparseMatrix(from.toArray(), to.toArray(), times.toArray());
        }
    }
}
