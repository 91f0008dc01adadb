package org.fracgrid.internal.question.measure;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.fracgrid.internal.exact.base.IntList;
import org.fracgrid.internal.exact.base.TupleTable;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.model.Touch;

/**
 * The ways in which cells touch in any grid of a rule. A <em>contact</em> is a symbol, a direction, and the symbol of the
 * neighbour there. Contacts 2i and 2i + 1 are the same pair of cells, seen from either one.
 *
 * <p>A <em>link</em> is three ints: a cell, its contact, and the neighbour's cell, both as indexes into blocks.
 */
final class Contacts {
    static final int LINK = 3;

    private static final long STEPS_PER_LINK = 30;
    private static final Shape AROUND = new Shape(3, 3, 3);
    // Directions are the cells of AROUND. Those after its centre lead forward in reading order.
    private static final int CENTRE = AROUND.cells() / 2;

    private final Rule rule;
    private final Meter meter;
    private final int[] forward;
    // A pair is the first symbol, a forward direction and the second symbol.
    private final TupleTable pairs = new TupleTable();
    private final int[] inSeed;
    private final int pairsWithBlocks;
    private final Links growth;
    private final Links lowest;

    /**
     * The links that the blocks of one level make.
     *
     * @param inside by symbol, those within its block
     * @param across by pair, those from the first one's block to the second's
     */
    record Links(int level, List<int[]> inside, List<int[]> across) {}

    Contacts(Rule rule, Touch touch, Meter meter) {
        this.rule = rule;
        this.meter = meter;
        forward = IntStream.range(CENTRE + 1, AROUND.cells())
                .filter(direction -> touch == Touch.CORNER
                        || Math.abs(step(direction, 0)) + Math.abs(step(direction, 1)) + Math.abs(step(direction, 2))
                                == 1)
                .toArray();
        inSeed = links(rule.seed(), CENTRE, rule.seed());
        growth = insideBlocks(Rule.GROWTH);
        while (growth.across.size() < pairs.size()) {
            addAcross(growth);
        }
        pairsWithBlocks = pairs.size();
        lowest = rule.geometry().codingLevels() > 0 ? insideBlocks(1) : growth;
        while (lowest.across.size() < pairsWithBlocks) {
            addAcross(lowest);
        }
    }

    private static int step(int direction, int axis) {
        return AROUND.coordinate(direction, axis) - 1;
    }

    private Links insideBlocks(int level) {
        BitSet reachable = rule.reachable();
        List<int[]> inside = new ArrayList<>();
        for (int symbol = 0; symbol < rule.blockCount(); symbol++) {
            Cells block = rule.block(level, symbol);
            inside.add(reachable.get(symbol) ? links(block, CENTRE, block) : new int[0]);
        }
        return new Links(level, inside, new ArrayList<>());
    }

    private void addAcross(Links links) {
        int[] pair = pairs.get(links.across.size());
        links.across.add(links(rule.block(links.level, pair[0]), pair[1], rule.block(links.level, pair[2])));
    }

    /** Returns the links from a block to one that lies in a direction from it, or with CENTRE those within it. */
    private int[] links(Cells block, int direction, Cells next) {
        IntList links = new IntList();
        int[] from = new int[Shape.AXES];
        int[] to = new int[Shape.AXES];
        for (int axis = 0; axis < Shape.AXES; axis++) {
            from[axis] = step(direction, axis) > 0 ? block.shape().along(axis) - 1 : 0;
            to[axis] = step(direction, axis) < 0 ? 1 : block.shape().along(axis);
        }
        for (int z = from[0]; z < to[0]; z++) {
            for (int y = from[1]; y < to[1]; y++) {
                for (int x = from[2]; x < to[2]; x++) {
                    addLinks(block, block.shape().index(z, y, x), direction, next, links);
                }
                meter.spend(STEPS_PER_LINK * forward.length * (to[2] - from[2]));
                meter.expectBytes(2.0 * Integer.BYTES * links.size());
            }
        }
        meter.hold((double) Integer.BYTES * links.size());
        return links.toArray();
    }

    private void addLinks(Cells block, int cell, int direction, Cells next, IntList links) {
        for (int ahead : forward) {
            int neighbour = neighbour(block.shape(), cell, ahead, direction, next.shape());
            if (neighbour >= 0) {
                links.add(cell);
                links.add(2 * meter.intern(pairs, new int[] {block.at(cell), ahead, next.at(neighbour)}));
                links.add(neighbour);
            }
            int behind = direction == CENTRE
                    ? -1
                    : neighbour(block.shape(), cell, 2 * CENTRE - ahead, direction, next.shape());
            if (behind >= 0) {
                links.add(cell);
                links.add(2 * meter.intern(pairs, new int[] {next.at(behind), ahead, block.at(cell)}) + 1);
                links.add(behind);
            }
        }
    }

    /** Returns the index in the next block of the cell that a move reaches, or -1 if it lies in another block. */
    private static int neighbour(Shape block, int cell, int move, int direction, Shape next) {
        int index = 0;
        for (int axis = 0; axis < Shape.AXES; axis++) {
            int place = block.coordinate(cell, axis) + step(move, axis);
            int crossing = place < 0 ? -1 : place < block.along(axis) ? 0 : 1;
            if (crossing != step(direction, axis)) {
                return -1;
            }
            index += next.stride(axis) * (crossing == 0 ? place : crossing > 0 ? 0 : next.along(axis) - 1);
        }
        return index;
    }

    int size() {
        return 2 * pairs.size();
    }

    /** Returns the symbol from which a contact is seen. */
    int symbolOf(int contact) {
        return pairs.get(contact / 2)[2 * (contact % 2)];
    }

    int[] inSeed() {
        return inSeed;
    }

    Links growth() {
        return growth;
    }

    /** Returns the links of level 1, which are those of the coding if that is to blocks. */
    Links lowest() {
        return lowest;
    }
}
