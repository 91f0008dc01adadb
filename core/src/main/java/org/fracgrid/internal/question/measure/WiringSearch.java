package org.fracgrid.internal.question.measure;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.fracgrid.internal.exact.base.SparseMatrix;
import org.fracgrid.internal.exact.base.TupleTable;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.exact.sequence.LinearSystem;
import org.fracgrid.internal.exact.sequence.Sequence;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.model.Budget;
import org.fracgrid.model.BudgetException;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.Touch;

/** Looks for a finite set of {@link Wiring}s that is closed under going up a level: step 5 of the package's method. */
final class WiringSearch {
    // Wirings that close at all do so while they are small, so the search is short and a failure comes at once.
    private static final Work SEARCH = new Work("looking for a formula", 3e9, 256);
    private static final int MOST_PIECES_PER_SYMBOL = 64;
    private static final int MOST_WIRINGS = 4000;

    private final Rule rule;
    private final Meter meter;
    private final Contacts contacts;
    private final TupleTable wirings = new TupleTable();

    private WiringSearch(Rule rule, Touch touch, Meter meter) {
        this.rule = rule;
        this.meter = meter;
        contacts = new Contacts(rule, touch, meter);
    }

    /** Returns the components at every depth, or refuses if the wirings keep growing. */
    static Sequence sequence(Silhouette silhouette, Touch touch, Budget budget) {
        WiringSearch search = new WiringSearch(silhouette.rule(), touch, SEARCH.start(budget));
        return new Sequence(search.close(silhouette.solid(), budget.multiple()), budget);
    }

    private LinearSystem close(BitSet solid, long multiple) {
        Wiring first = Wiring.ofCells(solid, contacts);
        if (rule.geometry().codingLevels() > 0) {
            first = new Assembly(rule, contacts, first, meter).oneLevelUp(contacts.lowest());
        }
        SparseMatrix.Builder matrix = new SparseMatrix.Builder();
        int[] firstParts = idsOfParts(first);
        List<BigInteger> inSeed = new ArrayList<>();
        long mostPieces = multiple * MOST_PIECES_PER_SYMBOL * rule.blockCount();
        for (int id = 0; id < wirings.size(); id++) {
            Wiring wiring = Wiring.of(wirings.get(id));
            if (wirings.size() > multiple * MOST_WIRINGS) {
                throw new BudgetException(
                        "looking for a formula is past its budget of " + multiple * MOST_WIRINGS
                                + " arrangements of pieces",
                        multiple + 1,
                        false);
            }
            if (wiring.pieces().size() > mostPieces) {
                throw new LimitException(
                        "no formula was found for this rule's components and holes, since ever more pieces of a tile are joined only through its neighbours");
            }
            Assembly assembly = new Assembly(rule, contacts, wiring, meter);
            inSeed.add(BigInteger.valueOf(assembly.inSeed()));
            for (int part : idsOfParts(assembly.oneLevelUp(contacts.growth()))) {
                matrix.add(part, 1);
            }
            matrix.endRow(id);
        }
        BigInteger[] start = Vectors.zeros(wirings.size());
        for (int part : firstParts) {
            Vectors.addTimes(start, part, BigInteger.ONE, 1);
        }
        // The wirings of one level have different cells in their pieces, so they grow no faster than the cells.
        return new LinearSystem(
                start,
                matrix.build(),
                inSeed.toArray(new BigInteger[0]),
                rule.geometry().digits(Rule.GROWTH).cells());
    }

    private int[] idsOfParts(Wiring wiring) {
        return Shadows.parts(wiring, meter).stream()
                .mapToInt(part -> meter.intern(wirings, part.tuple()))
                .toArray();
    }
}
