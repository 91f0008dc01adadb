package org.fracgrid.internal.grid.view;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Region;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.grid.tile.Cuts;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.Window;

/**
 * The tiles under evenly spaced cells of a window, which is what a picture needs when it has fewer pixels than cells.
 *
 * <p>Take 512 samples a side, 64 cells apart, of the carpet. Tiles of level 4 are 81 cells long, so each holds a sample, while
 * those of level 3 would fall between them. The answer is then the 405 by 405 tiles of level 4. With uneven blocks, tiles of one
 * level differ in length. The longest decide the level, and a short one that holds no sample is left out.
 *
 * <ol>
 *   <li>Start from the few tiles that hold the window.
 *   <li>On each axis, cut their spans into the children's, and keep those that hold a sample. So an axis never has more spans
 *       than samples, whatever the rule.
 *   <li>Stop if that would take an axis below the spacing. Otherwise look up the children's symbols, and repeat.
 * </ol>
 */
public final class Samples {
    /** An axis whose tiles are this many bits longer than its spacing goes on down, at the cost of another. */
    private static final int TOO_COARSE_BITS = 6;

    private static final int STEPS_PER_TILE = 5;
    private static final int STEPS_PER_SPAN = 100;

    private final Rule rule;
    private final Region region;
    private final int[] grain;
    private final int[] counts = new int[Shape.AXES];
    private final Cuts cuts;
    private final Meter meter;
    private List<List<Span>> spans = new ArrayList<>();
    private Cells tiles = Cells.of(0);
    private int level;

    /**
     * Where some tiles lie along one axis.
     *
     * @param start from the window's start, so the first may be negative
     * @param parent the index of the span one level up
     * @param place in the parent's block
     */
    record Span(BigInteger start, BigInteger length, int parent, int place) {
        BigInteger end() {
            return start.add(length);
        }
    }

    /** The grain is log2 of the spacing on each of the three axes. The first sample is the window's first cell. */
    public Samples(Scene scene, Window window, int[] grain, int mostSamples) {
        rule = scene.rule();
        region = Region.of(rule, scene.depth(), window);
        this.grain = grain;
        BigInteger total = ONE;
        for (int axis = 0; axis < Shape.AXES; axis++) {
            BigInteger count = samplesBefore(axis, region.size()[axis]);
            total = total.multiply(count);
            counts[axis] = count.intValue();
        }
        if (total.compareTo(BigInteger.valueOf(mostSamples)) > 0) {
            throw new LimitException("the window is past the explorer's limit of " + mostSamples + " samples");
        }
        meter = scene.meter();
        cuts = new Cuts(rule, scene.depth(), region, scene.budget());
        // The root is the block of one tile above the top, and only that tile's start matters.
        level = cuts.top() + 1;
        for (int axis = 0; axis < Shape.AXES; axis++) {
            spans.add(List.of(new Span(cuts.offsetInTile(axis, cuts.top()).negate(), ZERO, 0, 0)));
        }
        descend(children());
        while (level > 0 && anyAxis(axis -> isLongerThanSpacing(axis, 0))) {
            List<List<Span>> children = children();
            boolean getsTooFine =
                    anyAxis(axis -> reachesSpacing(axis, spans.get(axis)) && !reachesSpacing(axis, children.get(axis)));
            if (getsTooFine && !anyAxis(axis -> isLongerThanSpacing(axis, TOO_COARSE_BITS))) {
                break;
            }
            descend(children);
        }
    }

    public int level() {
        return level;
    }

    /** Returns the symbols, with a slice for each span. */
    Cells tiles() {
        return tiles;
    }

    List<Span> spans(int axis) {
        return spans.get(axis);
    }

    BigInteger windowStart(int axis) {
        return region.start()[axis];
    }

    BigInteger spacing(int axis) {
        return ONE.shiftLeft(grain[axis]);
    }

    /** Returns how many samples lie before an offset from the window's start. */
    int countBefore(int axis, BigInteger offset) {
        return samplesBefore(axis, offset.max(ZERO).min(region.size()[axis])).intValue();
    }

    private BigInteger samplesBefore(int axis, BigInteger offset) {
        return offset.negate().shiftRight(grain[axis]).negate();
    }

    /** An axis with one sample, such as the layers of a slice, has no say in the level. */
    private boolean anyAxis(IntPredicate test) {
        return IntStream.range(0, Shape.AXES).anyMatch(axis -> counts[axis] > 1 && test.test(axis));
    }

    private boolean reachesSpacing(int axis, List<Span> some) {
        return some.stream().anyMatch(span -> span.length().bitLength() > grain[axis]);
    }

    private boolean isLongerThanSpacing(int axis, int bits) {
        BigInteger bound = spacing(axis).shiftLeft(bits);
        return spans.get(axis).stream().anyMatch(span -> span.length().compareTo(bound) > 0);
    }

    private Cells blockOf(int symbol) {
        return level > cuts.top() ? cuts.root() : rule.block(level, symbol);
    }

    private List<List<Span>> children() {
        return IntStream.range(0, Shape.AXES).mapToObj(this::childrenAlong).toList();
    }

    private List<Span> childrenAlong(int axis) {
        List<Span> children = new ArrayList<>();
        Map<Integer, BigInteger> lengths = new HashMap<>();
        for (int parent = 0; parent < spans.get(axis).size(); parent++) {
            Cells block = blockOf(tiles.firstOf(axis, parent));
            BigInteger start = spans.get(axis).get(parent).start();
            meter.spend((long) STEPS_PER_SPAN * block.shape().along(axis));
            for (int place = 0; place < block.shape().along(axis); place++) {
                BigInteger length = lengths.computeIfAbsent(
                        block.firstOf(axis, place), symbol -> cuts.tileLength(axis, level - 1, symbol));
                Span child = new Span(start, length, parent, place);
                if (countBefore(axis, child.end()) > countBefore(axis, start)) {
                    children.add(child);
                }
                start = child.end();
            }
        }
        return children;
    }

    private void descend(List<List<Span>> children) {
        Shape shape = Shape.of(children.stream().mapToInt(List::size).toArray());
        meter.spend((long) STEPS_PER_TILE * shape.cells());
        Span[] columns = children.get(2).toArray(Span[]::new);
        short[] symbols = new short[shape.cells()];
        int next = 0;
        for (Span layer : children.get(0)) {
            for (Span row : children.get(1)) {
                int line = tiles.shape().index(layer.parent(), row.parent(), 0);
                for (int column = 0; column < columns.length; ) {
                    int parent = columns[column].parent();
                    Cells block = blockOf(tiles.at(line + parent));
                    int lineInBlock = block.shape().index(layer.place(), row.place(), 0);
                    for (; column < columns.length && columns[column].parent() == parent; column++) {
                        symbols[next++] = (short) block.at(lineInBlock + columns[column].place());
                    }
                }
            }
        }
        tiles = new Cells(shape, symbols);
        spans = children;
        level--;
    }
}
