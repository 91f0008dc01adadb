package org.fracgrid.internal.question.box;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Region;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.question.count.Arrangements;
import org.fracgrid.internal.question.count.Counter;
import org.fracgrid.internal.question.count.DigitGraph;
import org.fracgrid.internal.question.count.Query;
import org.fracgrid.internal.question.walk.Walk;
import org.fracgrid.model.Budget;
import org.fracgrid.model.LimitException;

/** The ways to find the kinds of a lattice's boxes. Each finds a count for every {@link Tally} kind but the empty ones. */
public final class BoxSurvey {
    /** A way to count, which tests may force. */
    public enum Method {
        CHEAPEST,
        BY_TILES,
        BOX_BY_BOX
    }

    private static final double STEPS_PER_WINDOW = 50_000;
    private static final double STEPS_PER_WINDOW_EDGE = 150;
    // What a built cell costs in the end, with the boxes that start at it.
    private static final double STEPS_PER_BUILT_CELL = 360;
    private static final double STEPS_PER_KIND = 2;
    private static final double STEPS_PER_LIMB = 1.5;
    private static final int STEPS_PER_BUILT_BOX = 3 * PrefixSums.STEPS_PER_BOX;
    // A census of boxes with fewer cells is as quick as a look for plain windows, which have these sides, by axes.
    private static final int SMALL_BOX_BITS = 8;
    private static final List<Integer> WINDOW_SIDES = List.of(256, 16, 4);
    // Sums of a few sides must fit an int.
    static final int SIDE_BITS = 29;

    private final Scene scene;
    private final Lattice lattice;
    private final Budget budget;
    private final Meter meter;
    private final BigInteger[] found = Vectors.zeros(Tally.KINDS);

    BoxSurvey(Scene scene, Lattice lattice, Budget budget) {
        this.scene = scene;
        this.lattice = lattice;
        this.budget = budget;
        meter = Work.BOXES.start(budget);
    }

    BigInteger[] run(Method method, Counter counter, Lanes lanes) {
        if (method == Method.CHEAPEST && areAllMixed(counter)) {
            found[Tally.MIXED] = lattice.wholeBoxes();
            found[Tally.CUT + Tally.MIXED] = lattice.boxes().subtract(lattice.wholeBoxes());
            return found;
        }
        Rule rule = scene.rule;
        int level = scene.tileLevel(lattice.sides());
        double edges = (double) rule.geometry().levels(scene.depth)
                        * rule.geometry().span().cells()
                        * rule.symbolCount()
                + rule.seed().cells().length;
        double perBox = 2 * (STEPS_PER_WINDOW + STEPS_PER_WINDOW_EDGE * edges);
        double oneByOne = perBox * lattice.boxes().doubleValue();
        double building = STEPS_PER_BUILT_CELL * scene.builtCells(level);
        boolean fewBoxes = method == Method.CHEAPEST ? oneByOne < building : method == Method.BOX_BY_BOX;
        boolean huge = Vectors.maxBits(lattice.sides()) > SIDE_BITS;
        if (!rule.isUniform() && !huge && method != Method.BOX_BY_BOX) {
            UnevenTiles tiles = scene.unevenTiles(
                    lattice,
                    method == Method.BY_TILES ? Double.POSITIVE_INFINITY : Math.min(oneByOne, scene.plainSteps()),
                    UnevenTiles::steps,
                    meter,
                    budget);
            if (tiles != null) {
                return tiles.kinds();
            }
        }
        if (fewBoxes || huge) {
            meter.expectAtMost(oneByOne, 0);
            boxByBox(counter, (long) perBox);
        } else if (level > scene.depth) {
            inBuiltGrid(level);
        } else {
            byResidues(level, lanes);
        }
        return found;
    }

    /** In a rule such as the Fibonacci word every small window has both shades, and then so has every large box. */
    private boolean areAllMixed(Counter counter) {
        if (Arrays.stream(lattice.sides()).reduce(ONE, BigInteger::multiply).bitLength() <= SMALL_BOX_BITS) {
            return false;
        }
        int[] sides = new int[Shape.AXES];
        BigInteger longest = BigInteger.valueOf(WINDOW_SIDES.get(scene.rule.axes() - 1));
        Arrays.setAll(
                sides,
                axis -> lattice.thinnestBox(axis)
                        .divide(BigInteger.valueOf(scene.scale.along(axis)))
                        .min(longest)
                        .max(ONE)
                        .intValue());
        Shape window = Shape.of(sides);
        try {
            return Stream.of(scene.shades.anySolid(), scene.shades.anyGap()).allMatch(shade -> {
                BitSet without = Arrangements.anyCell(scene.rule);
                without.andNot(shade);
                Query plain = new Query(List.of(without), List.of(new Query.Term(window, new int[window.cells()], 1)));
                return counter.count(plain, scene.depth, null, budget).signum() == 0;
            });
        } catch (LimitException notKnown) {
            return false;
        }
    }

    /** For a few huge boxes: each is a window in which cells are counted. */
    private void boxByBox(Counter counter, long stepsPerBox) {
        DigitGraph solids = counter.graph(Query.cellsOf(scene.shades.anySolid()), scene.depth, budget);
        DigitGraph gaps = counter.graph(Query.cellsOf(scene.shades.anyGap()), scene.depth, budget);
        meter.arrayLength(lattice.boxes().doubleValue(), 0);
        Shape boxes = new Shape(
                lattice.boxes(0).intValue(),
                lattice.boxes(1).intValue(),
                lattice.boxes(2).intValue());
        for (int box = 0; box < boxes.cells(); box++) {
            Region cells = new Region(new BigInteger[Shape.AXES], new BigInteger[Shape.AXES]);
            boolean cut = false;
            for (int axis = 0; axis < Shape.AXES; axis++) {
                BigInteger start = lattice.firstStart(axis)
                        .add(lattice.sides()[axis].multiply(BigInteger.valueOf(boxes.coordinate(box, axis))));
                BigInteger end = start.add(lattice.sides()[axis]);
                cut |= start.signum() < 0 || end.compareTo(lattice.lengths()[axis]) > 0;
                BigInteger scale = BigInteger.valueOf(scene.scale.along(axis));
                BigInteger last = end.min(lattice.lengths()[axis]).subtract(ONE).divide(scale);
                cells.start()[axis] = start.max(ZERO).divide(scale);
                cells.size()[axis] = last.subtract(cells.start()[axis]).add(ONE);
            }
            boolean solid = Walk.from(solids, cells).count(budget).signum() > 0;
            boolean gap = !solid || Walk.from(gaps, cells).count(budget).signum() > 0;
            Vectors.addTimes(found, Tally.kind(solid, gap, cut), ONE, 1);
            meter.spend(stepsPerBox);
        }
    }

    /** For a small grid whose tiles differ in shape, and for boxes longer than what a cell of the seed has become. */
    private void inBuiltGrid(int level) {
        scene.expect(level, STEPS_PER_BUILT_BOX * lattice.boxes().doubleValue(), 0, meter);
        PrefixSums sums = scene.sums(level, meter, budget)[0];
        Shape grid = sums.shape();
        Shape box = lattice.box();
        long[] counts = new long[Tally.KINDS];
        for (long z = lattice.firstStart(0).longValue(); z < grid.layers(); z += box.layers()) {
            int z0 = (int) Math.max(z, 0);
            int z1 = (int) Math.min(z + box.layers(), grid.layers());
            for (long y = lattice.firstStart(1).longValue(); y < grid.rows(); y += box.rows()) {
                int y0 = (int) Math.max(y, 0);
                int y1 = (int) Math.min(y + box.rows(), grid.rows());
                for (long x = lattice.firstStart(2).longValue(); x < grid.columns(); x += box.columns()) {
                    int x0 = (int) Math.max(x, 0);
                    int x1 = (int) Math.min(x + box.columns(), grid.columns());
                    int shades = sums.shades(z0, z1, y0, y1, x0, x1);
                    boolean cut = z1 - z0 < box.layers() || y1 - y0 < box.rows() || x1 - x0 < box.columns();
                    counts[Tally.kind((shades & Shades.SOLID) != 0, (shades & Shades.GAP) != 0, cut)]++;
                    meter.spend(STEPS_PER_BUILT_BOX);
                }
            }
        }
        Arrays.setAll(found, kind -> BigInteger.valueOf(counts[kind]));
    }

    private void byResidues(int level, Lanes lanes) {
        Shape box = lattice.box();
        ResidueCensus census = new ResidueCensus(scene, lattice, box, meter);
        CensusCost cost = census.cost();
        Shape span = census.descent().span;
        double blocks = cost.blocksPerLine(level);
        double probing = scene.cellsAt(level)
                * (Probe.steps(span, scene.rule.symbolCount(), blocks)
                        + blocks * (STEPS_PER_KIND + STEPS_PER_LIMB * cost.limbs(level)));
        scene.expect(level, cost.steps(level) + probing, cost.bytes(level), meter);
        PrefixSums[] tiles = scene.sums(level, meter, budget);
        census.count(level, lanes, meter);
        Probe[] probes = new Probe[lanes.count()];
        Arrays.setAll(probes, lane -> new Probe(tiles, span, box, Probe.Reading.KIND));
        long[][] totals = new long[lanes.count()][];
        Arrays.setAll(totals, lane -> census.limbs().totals(Tally.KINDS));
        lanes.run(probes[0].strips(), probing, meter, (lane, strip) -> {
            probes[lane].moveTo(strip);
            surveyStrip(census, probes[lane], box, totals[lane]);
        });
        for (long[] ofLane : totals) {
            Arrays.setAll(found, kind -> found[kind].add(census.limbs().value(ofLane, kind)));
        }
    }

    /** A box starts at a place in those tiles whose residue is the distance from there to the far end. */
    private static void surveyStrip(ResidueCensus census, Probe probe, Shape box, long[] totals) {
        Limbs limbs = census.limbs();
        for (int block = 0; block < census.descent().blocks(); block++) {
            long[] counts = census.row(block, probe.beforeEnd(0) % box.layers(), probe.beforeEnd(1) % box.rows());
            if (counts != null) {
                long[] values = probe.values(census.descent().block(block));
                int column = probe.beforeEnd(2) % box.columns();
                for (int x = 0, width = probe.width(); x < width; x++) {
                    limbs.addTo(totals, Probe.kind(values[x]), counts, column);
                    column = (column == 0 ? box.columns() : column) - 1;
                }
            }
        }
    }
}
