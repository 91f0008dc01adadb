package org.fracgrid.internal.read.infer;

import static org.fracgrid.internal.read.infer.TileTree.UNKNOWN;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.fracgrid.internal.grid.cells.Shape;
import org.jspecify.annotations.Nullable;

/** Compares a rule with others that fit the same data, and keeps the first cell in which one of them parts from it. */
public final class Rivals {
    private static final long STEPS_FOR_NEIGHBOURS = 30_000_000;
    private static final int STEPS_PER_PAIR = 60;
    private static final int LEVELS_PAST_DATA = 48;
    /** Rules that agree again in the last so many levels only turn or recolour the same grid from one depth to the next. */
    private static final int LONGEST_CYCLE = 24;

    private static final int FEWEST_TERMS_COMPARED = 1 << 16;
    private static final int TIMES_THE_DATA = 30;
    private static final int MOST_TERMS_COMPARED = 1 << 26;

    private final Draft draft;
    private final int offset;
    private final int terms;
    private final Effort effort;
    private @Nullable Cell first;

    /**
     * A cell that would decide between two rules.
     *
     * @param place its layer, row and column
     * @param depth the least at which uniform rules differ there, and 0 for others
     */
    public record Cell(List<BigInteger> place, int depth) {
        private boolean isBefore(Cell other) {
            int order = Arrays.compare(place.toArray(BigInteger[]::new), other.place.toArray(BigInteger[]::new));
            return (depth == other.depth || depth == 0 || other.depth == 0) ? order < 0 : depth < other.depth;
        }

        private Cell child(Shape factors, int cell) {
            List<BigInteger> inner = new ArrayList<>();
            for (int axis = 0; axis < Shape.AXES; axis++) {
                inner.add(place.get(axis)
                        .multiply(BigInteger.valueOf(factors.along(axis)))
                        .add(BigInteger.valueOf(factors.coordinate(cell, axis))));
            }
            return new Cell(inner, depth + 1);
        }
    }

    /** The symbols that two rules have in one cell, and that cell's column if it lies before the data. */
    private record Pair(int own, int other, int column) {}

    /** The rule grows from its symbol 0 into so many cells of data, which start at an offset. */
    Rivals(Draft draft, int offset, int cells, Effort effort) {
        this.draft = draft;
        this.offset = offset;
        this.effort = effort;
        terms = (int) Math.min(MOST_TERMS_COMPARED, FEWEST_TERMS_COMPARED + (long) TIMES_THE_DATA * cells);
    }

    @Nullable
    Cell first() {
        return first;
    }

    /** Tries the rules that differ in one hidden symbol of one block. A search for all rivals may give up before it meets them. */
    void tryNeighbours(Predicate<Draft> fits) {
        long end = effort.after(STEPS_FOR_NEIGHBOURS);
        int[][] blocks = draft.blocks();
        for (int symbol = blocks.length - 1; symbol >= 0; symbol--) {
            // The first cell of all keeps the corner.
            for (int cell = symbol == 0 ? 1 : 0; cell < blocks[symbol].length; cell++) {
                int own = blocks[symbol][cell];
                for (int other = 0; other < blocks.length && own != UNKNOWN && !effort.isPast(end); other++) {
                    if (other != own && draft.shows()[other] == draft.shows()[own]) {
                        Draft changed = draft.withCell(symbol, cell, other);
                        if (fits.test(changed)) {
                            compare(changed);
                        }
                    }
                }
            }
        }
    }

    /** Takes a rule that grows from its symbol 0 into the data. Where it leaves a cell open, it can be made to differ. */
    void compare(Draft rival) {
        Shape factors = draft.factors();
        Cell cell = factors != null && factors.equals(rival.factors()) ? byLevels(rival, factors) : byTerms(rival);
        first = cell != null && (first == null || cell.isBefore(first)) ? cell : first;
    }

    /** Follows the pairs of symbols that share a cell, each with the first such cell. */
    private @Nullable Cell byLevels(Draft rival, Shape factors) {
        Map<Pair, Cell> pairs =
                Map.of(new Pair(0, 0, 0), new Cell(List.of(BigInteger.ZERO, BigInteger.ZERO, BigInteger.ZERO), 0));
        Cell deciding = null;
        for (int past = 1 - draft.depth(); past <= LEVELS_PAST_DATA; past++) {
            pairs = children(pairs, rival, factors);
            Cell differing = null;
            for (Map.Entry<Pair, Cell> entry : pairs.entrySet()) {
                Pair pair = entry.getKey();
                boolean differs = pair.other == UNKNOWN || draft.shows()[pair.own] != rival.shows()[pair.other];
                if (differs
                        && pair.column == offset
                        && (differing == null || entry.getValue().isBefore(differing))) {
                    differing = entry.getValue();
                }
            }
            if (differing == null && past > LEVELS_PAST_DATA - LONGEST_CYCLE) {
                return null;
            }
            deciding = deciding == null && past >= 0 ? differing : deciding;
        }
        return deciding;
    }

    private Map<Pair, Cell> children(Map<Pair, Cell> pairs, Draft rival, Shape factors) {
        Map<Pair, Cell> children = new HashMap<>();
        effort.spend((long) STEPS_PER_PAIR * pairs.size() * factors.cells());
        pairs.forEach((pair, parent) -> {
            for (int cell = 0; cell < factors.cells(); cell++) {
                int own = draft.blocks()[pair.own][cell];
                int other = pair.other == UNKNOWN ? UNKNOWN : rival.blocks()[pair.other][cell];
                int column = Math.min(offset, pair.column * factors.columns() + cell);
                if (own != UNKNOWN) {
                    children.merge(
                            new Pair(own, other, column),
                            parent.child(factors, cell),
                            (one, next) -> next.isBefore(one) ? next : one);
                }
            }
        });
        return children;
    }

    /** Rules with other block lengths are compared far along their limit words. */
    private @Nullable Cell byTerms(Draft rival) {
        effort.spend(4L * terms);
        int term = Arrays.mismatch(draft.limitWord(terms), rival.limitWord(terms));
        return term < 0 ? null : new Cell(List.of(BigInteger.ZERO, BigInteger.ZERO, BigInteger.valueOf(term)), 0);
    }
}
