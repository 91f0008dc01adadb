package org.fracgrid;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import org.fracgrid.internal.read.text.Source;
import org.fracgrid.internal.read.text.rule.RuleOptions;
import org.fracgrid.internal.read.text.rule.RuleReader;
import org.fracgrid.internal.read.text.rule.Steps;
import org.fracgrid.model.Budget;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Limit;
import org.fracgrid.model.LimitException;
import org.jspecify.annotations.Nullable;

/**
 * Reads a rule with choices that {@link Fractal#parse} does not offer: steps that are files, spaces that are cells, and an
 * order that the steps need. It never opens a file itself.
 *
 * <pre>{@code
 * Fractal fractal = RuleParser.STANDARD
 *         .withFile("start.rule", "a -> xy")
 *         .withOrder("1,(2)")
 *         .parse("start.rule then x->xy,y->x");
 * }</pre>
 */
public final class RuleParser {
    /** The parser that reads as {@link Fractal#parse} does. */
    public static final RuleParser STANDARD = new RuleParser(Map.of(), null, null, null, null);

    private final Map<String, String> files;
    private final @Nullable String space;
    private final @Nullable String order;
    private final @Nullable String seed;
    private final @Nullable String coding;

    private RuleParser(
            Map<String, String> files,
            @Nullable String space,
            @Nullable String order,
            @Nullable String seed,
            @Nullable String coding) {
        this.files = files;
        this.space = space;
        this.order = order;
        this.seed = seed;
        this.coding = coding;
    }

    /**
     * {@return the texts between the words <code>then</code>, so that a caller can see which of them name files}
     *
     * @param text a typed rule; without {@code then} it is one step
     */
    public static List<String> steps(String text) {
        return List.copyOf(Steps.texts(Source.typed(text, "rule")));
    }

    /**
     * {@return this parser, for which a name stands for a rule file}
     *
     * @param name a whole typed rule, or one of its {@link #steps}; it comes before a catalogue name
     * @param text the file's text, with any line ends
     */
    public RuleParser withFile(String name, String text) {
        Map<String, String> more = new HashMap<>(files);
        more.put(Source.typed(name, "file").text, requireNonNull(text));
        return new RuleParser(Map.copyOf(more), space, order, seed, coding);
    }

    /**
     * {@return this parser, for which each space in a drawn generator is a cell} A generator that already holds the symbol is
     * read as before.
     *
     * @param symbol what a space stands for
     */
    public RuleParser withSpace(String symbol) {
        return new RuleParser(files, requireNonNull(symbol), order, seed, coding);
    }

    /**
     * {@return this parser, which puts the steps in an order} Unlike {@link Fractal#withOrder}, this also takes steps that
     * could not be used in turn.
     *
     * @param order steps by number, such as {@code 1,1,(2,3)}, of which the end in brackets repeats for ever
     */
    public RuleParser withOrder(String order) {
        return new RuleParser(files, space, requireNonNull(order), seed, coding);
    }

    /**
     * {@return this parser with a seed that replaces the rule's own before the steps are checked against it}
     *
     * @param seed as for {@link Fractal#withSeed(String)}
     */
    public RuleParser withSeed(String seed) {
        return new RuleParser(files, space, order, requireNonNull(seed), coding);
    }

    /**
     * {@return this parser with a coding that applies before the symbols that show are counted}
     *
     * @param coding as for {@link Fractal#withCoding(String)}
     */
    public RuleParser withCoding(String coding) {
        return new RuleParser(files, space, order, seed, requireNonNull(coding));
    }

    /**
     * {@return the rule that a user typed}
     *
     * @param text as for {@link Fractal#parse}, or the name of a file that was given
     * @throws InvalidInputException if it is no rule, or is ambiguous
     * @throws LimitException past {@link Limit#SYMBOLS} or {@link Limit#BLOCK_CELLS}
     */
    public Fractal parse(String text) {
        return parse(text, Budget.STANDARD);
    }

    /**
     * {@return the rule that a user typed, under a budget}
     *
     * @param text as for {@link #parse(String)}
     * @param budget for working out a series or a condition, and then for each question
     * @throws InvalidInputException if it is no rule, or is ambiguous
     * @throws LimitException past a limit or the budget
     */
    public Fractal parse(String text, Budget budget) {
        Source source = Source.typed(text, "rule");
        RuleOptions options =
                new RuleOptions(files, typed(order, "order"), typed(seed, "seed"), typed(coding, "coding"), budget);
        return Fractal.of(RuleReader.read(space == null ? source : source.withSpace(space), options))
                .withBudget(budget);
    }

    private static @Nullable Source typed(@Nullable String text, String what) {
        return text == null ? null : Source.typed(text, what);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof RuleParser that
                && files.equals(that.files)
                && Objects.equals(space, that.space)
                && Objects.equals(order, that.order)
                && Objects.equals(seed, that.seed)
                && Objects.equals(coding, that.coding);
    }

    @Override
    public int hashCode() {
        return Objects.hash(files, space, order, seed, coding);
    }

    @Override
    public String toString() {
        return "RuleParser[files=" + new TreeSet<>(files.keySet()) + ", space=" + space + ", order=" + order + ", seed="
                + seed + ", coding=" + coding + "]";
    }
}
