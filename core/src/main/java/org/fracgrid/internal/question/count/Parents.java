package org.fracgrid.internal.question.count;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.geometry.Axis;
import org.fracgrid.internal.grid.rule.Rule;
import org.jspecify.annotations.Nullable;

/** Finds what the cells one level up must be for a pattern to occur. No two parents of one phase can occur at the same place. */
final class Parents {
    private static final int STEPS_PER_PARENT = 40;
    private static final int STEPS_PER_PARENT_CELL = 6;
    private static final int STEPS_PER_LINE = 2;
    private static final int CELLS_COPIED_PER_STEP = 8;

    private final Rule rule;
    private final int level;
    private final SymbolSets sets;
    private final Spacings[] spacings;
    private final Meter meter;
    private final Shape phases;
    private final Parser[] parsers = new Parser[Shape.AXES];
    // By axis and type: the symbols of that type that may be parents.
    private final int[][][] ofType = new int[Shape.AXES][][];
    // By set, then by word and phase: the symbols whose block has a member of the set in that cell.
    private int[] @Nullable [] parentMasks = new int[16][];
    private final int[] mask;
    private long maskBytes;

    /** Hears of a pattern's parents. */
    interface Sink {
        void parent(int phase, SetPattern parent);
    }

    Parents(Rule rule, int level, BitSet candidates, SymbolSets sets, Spacings[] spacings, Meter meter) {
        this.rule = rule;
        this.level = level;
        this.sets = sets;
        this.spacings = spacings;
        this.meter = meter;
        phases = rule.geometry().digits(level);
        mask = new int[sets.words()];
        for (int index = 0; index < Shape.AXES; index++) {
            parsers[index] = new Parser(rule, index, level, candidates, sets, meter);
            Axis axis = rule.geometry().axis(index);
            ofType[index] = new int[axis.typeCount()][mask.length];
            for (int symbol = candidates.nextSetBit(0); symbol >= 0; symbol = candidates.nextSetBit(symbol + 1)) {
                ofType[index][axis.typeOf(symbol)][symbol >> 5] |= 1 << symbol;
            }
        }
    }

    /** Returns the box of which a phase is a cell. */
    Shape phases() {
        return phases;
    }

    void forEach(SetPattern pattern, Sink sink) {
        List<Parse> rows = parses(pattern, 1);
        List<Parse> columns = parses(pattern, 2);
        for (Parse z : parses(pattern, 0)) {
            for (Parse y : rows) {
                for (Parse x : columns) {
                    SetPattern parent = parent(pattern, z, y, x);
                    if (parent != null) {
                        sink.parent(phases.index(z.phase(), y.phase(), x.phase()), parent);
                    }
                }
            }
        }
    }

    private List<Parse> parses(SetPattern pattern, int axis) {
        return pattern.spacing(axis) == Spacings.CONTIGUOUS
                ? parsers[axis].of(pattern)
                : spacings[axis].get(pattern.spacing(axis)).parses(level);
    }

    /** Returns the memory of the tables made so far. */
    long bytes() {
        return maskBytes;
    }

    private @Nullable SetPattern parent(SetPattern pattern, Parse layers, Parse rows, Parse columns) {
        meter.spend(STEPS_PER_PARENT);
        // Most parses fail in their first cells, so the whole parent is made only after its first row.
        int[] cells = new int[columns.parents()];
        SetPattern parent = null;
        int cell = 0;
        for (int z = 0; z < layers.parents(); z++) {
            for (int y = 0; y < rows.parents(); y++) {
                if (repeatsBandAbove(pattern, layers, z, rows, y)) {
                    System.arraycopy(cells, cell - columns.parents(), cells, cell, columns.parents());
                    cell += columns.parents();
                    continue;
                }
                for (int x = 0; x < columns.parents(); x++) {
                    if (!findMask(pattern, layers, z, rows, y, columns, x)) {
                        return null;
                    }
                    cells[cell++] = sets.idOf(mask);
                }
                if (parent == null) {
                    parent = SetPattern.blank(
                            new Shape(layers.parents(), rows.parents(), columns.parents()),
                            layers.spacing(),
                            rows.spacing(),
                            columns.spacing());
                    meter.spend(parent.tuple().length / CELLS_COPIED_PER_STEP);
                    System.arraycopy(cells, 0, parent.tuple(), 0, cell);
                    cells = parent.tuple();
                }
            }
        }
        return parent;
    }

    /** Plain areas survive every phase, so they cost the most. Their rows of parents can be copied. */
    private boolean repeatsBandAbove(SetPattern pattern, Parse layers, int z, Parse rows, int y) {
        Shape shape = pattern.shape();
        if (y == 0
                || rows.hasGaps()
                || rows.types()[y] != rows.types()[y - 1]
                || rows.starts()[y - 1] < 0
                || rows.starts()[y + 1] > shape.rows()) {
            return false;
        }
        int[] cells = pattern.tuple();
        int band = (rows.starts()[y + 1] - rows.starts()[y]) * shape.columns();
        int endLayer = Math.min(shape.layers(), layers.starts()[z + 1]);
        for (int layer = Math.max(0, layers.starts()[z]); layer < endLayer; layer++) {
            int start = shape.index(layer, rows.starts()[y], 0);
            meter.spend(STEPS_PER_LINE + (long) band / CELLS_COPIED_PER_STEP);
            if (!Arrays.equals(cells, start - band, start, cells, start, start + band)) {
                return false;
            }
        }
        return true;
    }

    /** Sets {@link #mask} to the symbols that one parent may be, and says whether there is any. */
    private boolean findMask(SetPattern pattern, Parse layers, int z, Parse rows, int y, Parse columns, int x) {
        Shape shape = pattern.shape();
        int[] cells = pattern.tuple();
        int blockZ = layers.starts()[z];
        int blockY = rows.starts()[y];
        int blockX = columns.starts()[x];
        int endZ = Math.min(shape.layers(), layers.starts()[z + 1]);
        int endY = Math.min(shape.rows(), rows.starts()[y + 1]);
        int endX = Math.min(shape.columns(), columns.starts()[x + 1]);
        int startX = Math.max(0, blockX);
        int any = 0;
        long steps = STEPS_PER_PARENT_CELL;
        for (int word = 0; word < mask.length; word++) {
            int allowed = ofType[0][layers.types()[z]][word]
                    & ofType[1][rows.types()[y]][word]
                    & ofType[2][columns.types()[x]][word];
            for (int layer = Math.max(0, blockZ); layer < endZ; layer++) {
                for (int row = Math.max(0, blockY); row < endY && allowed != 0; row++) {
                    int line = shape.index(layer, row, 0);
                    int blockLine =
                            phases.index(word * phases.layers() + layers.place(z, layer), rows.place(y, row), 0);
                    for (int column = startX; column < endX; column++) {
                        allowed &= parentMasks(cells[line + column])[blockLine + columns.place(x, column)];
                    }
                    steps += STEPS_PER_LINE + endX - startX;
                }
            }
            mask[word] = allowed;
            any |= allowed;
        }
        meter.spend(steps + mask.length);
        return any != 0;
    }

    private int[] parentMasks(int set) {
        int[] known = set < parentMasks.length ? parentMasks[set] : null;
        return known != null ? known : makeParentMasks(set);
    }

    private int[] makeParentMasks(int set) {
        int[] masks = new int[meter.arrayLength((double) mask.length * phases.cells(), Integer.BYTES)];
        meter.hold((double) Integer.BYTES * masks.length);
        maskBytes += (long) Integer.BYTES * masks.length;
        for (int symbol = 0; symbol < rule.blockCount(); symbol++) {
            Cells block = rule.block(level, symbol);
            Shape shape = block.shape();
            meter.spend((long) STEPS_PER_LINE * shape.cells());
            for (int line = 0, cell = 0; line < shape.layers() * shape.rows(); line++) {
                int phase = phases.index((symbol >> 5) * phases.layers() + line / shape.rows(), line % shape.rows(), 0);
                for (int column = 0; column < shape.columns(); column++) {
                    masks[phase + column] |= sets.contains(set, block.at(cell++)) ? 1 << symbol : 0;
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
