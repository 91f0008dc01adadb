package org.fracgrid.internal.question.box;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.fracgrid.internal.exact.base.SparseMatrix;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Region;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.question.count.Counter;
import org.fracgrid.internal.question.measure.Silhouette;
import org.fracgrid.model.Budget;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Numbers;
import org.jspecify.annotations.Nullable;

/**
 * Counts boxes on one grid, with each cell repeated to a scale. Sizes and offsets are in the repeated cells, and on the internal
 * three axes. It remembers what several sizes share, and is for one thread.
 */
public final class BoxCounter {
    private static final long STEPS_PER_SHADE = 4;
    private static final int BYTES_PER_NUMBER = 64;

    private final Rule rule;
    private final int depth;
    private final int top;
    private final int scale;
    private final Counter counter;
    private final BoxSurvey.Method method;
    private final Lanes lanes;
    private final Budget budget;
    private final SparseMatrix growth;
    private final Meter meter;
    private final BigInteger[] cells;
    private final TileSides tileSides;
    private final List<Shades> shadesByLevel = new ArrayList<>();
    // The number of each symbol among the tiles of the top level, of the next below, and so on.
    private final List<BigInteger[]> symbolsFromTop = new ArrayList<>();
    private @Nullable Scene latest;

    public BoxCounter(Rule rule, int depth, BitSet solid, int scale, Budget budget) {
        this(rule, depth, solid, scale, BoxSurvey.Method.CHEAPEST, Lanes.ofProcessors(), budget);
    }

    /** Lets tests choose the method and the threads. */
    public BoxCounter(
            Rule written, int depth, BitSet solid, int scale, BoxSurvey.Method method, Lanes lanes, Budget budget) {
        this.depth = depth;
        this.scale = scale;
        this.method = method;
        this.lanes = lanes;
        this.budget = budget;
        meter = Work.BOXES.start(budget);
        Silhouette silhouette = Silhouette.of(written, solid, meter);
        rule = silhouette.rule();
        top = rule.geometry().levels(depth);
        counter = new Counter(rule);
        growth = rule.symbolMatrix();
        cells = Region.whole(rule, depth).size();
        tileSides = new TileSides(rule, depth, budget);
        shadesByLevel.add(Shades.ofCells(silhouette));
        BigInteger[] inSeed = Vectors.zeros(rule.symbolCount());
        for (int cell : rule.seed().cells()) {
            Vectors.addTimes(inSeed, cell, ONE, 1);
        }
        symbolsFromTop.add(inSeed);
    }

    private Shape scaleOf(int times) {
        return new Shape(rule.axes() > 2 ? times : 1, rule.axes() > 1 ? times : 1, times);
    }

    BigInteger length(int axis) {
        return cells[axis].multiply(BigInteger.valueOf(scaleOf(scale).along(axis)));
    }

    public List<BigInteger> naturalSizes() {
        return tileSides.naturalSizes(Collections.max(List.of(cells))).stream()
                .map(BigInteger.valueOf(scale)::multiply)
                .toList();
    }

    /** The offsets may be any integers. */
    public Tally tally(BigInteger size, BigInteger[] offsets) {
        // Where all boxes start and end with a cell's repeats, a smaller scale has the same counts.
        BigInteger common = Arrays.stream(offsets).reduce(size.gcd(BigInteger.valueOf(scale)), BigInteger::gcd);
        int repeats = scale / common.intValueExact();
        BigInteger side = size.divide(common);
        // Along an axis that is one cell thick, one box holds that cell.
        int[] axes = repeats == 1
                ? rule.growingAxes()
                : IntStream.range(Shape.AXES - rule.axes(), Shape.AXES).toArray();
        BigInteger[] sides = {ONE, ONE, ONE};
        BigInteger[] starts = Vectors.zeros(Shape.AXES);
        BigInteger[] divisors = {ONE, ONE, ONE};
        for (int axis : axes) {
            sides[axis] = side;
            starts[axis] = offsets[axis].divide(common).mod(side);
            divisors[axis] = starts[axis].signum() == 0 ? side : side.gcd(starts[axis]);
        }
        // Boxes made of whole tiles are smaller boxes on an earlier grid, whose cells stand for those tiles.
        int level = repeats == 1 ? tileSides.highestDividing(divisors) : 0;
        boolean areTiles = repeats == 1 && Arrays.equals(tileSides.at(level), sides);
        // No grid of a rule with a coding to blocks has those tiles as its cells.
        level = areTiles || top == depth ? level : 0;
        BigInteger[] tile = tileSides.at(level);
        BigInteger[] lengths = new BigInteger[Shape.AXES];
        for (int axis = 0; axis < Shape.AXES; axis++) {
            lengths[axis] = cells[axis].divide(tile[axis]);
            sides[axis] = sides[axis].divide(tile[axis]);
            starts[axis] = starts[axis].divide(tile[axis]);
        }
        Lattice lattice = new Lattice(areTiles ? lengths : scene(level, lengths, repeats).lengths, sides, starts);
        BigInteger[] found = areTiles
                ? tiles(level)
                : new BoxSurvey(scene(level, lengths, repeats), lattice, budget).run(method, counter, lanes);
        boolean thinnerThanBoxes = axes.length < rule.axes() && !side.equals(ONE);
        return new Tally(found, lattice.wholeBoxes(), lattice.boxes(), thinnerThanBoxes);
    }

    public Fraction lacunarity(BigInteger size) {
        BigInteger[] sides = Region.widen(Collections.nCopies(rule.axes(), size), ONE);
        for (int axis = 0; axis < Shape.AXES; axis++) {
            if (sides[axis].compareTo(length(axis)) > 0) {
                throw new InvalidInputException("a gliding box of size " + Numbers.abbreviate(size)
                        + " does not fit the grid, which has " + rule.geometry().extent(depth)
                        + (scale == 1 ? "" : ", each " + scale + " cells wide"));
            }
        }
        return new Lacunarity(scene(0, cells, scale), sides, budget).find(lanes);
    }

    private Scene scene(int level, BigInteger[] lengths, int repeats) {
        Scene scene = latest;
        if (scene == null || scene.depth != depth - level || scene.scale.columns() != repeats) {
            scene = new Scene(rule, depth - level, lengths, shades(level), scaleOf(repeats));
            latest = scene;
        }
        return scene;
    }

    /** Returns the first layer, row or column that has a solid cell, or else a gap; 0 if there is none. */
    BigInteger firstSlice(int axis, boolean withSolid) {
        int[] digits = new int[top + 1];
        // Tiles in one slice are equally thick, so it lies in the first slice of children that has any.
        List<Cells> blocks = List.of(rule.seed());
        for (int level = top; level >= 0; level--) {
            BitSet wanted = withSolid ? shades(level).anySolid() : shades(level).anyGap();
            BitSet inFirst = new BitSet();
            digits[level] = Integer.MAX_VALUE;
            for (Cells block : blocks) {
                meter.spend(STEPS_PER_SHADE * block.cells().length);
                for (int cell = 0; cell < block.cells().length; cell++) {
                    int place = block.shape().coordinate(cell, axis);
                    if (wanted.get(block.at(cell)) && place <= digits[level]) {
                        inFirst = place < digits[level] ? new BitSet() : inFirst;
                        inFirst.set(block.at(cell));
                        digits[level] = place;
                    }
                }
            }
            if (inFirst.isEmpty()) {
                return ZERO;
            }
            int at = level;
            blocks = level == 0
                    ? List.of()
                    : inFirst.stream()
                            .mapToObj(symbol -> rule.block(at, symbol))
                            .toList();
        }
        return rule.geometry()
                .axis(axis)
                .ruler(top, budget)
                .position(digits)
                .multiply(BigInteger.valueOf(scaleOf(scale).along(axis)));
    }

    private SparseMatrix children(int level) {
        return level == 1 ? rule.symbolMatrix(1) : growth;
    }

    private Shades shades(int level) {
        for (int next = shadesByLevel.size(); next <= level; next++) {
            shadesByLevel.add(shadesByLevel.get(next - 1).coarser(children(next)));
            meter.spend(STEPS_PER_SHADE * growth.entries());
        }
        return shadesByLevel.get(level);
    }

    /** Returns the kinds of a level's tiles. */
    private BigInteger[] tiles(int level) {
        int down = top - level;
        double more = Math.max(0, down + 1 - symbolsFromTop.size());
        double meanBits = (rule.countBits(down) + rule.countBits(symbolsFromTop.size())) / 2;
        meter.expect(more * growth.entries() * (double) Meter.addition(meanBits));
        for (int known = symbolsFromTop.size(); known <= down; known++) {
            BigInteger[] counts = children(top - known + 1).push(symbolsFromTop.get(known - 1));
            int bits = Vectors.maxBits(counts);
            meter.hold(rule.symbolCount() * (BYTES_PER_NUMBER + (double) bits / Byte.SIZE));
            meter.spend(growth.entries() * Meter.addition(bits));
            symbolsFromTop.add(counts);
        }
        Shades shades = shades(level);
        BigInteger[] found = Vectors.zeros(Tally.KINDS);
        for (int symbol = 0; symbol < rule.symbolCount(); symbol++) {
            int kind = Tally.kind(shades.anySolid().get(symbol), shades.anyGap().get(symbol), false);
            Vectors.addTimes(found, kind, symbolsFromTop.get(down)[symbol], 1);
        }
        return found;
    }
}
