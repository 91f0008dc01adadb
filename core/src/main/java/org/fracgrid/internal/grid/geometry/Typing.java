package org.fracgrid.internal.grid.geometry;

import java.util.Arrays;
import java.util.function.Function;
import org.fracgrid.internal.exact.base.IntList;
import org.fracgrid.internal.exact.base.TupleTable;
import org.fracgrid.internal.grid.cells.Cells;

/** Finds the types of one axis: steps 1 and 2 of the package's method. */
final class Typing {
    private final int axis;
    private final Cells[] blocks;
    private final Cells[] coding;
    private final Function<Misfit, RuntimeException> refusal;
    private final int[] parents;

    private Typing(int axis, Cells[] blocks, Cells[] coding, Function<Misfit, RuntimeException> refusal) {
        this.axis = axis;
        this.blocks = blocks;
        this.coding = coding;
        this.refusal = refusal;
        parents = new int[blocks.length];
        for (int symbol = 0; symbol < parents.length; symbol++) {
            parents[symbol] = symbol;
        }
    }

    /** Returns each symbol's type. The coding has a block for each symbol, or none at all. */
    static int[] of(int axis, Cells[] blocks, Cells[] coding, Cells seed, Function<Misfit, RuntimeException> refusal) {
        Typing typing = new Typing(axis, blocks, coding, refusal);
        TupleTable lengths = new TupleTable();
        int[] types = new int[blocks.length];
        for (int symbol = 0; symbol < types.length; symbol++) {
            types[symbol] = lengths.intern(new int[] {typing.length(blocks, symbol), typing.length(coding, symbol)});
        }
        if (lengths.size() == 1) {
            return types;
        }
        typing.uniteSlices(seed);
        for (Cells block : blocks) {
            typing.uniteSlices(block);
        }
        return typing.refined(types, lengths.size());
    }

    private int length(Cells[] table, int symbol) {
        return table.length == 0 ? 1 : table[symbol].shape().along(axis);
    }

    private void uniteSlices(Cells block) {
        IntList pending = new IntList();
        for (int cell = 0; cell < block.cells().length; cell++) {
            pending.clear();
            pending.add(block.firstOf(axis, block.shape().coordinate(cell, axis)));
            pending.add(block.at(cell));
            for (int next = 0; next < pending.size(); next += 2) {
                unite(pending.get(next), pending.get(next + 1), pending);
            }
        }
    }

    private void unite(int first, int second, IntList pending) {
        if (root(first) == root(second)) {
            return;
        }
        boolean blocksFit = length(blocks, first) == length(blocks, second);
        if (!blocksFit || length(coding, first) != length(coding, second)) {
            throw refusal.apply(new Misfit(axis, first, second, blocksFit));
        }
        parents[root(second)] = root(first);
        for (int place = 0; place < length(blocks, first); place++) {
            pending.add(blocks[first].firstOf(axis, place));
            pending.add(blocks[second].firstOf(axis, place));
        }
    }

    private int root(int symbol) {
        int at = symbol;
        while (parents[at] != at) {
            parents[at] = parents[parents[at]];
            at = parents[at];
        }
        return at;
    }

    /** Moore's refinement. It never parts symbols that were united, since their slices were united too. */
    private int[] refined(int[] byLength, int count) {
        int[] types = byLength;
        for (int before = 0, now = count; now > before; ) {
            TupleTable futures = new TupleTable();
            int[] finer = new int[types.length];
            for (int symbol = 0; symbol < types.length; symbol++) {
                int[] future = Arrays.copyOf(slices(blocks[symbol], axis, types), length(blocks, symbol) + 1);
                future[future.length - 1] = types[symbol];
                finer[symbol] = futures.intern(future);
            }
            types = finer;
            before = now;
            now = futures.size();
        }
        return types;
    }

    /** Returns the type of each slice of a block. */
    static int[] slices(Cells block, int axis, int[] types) {
        int[] slices = new int[block.shape().along(axis)];
        for (int place = 0; place < slices.length; place++) {
            slices[place] = types[block.firstOf(axis, place)];
        }
        return slices;
    }
}
