package org.fracgrid.internal.show;

import org.fracgrid.internal.base.Digits;
import org.fracgrid.internal.base.Shape;
import org.fracgrid.internal.rule.Block;
import org.fracgrid.internal.rule.CornerStep;
import org.fracgrid.internal.rule.Region;
import org.fracgrid.internal.rule.Rule;

/**
 * The ancestors of a window: at each level up, the cells that cover it. Level 0 is the window itself.
 *
 * <p>After a few levels the cover is at most 2 cells long on each axis. That small cover, the <em>top</em>, is found once
 * by following the position's digits down from the seed. Below it, rows are expanded on demand, and each level keeps its
 * last row, so reading on costs little more than the cells read. Coordinates here are relative to the cover's start.
 */
final class Cover {
    private final Rule rule;
    private final int[][] phases = new int[Shape.AXES][];
    private final int topLevel;
    private final Shape topShape;
    private final int[] top;
    private final byte[][] rows;
    private final long[][] rowKeys;

    Cover(Rule rule, long depth, Region region) {
        this.rule = rule;
        int levels = 0;
        for (int axis : rule.growingAxes()) {
            levels = Math.max(
                    levels, Digits.enoughFor(region.last(axis), rule.factors().along(axis)));
        }
        levels = (int) Math.min(levels, depth);
        long[] lengths = new long[Shape.AXES];
        for (int axis = 0; axis < Shape.AXES; axis++) {
            phases[axis] = Digits.split(region.start()[axis], rule.factors().along(axis), levels);
            lengths[axis] = region.size()[axis].longValueExact();
        }
        int level = 0;
        for (; level < levels && Math.max(lengths[0], Math.max(lengths[1], lengths[2])) > 2; level++) {
            for (int axis = 0; axis < Shape.AXES; axis++) {
                lengths[axis] = (phases[axis][level] + lengths[axis] - 1)
                                / rule.factors().along(axis)
                        + 1;
            }
        }
        topLevel = level;
        topShape = new Shape((int) lengths[0], (int) lengths[1], (int) lengths[2]);
        top = descend(depth == levels ? rule.seed() : Block.of(cornerAfter(depth - levels)), levels);
        rows = new byte[topLevel + 1][0];
        rowKeys = new long[topLevel + 1][4];
    }

    /** Under leading zero digits only the first cell matters, and it runs into a cycle. */
    private int cornerAfter(long steps) {
        long[] firstSeen = new long[rule.symbolCount()];
        int symbol = rule.seed().at(0);
        for (long left = steps; left > 0; left--) {
            if (firstSeen[symbol] != 0) {
                left = (left - 1) % (firstSeen[symbol] - left) + 1;
            }
            firstSeen[symbol] = left;
            symbol = rule.block(symbol).at(0);
        }
        return symbol;
    }

    private int[] descend(Block seed, int levels) {
        int[] corner = CornerStep.cornerOf(seed, topShape, phases[0][levels], phases[1][levels], phases[2][levels]);
        int[] child = new int[corner.length];
        CornerStep step = new CornerStep(rule, topShape, topShape);
        for (int level = levels - 1; level >= topLevel; level--) {
            step.child(corner, phases[0][level], phases[1][level], phases[2][level], child);
            System.arraycopy(child, 0, corner, 0, child.length);
        }
        return corner;
    }

    int topLevel() {
        return topLevel;
    }

    /** Returns where the window starts inside the first tile of a level. */
    int offsetInTile(int axis, int level) {
        int offset = 0;
        for (int below = level - 1; below >= 0; below--) {
            offset = offset * rule.factors().along(axis) + phases[axis][below];
        }
        return offset;
    }

    /** Returns part of a row of symbols, in an array that a later call reuses. */
    byte[] row(int level, long layer, long row, long from, int count) {
        long[] key = rowKeys[level];
        if (key[0] == layer && key[1] == row && key[2] == from && key[3] == count) {
            return rows[level];
        }
        key[0] = layer;
        key[1] = row;
        key[2] = from;
        key[3] = count;
        if (rows[level].length < count) {
            rows[level] = new byte[count + 2];
        }
        if (level == topLevel) {
            int start = topShape.index((int) layer, (int) row, (int) from);
            for (int i = 0; i < count; i++) {
                rows[level][i] = (byte) top[start + i];
            }
        } else {
            expand(level, layer + phases[0][level], row + phases[1][level], from + phases[2][level], count);
        }
        return rows[level];
    }

    private void expand(int level, long layer, long row, long from, int count) {
        Shape factors = rule.factors();
        int width = factors.columns();
        int phase = (int) (from % width);
        byte[] parents = row(
                level + 1,
                layer / factors.layers(),
                row / factors.rows(),
                from / width,
                (phase + count - 1) / width + 1);
        int blockRow = factors.index((int) (layer % factors.layers()), (int) (row % factors.rows()), 0);
        byte[] cells = rows[level];
        for (int parent = 0, done = 0; done < count; parent++, phase = 0) {
            byte[] block = rule.block(parents[parent] & 0xFF).cells();
            for (; phase < width && done < count; phase++) {
                cells[done++] = block[blockRow + phase];
            }
        }
    }
}
