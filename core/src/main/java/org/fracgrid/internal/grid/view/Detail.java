package org.fracgrid.internal.grid.view;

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
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.geometry.Ruler;
import org.fracgrid.internal.grid.rule.Region;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.model.Position;
import org.fracgrid.model.Size;
import org.fracgrid.model.Window;
import org.jspecify.annotations.Nullable;

/**
 * Picks a cell that is worth zooming to. Almost every cell of a deep fractal lies in a vast blank, so this takes the tile
 * nearest to a window's middle that has more than one symbol, and goes down through such tiles to where two symbols meet.
 */
public final class Detail {
    private static final int MIXED = -1;
    private static final int SAMPLE_BITS = 7;
    private static final int SAMPLE_BITS_IN_SPACE = 5;
    private static final int FIRST_WIDENING_BITS = 2;

    private final Scene scene;
    private final Rule rule;
    private final Region region;
    private final BigInteger[] middle = new BigInteger[Shape.AXES];
    private final @Nullable Slice slice;
    private final int blank;
    /** By level and symbol: the look that fills the tile, or its slice, or else {@link #MIXED}. */
    private final List<List<Integer>> fillings;

    private Detail(Scene scene, Window window, boolean inAllLayers, int[] looks, int blank) {
        this.scene = scene;
        this.blank = blank;
        rule = scene.rule();
        region = Region.of(rule, scene.depth(), window);
        Arrays.setAll(middle, axis -> region.start()[axis].add(region.size()[axis].shiftRight(1)));
        slice = inAllLayers ? null : Slice.of(scene, middle[0]);
        fillings = TileMarks.upTo(scene, scene.top(), slice, looks, (one, other) -> one == other ? one : MIXED);
    }

    /**
     * Looks beyond the window if that is plain. Returns null if the whole layer through its middle is, or the whole grid.
     *
     * @param looks for each code a number from 0, equal for codes that are drawn alike
     * @param blank the look of the background
     */
    public static @Nullable Position near(Scene scene, Window window, boolean inAllLayers, int[] looks, int blank) {
        return new Detail(scene, window, inAllLayers && scene.rule().axes() == Shape.AXES, looks, blank).search();
    }

    private @Nullable Position search() {
        BigInteger[] sides = Region.whole(rule, scene.depth()).size();
        for (int widening = 0; ; widening = Math.max(FIRST_WIDENING_BITS, 2 * widening)) {
            BigInteger[] start = middle.clone();
            BigInteger[] size = {ONE, ONE, ONE};
            int[] grain = new int[Shape.AXES];
            boolean isWhole = true;
            for (int axis = slice == null ? 0 : 1; axis < Shape.AXES; axis++) {
                size[axis] = region.size()[axis].shiftLeft(widening).min(sides[axis]);
                start[axis] = middle[axis]
                        .subtract(size[axis].shiftRight(1))
                        .max(ZERO)
                        .min(sides[axis].subtract(size[axis]));
                grain[axis] =
                        Math.max(0, size[axis].bitLength() - (slice == null ? SAMPLE_BITS_IN_SPACE : SAMPLE_BITS));
                isWhole &= size[axis].equals(sides[axis]);
            }
            Window window = new Window(new Position(Region.narrow(rule, start)), new Size(Region.narrow(rule, size)));
            // Samples stops at the seed's tiles if it has one sample, and their detail may lie anywhere.
            Position found = isWhole || !window.size().cells().equals(ONE)
                    ? nearestIn(new Samples(scene, window, grain, Integer.MAX_VALUE))
                    : null;
            if (found != null || isWhole) {
                return found;
            }
        }
    }

    private @Nullable Position nearestIn(Samples samples) {
        Shape shape = samples.tiles().shape();
        int[] filled = filled(samples.tiles(), samples.level());
        double[][] distances = new double[Shape.AXES][];
        Arrays.setAll(distances, axis -> squaredDistances(samples, axis));
        return IntStream.range(0, filled.length)
                .filter(tile -> filled[tile] == MIXED || startsAtBorder(filled, tile, shape))
                .boxed()
                .min(Comparator.comparing((Integer tile) -> isBlank(filled[tile]))
                        .thenComparingDouble(tile -> distances[0][shape.coordinate(tile, 0)]
                                + distances[1][shape.coordinate(tile, 1)]
                                + distances[2][shape.coordinate(tile, 2)]))
                .map(tile -> cellIn(samples, tile))
                .orElse(null);
    }

    /** A distance is the number of samples between a span's middle and the first window's. */
    private double[] squaredDistances(Samples samples, int axis) {
        int target = samples.countBefore(axis, middle[axis].subtract(samples.windowStart(axis)));
        return samples.spans(axis).stream()
                .mapToDouble(span ->
                        (samples.countBefore(axis, span.start()) + samples.countBefore(axis, span.end()) - 1) / 2.0
                                - target)
                .map(distance -> distance * distance)
                .toArray();
    }

    /** The choices look random, so as to land on a typical place and not on a corner, and are the same every time. */
    private Position cellIn(Samples samples, int tile) {
        Ruler[] rulers = rule.geometry().rulers(scene.depth(), scene.budget());
        int[][] digits = new int[Shape.AXES][];
        for (int axis = 0; axis < Shape.AXES; axis++) {
            Samples.Span span = samples.spans(axis).get(samples.tiles().shape().coordinate(tile, axis));
            digits[axis] = rulers[axis].digits(
                    axis == 0 && slice != null
                            ? middle[0]
                            : samples.windowStart(axis).add(span.start()));
        }
        Random random = new Random(1);
        int symbol = samples.tiles().at(tile);
        for (int level = samples.level(); fillings.get(level).get(symbol) == MIXED; level--) {
            Cells block = Slice.within(slice, level, rule.block(level, symbol));
            int[] choices = choices(filled(block, level - 1), block.shape());
            int child = choices[random.nextInt(choices.length)];
            for (int axis = slice == null ? 0 : 1; axis < Shape.AXES; axis++) {
                digits[axis][level - 1] = block.shape().coordinate(child, axis);
            }
            symbol = block.at(child);
        }
        BigInteger[] cell = new BigInteger[Shape.AXES];
        Arrays.setAll(cell, axis -> rulers[axis].position(digits[axis]));
        return new Position(Region.narrow(rule, cell));
    }

    /** Of a mixed tile's children, the best are mixed too. Next come solid ones whose first cell lies beside another symbol. */
    private int[] choices(int[] filled, Shape shape) {
        return Stream.<IntPredicate>of(
                        child -> filled[child] == MIXED,
                        child -> startsAtBorder(filled, child, shape) && !isBlank(filled[child]),
                        child -> startsAtBorder(filled, child, shape))
                .map(test -> IntStream.range(0, filled.length).filter(test).toArray())
                .filter(some -> some.length > 0)
                .findFirst()
                .orElseThrow();
    }

    private int[] filled(Cells tiles, int level) {
        return IntStream.range(0, tiles.cells().length)
                .map(tile -> fillings.get(level).get(tiles.at(tile)))
                .toArray();
    }

    private static boolean startsAtBorder(int[] filled, int tile, Shape shape) {
        for (int axis = 0; axis < Shape.AXES; axis++) {
            int before = shape.coordinate(tile, axis) > 0 ? filled[tile - shape.stride(axis)] : MIXED;
            if (before != MIXED && before != filled[tile]) {
                return true;
            }
        }
        return false;
    }

    private boolean isBlank(int look) {
        return look != MIXED && look == blank;
    }
}
