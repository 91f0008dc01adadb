package org.fracgrid.internal.read.text.rule;

import java.util.List;
import java.util.StringJoiner;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Alphabet;
import org.fracgrid.internal.grid.rule.Chance;
import org.fracgrid.internal.grid.rule.Choice;
import org.fracgrid.internal.grid.rule.Definition;
import org.fracgrid.internal.grid.rule.Kron;
import org.fracgrid.internal.grid.rule.Order;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.grid.rule.Values;

/** Writes rules and blocks as text that {@link RuleReader} reads back. */
public final class RuleWriter {
    private RuleWriter() {}

    public static String ruleFile(Rule rule) {
        return ruleFile(rule.definition());
    }

    /** A rule is written in the oldest format that can hold it. */
    public static String ruleFile(Definition rule) {
        Kron kron = rule.kron();
        if (kron != null) {
            return RuleReader.KRON + list(kron, Shape.AXES - kron.shape().axes(), 0) + "\n";
        }
        Alphabet symbols = rule.symbols();
        StringBuilder text = new StringBuilder("seed: " + inline(rule.seed(), symbols) + "\n");
        if (!rule.order().equals(Order.inTurn(rule.steps().size()))) {
            text.append("order: ").append(rule.order()).append('\n');
        }
        text.append(coding(rule)).append(values(rule));
        Alphabet solid = rule.solid();
        if (solid != null) {
            text.append(("solid: " + new String(solid.characters(), 0, solid.size())).strip())
                    .append('\n');
        }
        Chance chance = rule.chance();
        if (chance != null) {
            text.append(chance.keep() == null ? "" : "keep: " + chance.keep() + "\n");
            text.append(chance.sample() == null ? "" : "sample: " + chance.sample() + "\n");
        }
        for (int step = 0; step < rule.steps().size(); step++) {
            text.append(step > 0 ? "then:\n" : "");
            for (int symbol = 0; symbol < symbols.size(); symbol++) {
                Cells block = rule.steps().get(step).get(symbol);
                List<Choice> choices =
                        chance == null ? null : chance.choices().get(step).get(symbol);
                if (block != null) {
                    text.append(symbols.text(symbol))
                            .append(" -> ")
                            .append(choices == null ? inline(block, symbols) : choices(choices, symbols))
                            .append('\n');
                }
            }
        }
        return text.toString();
    }

    private static String coding(Definition rule) {
        StringJoiner coding = new StringJoiner(", ", "coding: ", "\n").setEmptyValue("");
        for (int symbol = 0; symbol < rule.symbols().size(); symbol++) {
            String code = inline(rule.coding().blocks()[symbol], rule.coding().codes());
            if (!code.equals(rule.symbols().text(symbol))) {
                coding.add(rule.symbols().text(symbol) + "->" + (mayBeNumber(code) ? '"' + code + '"' : code));
            }
        }
        return coding.toString();
    }

    /** The cells {@code -} and {@code 1} side by side would read back as one number. */
    private static boolean mayBeNumber(String block) {
        return block.length() > 1 && block.matches(CodingReader.NUMBER) && !block.matches("\\d+");
    }

    /** A line states the values, so numbers that were only written need a second line to stay out of a correlation. */
    private static String values(Definition rule) {
        Values values = rule.values();
        StringJoiner line =
                new StringJoiner(", ", "values: ", values.stated() ? "\n" : "\ncorrelate: solid\n").setEmptyValue("");
        for (int character : rule.coding().codes().characters()) {
            if (values.numbers().containsKey(character)) {
                line.add(Character.toString(character) + "->" + values.numbers().get(character));
            }
        }
        return line.toString();
    }

    private static String choices(List<Choice> choices, Alphabet symbols) {
        boolean equal = true;
        boolean spellsWord = false;
        for (Choice choice : choices) {
            equal &= choice.chance().equals(choices.get(0).chance());
            spellsWord |= choice.block().cells().length == "then".length()
                    && inline(choice.block(), symbols).equalsIgnoreCase("then");
        }
        StringJoiner text = new StringJoiner(" or ");
        for (Choice choice : choices) {
            String block = inline(choice.block(), symbols);
            text.add((spellsWord ? '"' + block + '"' : block)
                    + (equal && symbols.numberOf(')') < 0 ? "" : " (" + choice.chance() + ")"));
        }
        return text.toString();
    }

    /** Writes the part of a matrix that starts at an entry and has the axes from one on. */
    private static String list(Kron kron, int axis, int first) {
        if (axis == Shape.AXES) {
            return kron.entries().get(first).toString();
        }
        StringJoiner items = new StringJoiner(", ", "[", "]");
        for (int place = 0; place < kron.shape().along(axis); place++) {
            items.add(list(kron, axis + 1, first + place * kron.shape().stride(axis)));
        }
        return items.toString();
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
