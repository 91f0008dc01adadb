package org.fracgrid.internal.grid.sample;

import java.math.BigInteger;
import java.util.List;
import org.fracgrid.internal.grid.rule.Choice;
import org.fracgrid.internal.grid.rule.Outcomes;
import org.fracgrid.model.Fraction;

/**
 * What a key decides. Stored files and links name samples, so <b>no result of this class may ever change</b>; docs/random.md
 * states it. The keys of a tile's children are the outputs of SplitMix64 (Steele, Lea and Flood, 2014) seeded with its own.
 */
final class Dice {
    private static final long GAMMA = 0x9E3779B97F4A7C15L;
    // A draw is the top bits of a key: a number from 0 to 1, in these units.
    private static final int DRAW_BITS = 53;

    /** The cells of every block, one block after another. */
    final short[] cells;

    private final long lastKept;
    // By symbol: itself, and then what it is when it is not kept.
    private final int[] fates;
    // By symbol and choice: where the block starts, and the first draw that is too large for it.
    private final int[][] starts;
    private final long[][] ends;

    Dice(Outcomes outcomes) {
        int symbols = outcomes.rule().blockCount();
        lastKept = drawsBelow(outcomes.keep()) - 1;
        fates = new int[2 * symbols];
        starts = new int[symbols][];
        ends = new long[symbols][];
        int length = 0;
        for (int symbol = 0; symbol < symbols; symbol++) {
            fates[2 * symbol] = symbol;
            fates[2 * symbol + 1] = outcomes.dropped(symbol);
            List<Choice> choices = outcomes.choices(symbol);
            starts[symbol] = new int[choices.size()];
            ends[symbol] = new long[choices.size()];
            Fraction sum = Fraction.ZERO;
            for (int choice = 0; choice < choices.size(); choice++) {
                sum = sum.add(choices.get(choice).chance());
                ends[symbol][choice] = drawsBelow(sum);
                starts[symbol][choice] = length;
                length = Math.addExact(length, choices.get(choice).block().cells().length);
            }
        }
        cells = new short[length];
        for (int symbol = 0; symbol < symbols; symbol++) {
            for (int choice = 0; choice < starts[symbol].length; choice++) {
                short[] block = outcomes.choices(symbol).get(choice).block().cells();
                System.arraycopy(block, 0, cells, starts[symbol][choice], block.length);
            }
        }
    }

    private static long drawsBelow(Fraction chance) {
        return chance.numerator()
                .shiftLeft(DRAW_BITS)
                .add(chance.denominator().subtract(BigInteger.ONE))
                .divide(chance.denominator())
                .longValueExact();
    }

    private static long mix(long value) {
        long bits = (value ^ value >>> 30) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ bits >>> 27) * 0x94D049BB133111EBL;
        return bits ^ bits >>> 31;
    }

    private static long draw(long key) {
        return key >>> (Long.SIZE - DRAW_BITS);
    }

    /** Returns the key of a block's cell, by its place in reading order. The seed's own key is the sample's number. */
    static long childKey(long key, int place) {
        return mix(key + (place + 1L) * GAMMA);
    }

    /** Returns what a cell of a new block is. It takes no branch, which a processor could not foresee. */
    int kept(int symbol, long key) {
        return fates[2 * symbol + (int) ((lastKept - draw(key)) >>> (Long.SIZE - 1))];
    }

    /** Returns where the block that a tile chooses starts in {@link #cells}. */
    int blockOf(int symbol, long key) {
        int[] blocks = starts[symbol];
        if (blocks.length == 1) {
            return blocks[0];
        }
        long draw = draw(mix(key));
        int choice = 0;
        for (long end : ends[symbol]) {
            choice += (int) ((end - 1 - draw) >>> (Long.SIZE - 1));
        }
        return blocks[choice];
    }
}
