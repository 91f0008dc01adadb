package org.fracgrid.internal.grid.geometry;

import java.util.Arrays;
import java.util.function.Function;
import org.fracgrid.internal.exact.automaton.Refiner;
import org.fracgrid.internal.exact.base.IntList;
import org.fracgrid.internal.exact.base.Partition;
import org.fracgrid.internal.exact.base.TupleTable;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.model.Budget;

/** Finds the types of one axis: steps 1 and 2 of the package's method. */
final class Typing implements Refiner.Signature {
    private static final Work TYPING = new Work("telling the lengths of tiles apart", 3e9, 256);

    private final int axis;
    private final Cells[] blocks;
    private final Cells[] coding;
    private final Function<Misfit, RuntimeException> refusal;
    private final Partition united;

    private Typing(int axis, Cells[] blocks, Cells[] coding, Function<Misfit, RuntimeException> refusal) {
        this.axis = axis;
        this.blocks = blocks;
        this.coding = coding;
        this.refusal = refusal;
        united = new Partition(blocks.length);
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
        // This never parts symbols that were united, since their slices were united too.
        return Refiner.classes(types, typing, TYPING.start(Budget.STANDARD));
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
        if (united.find(first) == united.find(second)) {
            return;
        }
        boolean blocksFit = length(blocks, first) == length(blocks, second);
        if (!blocksFit || length(coding, first) != length(coding, second)) {
            throw refusal.apply(new Misfit(axis, first, second, blocksFit));
        }
        united.unite(first, second);
        for (int place = 0; place < length(blocks, first); place++) {
            pending.add(blocks[first].firstOf(axis, place));
            pending.add(blocks[second].firstOf(axis, place));
        }
    }

    @Override
    public int[] of(int symbol, int[] types) {
        int[] future = Arrays.copyOf(slices(blocks[symbol], axis, types), length(blocks, symbol) + 1);
        future[future.length - 1] = types[symbol];
        return future;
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
