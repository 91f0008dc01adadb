package org.fracgrid.internal.question.measure;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.fracgrid.internal.exact.base.SparseMatrix;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.exact.sequence.SquareMatrix;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.rule.Definition;
import org.fracgrid.internal.grid.rule.Order;

/** The substitution matrix of a rule, in its written symbols. */
public final class PeriodMatrix {
    private PeriodMatrix() {}

    /**
     * Returns the matrix whose column j counts what symbol j becomes in one period of the steps, or in all of a finite order.
     * The column is 0 if the symbol would need a block that some step lacks.
     */
    public static SquareMatrix of(Definition definition, Meter meter) {
        int symbols = definition.symbols().size();
        List<SparseMatrix> steps =
                definition.steps().stream().map(PeriodMatrix::ofStep).toList();
        Order order = definition.order();
        BigInteger[][] columns = new BigInteger[symbols][];
        for (int symbol = 0; symbol < symbols; symbol++) {
            BigInteger[] counts = Vectors.zeros(symbols);
            counts[symbol] = BigInteger.ONE;
            for (int place = order.isFinite() ? 0 : order.repeatFrom(); place < order.steps().length; place++) {
                int step = order.steps()[place];
                meter.spend(steps.get(step).entries() * Meter.addition(Vectors.maxBits(counts)));
                counts = hasBlocksFor(definition.steps().get(step), counts)
                        ? steps.get(step).push(counts)
                        : Vectors.zeros(symbols);
            }
            columns[symbol] = counts;
        }
        return new SquareMatrix(columns);
    }

    private static boolean hasBlocksFor(Map<Integer, Cells> step, BigInteger[] counts) {
        return IntStream.range(0, counts.length)
                .allMatch(symbol -> counts[symbol].signum() == 0 || step.containsKey(symbol));
    }

    private static SparseMatrix ofStep(Map<Integer, Cells> step) {
        SparseMatrix.Builder matrix = new SparseMatrix.Builder();
        step.forEach((symbol, block) -> {
            for (int cell : block.cells()) {
                matrix.add(cell, 1);
            }
            matrix.endRow(symbol);
        });
        return matrix.build();
    }
}
