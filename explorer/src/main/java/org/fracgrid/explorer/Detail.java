package org.fracgrid.explorer;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fracgrid.Grid;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.geometry.Ruler;
import org.fracgrid.internal.grid.rule.Region;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.grid.rule.RuleAccess;
import org.fracgrid.model.Position;
import org.fracgrid.model.Size;
import org.fracgrid.model.Window;
import org.jspecify.annotations.Nullable;

/**
 * Picks a cell that is worth zooming to. Almost every cell of a deep fractal lies in a vast blank, so this takes the tile
 * nearest to a window's middle that has more than one symbol, and goes down through such tiles to where two symbols meet.
 */
final class Detail {
    private static final int MIXED = -1;
    private static final int SAMPLE_BITS = 7;
    private static final int FIRST_WIDENING_BITS = 2;

    private final Grid grid;
    private final Rule rule;
    private final BigInteger[] middle = new BigInteger[Shape.AXES];
    private final Slice slice;
    /** By level and symbol: the code that fills the tile's slice, or {@link #MIXED}. */
    private final List<List<Integer>> fillings;

    private Detail(Grid grid, Region region) {
        this.grid = grid;
        rule = RuleAccess.of(grid.fractal());
        Arrays.setAll(middle, axis -> region.start()[axis].add(region.size()[axis].shiftRight(1)));
        slice = Slice.of(grid, middle[0]);
        fillings = new TileFold<Integer>(
                        grid.fractal(), slice, code -> code, (one, other) -> one.equals(other) ? one : MIXED)
                .upTo(rule.geometry().levels(grid.depth()));
    }

    /** Looks beyond the window if that is plain. Returns null if the whole layer through its middle is. */
    static @Nullable Position near(Grid grid, Window window) {
        Region region = Region.of(RuleAccess.of(grid.fractal()), grid.depth(), window);
        return new Detail(grid, region).search(region.size());
    }

    private @Nullable Position search(BigInteger[] firstSize) {
        BigInteger[] sides = Region.whole(rule, grid.depth()).size();
        for (int widening = 0; ; widening = Math.max(FIRST_WIDENING_BITS, 2 * widening)) {
            BigInteger[] start = middle.clone();
            BigInteger[] size = {ONE, ONE, ONE};
            int[] grain = new int[Shape.AXES];
            for (int axis = 1; axis < Shape.AXES; axis++) {
                size[axis] = firstSize[axis].shiftLeft(widening).min(sides[axis]);
                start[axis] = middle[axis]
                        .subtract(size[axis].shiftRight(1))
                        .max(ZERO)
                        .min(sides[axis].subtract(size[axis]));
                grain[axis] = Math.max(0, size[axis].bitLength() - SAMPLE_BITS);
            }
            Window window = new Window(new Position(Region.narrow(rule, start)), new Size(Region.narrow(rule, size)));
            Position found = nearestIn(new Samples(grid, window, grain, Integer.MAX_VALUE));
            if (found != null || (size[1].equals(sides[1]) && size[2].equals(sides[2]))) {
                return found;
            }
        }
    }

    private @Nullable Position nearestIn(Samples samples) {
        Cells tiles = samples.tiles();
        int columns = tiles.shape().columns();
        int[] filled = filled(tiles, 0, samples.level());
        double[] down = distances(samples, 1);
        double[] across = distances(samples, 2);
        return IntStream.range(0, filled.length)
                .filter(tile -> filled[tile] == MIXED || startsAtBorder(filled, tile, columns))
                .boxed()
                .min(Comparator.comparing((Integer tile) -> isBackground(filled[tile]))
                        .thenComparingDouble(tile -> Math.hypot(down[tile / columns], across[tile % columns])))
                .map(tile -> cellIn(samples, tile / columns, tile % columns))
                .orElse(null);
    }

    /** Returns how many samples lie between each span's middle and the first window's. */
    private double[] distances(Samples samples, int axis) {
        int target = samples.countBefore(axis, middle[axis].subtract(samples.windowStart(axis)));
        return samples.spans(axis).stream()
                .mapToDouble(span ->
                        (samples.countBefore(axis, span.start()) + samples.countBefore(axis, span.end()) - 1) / 2.0
                                - target)
                .toArray();
    }

    /** The choices look random, so as to land on a typical place and not on a corner, and are the same every time. */
    private Position cellIn(Samples samples, int row, int column) {
        Ruler[] rulers = rule.geometry().rulers(grid.depth(), grid.fractal().budget());
        int[] rowDigits = rulers[1].digits(
                samples.windowStart(1).add(samples.spans(1).get(row).start()));
        int[] columnDigits = rulers[2].digits(
                samples.windowStart(2).add(samples.spans(2).get(column).start()));
        Random random = new Random(1);
        int symbol = samples.tiles().at(0, row, column);
        for (int level = samples.level(); fillings.get(level).get(symbol) == MIXED; level--) {
            Cells block = rule.block(level, symbol);
            int layer = slice.digits()[level - 1];
            int columns = block.shape().columns();
            int[] choices = choices(filled(block, layer, level - 1), columns);
            int child = choices[random.nextInt(choices.length)];
            rowDigits[level - 1] = child / columns;
            columnDigits[level - 1] = child % columns;
            symbol = block.at(layer, child / columns, child % columns);
        }
        BigInteger[] cell = {middle[0], rulers[1].position(rowDigits), rulers[2].position(columnDigits)};
        return new Position(Region.narrow(rule, cell));
    }

    /** Of a mixed tile's children, the best are mixed too. Next come solid ones whose first cell lies beside another symbol. */
    private int[] choices(int[] filled, int columns) {
        return Stream.<IntPredicate>of(
                        child -> filled[child] == MIXED,
                        child -> startsAtBorder(filled, child, columns) && !isBackground(filled[child]),
                        child -> startsAtBorder(filled, child, columns))
                .map(test -> IntStream.range(0, filled.length).filter(test).toArray())
                .filter(some -> some.length > 0)
                .findFirst()
                .orElseThrow();
    }

    private int[] filled(Cells tiles, int layer, int level) {
        int area = tiles.shape().stride(0);
        return IntStream.range(layer * area, (layer + 1) * area)
                .map(tile -> fillings.get(level).get(tiles.at(tile)))
                .toArray();
    }

    private static boolean startsAtBorder(int[] filled, int tile, int columns) {
        IntPredicate differs = other -> filled[other] != MIXED && filled[other] != filled[tile];
        return (tile % columns > 0 && differs.test(tile - 1)) || (tile >= columns && differs.test(tile - columns));
    }

    private boolean isBackground(int code) {
        return code != MIXED && code == rule.codes().background();
    }
}
