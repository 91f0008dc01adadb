package org.fracgrid.internal.grid.geometry;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.fracgrid.internal.exact.base.Digits;
import org.fracgrid.internal.exact.base.IntList;
import org.fracgrid.internal.exact.base.SparseMatrix;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.model.Budget;
import org.fracgrid.model.Limit;
import org.jspecify.annotations.Nullable;

/** The one-axis rule that the types along an axis follow. Every child of a coding's block has type 0. */
public final class Axis {
    /** A larger ruler is made anew for each question, so that a long-lived rule stays small. */
    private static final long CACHED_BYTES = 16 << 20;

    private final int index;
    private final int[] types;
    private final int[] seed;
    private final int[][] growth;
    private final int[][] lowest;
    private final int factor;
    private volatile @Nullable Ruler recent;
    private volatile @Nullable BitSet growing;

    Axis(int index, int[] types, Cells[] blocks, Cells[] coding, Cells seed) {
        this.index = index;
        this.types = types;
        this.seed = slices(seed);
        int count = 0;
        for (int type : types) {
            count = Math.max(count, type + 1);
        }
        growth = new int[count][];
        lowest = coding.length == 0 ? growth : new int[count][];
        for (int symbol = 0; symbol < types.length; symbol++) {
            if (growth[types[symbol]] == null) {
                growth[types[symbol]] = slices(blocks[symbol]);
                if (coding.length > 0) {
                    lowest[types[symbol]] = new int[coding[symbol].shape().along(index)];
                }
            }
        }
        factor = count == 1 && lowest[0].length == growth[0].length ? growth[0].length : 0;
    }

    public int typeCount() {
        return growth.length;
    }

    /** The symbol is one that has a block. */
    public int typeOf(int symbol) {
        return types[symbol];
    }

    /** Returns the type of each slice of a block. */
    public int[] slices(Cells block) {
        return Typing.slices(block, index, types);
    }

    public int[] seed() {
        return seed;
    }

    /** Returns the types that make up a tile of a level from 1. */
    public int[] children(int level, int type) {
        return level == 1 ? lowest[type] : growth[type];
    }

    /** Returns the children of every type above the coding. */
    public int[][] growth() {
        return growth;
    }

    /** Returns the length of every block along this axis, or 0 if they differ. */
    public int factor() {
        return factor;
    }

    /** Returns the types whose tiles get longer without end. */
    public BitSet growingTypes() {
        return (BitSet) sharedGrowingTypes().clone();
    }

    private BitSet sharedGrowingTypes() {
        BitSet known = growing;
        if (known == null) {
            known = findGrowingTypes();
            growing = known;
        }
        return known;
    }

    /** Returns the place of a word's first growing type, or its length if it has none. */
    public int firstGrowing(int[] word) {
        BitSet unbounded = sharedGrowingTypes();
        int place = 0;
        while (place < word.length && !unbounded.get(word[place])) {
            place++;
        }
        return place;
    }

    /** Returns whether ever more bounded types come before the grid's first growing one. */
    public boolean pushesGrowthAway() {
        if (factor > 0 || !grows()) {
            return false;
        }
        int type = seed[firstGrowing(seed)];
        boolean pushed = false;
        // After as many steps as there are types, the first growing type is in its cycle.
        for (int step = 0; step < 2 * growth.length; step++) {
            int place = firstGrowing(growth[type]);
            pushed |= place > 0 && step >= growth.length;
            type = growth[type][place];
        }
        return pushed;
    }

    /** Returns a number of replacements from which on each of some words reaches past a coordinate, unless it never grows. */
    public int depthToReach(List<int[]> words, BigInteger coordinate) {
        if (factor > 1) {
            return Digits.enoughFor(coordinate, factor);
        }
        // The coding is left out: with it the length can fall from one depth to the next, but never below this.
        SparseMatrix above = SparseMatrix.counting(growth);
        BigInteger[] lengths = cellLengths();
        int depth = 0;
        for (int[] word : words) {
            while (firstGrowing(word) < word.length
                    && sum(lengths, word, word.length).compareTo(coordinate) <= 0) {
                Limit.UNEVEN_DEPTH.check(depth++, "the depth at which the grid reaches this window");
                lengths = above.pull(lengths);
            }
        }
        return depth;
    }

    /** Returns true only if the grid of a depth reaches past a coordinate. It costs by the coordinate, not by the depth. */
    boolean surelyReaches(BigInteger coordinate, long depth) {
        if (factor > 0 || !grows()) {
            return factor > 1 && Digits.enoughFor(coordinate, factor) <= depth;
        }
        Ruler known = recent;
        if (known != null && known.levels() == depth + (lowest == growth ? 0 : 1)) {
            return coordinate.compareTo(known.length()) < 0;
        }
        SparseMatrix above = SparseMatrix.counting(growth);
        BigInteger[] lengths = cellLengths();
        for (int done = 0; done <= Math.min(depth, Limit.UNEVEN_DEPTH.max()); done++) {
            if (sum(lengths, seed, seed.length).compareTo(coordinate) > 0) {
                return true;
            }
            lengths = above.pull(lengths);
        }
        return false;
    }

    /** Returns the cells that a word shows as. */
    public long codedLength(int[] word) {
        long length = 0;
        for (int type : word) {
            length += lowest == growth ? 1 : lowest[type].length;
        }
        return length;
    }

    /** A type grows if it leads to a cycle that is not one of single children. */
    private BitSet findGrowingTypes() {
        // Depth first: 0 for a type not yet met, -1 for a finished one, and else its place on the path, from 1.
        int[] places = new int[growth.length];
        int[] path = new int[growth.length];
        int[] nextChild = new int[growth.length];
        // By place: how many types before it on the path have several children.
        int[] forks = new int[growth.length + 1];
        BitSet inForkingCycle = new BitSet();
        for (int root = 0; root < growth.length; root++) {
            int size = 0;
            for (int type = places[root] == 0 ? root : -1; type >= 0 || size > 0; ) {
                if (type >= 0 && places[type] == 0) {
                    forks[size + 1] = forks[size] + (growth[type].length > 1 ? 1 : 0);
                    path[size++] = type;
                    places[type] = size;
                } else if (type >= 0 && places[type] > 0 && forks[size] > forks[places[type] - 1]) {
                    inForkingCycle.set(type);
                }
                int top = path[size - 1];
                type = nextChild[top] < growth[top].length ? growth[top][nextChild[top]++] : -1;
                if (type < 0) {
                    places[path[--size]] = -1;
                }
            }
        }
        return SparseMatrix.counting(growth).withAncestors(inForkingCycle);
    }

    /** Returns the grid's length. It keeps no table, so it needs no budget. */
    public BigInteger length(int levels) {
        if (factor > 0) {
            return BigInteger.valueOf(factor).pow(levels).multiply(BigInteger.valueOf(seed.length));
        }
        Ruler known = recent;
        if (known != null && known.levels() == levels) {
            return known.length();
        }
        BigInteger[] lengths = cellLengths();
        SparseMatrix above = SparseMatrix.counting(growth);
        for (int level = 1; level <= levels; level++) {
            lengths = (level == 1 ? SparseMatrix.counting(lowest) : above).pull(lengths);
        }
        return sum(lengths, seed, seed.length);
    }

    /** Returns whether the grid gets longer without end. */
    public boolean grows() {
        return firstGrowing(seed) < seed.length;
    }

    /** Returns the length of a grid that does not grow, at any depth. Its types end up in cycles of single children. */
    BigInteger boundedLength(long depth) {
        BigInteger[] counts = Vectors.zeros(growth.length);
        for (int type : seed) {
            Vectors.addTimes(counts, type, ONE, 1);
        }
        SparseMatrix below = SparseMatrix.counting(growth);
        long left = depth;
        for (int step = 0; step < growth.length && left > 0; step++, left--) {
            counts = below.push(counts);
        }
        BigInteger length = ZERO;
        for (int type = 0; type < counts.length; type++) {
            int last = counts[type].signum() == 0 || left == 0 ? type : inCycleAfter(type, left);
            length = length.add(counts[type].multiply(BigInteger.valueOf(codedLength(new int[] {last}))));
        }
        return length;
    }

    private int inCycleAfter(int type, long steps) {
        IntList cycle = new IntList();
        for (int at = type; cycle.size() == 0 || at != type; at = growth[at][0]) {
            cycle.add(at);
        }
        return cycle.get((int) (steps % cycle.size()));
    }

    /** Returns the lengths of a grid with so many levels. */
    public Ruler ruler(int levels, Budget budget) {
        Ruler known = recent;
        if (known != null && known.levels() == levels) {
            return known;
        }
        Ruler made = new Ruler(this, levels, budget);
        if (made.bytes() <= CACHED_BYTES) {
            recent = made;
        }
        return made;
    }

    BigInteger[] cellLengths() {
        BigInteger[] lengths = new BigInteger[growth.length];
        Arrays.fill(lengths, ONE);
        return lengths;
    }

    /** Returns the length of the first tiles of a word. */
    static BigInteger sum(BigInteger[] lengths, int[] word, int count) {
        BigInteger sum = ZERO;
        for (int place = 0; place < count; place++) {
            sum = sum.add(lengths[word[place]]);
        }
        return sum;
    }
}
