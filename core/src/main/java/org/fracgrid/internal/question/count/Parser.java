package org.fracgrid.internal.question.count;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.fracgrid.internal.exact.base.SuffixAutomaton;
import org.fracgrid.internal.exact.base.TupleTable;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.geometry.Axis;
import org.fracgrid.internal.grid.rule.Rule;
import org.jspecify.annotations.Nullable;

/** Lists the {@link Parse}s of patterns along one axis, for the blocks of one level. */
final class Parser {
    private static final int STEPS_PER_TRY = 15;
    private static final int STEPS_PER_CELL = 3;
    private static final int BYTES_PER_PARSE = 64;
    private static final int TRIES_AT_ONCE = 32;
    private static final int TYPES_SKIPPED_PER_CELL = 128;

    private final int index;
    private final Axis axis;
    private final int level;
    private final SymbolSets sets;
    private final Meter meter;
    private final @Nullable TypeWords words;
    // By type: the distinct lines, along this axis, of the blocks of that type.
    private final int[][][] blockLines;
    // By type: the length of those.
    private final int[] lengths;
    private long comparedCells;
    private double bytes;

    Parser(Rule rule, int index, int level, BitSet parents, SymbolSets sets, Meter meter) {
        this.index = index;
        this.level = level;
        this.sets = sets;
        this.meter = meter;
        axis = rule.geometry().axis(index);
        words = axis.typeCount() == 1 ? null : new TypeWords(axis, meter);
        TupleTable[] lines = new TupleTable[words == null ? 0 : axis.typeCount()];
        for (int type = 0; type < lines.length; type++) {
            lines[type] = new TupleTable();
        }
        for (int symbol = parents.nextSetBit(0);
                symbol >= 0 && words != null;
                symbol = parents.nextSetBit(symbol + 1)) {
            addLines(rule.block(level, symbol), lines[axis.typeOf(symbol)]);
        }
        blockLines = new int[lines.length][][];
        lengths = new int[lines.length];
        for (int type = 0; type < lines.length; type++) {
            lengths[type] = axis.children(level, type).length;
            blockLines[type] = new int[lines[type].size()][];
            for (int id = 0; id < lines[type].size(); id++) {
                blockLines[type][id] = lines[type].get(id);
            }
        }
    }

    private void addLines(Cells block, TupleTable table) {
        int[] line = new int[block.shape().along(index)];
        meter.spend((long) STEPS_PER_CELL * block.cells().length);
        for (int cell = 0; cell < block.cells().length; cell++) {
            if (block.shape().coordinate(cell, index) == 0) {
                for (int place = 0; place < line.length; place++) {
                    line[place] = block.at(cell + place * block.shape().stride(index));
                }
                meter.intern(table, line);
            }
        }
    }

    /** Returns every parse that may occur, and perhaps some that do not. */
    List<Parse> of(SetPattern pattern) {
        int length = pattern.shape().along(index);
        if (words == null) {
            return even(length, axis.children(level, 0).length);
        }
        int[] line = tightestLine(pattern);
        List<Parse> parses = new ArrayList<>();
        do {
            parses.clear();
            bytes = 0;
        } while (!searchAll(words, line, parses));
        return parses;
    }

    private List<Parse> even(int length, int factor) {
        meter.expectBytes((double) factor * BYTES_PER_PARSE + 2.0 * Integer.BYTES * length);
        List<Parse> parses = new ArrayList<>(factor);
        for (int phase = 0; phase < factor; phase++) {
            int[] blockStarts = new int[(phase + length - 1) / factor + 2];
            for (int parent = 0; parent < blockStarts.length; parent++) {
                blockStarts[parent] = parent * factor - phase;
            }
            parses.add(new Parse(blockStarts, new int[blockStarts.length - 1]));
        }
        return parses;
    }

    /** Any line of the pattern must agree with its parents. The one that allows the fewest symbols rules out the most. */
    private int[] tightestLine(SetPattern pattern) {
        Shape shape = pattern.shape();
        int stride = shape.stride(index);
        int[] line = new int[shape.along(index)];
        int best = 0;
        long fewest = Long.MAX_VALUE;
        meter.spend((long) STEPS_PER_CELL * shape.cells());
        for (int other = 0; other < shape.cells() / line.length && line.length < shape.cells(); other++) {
            int start = other / stride * stride * line.length + other % stride;
            long allowed = 0;
            for (int place = 0; place < line.length && allowed < fewest; place++) {
                allowed += sets.size(pattern.tuple()[start + place * stride]);
            }
            best = allowed < fewest ? start : best;
            fewest = Math.min(fewest, allowed);
        }
        if (stride == 1) {
            System.arraycopy(pattern.tuple(), best, line, 0, line.length);
        }
        for (int place = 0; place < line.length && stride > 1; place++) {
            line[place] = pattern.tuple()[best + place * stride];
        }
        return line;
    }

    /** Returns false if the search must start again. */
    private boolean searchAll(TypeWords allowed, int[] line, List<Parse> parses) {
        Search search = new Search(allowed, line, parses);
        for (int first = 0; first < lengths.length; first++) {
            for (int phase = 0; blockLines[first].length > 0 && phase < lengths[first]; phase++) {
                search.begin(first, phase);
                while (!search.isOver()) {
                    if (allowed.sharpen(line.length, search.advance())) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    /** Goes depth first through the words that start with a type, with a stack of its own since they may be long. */
    private final class Search {
        private final TypeWords allowed;
        private final int[] line;
        private final List<Parse> parses;
        private final int[] types;
        private final int[] starts;
        private final int[] states;
        private int first;
        private int size;
        // The type to try next.
        private int type;

        Search(TypeWords allowed, int[] line, List<Parse> parses) {
            this.allowed = allowed;
            this.line = line;
            this.parses = parses;
            types = new int[line.length];
            starts = new int[line.length + 1];
            states = new int[line.length + 1];
        }

        void begin(int firstType, int phase) {
            first = firstType;
            type = firstType;
            starts[0] = -phase;
            states[0] = allowed.start(line.length);
        }

        boolean isOver() {
            return size == 0 && type != first;
        }

        /** Takes a few steps, so that it is called often and compiled soon. Returns the types that it added or copied. */
        int advance() {
            int added = 0;
            int tries = 0;
            int depth = size;
            int next = type;
            for (; tries < TRIES_AT_ONCE && (depth > 0 || next == first); tries++) {
                int start = starts[depth];
                if (next == lengths.length || start >= line.length) {
                    next = types[--depth] + 1;
                    continue;
                }
                int state = allowed.next(line.length, states[depth], next);
                if (state == SuffixAutomaton.NONE) {
                    int skipped = next;
                    next = allowed.after(line.length, states[depth], next);
                    comparedCells += (next - skipped) / TYPES_SKIPPED_PER_CELL;
                    continue;
                }
                if (!agrees(next, line, start)) {
                    next++;
                    continue;
                }
                types[depth++] = next;
                starts[depth] = start + lengths[next];
                states[depth] = state;
                added += starts[depth] < line.length ? 1 : addParse(depth);
                next = 0;
            }
            size = depth;
            type = next;
            meter.spend((long) STEPS_PER_TRY * tries + STEPS_PER_CELL * comparedCells);
            comparedCells = 0;
            return added;
        }

        private int addParse(int parents) {
            bytes += BYTES_PER_PARSE + 2.0 * Integer.BYTES * parents;
            meter.expectBytes(bytes);
            meter.spend((long) STEPS_PER_CELL * parents);
            parses.add(new Parse(Arrays.copyOf(starts, parents + 1), Arrays.copyOf(types, parents)));
            return parents;
        }
    }

    private boolean agrees(int type, int[] line, int start) {
        int from = start < 0 ? -start : 0;
        int end = start + lengths[type] > line.length ? line.length - start : lengths[type];
        int[][] members = sets.members();
        for (int[] block : blockLines[type]) {
            int place = from;
            while (place < end && (members[line[start + place]][block[place] >> 5] & 1 << block[place]) != 0) {
                place++;
            }
            comparedCells += 1 + place - from;
            if (place == end) {
                return true;
            }
        }
        return false;
    }
}
