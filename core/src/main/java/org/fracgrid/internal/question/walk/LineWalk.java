package org.fracgrid.internal.question.walk;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.grid.tile.LineParts;
import org.fracgrid.internal.grid.tile.Ray;
import org.fracgrid.internal.question.count.DigitGraph;
import org.fracgrid.internal.question.count.Stage;
import org.fracgrid.model.Budget;

/** A digit graph cut down to the paths whose positions lie on a line. A node is a state with one of the {@link LineParts}. */
public final class LineWalk {
    private static final int BYTES_PER_NUMBER = 64;

    private final DigitGraph graph;
    private final Ray ray;
    private final LineParts parts;
    private final Budget budget;

    /** The line must lie inside the graph's grid. */
    public LineWalk(Rule rule, DigitGraph graph, Ray ray, Budget budget) {
        this.graph = graph;
        this.ray = ray;
        this.budget = budget;
        parts = new LineParts(
                rule, graph.rulers(), rule.seed(), graph.rulers()[0].levels(), ray, LineParts.WORK.start(budget));
    }

    /** Returns the level of the tiles before a stage, or after the last. */
    private int level(int stage) {
        return parts.rootLevel() - stage + (stage > graph.link() ? 1 : 0);
    }

    private int states(int stage) {
        return stage == 0 ? 1 : graph.stages().get(stage - 1).width();
    }

    /** The link has no digit, so a part stays what it is there. */
    private List<LineParts.Piece> pieces(int stage, int part) {
        return stage == graph.link()
                ? List.of(new LineParts.Piece(0, 0, 0, part, ZERO))
                : parts.pieces(level(stage), part);
    }

    private int visit(int stage, LineParts.Piece piece, int fromOffset, int toOffset, Stage.EdgeSink sink) {
        Stage edges = graph.stages().get(stage);
        return edges.visit(
                edges.digits().index(piece.layer(), piece.row(), piece.column()), fromOffset, toOffset, sink);
    }

    /** Returns, for each node before a stage, the paths from it to the end; given those of the nodes after it. */
    private BigInteger[] onward(int stage, BigInteger[] below, Meter meter) {
        int partCount = parts.parts(level(stage));
        BigInteger[] above = Vectors.zeros(meter.arrayLength((double) partCount * states(stage), BYTES_PER_NUMBER));
        long cost = Meter.addition(Vectors.maxBits(below));
        for (int part = 0; part < partCount; part++) {
            for (LineParts.Piece piece : pieces(stage, part)) {
                meter.spend(cost
                        * visit(
                                stage,
                                piece,
                                part * states(stage),
                                piece.part() * states(stage + 1),
                                (from, to, times) -> Vectors.addTimes(above, from, below[to], times)));
            }
        }
        return above;
    }

    private BigInteger[] ends() {
        BigInteger[] ends = new BigInteger[states(graph.stages().size())];
        Arrays.fill(ends, ONE);
        return ends;
    }

    public BigInteger count() {
        Meter meter = Work.ARITHMETIC.start(budget);
        BigInteger[] paths = ends();
        for (int stage = graph.stages().size() - 1; stage >= 0; stage--) {
            paths = onward(stage, paths, meter);
        }
        return paths[0];
    }

    /** Returns the positions in the line's order, after passing over so many. */
    public Iterator<BigInteger[]> positions(BigInteger skip) {
        return new Search(skip);
    }

    /** Goes depth first through the pieces, and enters only those that hold the occurrence wanted next. */
    private final class Search implements Iterator<BigInteger[]> {
        private final BigInteger[][] onward = new BigInteger[graph.stages().size() + 1][];
        private final Deque<Visit> open = new ArrayDeque<>();
        private BigInteger skip;
        // The line's cells before the piece that comes next.
        private BigInteger passed = ZERO;
        private boolean found;

        /** A tile that is being searched: the states that it is in, and the pieces that are left. */
        private record Visit(BitSet states, Iterator<LineParts.Piece> pieces) {}

        Search(BigInteger skip) {
            this.skip = skip;
            Meter meter = Work.ARITHMETIC.start(budget);
            // No count needs to be known past the rank.
            BigInteger cap = skip.add(ONE);
            onward[onward.length - 1] = ends();
            for (int stage = onward.length - 2; stage >= 0; stage--) {
                BigInteger[] row = onward(stage, onward[stage + 1], meter);
                Arrays.setAll(row, node -> row[node].min(cap));
                meter.hold(row.length * (BYTES_PER_NUMBER + (double) Vectors.maxBits(row) / Byte.SIZE / 2));
                onward[stage] = row;
            }
            open.push(new Visit(BitSet.valueOf(new long[] {1}), pieces(0, 0).iterator()));
        }

        @Override
        public boolean hasNext() {
            budget.requireWanted();
            while (!found && !open.isEmpty()) {
                if (open.getFirst().pieces.hasNext()) {
                    enter(
                            open.size() - 1,
                            open.getFirst().states,
                            open.getFirst().pieces.next());
                } else {
                    open.pop();
                }
            }
            return found;
        }

        private void enter(int stage, BitSet above, LineParts.Piece piece) {
            BitSet below = new BitSet();
            visit(stage, piece, 0, 0, (from, to, times) -> below.set(to, below.get(to) || above.get(from)));
            BigInteger paths = below.stream()
                    .mapToObj(state -> onward[stage + 1][piece.part() * states(stage + 1) + state])
                    .reduce(ZERO, BigInteger::add);
            if (paths.compareTo(skip) <= 0) {
                skip = skip.subtract(paths);
                passed = passed.add(piece.cells());
            } else if (stage + 1 < graph.stages().size()) {
                open.push(new Visit(below, pieces(stage + 1, piece.part()).iterator()));
            } else {
                found = true;
                passed = passed.add(ONE);
            }
        }

        @Override
        public BigInteger[] next() {
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            found = false;
            return ray.cell(passed.subtract(ONE));
        }
    }
}
