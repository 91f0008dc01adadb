package org.fracgrid.internal.question.walk;

import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.model.Budget;

/** The positions of a walk's paths in reading order. Each has a budget of its own, so the list may be of any length. */
public final class Occurrences implements Iterator<BigInteger[]> {
    private final Walk walk;
    private final Budget budget;
    private final int[] axes;
    private final List<AxisCursor> cursors = new ArrayList<>();
    private final BigInteger[] position = {ZERO, ZERO, ZERO};
    private boolean pending;

    public Occurrences(Rule rule, Walk walk, BigInteger skip, Budget budget) {
        this.walk = walk;
        this.budget = budget;
        axes = rule.growingAxes();
        Meter meter = Work.ARITHMETIC.start(budget);
        int[][] first = skip.signum() == 0 ? noDigits() : Selection.digitsOf(walk, axes, skip, meter);
        pending = first != null && openCursors(first, meter);
    }

    private int[][] noDigits() {
        return new int[axes.length][walk.stages()];
    }

    private boolean openCursors(int[][] least, Meter meter) {
        for (int i = cursors.size(); i < axes.length; i++) {
            AxisCursor cursor =
                    new AxisCursor(i == 0 ? walk : cursors.get(i - 1).pinned(), axes[i], meter);
            if (cursor.isEmpty()) {
                return false;
            }
            cursor.start(least[i], meter);
            cursors.add(cursor);
            position[axes[i]] = cursor.coordinate();
        }
        return true;
    }

    @Override
    public boolean hasNext() {
        while (!pending && !cursors.isEmpty()) {
            Meter meter = Work.ARITHMETIC.start(budget);
            int last = cursors.size() - 1;
            if (cursors.get(last).advance(meter)) {
                position[axes[last]] = cursors.get(last).coordinate();
                pending = last == axes.length - 1 || openCursors(noDigits(), meter);
            } else {
                cursors.remove(last);
            }
        }
        return pending;
    }

    @Override
    public BigInteger[] next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        pending = false;
        return position.clone();
    }
}
