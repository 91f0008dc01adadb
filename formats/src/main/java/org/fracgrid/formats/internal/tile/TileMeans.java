package org.fracgrid.formats.internal.tile;

import static java.math.BigInteger.ZERO;

import java.io.IOException;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.fracgrid.formats.internal.job.Job;
import org.fracgrid.formats.internal.job.Palette;
import org.fracgrid.model.BudgetException;

/** The exact mean colours of the top tiles. Sums pass up from the cells a level at a time, for each kind and symbol. */
public final class TileMeans {
    private static final double STANDARD_STEPS = 2e10;
    // The sums are of cells, of opaque cells, and of the opaque cells' red, green and blue.
    private static final int SUMS = 5;

    private final Job job;
    private final Cuts cuts;
    private final Blocks blocks;
    private final BitSet[] kinds;

    private TileMeans(Job job, Cuts cuts) {
        this.job = job;
        this.cuts = cuts;
        blocks = new Blocks(job.fractal());
        kinds = new BitSet[cuts.top() + 1];
        kinds[cuts.top()] = combined((axis, last) -> cuts.coverKind(axis, last ? cuts.cover(axis) - 1 : 0));
        for (int level = cuts.top(); level > 0; level--) {
            kinds[level - 1] = new BitSet();
            for (int kind : kinds[level].stream().toArray()) {
                kinds[level - 1].or(childKinds(level, kind));
            }
        }
    }

    /** Returns ARGB colours by kind and uncoded symbol; a kind that no top tile can have has none. */
    public static int[][] of(Job job, Cuts cuts, int[] colorsByCode) throws IOException {
        return new TileMeans(job, cuts).means(colorsByCode);
    }

    private BitSet childKinds(int level, int kind) {
        return combined((axis, last) ->
                cuts.childKind(level, kind, axis, last ? cuts.to(level, kind, axis) : cuts.from(level, kind, axis)));
    }

    /** Combines, over the axes, the shares of a tile that is first, last, or between them and so uncut. */
    private static BitSet combined(BiFunction<Integer, Boolean, Integer> share) {
        BitSet result = new BitSet();
        result.set(0);
        for (int axis = 0; axis < Job.AXES; axis++) {
            for (int kind : result.stream().toArray()) {
                result.set(kind | share.apply(axis, false));
                result.set(kind | share.apply(axis, true));
            }
        }
        return result;
    }

    private int[][] means(int[] colorsByCode) throws IOException {
        requireBudget();
        BigInteger[][][] sums = new BigInteger[Cuts.KINDS][][];
        sums[0] = job.fractal().coding().stream()
                .map(code -> ofCell(colorsByCode[code]))
                .toArray(BigInteger[][]::new);
        for (int level = 1; level <= cuts.top(); level++) {
            BigInteger[][][] larger = new BigInteger[Cuts.KINDS][][];
            for (int kind : kinds[level].stream().toArray()) {
                larger[kind] = new BigInteger[blocks.symbols()][];
                for (int symbol = 0; symbol < blocks.symbols(); symbol++) {
                    job.fractal().budget().checkpoint("averaging tiles", level, cuts.top());
                    larger[kind][symbol] = ofTile(level, kind, symbol, sums);
                }
            }
            sums = larger;
        }
        int[][] means = new int[Cuts.KINDS][0];
        for (int kind : kinds[cuts.top()].stream().toArray()) {
            means[kind] = Arrays.stream(sums[kind]).mapToInt(TileMeans::mean).toArray();
        }
        return means;
    }

    private void requireBudget() {
        double cells = (double) job.factor(0) * job.factor(1) * job.factor(2);
        double steps = 0;
        for (int level = 1; level <= cuts.top(); level++) {
            double addition = 40 + level * Math.log(cells) / Math.log(2) / 16;
            double tile = 2 * cells + Math.min(cells, blocks.symbols()) * SUMS * addition;
            steps += tile * kinds[level].cardinality() * blocks.symbols();
        }
        long multiple = job.fractal().budget().multiple();
        if (steps > STANDARD_STEPS * (double) multiple) {
            throw new BudgetException(
                    "averaging tiles is past its budget of " + 20 * multiple + " billion steps",
                    (long) Math.ceil(steps / STANDARD_STEPS));
        }
    }

    private static BigInteger[] ofCell(int color) {
        return IntStream.of(1, color >>> 31, color >> 16 & 0xFF, color >> 8 & 0xFF, color & 0xFF)
                .mapToObj(BigInteger::valueOf)
                .toArray(BigInteger[]::new);
    }

    private BigInteger[] ofTile(int level, int kind, int symbol, BigInteger[][][] smaller) throws IOException {
        int[][] counts = new int[Cuts.KINDS][];
        int[] childKinds = kinds[level - 1].stream().toArray();
        for (int childKind : childKinds) {
            counts[childKind] = new int[blocks.symbols()];
        }
        cuts.forEachChild(level, kind, blocks.of(symbol), (childKind, child) -> counts[childKind][child]++);
        BigInteger[] sums = new BigInteger[SUMS];
        Arrays.fill(sums, ZERO);
        for (int childKind : childKinds) {
            for (int child = 0; child < blocks.symbols(); child++) {
                for (int sum = 0; sum < SUMS && counts[childKind][child] > 0; sum++) {
                    BigInteger times = BigInteger.valueOf(counts[childKind][child]);
                    sums[sum] = sums[sum].add(smaller[childKind][child][sum].multiply(times));
                }
            }
        }
        return sums;
    }

    private static int mean(BigInteger[] sums) {
        int color = rounded(sums[1].multiply(BigInteger.valueOf(0xFF)), sums[0]);
        for (int channel = 2; channel < SUMS && color != Palette.TRANSPARENT; channel++) {
            color = color << Byte.SIZE | rounded(sums[channel], sums[1]);
        }
        return color;
    }

    private static int rounded(BigInteger sum, BigInteger count) {
        return sum.shiftLeft(1).add(count).divide(count.shiftLeft(1)).intValueExact();
    }
}
