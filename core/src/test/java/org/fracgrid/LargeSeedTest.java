package org.fracgrid;

import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fracgrid.testing.NaiveGrid;
import org.fracgrid.testing.NaivePattern;
import org.fracgrid.testing.RandomRules;
import org.fracgrid.testing.Sample;
import org.junit.jupiter.api.Test;

class LargeSeedTest {
    /** A seed of more than 64 cells is searched a word of places at a time. */
    @Test
    void patternsInLargeSeedsMatchTheBuiltGrid() {
        Sample.forEach(120, RandomRules::uniform, sample -> {
            NaiveGrid built = sample.build(sample.deepest(900));
            Map<String, Block> blocks = new HashMap<>();
            for (int symbol : sample.alphabet()) {
                NaiveGrid plain = NaiveGrid.of(sample.factors, (z, y, x) -> symbol);
                blocks.put(Character.toString(symbol), Block.parse(plain.inline()));
            }
            Grid grid = Fractal.of(blocks, Block.parse(built.inline())).atDepth(0);
            NaivePattern pattern = sample.pattern(built, 5);
            List<int[]> starts = pattern.occurrences(built);
            assertThat(grid.count(pattern.stencil())).isEqualTo(starts.size());
            assertThat(grid.find(pattern.stencil(), grid.bounds(), ZERO).limit(5))
                    .isEqualTo(starts.stream().limit(5).map(sample::position).toList());
        });
    }
}
