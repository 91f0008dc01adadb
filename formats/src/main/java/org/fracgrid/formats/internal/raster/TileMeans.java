package org.fracgrid.formats.internal.raster;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Map;
import org.fracgrid.formats.internal.job.Job;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.grid.tile.Cuts;
import org.fracgrid.internal.grid.tile.Fold;
import org.fracgrid.internal.grid.view.ColourSums;
import org.jspecify.annotations.Nullable;

/** The exact mean colours of the tiles of one level. Their {@link Sums} pass up from the cells. */
final class TileMeans {
    static final Work AVERAGING = new Work("averaging tiles", 2e10, 1024);

    private final Rule rule;
    private final long depth;
    private final ColourSums fold;
    private final Meter meter;

    private TileMeans(Job job, int[] colorsByCode) {
        rule = job.rule();
        depth = job.grid().depth();
        meter = AVERAGING.start(job.fractal().budget());
        fold = new ColourSums(
                rule, Arrays.stream(colorsByCode).mapToObj(Sums::ofCell).toArray(long[][]::new), meter);
    }

    /** Returns ARGB colours by cut and symbol, or null for a part that is not needed. There is a row for each axis. */
    static @Nullable Integer[][] of(Job job, TileRow[] rows, int[] colorsByCode) {
        TileMeans means = new TileMeans(job, colorsByCode);
        Cuts cuts = rows[0].cuts();
        int level = rows[0].level();
        Map<Integer, BigInteger[]> sums = job.rule().isUniform()
                ? means.fold.ofParts(cuts, level, means.everyPart(rows), means.meter)
                : means.fold.ofParts(cuts, level, means.meter);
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
        symbols.stream().forEach(symbol -> cuts.stream().forEach(cut -> parts.set(Fold.part(cut, symbol))));
        int level = rows[0].level();
        double distinctChildren = (double) rule.symbolMatrix().entries() * symbols.cardinality() / rule.blockCount();
        meter.expect(level * distinctChildren * fold.stepsPerChild(rule.countBits(level) / 2));
        return parts;
    }
}
