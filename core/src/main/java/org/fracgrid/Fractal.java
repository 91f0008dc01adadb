package org.fracgrid;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.fracgrid.internal.grid.cells.Cells;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Chance;
import org.fracgrid.internal.grid.rule.Coding;
import org.fracgrid.internal.grid.rule.Definition;
import org.fracgrid.internal.grid.rule.Kron;
import org.fracgrid.internal.grid.rule.Outcomes;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.grid.rule.RuleAccess;
import org.fracgrid.internal.question.count.Counter;
import org.fracgrid.internal.question.measure.Dimensions;
import org.fracgrid.internal.read.derive.FunctionRule;
import org.fracgrid.internal.read.derive.Where;
import org.fracgrid.internal.read.text.Source;
import org.fracgrid.internal.read.text.rule.Amendments;
import org.fracgrid.internal.read.text.rule.RuleOptions;
import org.fracgrid.internal.read.text.rule.RuleReader;
import org.fracgrid.internal.read.text.rule.RuleWriter;
import org.fracgrid.internal.read.text.rule.ValuesReader;
import org.fracgrid.model.Budget;
import org.fracgrid.model.Dimension;
import org.fracgrid.model.Fraction;
import org.fracgrid.model.Hint;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Limit;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.Size;
import org.fracgrid.model.UserText;
import org.jspecify.annotations.Nullable;

/**
 * A rule that replaces every symbol by a block, with the seed that it starts from and a coding that replaces symbols once more
 * at the end. Blocks may differ in shape, and several steps may take turns. Patterns and output use the coded symbols. A fractal keeps the tables that its questions share, so reuse it.
 */
public final class Fractal {
    static {
        RuleAccess.install(new RuleAccess() {
            @Override
            protected Rule ruleOf(Object fractal) {
                return ((Fractal) fractal).rule();
            }

            @Override
            protected Rule layout(Object fractal) {
                return ((Fractal) fractal).rule;
            }
        });
    }

    private final Rule rule;
    private final Counter counter;
    private final Solids solids;
    private final Budget budget;

    private Fractal(Rule rule, Counter counter, Solids solids, Budget budget) {
        this.rule = rule;
        this.counter = counter;
        this.solids = solids;
        this.budget = requireNonNull(budget);
    }

    static Fractal of(Rule rule) {
        return new Fractal(rule, new Counter(rule), Solids.USUAL, Budget.STANDARD);
    }

    private static Fractal of(Source source) {
        return of(RuleReader.read(source, RuleOptions.NONE));
    }

    /**
     * {@return the rule with these blocks}
     *
     * @param blocks for each symbol, what replaces it
     * @param seed the grid at depth 0
     * @throws InvalidInputException if a symbol has no block, or the blocks do not fit together
     * @throws LimitException past {@link Limit#SYMBOLS}
     */
    public static Fractal of(Map<String, Block> blocks, Block seed) {
        return of(new Rule(BlockMaps.toDefinition(blocks, seed)));
    }

    /**
     * {@return the rule that replaces one symbol by a block, and the background by background}
     *
     * @param generator a block of that symbol and the background, which is {@code .} or {@code 0}
     * @throws InvalidInputException if it has other symbols
     */
    public static Fractal ofGenerator(Block generator) {
        Definition definition = Definition.ofGenerator(generator.symbols(), generator.in(generator.symbols()));
        if (definition == null) {
            throw new InvalidInputException("a generator holds one symbol besides the background '.' or '0'");
        }
        return of(new Rule(definition));
    }

    /**
     * {@return the rule whose cells are the entries of a matrix's Kronecker power: a multiplicative cascade} Questions about symbols
     * see {@code X} for a cell that is not 0, and {@code .} for one that is.
     *
     * @param size the matrix's length on each of one to three axes
     * @param entries in reading order
     * @throws InvalidInputException if their number is not the size's, or is 1
     * @throws LimitException past {@link Limit#BLOCK_CELLS}
     */
    public static Fractal kron(Size size, List<Fraction> entries) {
        return of(new Rule(new Kron(Block.shapeOf(size, entries.size()), List.copyOf(entries)).toDefinition()));
    }

    /**
     * Returns the rule of a function that gives each state its block. The states that the seed reaches are collected once, and those
     * with the same future become one symbol.
     *
     * @param <S> the type of the states: any with {@code equals} and {@code hashCode}, but no {@link List}
     * @param blockOf gives a list of states, or nested lists for rows and layers
     * @param seed such a block
     * @param coding gives the number, or the one character, that a state shows as; {@code state -> state} if it is one itself
     * @return an ordinary rule, which does not keep the functions
     * @throws InvalidInputException if a function throws, which is then the cause, or a block is empty, ragged or does not fit
     * @throws LimitException past {@link Limit#HIDDEN_SYMBOLS} states, or {@link Limit#SYMBOLS} that show
     */
    @SuppressWarnings("unchecked") // A state of another type fails inside the function, and is reported so.
    public static <S> Fractal ofFunction(Function<S, ? extends List<?>> blockOf, List<?> seed, Function<S, ?> coding) {
        return of(new Rule(FunctionRule.of(state -> blockOf.apply((S) state), seed, state -> coding.apply((S) state))));
    }

    /**
     * {@return a rule of the {@link Catalogue}}
     *
     * @param name such as {@code carpet} or {@code pascal:7}
     * @throws InvalidInputException if there is no such rule
     */
    public static Fractal named(String name) {
        return parseRuleFile(Catalogue.ruleFile(name), name);
    }

    /**
     * {@return the rule that a user typed} The text is never taken for a path.
     *
     * @param text a catalogue name, a full rule such as {@code a->ab,b->ba}, a generator such as {@code XXX/X.X/XXX}, or
     *     the lines of a rule file
     * @throws InvalidInputException if it is none of these
     * @throws LimitException past {@link Limit#SYMBOLS} or {@link Limit#BLOCK_CELLS}
     */
    public static Fractal parse(String text) {
        return of(Source.typed(text, "rule"));
    }

    /**
     * {@return the rule in a rule file's text}
     *
     * @param text the text, with any line ends
     * @param name how messages name the file
     * @throws InvalidInputException if it holds no rule, or is ambiguous
     * @throws LimitException past {@link Limit#SYMBOLS} or {@link Limit#BLOCK_CELLS}
     */
    public static Fractal parseRuleFile(String text, String name) {
        return of(Source.file(text, name));
    }

    /**
     * {@return this fractal grown from another seed}
     *
     * @param block uncoded symbols, written like a pattern; it may have fewer axes than the rule
     * @throws InvalidInputException if it is malformed, or thicker than one cell along an axis of factor 1
     */
    public Fractal withSeed(String block) {
        return withRule(Amendments.amended(rule, null, Source.typed(block, "seed"), null));
    }

    /**
     * {@return this fractal grown from another seed}
     *
     * @param seed uncoded symbols
     * @throws InvalidInputException as {@link #withSeed(String)} does
     */
    public Fractal withSeed(Block seed) {
        return withRule(rule.withSeed(seed.in(rule.symbols())));
    }

    /**
     * {@return the rule that uses this one's steps and then another's, in turn, from this one's seed} Orders of their own are dropped.
     *
     * @param next the further steps
     * @throws InvalidInputException if either has a coding, a step lacks a block for a symbol that reaches it, or the blocks do not fit
     */
    public Fractal then(Fractal next) {
        for (Fractal part : List.of(this, next)) {
            String unfit = part.rule.definition().unfitForStep();
            if (unfit != null) {
                throw new InvalidInputException("a step cannot have " + unfit + "; only the whole rule can have one");
            }
        }
        return withRule(new Rule(Definition.inTurn(List.of(rule.definition(), next.rule.definition()))));
    }

    /**
     * {@return this fractal with its steps in another order}
     *
     * @param order steps by number from 1, such as {@code 1,1,(2,3)}; the end in brackets repeats, and without one the order is finite
     * @throws InvalidInputException if it is malformed, or the steps do not fit in this order
     * @throws LimitException past {@link Limit#HIDDEN_SYMBOLS}
     */
    public Fractal withOrder(String order) {
        return withRule(Amendments.amended(rule, Source.typed(order, "order"), null, null));
    }

    /**
     * {@return this fractal with another coding in place of its own, and the default solid symbols}
     *
     * @param coding pairs such as {@code a->X,b->.}, or with blocks {@code 0->1,1->10}; a symbol that is left out stays itself
     * @throws InvalidInputException if it is malformed, or names an unknown symbol or one twice
     */
    public Fractal withCoding(String coding) {
        return coded(Amendments.amended(rule, null, null, Source.typed(coding, "coding")));
    }

    /**
     * {@return this fractal with another coding in place of its own, and the default solid symbols}
     *
     * @param coding for uncoded symbols, the cell or block that each shows as; one that is left out stays itself
     * @throws InvalidInputException if it names an unknown symbol, or the blocks do not fit together
     */
    public Fractal withCoding(Map<String, Block> coding) {
        return coded(rule.withCoding(BlockMaps.toCoding(coding, rule.symbols())));
    }

    /** {@return this fractal with no coding, so that it shows the rule's own symbols, and the default solid symbols} */
    public Fractal uncoded() {
        return coded(rule.withCoding(Coding.plain(rule.symbols())));
    }

    /** A coding to single cells plays no part in the shared tables. */
    private Fractal coded(Rule other) {
        boolean sameTables = rule.geometry().codingLevels() + other.geometry().codingLevels() == 0;
        return new Fractal(other, sameTables ? counter : new Counter(other), Solids.USUAL, budget);
    }

    /**
     * {@return this fractal with a choice of solid symbols}
     *
     * @param symbols coded symbols, side by side or separated by commas
     * @throws InvalidInputException if there is none, or an unknown one
     */
    public Fractal withSolid(String symbols) {
        Fractal chosen = new Fractal(rule, counter, new Solids(requireNonNull(symbols), solids.valued()), budget);
        chosen.solidCodes();
        return chosen;
    }

    /**
     * {@return this fractal with other numbers for some of its symbols}
     *
     * @param values pairs such as {@code a->1.618,b->1/3}, or a number for each of {@link #symbols()}
     * @throws InvalidInputException if it is malformed, or as {@link #withValues(Map)} does
     */
    public Fractal withValues(String values) {
        Source source = Source.typed(values, "values");
        return valued(ValuesReader.read(source, 0, source.length(), rule.codes()));
    }

    /**
     * {@return this fractal with other numbers for some of its symbols}
     *
     * @param values by coded symbol
     * @throws InvalidInputException if a symbol is unknown, or is left out while another gets its number
     */
    public Fractal withValues(Map<String, Fraction> values) {
        return valued(BlockMaps.byCharacter(values, rule.codes()));
    }

    private Fractal valued(Map<Integer, Fraction> given) {
        Definition own = rule.definition();
        Rule other = new Rule(own.withValues(own.values().stating(given, rule.codes())));
        return new Fractal(other, counter, solids.withValued(given.keySet()), budget);
    }

    /**
     * {@return the random rule in which each cell of each new block stays with some probability, and otherwise becomes the background}
     * A rule with no background gains {@code .} for that.
     *
     * @param probability from 0 to 1
     * @throws InvalidInputException if it is outside that range, or the rule is not uniform
     */
    public Fractal withKeep(Fraction probability) {
        return withRule(new Rule(rule.definition().withKeep(probability)));
    }

    /**
     * {@return one sample of this random rule, so that every question is about that grid} It is the same on every machine.
     *
     * @param number from 0
     * @throws InvalidInputException if the number is negative, or the rule is not random
     */
    public Fractal withSample(long number) {
        return withRule(new Rule(rule.definition().withSample(BigInteger.valueOf(number))));
    }

    /**
     * Returns the rule in which only the cells whose position meets a condition are kept, and the others show as {@code .}. Give the
     * seed, coding and values first, since the result has hidden symbols of its own.
     *
     * @param condition such as {@code 2*(x+y+z) < 3*N} or {@code (x+y) mod 2 = 0}, where x, y and z are the column, row and layer,
     *     and N is the factor to the power of the depth
     * @return an ordinary rule, with this one's solid symbols
     * @throws InvalidInputException if the condition is not linear, or this rule is random or not uniform
     * @throws LimitException past {@link Limit#HIDDEN_SYMBOLS}
     */
    public Fractal withWhere(String condition) {
        Source source = Source.typed(condition, "condition");
        return withRule(new Rule(Where.of(rule, source, 0, source.length(), budget)));
    }

    /**
     * {@return this fractal, with the same tables, under another budget}
     *
     * @param budget what each question may cost
     */
    public Fractal withBudget(Budget budget) {
        return new Fractal(rule, counter, solids, budget);
    }

    /** {@return the budget of each question} */
    public Budget budget() {
        return budget;
    }

    /** {@return the number of axes, from 1 to 3} */
    public int axes() {
        return rule.axes();
    }

    /** {@return whether all blocks, in every step, have one shape, the steps never end, and the coding is to single cells} */
    public boolean isUniform() {
        return rule.isUniform();
    }

    /**
     * {@return a block's length on each axis, outermost first}
     *
     * @throws InvalidInputException unless the rule {@link #isUniform}
     */
    public List<Integer> factors() {
        if (!isUniform()) {
            throw new InvalidInputException("this rule has no factors, since its blocks differ in shape");
        }
        Shape factors = rule.factors();
        return List.of(factors.layers(), factors.rows(), factors.columns()).subList(Shape.AXES - axes(), Shape.AXES);
    }

    /** {@return the coded symbols in code-point order; {@link Grid#cells(Window)} gives indexes into this list} */
    public List<String> symbols() {
        return IntStream.range(0, rule.codes().size())
                .mapToObj(rule.codes()::text)
                .toList();
    }

    /** {@return the grid at depth 0, in uncoded symbols} */
    public Block seed() {
        return new Block(rule.symbols(), rule.definition().seed());
    }

    /**
     * {@return what replaces a symbol in the first step}
     *
     * @param symbol an uncoded symbol
     * @throws InvalidInputException if that step has no block for it
     */
    public Block block(String symbol) {
        Cells block = fixedSteps().get(0).get(rule.symbols().numberOf(Block.character(symbol)));
        if (block == null) {
            throw new InvalidInputException("the rule has no block for " + UserText.quote(symbol));
        }
        return new Block(rule.symbols(), block);
    }

    /** {@return for each step, the blocks by uncoded symbol, in code-point order; most rules have one step} */
    public List<Map<String, Block>> steps() {
        return fixedSteps().stream()
                .map(step -> BlockMaps.ofStep(step, rule.symbols()))
                .toList();
    }

    private List<Map<Integer, Cells>> fixedSteps() {
        Chance chance = rule.definition().chance();
        if (chance != null && chance.hasChoices()) {
            throw new InvalidInputException("this rule is random, so a symbol has several blocks");
        }
        return rule.definition().steps();
    }

    /** {@return the order of the steps as it is written, such as <code>1,1,(2,3)</code>; <code>(1)</code> for one step} */
    public String order() {
        return rule.definition().order().toString();
    }

    /** {@return the greatest depth, if the order of the steps is finite} */
    public OptionalLong lastDepth() {
        return rule.definition().order().isFinite() ? OptionalLong.of(rule.lastDepth()) : OptionalLong.empty();
    }

    /**
     * {@return for each symbol of {@link #uncoded()}, the index in {@link #symbols()} of what it shows as}
     *
     * @throws InvalidInputException if the coding is to blocks
     */
    public List<Integer> coding() {
        if (rule.geometry().codingLevels() > 0) {
            throw new InvalidInputException("this rule's coding is to blocks, so a symbol does not show as one other");
        }
        return Arrays.stream(rule.definition().coding().blocks())
                .map(block -> block.at(0))
                .toList();
    }

    /** {@return for each symbol of {@link #uncoded()}, in code-point order, the cell or block that it shows as} */
    public Map<String, Block> codingBlocks() {
        return BlockMaps.ofCoding(rule.definition().coding(), rule.symbols());
    }

    /** {@return the coded symbol <code>.</code>, or <code>0</code> where there is no <code>.</code>} */
    public Optional<String> background() {
        int background = rule.codes().background();
        return background < 0 ? Optional.empty() : Optional.of(rule.codes().text(background));
    }

    /**
     * {@return the symbols that measures and boxes count: those chosen, or else all but the background}
     *
     * @throws InvalidInputException if none were chosen and there is no background
     */
    public List<String> solidSymbols() {
        return solidCodes().stream().mapToObj(rule.codes()::text).toList();
    }

    /** {@return whether the solid symbols were {@linkplain #withSolid chosen}} */
    public boolean hasChosenSolid() {
        return solids.chosen() != null;
    }

    /**
     * {@return the number of each of {@link #symbols()}} A symbol has the value that was stated for it, or the number that it was
     * written as. Otherwise the background is 0, and the letters are 1, 2, ... in order.
     */
    public List<Fraction> values() {
        return rule.definition().values().of(rule.codes());
    }

    /**
     * {@return the number that an array holds for each of {@link #symbols()}} These are the {@link #values()}, unless solid symbols
     * were chosen: then they are 1 for solid and 0 for the rest, except for symbols that {@link #withValues} named.
     */
    public List<Fraction> cellValues() {
        return solids.cellValues(rule);
    }

    /** {@return whether some of the {@link #cellValues()} come from a choice of solid symbols} */
    public boolean hasMask() {
        return hasChosenSolid() && solids.valued().size() < rule.codes().size();
    }

    /** {@return whether values were stated, so that a correlation uses them in place of 1 for solid} */
    public boolean hasStatedValues() {
        return rule.definition().values().stated();
    }

    /** {@return the matrix of a {@linkplain #kron Kronecker power} in reading order; its shape is {@link #factors()}} */
    public Optional<List<Fraction>> kronEntries() {
        Kron kron = rule.definition().kron();
        return kron == null ? Optional.empty() : Optional.of(kron.entries());
    }

    /** {@return whether an entry offers several blocks, or cells are {@linkplain #withKeep kept} at random} */
    public boolean isRandom() {
        return rule.outcomes() != null;
    }

    /** {@return the number of the sample, if one was {@linkplain #withSample chosen}} */
    public OptionalLong sample() {
        Chance chance = rule.definition().chance();
        return chance == null || chance.sample() == null ? OptionalLong.empty() : OptionalLong.of(chance.sample());
    }

    /**
     * {@return the grid after so many replacements} Nothing is built.
     *
     * @param depth from 0, which is the seed, to {@link Limit#DEPTH}
     * @throws InvalidInputException if the depth is negative, or past the end of a finite order
     */
    public Grid atDepth(long depth) {
        return new Grid(this, checkedDepth(depth, Limit.DEPTH));
    }

    /** {@return the facts that a paper states first: the matrix, its growth, and the symbols' frequencies} */
    public Info info() {
        return Info.of(this);
    }

    /** {@return the two-point correlation of the values if they were stated, and else of 1 for solid and 0 for the rest} */
    public Correlation correlation() {
        return new Correlation(this);
    }

    /** {@return the grid that large depths tend to} Nothing is checked until it is asked. */
    public LimitGrid limit() {
        return new LimitGrid(this);
    }

    /**
     * {@return the occurrences of a pattern in the whole grid, by depth} Overlaps count; rotations do not.
     *
     * @param pattern what to count
     * @throws InvalidInputException if it has an unknown symbol, or more axes than the rule
     */
    public Series count(Stencil pattern) {
        return Series.ofCount(this, pattern);
    }

    /**
     * {@return a measure of the solid cells, by depth}
     *
     * @param quantity what to measure
     * @throws InvalidInputException if there are no solid symbols, or the rule's axes have no such quantity
     */
    public Series measure(Quantity quantity) {
        return Series.ofMeasure(this, quantity);
    }

    /**
     * {@return the dimension of the solid cells; for a random rule, that of the samples which do not die out}
     *
     * @throws LimitException if the factors are unequal and this is no two-axis generator, or the solid cells die out
     */
    public Dimension dimension() {
        return isRandom() ? RandomTerms.dimension(this) : Dimensions.of(rule, solid(), counter, budget);
    }

    /** {@return whether another fractal has the same steps, order, seed, coding, values, chances and solid symbols} The budget plays no part. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Fractal that
                && rule.definition().equals(that.rule.definition())
                && solidIfAny().equals(that.solidIfAny())
                && cellValues().equals(that.cellValues());
    }

    private BitSet solidIfAny() {
        return solids.exist(rule) ? solidCodes() : new BitSet();
    }

    @Override
    public int hashCode() {
        return rule.definition().hashCode();
    }

    /** {@return the rule with its seed, coding, values and chances as a rule file, which {@link #parse} reads back} */
    @Override
    public String toString() {
        return RuleWriter.ruleFile(rule);
    }

    /** Returns a fractal with the same codes, solid symbols and budget. */
    Fractal withRule(Rule other) {
        return new Fractal(other, new Counter(other), solids, budget);
    }

    /** Returns the fractal of a plain rule with the same codes, such as a built window, with these values, solid symbols and budget. */
    Fractal standIn(Rule plain) {
        return withRule(new Rule(rule.definition().lendTo(plain.definition())));
    }

    /** Returns the tables, which a random rule does not have. */
    Rule rule() {
        requireFixed();
        return rule;
    }

    Counter counter() {
        requireFixed();
        return counter;
    }

    private void requireFixed() {
        if (sample().isPresent()) {
            throw new InvalidInputException(
                    "this question is about a rule's tiles, and a sample of a random rule has none that repeat");
        }
        if (isRandom()) {
            throw new InvalidInputException(
                            "this rule is random, and the question has no expected value; ask it of one sample")
                    .withHint(Hint.SAMPLE);
        }
    }

    /** Returns the seed, geometry and codes, which hold for every sample of a random rule too. The blocks do not. */
    Rule layout() {
        return rule;
    }

    /** The rule must be random. */
    Outcomes outcomes() {
        return requireNonNull(rule.outcomes());
    }

    BitSet solidCodes() {
        return solids.codes(rule);
    }

    /** Returns the {@link #cellValues()}, or refuses letters whose numbers nobody chose. */
    List<Fraction> summedValues() {
        return solids.summedValues(rule);
    }

    /** Returns the values if they were stated, and else 1 for solid. */
    List<Fraction> correlatedValues() {
        return solids.correlatedValues(rule);
    }

    /** Returns the uncoded symbols that are solid, in a set of the caller's own. */
    BitSet solid() {
        return rule().symbolsCodedAs(solidCodes());
    }

    void requireOnePerSymbol(int values) {
        if (values != rule.codes().size()) {
            throw new InvalidInputException(
                    "expected a value for each of the " + rule.codes().size() + " symbols, but there are " + values);
        }
    }

    /** Also refuses a depth past the end of a finite order. */
    long checkedDepth(long depth, Limit limit) {
        if (checked(depth, limit) > rule.lastDepth()) {
            throw new InvalidInputException(
                    "there is no depth " + depth + ", since the order of the steps ends at depth " + rule.lastDepth()
                            + "; an end in brackets, as in 1,(2,3), repeats for ever");
        }
        return depth;
    }

    void requireRange(long from, long to) {
        if (checkedDepth(from, Limit.WALK_DEPTH) > checkedDepth(to, Limit.WALK_DEPTH)) {
            throw new InvalidInputException("the range " + from + ".." + to + " ends before it starts");
        }
    }

    static long checked(long depth, Limit limit) {
        if (depth < 0) {
            throw new InvalidInputException("a depth cannot be negative, but this one is " + depth);
        }
        limit.check(depth, "depth " + depth);
        return depth;
    }
}
