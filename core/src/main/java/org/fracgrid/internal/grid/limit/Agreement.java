package org.fracgrid.internal.grid.limit;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import org.fracgrid.internal.exact.base.TupleTable;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.geometry.Axis;
import org.fracgrid.internal.grid.rule.Region;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.grid.show.CellStream;
import org.fracgrid.internal.grid.tile.Cuts;
import org.fracgrid.internal.grid.tile.Fold;
import org.fracgrid.model.Budget;
import org.fracgrid.model.Limit;

/** Compares what two grids of one rule show. */
final class Agreement {
    private static final int STEPS_PER_PAIR = 30;
    private static final int BUFFER_CELLS = 1 << 16;

    private final Rule rule;
    private final Budget budget;
    private final Meter meter;

    Agreement(Rule rule, Budget budget, Meter meter) {
        this.rule = rule;
        this.budget = budget;
        this.meter = meter;
    }

    /** Returns whether a region, which both grids must hold, has the same cells at two depths. */
    boolean inRegion(Region region, int depth, int otherDepth) {
        Cuts cuts = new Cuts(rule, depth, region, budget);
        Cuts other = new Cuts(rule, otherDepth, region, budget);
        boolean alike = cuts.top() == other.top() && haveSameTypes(cuts.root(), other.root());
        for (int axis = 0; axis < Shape.AXES && alike; axis++) {
            alike = cuts.offsetInTile(axis, cuts.top()).equals(other.offsetInTile(axis, cuts.top()));
        }
        if (alike) {
            return byTiles(cuts, other.root());
        }
        BitSet codes = codesIn(cuts);
        return codes.equals(codesIn(other)) && (codes.cardinality() == 1 || byCells(region, depth, otherDepth));
    }

    boolean haveSameTypes(Cells first, Cells second) {
        for (int index = 0; index < Shape.AXES; index++) {
            Axis axis = rule.geometry().axis(index);
            if (!Arrays.equals(axis.slices(first), axis.slices(second))) {
                return false;
            }
        }
        return true;
    }

    /** Goes down level by level with the distinct triples of a cut and two different symbols. */
    private boolean byTiles(Cuts cuts, Cells otherRoot) {
        TupleTable pairs = new TupleTable();
        addChildren(cuts, cuts.top() + 1, cuts.rootCut(), cuts.root(), otherRoot, pairs);
        for (int level = cuts.top(); level > 0 && pairs.size() > 0; level--) {
            TupleTable below = new TupleTable();
            for (int id = 0; id < pairs.size(); id++) {
                int[] pair = pairs.get(id);
                addChildren(cuts, level, pair[0], rule.block(level, pair[1]), rule.block(level, pair[2]), below);
            }
            pairs = below;
        }
        for (int id = 0; id < pairs.size(); id++) {
            if (rule.codeOf(pairs.get(id)[1]) != rule.codeOf(pairs.get(id)[2])) {
                return false;
            }
        }
        return true;
    }

    private void addChildren(Cuts cuts, int level, int cut, Cells block, Cells other, TupleTable pairs) {
        Deque<Integer> partners = new ArrayDeque<>();
        cuts.forEachChild(level, cut, other, (childCut, symbol) -> partners.add(symbol));
        meter.spend((long) STEPS_PER_PAIR * partners.size());
        cuts.forEachChild(level, cut, block, (childCut, symbol) -> {
            int partner = partners.remove();
            if (partner != symbol) {
                pairs.intern(new int[] {childCut, symbol, partner});
            }
        });
        meter.expectBytes((double) pairs.bytes());
    }

    private BitSet codesIn(Cuts cuts) {
        return new Fold<BitSet>() {
            @Override
            protected BitSet ofCell(int symbol) {
                BitSet codes = new BitSet();
                codes.set(rule.codeOf(symbol));
                return codes;
            }

            @Override
            protected BitSet ofPart(int level, int cut, int symbol, Shape shape, List<BitSet> children) {
                BitSet codes = new BitSet();
                children.forEach(codes::or);
                return codes;
            }
        }.ofWindow(cuts, meter);
    }

    private boolean byCells(Region region, int depth, int otherDepth) {
        BigInteger longest = BigInteger.valueOf(Limit.WINDOW_SIDE.max());
        Region read = new Region(
                region.start(), Arrays.stream(region.size()).map(longest::min).toArray(BigInteger[]::new));
        double left =
                Arrays.stream(read.size()).mapToDouble(BigInteger::doubleValue).reduce(1, (a, b) -> a * b);
        CellStream cells = new CellStream(rule, depth, read, rule.codeNumbers(), budget);
        CellStream others = new CellStream(rule, otherDepth, read, rule.codeNumbers(), budget);
        byte[] buffer = new byte[BUFFER_CELLS];
        byte[] otherBuffer = new byte[BUFFER_CELLS];
        for (int count; (count = cells.read(buffer, 0, buffer.length)) > 0; ) {
            if (!Arrays.equals(buffer, 0, count, otherBuffer, 0, others.read(otherBuffer, 0, count))) {
                return false;
            }
            // Grids that differ mostly do so at once, so the refusal waits for the first cells.
            left -= count;
            meter.spend(count);
            meter.expect(left);
        }
        return true;
    }

    /** Returns whether two boxes with the same types show the same after any number of replacements. */
    boolean forEver(Cells first, Cells second) {
        TupleTable pairs = new TupleTable();
        addPairs(first, second, pairs);
        for (int id = 0; id < pairs.size(); id++) {
            int[] pair = pairs.get(id);
            if (!rule.shownAs(pair[0]).equals(rule.shownAs(pair[1]))) {
                return false;
            }
            addPairs(rule.block(pair[0]), rule.block(pair[1]), pairs);
        }
        return true;
    }

    private void addPairs(Cells first, Cells second, TupleTable pairs) {
        meter.spend((long) STEPS_PER_PAIR * first.cells().length);
        for (int cell = 0; cell < first.cells().length; cell++) {
            if (first.at(cell) != second.at(cell)) {
                meter.intern(pairs, new int[] {first.at(cell), second.at(cell)});
            }
        }
    }
}
