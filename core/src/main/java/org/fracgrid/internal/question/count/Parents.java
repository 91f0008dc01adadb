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
    private static final int STEPS_PER_BLOCK = 20;
    private static final int CELLS_COPIED_PER_STEP = 8;
    private static final int FIRST_STRETCH = 2;
    private static final int LONGEST_STRETCH = 64;

    private final Rule rule;
    private final int level;
    private final BitSet candidates;
    private final SymbolSets sets;
    private final Spacings[] spacings;
    private final Meter meter;
    private final Shape phases;
    private final Parser[] parsers = new Parser[Shape.AXES];
    // By axis, word and type: the symbols of that type that may be parents.
    private final int[][][] ofType = new int[Shape.AXES][][];
    // By set, then by word and phase: the symbols whose block has a member of the set in that cell.
    private int[] @Nullable [] parentMasks = new int[16][];
    // By word, and then by place in a stretch of a row of parents: the symbols that each may be.
    private int[][] stretch = {};
    private long tableBytes;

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
        this.candidates = candidates;
    }

    /** Returns the memory that one pattern may need at once: a set of all symbols for each type of parent, twice over. */
    static double setBytes(Rule rule) {
        double types = 1;
        for (int axis = 0; axis < Shape.AXES; axis++) {
            types = Math.max(types, rule.geometry().axis(axis).typeCount());
        }
        return 2 * types * rule.symbolCount() / Byte.SIZE;
    }

    /** The tables cost the symbols times their types, and a pattern that is small from the start may never need them. */
    private void makeTables() {
        for (int index = 0; index < Shape.AXES; index++) {
            Axis axis = rule.geometry().axis(index);
            hold((double) Integer.BYTES * sets.words() * axis.typeCount());
            parsers[index] = new Parser(rule, index, level, candidates, sets, meter);
            ofType[index] = new int[sets.words()][axis.typeCount()];
            for (int symbol = candidates.nextSetBit(0); symbol >= 0; symbol = candidates.nextSetBit(symbol + 1)) {
                ofType[index][symbol >> 5][axis.typeOf(symbol)] |= 1 << symbol;
            }
        }
        stretch = new int[sets.words()][LONGEST_STRETCH];
    }

    private void hold(double bytes) {
        meter.hold(bytes);
        tableBytes += (long) bytes;
    }

    /** Returns the box of which a phase is a cell. */
    Shape phases() {
        return phases;
    }

    void forEach(SetPattern pattern, Sink sink) {
        if (stretch.length == 0) {
            makeTables();
        }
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
        return tableBytes;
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
                for (int x = 0; x < columns.parents(); ) {
                    int count = Math.min(columns.parents() - x, Math.min(cell + FIRST_STRETCH, stretch[0].length));
                    if (!findMasks(pattern, layers, z, rows, y, columns, x, count)) {
                        return null;
                    }
                    sets.idsOf(stretch, count, cells, cell);
                    x += count;
                    cell += count;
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

    /** Sets {@link #stretch} to the symbols that some parents in a row may be, and says whether each has any. */
    private boolean findMasks(
            SetPattern pattern, Parse layers, int z, Parse rows, int y, Parse columns, int x, int count) {
        Shape shape = pattern.shape();
        int endZ = Math.min(shape.layers(), layers.starts()[z + 1]);
        int endY = Math.min(shape.rows(), rows.starts()[y + 1]);
        int width = Math.min(shape.columns(), columns.starts()[x + count]) - Math.max(0, columns.starts()[x]);
        long steps = 0;
        for (int word = 0; word < stretch.length; word++) {
            int[] masks = stretch[word];
            int outer = ofType[0][word][layers.types()[z]] & ofType[1][word][rows.types()[y]];
            boolean any = outer != 0;
            start(masks, count, outer, ofType[2][word], columns.types(), x);
            for (int layer = Math.max(0, layers.starts()[z]); layer < endZ; layer++) {
                for (int row = Math.max(0, rows.starts()[y]); row < endY && any; row++) {
                    int blockLine =
                            phases.index(word * phases.layers() + layers.place(z, layer), rows.place(y, row), 0);
                    any = narrow(masks, count, pattern, shape.index(layer, row, 0), columns, x, blockLine);
                    steps += STEPS_PER_LINE + width + count;
                }
            }
        }
        meter.spend(steps + (long) count * (STEPS_PER_PARENT_CELL + stretch.length));
        return eachHasAny(count);
    }

    private static void start(int[] masks, int count, int outer, int[] byType, int[] types, int x) {
        for (int parent = 0; parent < count; parent++) {
            masks[parent] = outer & byType[types[x + parent]];
        }
    }

    /**
     * Keeps the symbols whose blocks agree with one line of the pattern, and says whether any are left. A large pattern spends its
     * time here before the compiler is warm, so the loop calls nothing.
     */
    private boolean narrow(int[] masks, int count, SetPattern pattern, int line, Parse columns, int x, int blockLine) {
        int[] cells = pattern.tuple();
        int[] starts = columns.starts();
        int[] places = columns.places();
        int width = pattern.shape().columns();
        int column = Math.max(0, starts[x]);
        int any = 0;
        for (int parent = 0; parent < count; parent++) {
            int allowed = masks[parent];
            int start = starts[x + parent];
            int end = starts[x + parent + 1];
            for (end = end < width ? end : width; column < end; column++) {
                int set = cells[line + column];
                int[] known = set < parentMasks.length ? parentMasks[set] : null;
                allowed &= (known != null ? known : makeParentMasks(set))
                        [blockLine + (places.length > 0 ? places[column] : column - start)];
            }
            masks[parent] = allowed;
            any |= allowed;
        }
        return any != 0;
    }

    private boolean eachHasAny(int count) {
        for (int parent = 0; parent < count; parent++) {
            for (int word = 0; stretch[word][parent] == 0; word++) {
                if (word == stretch.length - 1) {
                    return false;
                }
            }
        }
        return true;
    }

    private int[] makeParentMasks(int set) {
        int[] masks = new int[meter.arrayLength((double) sets.words() * phases.cells(), Integer.BYTES)];
        hold((double) Integer.BYTES * masks.length);
        for (int symbol = 0; symbol < rule.blockCount(); symbol++) {
            Cells block = rule.block(level, symbol);
            Shape shape = block.shape();
            meter.spend(STEPS_PER_BLOCK + (long) STEPS_PER_LINE * shape.cells());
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
