package org.fracgrid.internal.question.equality;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.fracgrid.internal.exact.automaton.Automaton;
import org.fracgrid.internal.exact.automaton.Moves;
import org.fracgrid.internal.exact.base.IntList;
import org.fracgrid.internal.exact.base.TupleTable;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Rule;

/**
 * A uniform rule's corner blocks of side 2, as an automaton that expands one axis at a time. A letter is a place on that
 * axis, up to twice the last digit, and the output numbers what the block's cells show, or is 0 if its first is no cell of the grid.
 *
 * <p>A <em>stage</em> is the index of the axis that comes next, among those that grow. States are numbered within a stage.
 */
final class Corners {
    // The fields of a cell's tuple. Above the seed, a cell has a place instead of a symbol.
    private static final int STAGE = 0;
    private static final int LEVELS_ABOVE_SEED = 1;
    private static final int SYMBOL = 2;
    private static final int PLACE = 3;

    private static final int STEPS_PER_PAIR = 4;

    private final int[] factors;
    private final int base;
    // By stage, place and state.
    private final int[][][] children;
    private final TupleTable shown = new TupleTable();
    private final int[] outputs;
    private final int[] starts;

    Corners(Rule rule, Meter meter) {
        int[] axes = rule.growingAxes();
        factors = new int[axes.length];
        Arrays.setAll(factors, stage -> rule.factors().along(axes[stage]));
        base = rule.factors().along(rule.factors().longestAxis());
        Automaton cells = cells(rule, axes, meter);
        int[] root = new int[(1 << axes.length) + 1];
        Arrays.fill(root, 1, 1 << axes.length, Automaton.DEAD);
        root[0] = cells.start(0);
        TupleTable all = new TupleTable();
        Automaton.explore(List.of(root), 2 * base - 1, new BlockMoves(cells, all, meter), all, meter);
        Automaton blocks = Automaton.explore(widest(all), 2 * base - 1, new BlockMoves(cells, all, meter), meter)
                .minimal(meter);

        int[] numbers = new int[blocks.size()];
        List<IntList> byStage = numberByStage(blocks, numbers);
        children = new int[axes.length][][];
        for (int stage = 0; stage < axes.length; stage++) {
            children[stage] = new int[places(stage)][byStage.get(stage).size()];
            for (int place = 0; place < places(stage); place++) {
                for (int state = 0; state < count(stage); state++) {
                    int child = blocks.next(byStage.get(stage).get(state), place);
                    children[stage][place][state] = child == Automaton.DEAD ? child : numbers[child];
                }
            }
        }
        outputs = Arrays.stream(byStage.get(0).toArray()).map(blocks::output).toArray();
        starts = IntStream.range(0, blocks.startCount())
                .map(index -> numbers[blocks.start(index)])
                .distinct()
                .toArray();
    }

    /**
     * Returns the automaton that reads a position and gives its cell. The seed is taken for the bottom of a few more levels,
     * padded with cells outside the grid, so that a patch larger than a tile of the seed is like any other.
     */
    private Automaton cells(Rule rule, int[] axes, Meter meter) {
        Shape seed = rule.seed().shape();
        int[] root = new int[PLACE + Shape.AXES];
        for (int stage = 0; stage < axes.length; stage++) {
            while (Math.pow(factors[stage], root[LEVELS_ABOVE_SEED]) < seed.along(axes[stage])) {
                root[LEVELS_ABOVE_SEED]++;
            }
        }
        root[SYMBOL] = root[LEVELS_ABOVE_SEED] == 0 ? rule.seed().at(0) : 0;
        Moves moves = new Moves() {
            @Override
            public void from(int[] cell, Sink sink) {
                int stage = cell[STAGE];
                int axis = axes[stage];
                int above = cell[LEVELS_ABOVE_SEED];
                for (int digit = 0; digit < factors[stage]; digit++) {
                    int[] child = cell.clone();
                    child[STAGE] = (stage + 1) % axes.length;
                    child[PLACE + axis] = cell[PLACE + axis] * factors[stage] + digit;
                    if (above > 0 && child[PLACE + axis] * Math.pow(factors[stage], above - 1) >= seed.along(axis)) {
                        return;
                    }
                    child[LEVELS_ABOVE_SEED] -= above > 0 && child[STAGE] == 0 ? 1 : 0;
                    if (child[STAGE] == 0 && child[LEVELS_ABOVE_SEED] == 0) {
                        child[SYMBOL] = (above > 0 ? rule.seed() : rule.block(cell[SYMBOL]))
                                .at(child[PLACE], child[PLACE + 1], child[PLACE + 2]);
                        Arrays.fill(child, PLACE, child.length, 0);
                    }
                    sink.move(digit, child);
                }
            }

            @Override
            public int output(int[] cell) {
                return cell[STAGE] == 0 && cell[LEVELS_ABOVE_SEED] == 0 ? rule.codeOf(cell[SYMBOL]) + 1 : 0;
            }
        };
        return Automaton.explore(List.of(root), base, moves, meter).minimal(meter);
    }

    /** Returns the blocks of stage 0, without those at the grid's edge that another block extends. They have no patch of their own. */
    private List<int[]> widest(TupleTable blocks) {
        int cells = 1 << factors.length;
        BitSet extended = new BitSet();
        for (int id = 0; id < blocks.size(); id++) {
            for (int cutAxes = 1; cutAxes < cells; cutAxes++) {
                int[] cut = blocks.get(id).clone();
                for (int cell = 0; cell < cells; cell++) {
                    cut[cell] = (cell & cutAxes) == 0 ? cut[cell] : Automaton.DEAD;
                }
                int found = blocks.find(cut);
                if (found >= 0 && found != id) {
                    extended.set(found);
                }
            }
        }
        return IntStream.range(0, blocks.size())
                .filter(id -> !extended.get(id) && blocks.get(id)[cells] == 0)
                .mapToObj(blocks::get)
                .toList();
    }

    /** Lists the states of each stage, and writes each state's place in its list. */
    private List<IntList> numberByStage(Automaton blocks, int[] numbers) {
        int[] stages = new int[blocks.size()];
        List<IntList> byStage = new ArrayList<>();
        for (int stage = 0; stage < factors.length; stage++) {
            byStage.add(new IntList());
        }
        // States are in the order of a search from the starts, so each comes after one that moves to it.
        for (int state = 0; state < blocks.size(); state++) {
            numbers[state] = byStage.get(stages[state]).size();
            byStage.get(stages[state]).add(state);
            for (int place = 0; place < blocks.letters(); place++) {
                if (blocks.next(state, place) != Automaton.DEAD) {
                    stages[blocks.next(state, place)] = (stages[state] + 1) % factors.length;
                }
            }
        }
        return byStage;
    }

    int stages() {
        return factors.length;
    }

    int factor(int stage) {
        return factors[stage];
    }

    /** Returns the largest factor. */
    int base() {
        return base;
    }

    /** Returns how many sums two digits have. */
    int places(int stage) {
        return 2 * factors[stage] - 1;
    }

    int count(int stage) {
        return children[stage][0].length;
    }

    /** Returns for each state one of the next stage, or {@link Automaton#DEAD} outside the grid. */
    int[] children(int stage, int place) {
        return children[stage][place];
    }

    /**
     * Says whether two states of stage 0 are in the grid and show the same, on two cells along some axes and one along the
     * others. Bit s of the axes is that of stage s.
     */
    boolean agree(int one, int other, int axes) {
        if (outputs[one] == 0 || outputs[other] == 0) {
            return false;
        }
        int[] codes = shown.get(outputs[one] - 1);
        int[] otherCodes = shown.get(outputs[other] - 1);
        for (int cell = 0; cell < codes.length; cell++) {
            if ((cell & ~axes) == 0 && (codes[cell] == 0 || codes[cell] != otherCodes[cell])) {
                return false;
            }
        }
        return true;
    }

    /** Returns states of stage 0 that have every patch of the rule between them. */
    int[] starts() {
        return starts;
    }

    /** A block is its cells, where bit s of a cell's index is its place on the axis of stage s, and then its stage. */
    private final class BlockMoves implements Moves {
        private final Automaton cells;
        private final TupleTable found;
        private final Meter meter;

        BlockMoves(Automaton cells, TupleTable found, Meter meter) {
            this.cells = cells;
            this.found = found;
            this.meter = meter;
        }

        @Override
        public void from(int[] block, Sink sink) {
            // Pairs of blocks come next, so too many of them are refused before the rest are found.
            meter.expect(STEPS_PER_PAIR * Math.pow(found.size(), 2));
            int stage = block[block.length - 1];
            int factor = factors[stage];
            int[] child = new int[block.length];
            child[block.length - 1] = (stage + 1) % factors.length;
            for (int place = 0; place < places(stage); place++) {
                for (int cell = 0; cell < block.length - 1; cell++) {
                    int reach = place + (cell >> stage & 1);
                    int parent = (cell & ~(1 << stage)) | ((reach / factor) << stage);
                    child[cell] = cells.next(block[parent], reach % factor);
                }
                if (child[0] != Automaton.DEAD) {
                    sink.move(place, child);
                }
            }
        }

        @Override
        public int output(int[] block) {
            int[] codes = new int[block.length - 1];
            Arrays.setAll(codes, cell -> cells.output(block[cell]));
            return codes[0] == 0 ? 0 : shown.intern(codes) + 1;
        }
    }
}
