package org.fracgrid.internal.question.fourier;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.grid.tile.Parts;

/** How far the waves along one axis have turned at each slice of each span. */
final class Phases {
    private static final int STEPS_PER_SINE = 60;
    private static final int STEPS_PER_PRODUCT = 3;
    private static final int STEPS_PER_ROW = 100;
    private static final int STEPS_PER_TURN = 500;
    private static final int BYTES_PER_TURN = 40;
    // Each product adds a rounding error, so a long block starts afresh from sines this often.
    private static final int PRODUCTS_IN_A_CHAIN = 32;

    private final Parts parts;
    private final int axis;
    // By level and span: what its length turns the first wave by, and how much more each next wave.
    private final Turn[][] firsts;
    private final Turn[][] steps;
    // Every level writes its phases into the same rows, or the garbage would far outgrow the table.
    private final List<Row> pool = new ArrayList<>();
    private int inUse;

    Phases(Parts parts, int axis, BigInteger firstWave, BigInteger period, Meter meter) {
        this.parts = parts;
        this.axis = axis;
        firsts = turns(firstWave, period, meter);
        steps = turns(ONE, period, meter);
    }

    /** A length is the sum of its slices', so the residues need only additions. */
    private Turn[][] turns(BigInteger wave, BigInteger period, Meter meter) {
        Turn[][] turns = new Turn[parts.top()][];
        BigInteger[] residues = {wave.mod(period)};
        for (int level = 0; level < turns.length; level++) {
            meter.hold((double) BYTES_PER_TURN * residues.length);
            turns[level] = new Turn[residues.length];
            for (int span = 0; span < residues.length; span++) {
                turns[level][span] = Turn.of(residues[span], period);
            }
            BigInteger[] longer = new BigInteger[parts.spanCount(level + 1, axis)];
            for (int span = 0; span < longer.length; span++) {
                int[] slices = parts.span(level + 1, axis, span);
                meter.spend(STEPS_PER_TURN + 2L * slices.length * Meter.addition(period.bitLength()));
                longer[span] = ZERO;
                for (int slice : slices) {
                    BigInteger sum = longer[span].add(residues[slice]);
                    longer[span] = sum.compareTo(period) < 0 ? sum : sum.subtract(period);
                }
            }
            residues = longer;
        }
        return turns;
    }

    /** Returns the rows that {@link #at} makes for a level. */
    long rows(int level) {
        long rows = firsts[level - 1].length;
        for (int span = 0; span < parts.spanCount(level, axis); span++) {
            rows += parts.span(level, axis, span).length;
        }
        return rows;
    }

    /** Returns the steps that it takes for so many waves. */
    double steps(int level, int waves) {
        double fromSines = firsts[level - 1].length + (double) rows(level) / PRODUCTS_IN_A_CHAIN;
        return fromSines * 2 * STEPS_PER_SINE * Math.sqrt(waves)
                + (double) rows(level) * (STEPS_PER_ROW + STEPS_PER_PRODUCT * waves);
    }

    /** Returns the phases of some waves at a level from 1, by span and slice. They hold until the next call, which must ask for as many waves. */
    Row[][] at(int level, int from, int waves) {
        Turn[] first = firsts[level - 1];
        Turn[] step = steps[level - 1];
        Row[] acrossSlice = new Row[first.length];
        inUse = 0;
        Row unturned = nextRow(waves);
        unturned.fill(1, 0);
        Row[][] phases = new Row[parts.spanCount(level, axis)][];
        for (int span = 0; span < phases.length; span++) {
            int[] slices = parts.span(level, axis, span);
            Row[] rows = new Row[slices.length];
            rows[0] = unturned;
            Turn firstSoFar = Turn.NONE;
            Turn stepSoFar = Turn.NONE;
            for (int place = 1; place < slices.length; place++) {
                int passed = slices[place - 1];
                firstSoFar = firstSoFar.plus(first[passed]);
                stepSoFar = stepSoFar.plus(step[passed]);
                if (acrossSlice[passed] == null) {
                    acrossSlice[passed] = rowOf(first[passed], step[passed], from, waves);
                }
                if (place == 1) {
                    rows[place] = acrossSlice[passed];
                } else if (place % PRODUCTS_IN_A_CHAIN == 0) {
                    rows[place] = rowOf(firstSoFar, stepSoFar, from, waves);
                } else {
                    rows[place] = nextRow(waves);
                    rows[place].fill(0, 0);
                    rows[place].addProduct(rows[place - 1], acrossSlice[passed]);
                }
            }
            phases[span] = rows;
        }
        return phases;
    }

    private Row nextRow(int waves) {
        if (inUse == pool.size()) {
            pool.add(new Row(waves));
        }
        return pool.get(inUse++);
    }

    /** Each phase is the product of a coarse and a fine one, so n waves need about twice the root of n sines. */
    private Row rowOf(Turn first, Turn step, int from, int waves) {
        Row fine = new Row((int) Math.sqrt(waves));
        for (int wave = 0; wave < fine.real.length; wave++) {
            step.times(wave).store(fine, wave);
        }
        Row row = nextRow(waves);
        for (int start = 0; start < waves; start += fine.real.length) {
            first.plus(step.times(from + start)).store(row, start);
            double re = row.real[start];
            double im = row.imaginary[start];
            for (int i = 1; i < Math.min(fine.real.length, waves - start); i++) {
                row.real[start + i] = re * fine.real[i] - im * fine.imaginary[i];
                row.imaginary[start + i] = re * fine.imaginary[i] + im * fine.real[i];
            }
        }
        return row;
    }
}
