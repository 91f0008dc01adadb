package org.fracgrid.internal.count;

import java.util.Arrays;
import java.util.BitSet;
import org.fracgrid.internal.base.Shape;
import org.fracgrid.internal.base.TupleTable;
import org.fracgrid.internal.rule.Block;
import org.fracgrid.internal.rule.CornerStep;
import org.fracgrid.internal.rule.Rule;
import org.fracgrid.internal.work.Meter;
import org.jspecify.annotations.Nullable;

/** The sets of symbols that occur in one query's patterns, and the two things done with them: matching and shrinking. */
final class SymbolSets {
    private final Rule rule;
    private final Meter meter;
    private final int words;
    private final int[] reachable;
    private final TupleTable sets = new TupleTable();
    // By set, then by word and cell of a block: the symbols whose block has a member of the set in that cell.
    private int[] @Nullable [] parentMasks = new int[16][];
    private final int[] mask;
    private int lastId = -1;

    SymbolSets(Rule rule, BitSet reachable, Meter meter) {
        this.rule = rule;
        this.meter = meter;
        words = (rule.symbolCount() + Integer.SIZE - 1) / Integer.SIZE;
        this.reachable = toWords(reachable);
        mask = new int[words];
    }

    private int[] toWords(BitSet symbols) {
        int[] result = new int[words];
        for (int symbol = symbols.nextSetBit(0); symbol >= 0; symbol = symbols.nextSetBit(symbol + 1)) {
            result[symbol >> 5] |= 1 << symbol;
        }
        return result;
    }

    int idOf(BitSet symbols) {
        return intern(toWords(symbols));
    }

    private int intern(int[] set) {
        // Neighbouring cells mostly allow the same set.
        if (lastId < 0 || !Arrays.equals(set, sets.get(lastId))) {
            lastId = meter.intern(sets, set);
        }
        return lastId;
    }

    boolean contains(int set, int symbol) {
        return symbol != CornerStep.OUTSIDE && (sets.get(set)[symbol >> 5] & 1 << symbol) != 0;
    }

    /** Returns whether a pattern occurs at a cell of a block. */
    boolean matches(SetPattern pattern, Block block, int index) {
        Shape shape = pattern.shape();
        Shape bounds = block.shape();
        meter.spend(12);
        for (int axis = 0; axis < Shape.AXES; axis++) {
            if (bounds.coordinate(index, axis) + shape.along(axis) > bounds.along(axis)) {
                return false;
            }
        }
        int cell = 0;
        boolean agrees = true;
        for (int line = 0; agrees && line < shape.layers() * shape.rows(); line++) {
            int start = index + bounds.index(line / shape.rows(), line % shape.rows(), 0);
            for (int x = 0; agrees && x < shape.columns(); x++) {
                agrees = contains(pattern.tuple()[cell++], block.at(start + x));
            }
        }
        meter.spend(2L * cell);
        return agrees;
    }

    /** Returns what the parents must be for the pattern to start at a phase, or null if none will do. */
    @Nullable
    SetPattern parent(SetPattern pattern, int phase) {
        Shape factors = rule.factors();
        Shape shape = pattern.shape();
        int phaseZ = factors.coordinate(phase, 0);
        int phaseY = factors.coordinate(phase, 1);
        int phaseX = factors.coordinate(phase, 2);
        Shape covered = new Shape(
                (phaseZ + shape.layers() - 1) / factors.layers() + 1,
                (phaseY + shape.rows() - 1) / factors.rows() + 1,
                (phaseX + shape.columns() - 1) / factors.columns() + 1);
        SetPattern parent = SetPattern.blank(covered);
        meter.spend(40L + covered.cells() / 4);
        int cell = 0;
        for (int z = 0; z < covered.layers(); z++) {
            int blockZ = z * factors.layers() - phaseZ;
            for (int y = 0; y < covered.rows(); y++) {
                int blockY = y * factors.rows() - phaseY;
                if (repeatsBandAbove(pattern, blockZ, blockY)) {
                    System.arraycopy(parent.tuple(), cell - covered.columns(), parent.tuple(), cell, covered.columns());
                    cell += covered.columns();
                    continue;
                }
                for (int x = 0; x < covered.columns(); x++) {
                    if (!allowedParents(pattern, blockZ, blockY, x * factors.columns() - phaseX)) {
                        return null;
                    }
                    parent.tuple()[cell++] = intern(mask);
                }
            }
        }
        return parent;
    }

    /** Plain areas survive every phase, so they cost the most. Their rows of parents can be copied. */
    private boolean repeatsBandAbove(SetPattern pattern, int blockZ, int blockY) {
        Shape shape = pattern.shape();
        int height = rule.factors().rows();
        if (blockY < height || blockY + height > shape.rows()) {
            return false;
        }
        int[] cells = pattern.tuple();
        int band = height * shape.columns();
        int endZ = Math.min(shape.layers(), blockZ + rule.factors().layers());
        for (int z = Math.max(0, blockZ); z < endZ; z++) {
            int start = shape.index(z, blockY, 0);
            meter.spend(4L + band / 8);
            if (!Arrays.equals(cells, start - band, start, cells, start, start + band)) {
                return false;
            }
        }
        return true;
    }

    /** Sets {@link #mask} for the parent whose block starts at a place relative to the pattern, and says if any symbol fits. */
    private boolean allowedParents(SetPattern pattern, int blockZ, int blockY, int blockX) {
        Shape factors = rule.factors();
        Shape shape = pattern.shape();
        int[] cells = pattern.tuple();
        int endZ = Math.min(shape.layers(), blockZ + factors.layers());
        int endY = Math.min(shape.rows(), blockY + factors.rows());
        int endX = Math.min(shape.columns(), blockX + factors.columns());
        int startX = Math.max(0, blockX);
        int any = 0;
        long steps = 6;
        for (int word = 0; word < words; word++) {
            int allowed = reachable[word];
            for (int z = Math.max(0, blockZ); z < endZ; z++) {
                for (int y = Math.max(0, blockY); y < endY && allowed != 0; y++) {
                    int row = shape.index(z, y, 0);
                    int blockRow = factors.index(word * factors.layers() + z - blockZ, y - blockY, -blockX);
                    for (int x = startX; x < endX; x++) {
                        int[] masks = parentMasks(cells[row + x]);
                        allowed &= masks[blockRow + x];
                    }
                    steps += 2 + endX - startX;
                }
            }
            mask[word] = allowed;
            any |= allowed;
        }
        meter.spend(steps);
        return any != 0;
    }

    private int[] parentMasks(int set) {
        int[] known = set < parentMasks.length ? parentMasks[set] : null;
        return known != null ? known : makeParentMasks(set);
    }

    private int[] makeParentMasks(int set) {
        int cells = rule.factors().cells();
        meter.hold((double) Integer.BYTES * words * cells);
        meter.spend(2L * rule.symbolCount() * cells);
        int[] masks = new int[words * cells];
        for (int symbol = 0; symbol < rule.symbolCount(); symbol++) {
            for (int cell = 0; cell < cells; cell++) {
                if (contains(set, rule.block(symbol).at(cell))) {
                    masks[(symbol >> 5) * cells + cell] |= 1 << symbol;
                }
            }
        }
        if (set >= parentMasks.length) {
            parentMasks = Arrays.copyOf(parentMasks, 2 * set);
        }
        parentMasks[set] = masks;
        return masks;
    }
}
