package org.fracgrid;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;
import org.fracgrid.internal.exact.base.TupleTable;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.grid.tile.Cuts;
import org.fracgrid.internal.grid.tile.Fold;
import org.fracgrid.model.Budget;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.UserText;
import org.jspecify.annotations.Nullable;

/**
 * The distinct products that multiply out a line of cells. Elements are numbered from 0: first the {@link #leaves}, and then the result of
 * each of the {@link #products}. The last is the whole line.
 */
public final class FoldPlan {
    private static final Work PLANNING = new Work("planning the products", 1e10, 512);

    private final List<String> symbols;
    private final List<String> leaves = new ArrayList<>();
    private final TupleTable products = new TupleTable();

    /**
     * One call of the user's function.
     *
     * @param left the number of the element for the earlier cells
     * @param right that for the cells which follow them
     */
    public record Product(int left, int right) {}

    FoldPlan(Cuts cuts, List<String> symbols, Budget budget) {
        this.symbols = symbols;
        Meter meter = PLANNING.start(budget);
        new Planner(cuts.rule(), meter).ofWindow(cuts, meter);
    }

    /** {@return the symbols that occur in the line} */
    public List<String> leaves() {
        return List.copyOf(leaves);
    }

    /** {@return the products, each of two earlier elements} */
    public List<Product> products() {
        return IntStream.range(0, products.size())
                .mapToObj(products::get)
                .map(pair -> new Product(pair[0], pair[1]))
                .toList();
    }

    <T> T evaluate(Map<String, ? extends T> elements, BinaryOperator<T> combine, Budget budget) {
        List<@Nullable T> values = new ArrayList<>(leafValues(elements));
        int[] lastUse = new int[leaves.size() + products.size()];
        for (int product = 0; product < products.size(); product++) {
            for (int operand : products.get(product)) {
                lastUse[operand] = product;
            }
        }
        for (int product = 0; product < products.size(); product++) {
            budget.requireWanted();
            int[] pair = products.get(product);
            values.add(combine.apply(requireNonNull(values.get(pair[0])), requireNonNull(values.get(pair[1]))));
            // Elements may be large, as exact matrices are at depth.
            for (int operand : pair) {
                if (lastUse[operand] == product) {
                    values.set(operand, null);
                }
            }
        }
        return requireNonNull(values.get(values.size() - 1), "the result of combine");
    }

    private <T> List<T> leafValues(Map<String, ? extends T> elements) {
        for (String symbol : elements.keySet()) {
            if (!symbols.contains(symbol)) {
                throw new InvalidInputException(
                        "unknown symbol " + UserText.quote(symbol) + "; the symbols are " + String.join(" ", symbols));
            }
        }
        List<T> values = new ArrayList<>();
        for (String leaf : leaves) {
            T element = elements.get(leaf);
            if (element == null) {
                throw new InvalidInputException("the symbol " + UserText.quote(leaf) + " occurs, but has no element");
            }
            values.add(element);
        }
        return values;
    }

    /** A fold meets all cells before any part, so the leaves have their numbers before the first product. */
    private final class Planner extends Fold<Integer> {
        private final Rule rule;
        private final Meter meter;

        Planner(Rule rule, Meter meter) {
            this.rule = rule;
            this.meter = meter;
        }

        @Override
        protected Integer ofCell(int symbol) {
            String shown = symbols.get(rule.codeOf(symbol));
            if (!leaves.contains(shown)) {
                leaves.add(shown);
            }
            return leaves.indexOf(shown);
        }

        @Override
        protected Integer ofPart(int level, int cut, int symbol, Shape shape, List<Integer> children) {
            return productOf(children);
        }

        /** Halving lets a long block reuse its repeats, and keeps the operands of one size. */
        private int productOf(List<Integer> elements) {
            int half = elements.size() / 2;
            if (half == 0) {
                return elements.get(0);
            }
            int[] pair = {productOf(elements.subList(0, half)), productOf(elements.subList(half, elements.size()))};
            return leaves.size() + meter.intern(products, pair);
        }
    }
}
