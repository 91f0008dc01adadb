package org.fracgrid;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Position;
import org.fracgrid.model.Size;
import org.fracgrid.model.Window;
import org.fracgrid.testing.NaiveGrid;
import org.fracgrid.testing.Sample;
import org.fracgrid.testing.Shown;
import org.junit.jupiter.api.Test;

class ShowTest {
    @Test
    void windowsMatchTheBuiltGrid() {
        Sample.forEach(600, sample -> {
            int depth = sample.depth(20_000);
            NaiveGrid built = sample.build(depth);
            Grid grid = sample.fractal.atDepth(depth);
            assertThat(Shown.lines(grid, grid.bounds(), "")).isEqualTo(built.lines());
            for (int longest : new int[] {1, 3, 20, 100_000}) {
                int[][] box = sample.box(built.shape, longest);
                assertThat(Shown.lines(grid, sample.window(box), ""))
                        .isEqualTo(built.cut(box).lines());
            }
        });
    }

    @Test
    void farWindowsMatchTheRecursionForEachCell() {
        Sample.forEach(150, sample -> {
            int depth = 60 + sample.random.nextInt(200);
            Grid grid = sample.fractal.atDepth(depth);
            BigInteger[] start = {ZERO, ZERO, ZERO};
            int[] size = {1, 1, 1};
            for (int axis = 3 - sample.axes; axis < 3; axis++) {
                if (sample.factors[axis] > 1) {
                    size[axis] = 1 + sample.random.nextInt(5);
                    // Just before a multiple of a high power, so that the window crosses a seam of many levels.
                    BigInteger tile = BigInteger.valueOf(sample.factors[axis]).pow(3 + sample.random.nextInt(20));
                    start[axis] = new BigInteger(sample.random.nextInt(depth - 50), sample.random)
                            .add(ONE)
                            .multiply(tile)
                            .subtract(BigInteger.TWO);
                }
            }
            NaiveGrid expected = NaiveGrid.of(
                    size,
                    (z, y, x) -> sample.cell(depth, new BigInteger[] {
                        start[0].add(BigInteger.valueOf(z)),
                        start[1].add(BigInteger.valueOf(y)),
                        start[2].add(BigInteger.valueOf(x))
                    }));
            Window window = new Window(new Position(List.of(start).subList(3 - sample.axes, 3)), sample.size(size));
            assertThat(Shown.lines(grid, window, "")).isEqualTo(expected.lines());
        });
    }

    @Test
    void aChangingCornerCyclesUnderAHugeDepth() {
        // The first symbol runs t, u, a, b, c, a, b, c, ...
        Fractal fractal = Fractal.parse("t->ut,u->at,a->bt,b->ct,c->at");
        for (long depth = 1_000_000_000_000_000_000L - 5; depth <= 1_000_000_000_000_000_000L; depth++) {
            assertThat(Shown.inline(fractal.atDepth(depth), new Window(Position.of(0), Size.of(2))))
                    .isEqualTo("abc".charAt((int) ((depth - 2) % 3)) + "t");
        }
    }

    @Test
    void aRowLongerThanAnyBufferStreamsWhole() throws IOException {
        long start = 123_456_789_012L;
        // Blocks this wide leave no room for tiles, so the row is read in many pieces.
        Fractal wide = Fractal.parse("0->" + "01".repeat(350_000) + ",1->" + "10".repeat(350_000));
        byte[] cells = wide.atDepth(3)
                .cells(new Window(Position.of(start), Size.of(1_500_000)))
                .readAllBytes();
        byte[] expected = new byte[1_500_000];
        for (int i = 0; i < expected.length; i++) {
            long x = start + i;
            expected[i] = (byte) ((x + x / 700_000 + x / 700_000 / 700_000) % 2);
        }
        assertThat(cells).isEqualTo(expected);
    }

    @Test
    void cellsTakeTheCallersValuesAndCharacters() throws IOException {
        Grid grid = Fractal.named("cantor").atDepth(1);
        assertThat(grid.cells(grid.bounds(), new byte[] {7, -1}).readAllBytes()).containsExactly(-1, 7, -1);
        assertThat(Shown.lines(grid, grid.bounds(), "X->█,.-> ")).isEqualTo("█ █\n");
        assertThat(Shown.lines(grid, grid.bounds(), ".-> , X -> ,")).isEqualTo("   \n");
        assertThat(Shown.lines(grid, grid.bounds(), ".->, X->/")).isEqualTo("/,/\n");
    }

    @Test
    void aWindowOutsideTheGridIsRefusedWithTheExtent() {
        Fractal carpet = Fractal.named("carpet");
        assertThatThrownBy(() -> carpet.atDepth(2).cells(new Window(Position.of(0, 8), Size.of(2))))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("columns 8 to 9")
                .hasMessageContaining("9 rows by 9 columns");
        assertThatThrownBy(() -> carpet.atDepth(1000).cells(new Window(Position.parse("3^1000,0"), Size.of(1))))
                .hasMessageContaining("3^1000 rows");
        assertThatThrownBy(() -> carpet.atDepth(1L << 50).cells(new Window(Position.of(-1, 0), Size.of(1))))
                .hasMessageContaining("rows -1 to -1");
    }
}
