package org.fracgrid.internal.question.equality;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.fracgrid.internal.exact.automaton.Automaton;
import org.fracgrid.internal.exact.base.IntList;
import org.fracgrid.internal.exact.base.TupleTable;
import org.fracgrid.internal.exact.work.Meter;

/**
 * Numbers sets of pairs of {@link Corners} of one stage. A set has a {@linkplain Rows row} of second blocks for each first
 * block. The same few sets and rows come up again and again, so each is stored once, and most operations on them are done once.
 */
final class Relations {
    /** The empty set of every stage. */
    static final int EMPTY = 0;

    private static final int STEPS_PER_ROW = 8;
    private static final int STEPS_PER_LOOKUP = 60;
    private static final int UNKNOWN = -1;
    private static final int ARRAY_BYTES = 24;

    private final Corners corners;
    private final Meter meter;
    private final Rows[] rows;
    // A set is its rows, and then its stage.
    private final TupleTable sets = new TupleTable();
    private final TupleTable intersected = new TupleTable();
    private final IntList intersections = new IntList();
    // By set, then by the two places.
    private final List<int[]> parentsBySet = new ArrayList<>();
    // By stage, then by a row of the next stage and the place.
    private final IntList[] parentsByRow;

    Relations(Corners corners, Meter meter) {
        this.corners = corners;
        this.meter = meter;
        rows = new Rows[corners.stages()];
        parentsByRow = new IntList[corners.stages()];
        for (int stage = 0; stage < rows.length; stage++) {
            rows[stage] = new Rows(corners.count(stage), meter);
            parentsByRow[stage] = new IntList();
        }
        intern(new int[1]);
    }

    private int[] blank(int stage) {
        int[] set = new int[corners.count(stage) + 1];
        set[set.length - 1] = stage;
        return set;
    }

    private int intern(int[] set) {
        meter.spend(STEPS_PER_LOOKUP + (long) STEPS_PER_ROW * set.length);
        int first = 0;
        while (first < set.length - 1 && set[first] == 0) {
            first++;
        }
        int id = meter.intern(sets, first < set.length - 1 ? set : new int[1]);
        if (id == parentsBySet.size()) {
            parentsBySet.add(new int[0]);
        }
        return id;
    }

    /** Returns the pairs of stage 0 that {@linkplain Corners#agree agree} along some axes. */
    int agreeing(int axes) {
        int[] set = blank(0);
        for (int block = 0; block < corners.count(0); block++) {
            int first = block;
            set[first] = rows[0].of(second -> corners.agree(first, second, axes));
        }
        return intern(set);
    }

    /** Says whether a set of stage 0, which is not empty, holds a pair. */
    boolean holds(int set, int first, int second) {
        return rows[0].has(sets.get(set)[first], second);
    }

    int both(int one, int other) {
        if (one == other || one == EMPTY || other == EMPTY) {
            return Math.min(one, other);
        }
        meter.spend(STEPS_PER_LOOKUP);
        int key = meter.intern(intersected, new int[] {Math.min(one, other), Math.max(one, other)});
        if (key == intersections.size()) {
            int[] set = sets.get(one).clone();
            int[] otherSet = sets.get(other);
            Rows ofStage = rows[set[set.length - 1]];
            for (int first = 0; first < set.length - 1; first++) {
                set[first] = ofStage.both(set[first], otherSet[first]);
            }
            intersections.add(intern(set));
        }
        return intersections.get(key);
    }

    /** Returns the pairs of a stage whose children, at a place for each, are a pair in a set of the next stage. */
    int parents(int set, int stage, int firstPlace, int secondPlace) {
        if (set == EMPTY) {
            return EMPTY;
        }
        int places = corners.places(stage);
        int[] known = parentsBySet.get(set);
        if (known.length == 0) {
            meter.hold(ARRAY_BYTES + (double) Integer.BYTES * places * places);
            known = new int[places * places];
            Arrays.fill(known, UNKNOWN);
            parentsBySet.set(set, known);
        }
        int index = firstPlace * places + secondPlace;
        if (known[index] == UNKNOWN) {
            int[] childRows = sets.get(set);
            int[] children = corners.children(stage, firstPlace);
            int[] parents = blank(stage);
            for (int first = 0; first < children.length; first++) {
                int row = children[first] == Automaton.DEAD ? 0 : childRows[children[first]];
                parents[first] = row == 0 ? 0 : parentsOfRow(row, stage, secondPlace);
            }
            known[index] = intern(parents);
        }
        return known[index];
    }

    private int parentsOfRow(int row, int stage, int place) {
        IntList known = parentsByRow[stage];
        int index = row * corners.places(stage) + place;
        while (known.size() <= index) {
            meter.hold(2 * Integer.BYTES);
            known.add(UNKNOWN);
        }
        if (known.get(index) == UNKNOWN) {
            known.set(index, rows[stage].parents(corners.children(stage, place), rows[(stage + 1) % rows.length], row));
        }
        return known.get(index);
    }
}
