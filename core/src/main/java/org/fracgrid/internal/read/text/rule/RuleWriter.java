package org.fracgrid.internal.read.text.rule;

import java.util.StringJoiner;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Alphabet;
import org.fracgrid.internal.grid.rule.Definition;
import org.fracgrid.internal.grid.rule.Order;
import org.fracgrid.internal.grid.rule.Rule;

/** Writes rules and blocks as text that {@link RuleReader} reads back. */
public final class RuleWriter {
    private RuleWriter() {}

    public static String ruleFile(Rule rule) {
        return ruleFile(rule.definition());
    }

    /** A rule that format 1 can hold is written in format 1. */
    public static String ruleFile(Definition rule) {
        Alphabet symbols = rule.symbols();
        StringBuilder text = new StringBuilder("seed: " + inline(rule.seed(), symbols) + "\n");
        if (!rule.order().equals(Order.inTurn(rule.steps().size()))) {
            text.append("order: ").append(rule.order()).append('\n');
        }
        StringJoiner coding = new StringJoiner(", ", "coding: ", "\n").setEmptyValue("");
        for (int symbol = 0; symbol < symbols.size(); symbol++) {
            String code = inline(rule.coding().blocks()[symbol], rule.coding().codes());
            if (!code.equals(symbols.text(symbol))) {
                coding.add(symbols.text(symbol) + "->" + code);
            }
        }
        text.append(coding);
        for (int step = 0; step < rule.steps().size(); step++) {
            text.append(step > 0 ? "then:\n" : "");
            for (int symbol = 0; symbol < symbols.size(); symbol++) {
                Cells block = rule.steps().get(step).get(symbol);
                if (block != null) {
                    text.append(symbols.text(symbol))
                            .append(" -> ")
                            .append(inline(block, symbols))
                            .append('\n');
                }
            }
        }
        return text.toString();
    }

    public static String inline(Cells block, Alphabet alphabet) {
        Shape shape = block.shape();
        StringBuilder text = new StringBuilder();
        for (int cell = 0; cell < shape.cells(); cell++) {
            if (cell > 0 && cell % shape.columns() == 0) {
                text.append(cell % (shape.rows() * shape.columns()) == 0 ? "//" : "/");
            }
            text.appendCodePoint(alphabet.character(block.at(cell)));
        }
        return text.toString();
    }
}
