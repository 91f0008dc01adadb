package org.fracgrid.internal.grid.rule;

import java.util.List;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.model.Fraction;

/**
 * The matrix of a rule whose cells are the entries of its Kronecker power.
 *
 * @param entries in reading order
 */
public record Kron(Shape shape, List<Fraction> entries) {
    /** Returns the rule that has {@code X} where the power is not 0, with this matrix beside it. */
    public Definition toDefinition() {
        int[] support = new int[entries.size()];
        for (int cell = 0; cell < support.length; cell++) {
            support[cell] = Math.abs(entries.get(cell).signum());
        }
        Alphabet symbols = new Alphabet(new int[] {'.', 'X'});
        Cells[] blocks = {Cells.of(shape, new int[support.length]), Cells.of(shape, support)};
        return Definition.of(symbols, blocks, Cells.of(1)).withKron(this);
    }

    /** Refuses any change to the rule, since the cells would no longer be the power's. */
    void check(Definition rule, Fault.Reporter reporter) {
        if (!rule.seed().equals(Cells.of(1))) {
            throw reporter.report(fault(Fault.SEED, "takes no seed"));
        }
        if (!rule.coding().equals(Coding.plain(rule.symbols()))) {
            throw reporter.report(fault(Fault.CODING, "takes no coding"));
        }
        if (rule.hasSteps() || rule.chance() != null || rule.values().stated()) {
            throw reporter.report(fault(
                    0,
                    rule.hasSteps()
                            ? "has no steps"
                            : rule.chance() != null ? "cannot be random" : "takes no other values"));
        }
    }

    private static Fault fault(int part, String what) {
        return new Fault(part, -1, "a kron: rule " + what + ", since its cells are the entries of its matrix's power");
    }
}
