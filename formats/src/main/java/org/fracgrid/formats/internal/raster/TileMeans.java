package org.fracgrid.formats.internal.raster;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.fracgrid.formats.internal.job.Job;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.grid.tile.Cuts;
import org.fracgrid.internal.grid.tile.Fold;
import org.jspecify.annotations.Nullable;

/** The exact mean colours of the tiles of one level. Their {@link Sums} pass up from the cells. */
final class TileMeans extends Fold<BigInteger[]> {
    static final Work AVERAGING = new Work("averaging tiles", 2e10, 1024);

    private final Rule rule;
    private final long depth;
    private final int[] colorsByCode;
    private final Meter meter;

    private TileMeans(Job job, int[] colorsByCode) {
        rule = job.rule();
        depth = job.grid().depth();
        this.colorsByCode = colorsByCode;
        meter = AVERAGING.start(job.fractal().budget());
    }

    /** Returns ARGB colours by cut and symbol, or null for a part that is not needed. There is a row for each axis. */
    static @Nullable Integer[][] of(Job job, TileRow[] rows, int[] colorsByCode) {
        TileMeans means = new TileMeans(job, colorsByCode);
        Cuts cuts = rows[0].cuts();
        int level = rows[0].level();
        Map<Integer, BigInteger[]> sums = job.rule().isUniform()
                ? means.ofParts(cuts, level, means.everyPart(rows), means.meter)
                : means.ofParts(cuts, level, means.meter);
        @Nullable Integer[][] colors = new Integer[Cuts.COUNT][job.rule().symbolCount()];
        sums.forEach((part, sum) -> colors[part % Cuts.COUNT][part / Cuts.COUNT] = Sums.mean(sum));
        return colors;
    }

    /** Takes every symbol, so that windows of one grid share a palette. The cost is then known, and a refusal is quick. */
    private BitSet everyPart(TileRow[] rows) {
        BitSet cuts = new BitSet();
        cuts.set(0);
        for (TileRow row : rows) {
            long count = row.count();
            for (int cut : cuts.stream().toArray()) {
                cuts.set(cut | row.cutAt(0, count));
                cuts.set(cut | row.cutAt(count - 1, count));
            }
        }
        BitSet symbols = rule.taggedFor(depth - rows[0].level());
        BitSet parts = new BitSet();
        symbols.stream().forEach(symbol -> cuts.stream().forEach(cut -> parts.set(part(cut, symbol))));
        int level = rows[0].level();
        double distinctChildren = (double) rule.symbolMatrix().entries() * symbols.cardinality() / rule.blockCount();
        meter.expect(level * distinctChildren * stepsPerChild(rule.countBits(level) / 2));
        return parts;
    }

    private static long stepsPerChild(double bits) {
        // A product and a sum.
        return 2L * Sums.COUNT * Meter.addition(bits);
    }

    @Override
    protected BigInteger[] ofCell(int symbol) {
        return Sums.widened(Sums.ofCell(colorsByCode[rule.codeOf(symbol)]));
    }

    @Override
    protected BigInteger[] ofPart(int level, int cut, int symbol, Shape shape, List<BigInteger[]> children) {
        IdentityHashMap<BigInteger[], int[]> counts = new IdentityHashMap<>();
        for (BigInteger[] child : children) {
            counts.computeIfAbsent(child, unused -> new int[1])[0]++;
        }
        BigInteger[] sums = new BigInteger[Sums.COUNT];
        Arrays.fill(sums, BigInteger.ZERO);
        counts.forEach((child, times) -> {
            for (int sum = 0; sum < Sums.COUNT; sum++) {
                sums[sum] = sums[sum].add(child[sum].multiply(BigInteger.valueOf(times[0])));
            }
        });
        meter.spend(counts.size() * stepsPerChild(sums[0].bitLength()));
        return sums;
    }
}
