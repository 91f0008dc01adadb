package org.fracgrid.internal.question.measure;

import java.util.Arrays;
import java.util.BitSet;
import org.fracgrid.internal.exact.base.SparseMatrix;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.grid.rule.Merging;
import org.fracgrid.internal.grid.rule.Rule;

/**
 * A rule with its solid symbols, and with the fewest symbols that draw the same solid cells. Pascal's triangle modulo 61
 * needs two. Steps are compiled away, so a finite order's last grid stays for ever.
 *
 * @param solid the symbols of solid cells
 */
public record Silhouette(Rule rule, BitSet solid) {
    private static final int SOLID_CODE = 1;

    public static Silhouette of(Rule rule, BitSet solid, Meter meter) {
        int[] codes = new int[rule.symbolCount()];
        Arrays.setAll(codes, symbol -> solid.get(symbol) ? SOLID_CODE : 0);
        Rule merged = Merging.of(rule, codes, SOLID_CODE + 1, meter);
        BitSet solidCodes = new BitSet();
        solidCodes.set(SOLID_CODE);
        return new Silhouette(merged, merged.symbolsCodedAs(solidCodes));
    }

    /** Returns the symbols with a block whose tile has a solid cell at some level. */
    public BitSet everSolid() {
        return rule.symbolMatrix()
                .withAncestors(rule.geometry().codingLevels() > 0 ? parentsOf(solid, rule.symbolMatrix(1)) : solid);
    }

    /** Returns the symbols that have a child in a set. */
    public static BitSet parentsOf(BitSet symbols, SparseMatrix children) {
        BitSet parents = new BitSet();
        for (int i = 0; i < children.entries(); i++) {
            if (symbols.get(children.to()[i])) {
                parents.set(children.from()[i]);
            }
        }
        return parents;
    }
}
