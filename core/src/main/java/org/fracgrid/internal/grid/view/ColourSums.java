package org.fracgrid.internal.grid.view;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.fracgrid.internal.exact.base.SparseMatrix;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.grid.tile.Fold;
import org.jspecify.annotations.Nullable;

/** Exact sums of the cells' colours over tiles or their parts. A colour is any list of channels, such as 1, red, green and blue. */
public final class ColourSums extends Fold<BigInteger[]> {
    private final Rule rule;
    private final long[][] channelsByCode;
    private final int channels;
    private final @Nullable Slice slice;
    private final Meter meter;

    public ColourSums(Rule rule, long[][] channelsByCode, Meter meter) {
        this(rule, channelsByCode, null, meter);
    }

    /** With a slice, only the cells in it count. */
    ColourSums(Rule rule, long[][] channelsByCode, @Nullable Slice slice, Meter meter) {
        this.rule = rule;
        this.channelsByCode = channelsByCode;
        channels = channelsByCode[0].length;
        this.slice = slice;
        this.meter = meter;
    }

    /** Returns what one distinct child costs: a product and a sum for each channel. */
    public long stepsPerChild(double bits) {
        return 2L * channels * Meter.addition(bits);
    }

    /** Returns, by symbol, the sums of the whole tiles of a level. */
    List<BigInteger[]> ofLevel(int level) {
        List<BigInteger[]> sums = ofCells(rule);
        // Blocks may be far larger than their distinct symbols are many, so each is tallied once for all levels.
        Map<List<Integer>, SparseMatrix> tallies = new HashMap<>();
        for (int next = 1; next <= level; next++) {
            int at = next;
            SparseMatrix children = tallies.computeIfAbsent(Slice.kindOf(slice, at), unknown -> tally(at));
            meter.spend(children.entries() * stepsPerChild(rule.countBits(at)));
            BigInteger[][] above = new BigInteger[sums.size()][channels];
            for (int channel = 0; channel < channels; channel++) {
                int own = channel;
                BigInteger[] pulled =
                        children.pull(sums.stream().map(sum -> sum[own]).toArray(BigInteger[]::new));
                for (int symbol = 0; symbol < above.length; symbol++) {
                    above[symbol][channel] = pulled[symbol];
                }
            }
            sums = Arrays.asList(above);
        }
        return sums;
    }

    private SparseMatrix tally(int level) {
        SparseMatrix.Builder matrix = new SparseMatrix.Builder();
        for (int symbol = 0; symbol < rule.blockCount(); symbol++) {
            Cells block = Slice.within(slice, level, rule.block(level, symbol));
            meter.spend(block.cells().length);
            for (int child : block.cells()) {
                matrix.add(child, 1);
            }
            matrix.endRow(symbol);
        }
        return matrix.build();
    }

    @Override
    protected BigInteger[] ofCell(int symbol) {
        return Arrays.stream(channelsByCode[rule.codeOf(symbol)])
                .mapToObj(BigInteger::valueOf)
                .toArray(BigInteger[]::new);
    }

    @Override
    protected BigInteger[] ofPart(int level, int cut, int symbol, Shape shape, List<BigInteger[]> children) {
        IdentityHashMap<BigInteger[], int[]> counts = new IdentityHashMap<>();
        for (BigInteger[] child : children) {
            counts.computeIfAbsent(child, unused -> new int[1])[0]++;
        }
        BigInteger[] sums = new BigInteger[channels];
        Arrays.fill(sums, BigInteger.ZERO);
        counts.forEach((child, times) -> {
            for (int channel = 0; channel < channels; channel++) {
                sums[channel] = sums[channel].add(child[channel].multiply(BigInteger.valueOf(times[0])));
            }
        });
        meter.spend(counts.size() * stepsPerChild(sums[0].bitLength()));
        return sums;
    }
}
