package org.fracgrid.internal.grid.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.model.Budget;
import org.junit.jupiter.api.Test;

class GrowthTest {
    /** Between these levels a type that grows at all gains a cell, and one that does not has long stopped. */
    @Test
    void theTypesThatGrowAreThoseWhoseTilesKeepGettingLonger() {
        Random random = new Random(1);
        for (int number = 0; number < 2000; number++) {
            int symbols = 2 + random.nextInt(7);
            Cells[] blocks = new Cells[symbols];
            Arrays.setAll(
                    blocks,
                    symbol -> Cells.row(
                            random.ints(1 + random.nextInt(5) / 3, 0, symbols).toArray()));
            Axis axis = new Geometry(blocks, new Cells[0], Cells.of(0), misfit -> new IllegalStateException()).axis(2);
            Ruler ruler = axis.ruler(40, Budget.STANDARD);
            for (int type = 0; type < axis.typeCount(); type++) {
                assertThat(axis.growingTypes().get(type))
                        .isEqualTo(!ruler.tileLength(40, type).equals(ruler.tileLength(20, type)));
            }
        }
    }
}
