package org.fracgrid.internal.question.count;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.fracgrid.internal.exact.base.IntList;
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

    private final int index;
    private final Axis axis;
    private final int level;
    private final SymbolSets sets;
    private final Meter meter;
    private final @Nullable TypeWords words;
    // By type: the distinct lines, along this axis, of the blocks of that type.
    private final TupleTable[] lines;
    private final IntList types = new IntList();
    private final IntList starts = new IntList();
    private final IntList states = new IntList();
    private double bytes;

    Parser(Rule rule, int index, int level, BitSet parents, SymbolSets sets, Meter meter) {
        this.index = index;
        this.level = level;
        this.sets = sets;
        this.meter = meter;
        axis = rule.geometry().axis(index);
        words = axis.typeCount() == 1 ? null : new TypeWords(axis, meter);
        lines = new TupleTable[words == null ? 0 : axis.typeCount()];
        for (int type = 0; type < lines.length; type++) {
            lines[type] = new TupleTable();
        }
        for (int symbol = parents.nextSetBit(0);
                symbol >= 0 && words != null;
                symbol = parents.nextSetBit(symbol + 1)) {
            addLines(rule.block(level, symbol), lines[axis.typeOf(symbol)]);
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
        for (int place = 0; place < line.length; place++) {
            line[place] = pattern.tuple()[best + place * stride];
        }
        return line;
    }

    /** Returns false if the search must start again. */
    private boolean searchAll(TypeWords allowed, int[] line, List<Parse> parses) {
        for (int first = 0; first < lines.length; first++) {
            for (int phase = 0; lines[first].size() > 0 && phase < axis.children(level, first).length; phase++) {
                if (!search(allowed, line, first, phase, parses)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Goes depth first through the words that start with a type, with a stack of its own since they may be long. */
    private boolean search(TypeWords allowed, int[] line, int first, int phase, List<Parse> parses) {
        types.clear();
        starts.clear();
        states.clear();
        starts.add(-phase);
        states.add(allowed.start(line.length));
        for (int type = first; types.size() > 0 || type == first; ) {
            int size = types.size();
            if (type == lines.length || starts.get(size) >= line.length) {
                type = types.get(size - 1) + 1;
                types.truncate(size - 1);
                starts.truncate(size);
                states.truncate(size);
                continue;
            }
            meter.spend(STEPS_PER_TRY);
            int state = allowed.next(line.length, states.get(size), type);
            if (state == SuffixAutomaton.NONE || !agrees(type, line, starts.get(size))) {
                type++;
                continue;
            }
            int end = starts.get(size) + axis.children(level, type).length;
            if (allowed.sharpen(line.length, end < line.length ? 1 : 1 + size)) {
                return false;
            }
            types.add(type);
            starts.add(end);
            states.add(state);
            if (end >= line.length) {
                bytes += BYTES_PER_PARSE + 2.0 * Integer.BYTES * size;
                meter.expectBytes(bytes);
                meter.spend((long) STEPS_PER_CELL * size);
                parses.add(new Parse(starts.toArray(), types.toArray()));
            }
            type = 0;
        }
        return true;
    }

    private boolean agrees(int type, int[] line, int start) {
        for (int id = 0; id < lines[type].size(); id++) {
            int[] block = lines[type].get(id);
            int end = Math.min(block.length, line.length - start);
            int place = Math.max(0, -start);
            while (place < end && sets.contains(line[start + place], block[place])) {
                place++;
            }
            meter.spend((long) STEPS_PER_CELL * (1 + place - Math.max(0, -start)));
            if (place == end) {
                return true;
            }
        }
        return false;
    }
}
