package org.fracgrid;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import org.fracgrid.internal.grid.rule.Region;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.grid.rule.RuleAccess;
import org.fracgrid.internal.grid.tile.Picker;
import org.fracgrid.model.Budget;
import org.fracgrid.model.Position;
import org.fracgrid.model.Size;
import org.fracgrid.model.Window;
import org.fracgrid.testing.RandomRules;
import org.fracgrid.testing.Sample;
import org.junit.jupiter.api.Test;

class PickerTest {
    private static Picker pickerOf(Grid grid, Window window) {
        Rule rule = RuleAccess.of(grid.fractal());
        return Picker.of(rule, grid.depth(), Region.of(rule, grid.depth(), window), Budget.STANDARD);
    }

    @Test
    void picksAreTheWindowsCells() throws IOException {
        for (int number = 0; number < 150; number++) {
            Sample sample = RandomRules.any(number);
            Grid grid = sample.fractal.atDepth(sample.depth(20_000));
            List<BigInteger> sides = grid.bounds().size().lengths();
            Window window = grid.boundsFrom(new Position(sides.stream()
                    .map(side -> BigInteger.valueOf(sample.random.nextInt(side.intValue())))
                    .toList()));
            Picker picker = pickerOf(grid, window);
            byte[] cells = grid.cells(window).readAllBytes();
            byte[] picked = new byte[cells.length];
            for (int cell = 0; cell < cells.length; cell++) {
                long[] offsets = new long[sides.size()];
                for (int axis = offsets.length - 1, rest = cell; axis >= 0; axis--) {
                    int length = window.size().lengths().get(axis).intValue();
                    offsets[axis] = rest % length;
                    rest /= length;
                }
                picked[cell] = (byte) picker.codeAt(offsets);
            }
            assertThat(picked).as("%s of %s", window, grid).isEqualTo(cells);
        }
    }

    @Test
    void farCellsOfThueMorseAreTheParityOfTheirOnes() {
        long side = 1_000_000_000_000_000_000L;
        Grid grid = Fractal.named("thue-morse").atDepth(side);
        Picker picker = pickerOf(grid, new Window(Position.of(7), Size.of(side)));
        new Random(1)
                .longs(1000, 0, side)
                .forEach(offset ->
                        assertThat(picker.codeAt(new long[] {offset})).isEqualTo(Long.bitCount(offset + 7) % 2));
        assertThat(pickerOf(grid, new Window(Position.of(0), Size.of(Long.MAX_VALUE))))
                .isNull();
    }
}
