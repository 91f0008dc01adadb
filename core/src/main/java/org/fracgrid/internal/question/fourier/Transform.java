package org.fracgrid.internal.question.fourier;

import java.math.BigInteger;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.value.Weights;
import org.fracgrid.internal.question.fourier.Shares.Term;
import org.fracgrid.model.Budget;

/** Computes a table of waves, one <em>piece</em> at a time: a few rows of it, taken through all levels. */
public final class Transform {
    private static final Work TRANSFORMING = new Work("adding up waves", 1e11, 1024);
    private static final int LONGEST_ROW = 512;
    private static final int MOST_ROWS = 32;
    // What a piece's values may take, and apart from those the phases of one axis.
    private static final double PIECE_BYTES = 32 << 20;
    private static final double STEPS_PER_WAVE = 1.5;
    private static final int STEPS_PER_TERM = 6;
    private static final int LEVELS_BETWEEN_SWEEPS = 16;

    private final Meter meter;
    private final Shape table;
    // Here and below, the two outer axes come first, and then that of the rows.
    private final int[] axes;
    private final Shares shares;
    private final Phases[] phases = new Phases[Shape.AXES];
    private final int mostParts;

    private Transform(Weights weights, BigInteger[] first, Shape table, BigInteger[] periods, Budget budget) {
        this.table = table;
        meter = TRANSFORMING.start(budget);
        meter.hold((double) Row.BYTES_PER_WAVE * table.cells());
        int inner = table.columns() >= table.along(table.longestAxis()) ? 2 : table.longestAxis();
        axes = new int[] {inner == 0 ? 1 : 0, inner == 2 ? 1 : 2, inner};
        shares = new Shares(weights, axes, meter);
        for (int i = 0; i < Shape.AXES; i++) {
            phases[i] = new Phases(shares.parts, axes[i], first[axes[i]], periods[axes[i]], meter);
        }
        int most = shares.signs.length;
        for (int level = 1; level <= shares.parts.top(); level++) {
            most = Math.max(most, shares.at(level).length);
        }
        mostParts = most;
    }

    /**
     * Returns the real and the imaginary part of each wave in turn, in reading order.
     *
     * @param first the least wave number on each axis
     */
    public static double[] of(Weights weights, BigInteger[] first, Shape table, BigInteger[] periods, Budget budget) {
        return new Transform(weights, first, table, periods, budget).run();
    }

    private double[] run() {
        Shape all = new Shape(table.along(axes[0]), table.along(axes[1]), table.along(axes[2]));
        Shape piece = pieceOf(all);
        Shape pieces = new Shape(
                dividedUp(all.layers(), piece.layers()),
                dividedUp(all.rows(), piece.rows()),
                dividedUp(all.columns(), piece.columns()));
        double[] stepsByLevel = new double[shares.parts.top() + 1];
        double steps = 0;
        for (int level = 1; level < stepsByLevel.length; level++) {
            stepsByLevel[level] = steps(level, piece);
            steps += stepsByLevel[level];
        }
        meter.expectAtMost(steps * pieces.cells(), (1 + Shape.AXES) * PIECE_BYTES);
        double[] waves = new double[2 * table.cells()];
        Piece work = new Piece(piece);
        for (int next = 0; next < pieces.cells(); next++) {
            work.start(
                    pieces.coordinate(next, 0) * piece.layers(),
                    pieces.coordinate(next, 1) * piece.rows(),
                    pieces.coordinate(next, 2) * piece.columns());
            for (int level = 1; level < stepsByLevel.length; level++) {
                work.rise(level);
                meter.spend((long) stepsByLevel[level]);
            }
            work.copyTo(waves, all);
        }
        return waves;
    }

    private static int dividedUp(int length, int divisor) {
        return (length + divisor - 1) / divisor;
    }

    private Shape pieceOf(Shape all) {
        double waves = PIECE_BYTES / 2 / Row.BYTES_PER_WAVE / mostParts;
        int columns = side(all, 2, Math.min(LONGEST_ROW, waves));
        double mostRows = Math.min(MOST_ROWS, waves / columns);
        int rows = side(all, 1, mostRows);
        return new Shape(side(all, 0, mostRows / rows), rows, columns);
    }

    /** Returns a piece's waves along an axis: within a bound and the memory for phases, and such that the pieces come out about equal. */
    private int side(Shape all, int axis, double most) {
        long phaseRows = 1;
        for (int level = 1; level <= shares.parts.top(); level++) {
            phaseRows = Math.max(phaseRows, phases[axis].rows(level));
        }
        meter.expectBytes((double) phaseRows * (Row.OBJECT_BYTES + Row.BYTES_PER_WAVE));
        int longest = (int) Math.max(1, Math.min(most, PIECE_BYTES / Row.BYTES_PER_WAVE / (double) phaseRows));
        return dividedUp(all.along(axis), dividedUp(all.along(axis), longest));
    }

    private double steps(int level, Shape piece) {
        double perRow = 0;
        for (Term[] terms : shares.at(level)) {
            for (int term = 0; term < terms.length; term++) {
                int loops = (endsSlice(terms, term) ? 1 : 0) + (endsChild(terms, term) ? 2 : 0);
                perRow += STEPS_PER_TERM + loops * (STEPS_PER_TERM + STEPS_PER_WAVE * piece.columns());
            }
        }
        double steps = perRow * piece.layers() * piece.rows();
        for (int axis = 0; axis < Shape.AXES; axis++) {
            steps += phases[axis].steps(level, piece.along(axis));
        }
        return steps;
    }

    private static boolean endsChild(Term[] terms, int term) {
        return term + 1 == terms.length || terms[term + 1].child() != terms[term].child();
    }

    private static boolean endsSlice(Term[] terms, int term) {
        return endsChild(terms, term) || terms[term + 1].inner() != terms[term].inner();
    }

    /** The transforms of one level's parts, at the waves of one piece. The last piece on an axis may reach past the table. */
    private final class Piece {
        private final Shape shape;
        private final Row weight;
        // By part, and then by row.
        private Row[][] values;
        private Row[][] spare;
        private int[] start = new int[Shape.AXES];

        Piece(Shape shape) {
            this.shape = shape;
            weight = new Row(shape.columns());
            values = newRows();
            spare = newRows();
        }

        private Row[][] newRows() {
            Row[][] rows = new Row[mostParts][shape.layers() * shape.rows()];
            for (Row[] ofPart : rows) {
                for (int row = 0; row < ofPart.length; row++) {
                    ofPart[row] = new Row(shape.columns());
                }
            }
            return rows;
        }

        void start(int... firstWaves) {
            start = firstWaves;
            for (int kind = 0; kind < shares.signs.length; kind++) {
                for (Row row : values[kind]) {
                    row.fill(shares.signs[kind], 0);
                }
            }
        }

        void rise(int level) {
            Row[][][] turned = new Row[Shape.AXES][][];
            for (int axis = 0; axis < Shape.AXES; axis++) {
                turned[axis] = phases[axis].at(level, start[axis], shape.along(axis));
            }
            Term[][] terms = shares.at(level);
            for (int part = 0; part < terms.length; part++) {
                int[] spans = shares.parts.at(level).get(part).spans();
                Row[][] own = {turned[0][spans[axes[0]]], turned[1][spans[axes[1]]], turned[2][spans[axes[2]]]};
                for (int row = 0; terms[part].length > 0 && row < spare[part].length; row++) {
                    addUp(terms[part], own, row, spare[part][row]);
                    if (level % LEVELS_BETWEEN_SWEEPS == 0) {
                        spare[part][row].dropNegligible();
                    }
                }
            }
            Row[][] below = values;
            values = spare;
            spare = below;
        }

        /** Terms in one slice share their inner phase, and all terms of one child share its transform. */
        private void addUp(Term[] terms, Row[][] turned, int row, Row sum) {
            int first = row / shape.rows();
            int second = row % shape.rows();
            sum.fill(0, 0);
            double re = 0;
            double im = 0;
            for (int next = 0; next < terms.length; next++) {
                Term term = terms[next];
                Row one = turned[0][term.first()];
                Row other = turned[1][term.second()];
                re += term.share()
                        * (one.real[first] * other.real[second] - one.imaginary[first] * other.imaginary[second]);
                im += term.share()
                        * (one.real[first] * other.imaginary[second] + one.imaginary[first] * other.real[second]);
                if (endsSlice(terms, next)) {
                    weight.addScaled(turned[2][term.inner()], re, im);
                    re = 0;
                    im = 0;
                }
                if (endsChild(terms, next)) {
                    sum.addProduct(weight, values[term.child()][row]);
                    weight.fill(0, 0);
                }
            }
        }

        void copyTo(double[] waves, Shape all) {
            int stride = 2 * table.stride(axes[2]);
            int columns = Math.min(shape.columns(), all.columns() - start[2]);
            for (int row = 0; row < values[0].length; row++) {
                int first = start[0] + row / shape.rows();
                int second = start[1] + row % shape.rows();
                if (first < all.layers() && second < all.rows()) {
                    int at = 2 * (first * table.stride(axes[0]) + second * table.stride(axes[1])) + start[2] * stride;
                    values[0][row].interleave(columns, waves, at, stride);
                }
            }
        }
    }
}
