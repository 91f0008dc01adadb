package org.fracgrid;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.fracgrid.internal.exact.automaton.PathCounter;
import org.fracgrid.internal.exact.automaton.PathReader;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.question.count.Query;
import org.fracgrid.internal.question.equality.PatchAutomaton;
import org.fracgrid.internal.question.law.PlaceCounts;
import org.fracgrid.internal.question.law.ProvenLaw;
import org.fracgrid.internal.question.word.LinearLaw;
import org.fracgrid.model.Budget;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Numbers;
import org.jspecify.annotations.Nullable;

/**
 * The law of a sequence a(0), a(1), ... that the digits of n drive, in the base that is the rule's factor. It is proven in
 * exact arithmetic, not fitted to a few terms. The rule must be uniform, with the same factor on every axis. Only the patches
 * of an uneven word have a law without a base, which is a line in n.
 *
 * <pre>{@code
 * Law law = Law.ofPatches(Fractal.named("thue-morse"));
 * law.recurrences()    // [a(2*n) = a(n+1) + a(n), a(2*n+1) = 2*a(n+1)]
 * }</pre>
 */
public final class Law {
    private static final Work PROVING = new Work("proving the law", 5e9, 512);
    // A pattern can be made as costly as one likes, so its refusal should come soon.
    private static final Work PROVING_COUNTS = new Work("proving the law", 1.5e9, 512);

    private final OptionalInt base;
    private final UnaryOperator<BigInteger> terms;
    private final ProvenLaw proven;

    private Law(PathCounter machine, Fractal fractal, Meter meter) {
        base = OptionalInt.of(machine.letters());
        Budget budget = fractal.budget();
        terms = n -> new PathReader(machine).valueOf(n, Work.ARITHMETIC.start(budget));
        proven = ProvenLaw.of(machine, fractal.axes(), meter);
    }

    private Law(LinearLaw line) {
        base = OptionalInt.empty();
        terms = line::at;
        proven = new ProvenLaw(List.of(), line.from(), line.firstTerms(), line.closedForm(), line.from(), null);
    }

    /**
     * {@return the law of the number of distinct patches of side n that occur at any depth} The cost grows steeply with the
     * factor and with the number of patches of side 2. It is about a tenth of a second for the carpet.
     *
     * @param fractal with blocks of one shape and equal factors, or an uneven word whose number of patches is linear in the end
     * @throws InvalidInputException if it is neither
     */
    public static Law ofPatches(Fractal fractal) {
        requireFixed(fractal);
        if (fractal.axes() == 1 && !fractal.isUniform()) {
            return new Law(LinearLaw.ofPatches(fractal.rule(), fractal.budget()));
        }
        requireBase(fractal);
        Meter meter = PatchAutomaton.work(1).start(fractal.budget());
        return new Law(
                new PatchAutomaton(fractal.rule(), true, meter).bySide(meter),
                fractal,
                PROVING.start(fractal.budget()));
    }

    /**
     * {@return the law of a pattern's occurrences in the corner of side n of the {@link LimitGrid}}
     *
     * @param fractal with blocks of one shape, equal factors and a limit grid
     * @param pattern what to count
     * @throws InvalidInputException if the fractal is not like that
     */
    public static Law bySize(Fractal fractal, Stencil pattern) {
        return counting(fractal, pattern, PlaceCounts::bySize);
    }

    /**
     * {@return the law of a pattern's occurrences that start in row n of the {@link LimitGrid}} With three axes it is layer n, and
     * with one, cell n. An image of the pattern starts where its own box does.
     *
     * @param fractal with blocks of one shape, equal factors and a limit grid
     * @param pattern what to count
     * @throws InvalidInputException if the fractal is not like that, or a row has infinitely many
     */
    public static Law bySlice(Fractal fractal, Stencil pattern) {
        BigInteger[] anchor = pattern.hasImages() ? Vectors.zeros(Shape.AXES) : pattern.anchor();
        return counting(fractal, pattern, counts -> counts.bySlice(anchor));
    }

    private static Law counting(Fractal fractal, Stencil pattern, Function<PlaceCounts, PathCounter> place) {
        requireFixed(fractal);
        Query query = pattern.toQuery(fractal);
        requireBase(fractal);
        if (!fractal.limit().exists()) {
            throw new InvalidInputException(
                    "this law counts in the limit grid, but this rule has none: some of its cells change at ever greater depths");
        }
        Meter meter = PROVING_COUNTS.start(fractal.budget());
        PathCounter sum = query.terms().stream()
                .map(term -> new Query(query.sets(), List.of(term)))
                .map(one ->
                        place.apply(new PlaceCounts(fractal.rule(), fractal.counter(), one, fractal.budget(), meter)))
                .reduce(PathCounter::plus)
                .orElseThrow();
        return new Law(sum.lumped(meter), fractal, meter);
    }

    private static void requireFixed(Fractal fractal) {
        if (fractal.isRandom()) {
            throw new InvalidInputException(
                    "a random rule has formulas only by depth, for its expected counts and measures");
        }
    }

    private static void requireBase(Fractal fractal) {
        Rule rule = fractal.rule();
        if (rule.commonFactor() == 0 || rule.growingAxes().length != rule.axes()) {
            throw new InvalidInputException("a law in n follows the digits of n in one base, so it needs "
                    + (rule.isUniform()
                            ? "the same factor on every axis, but this rule's blocks are " + rule.factors()
                            : "blocks of one shape, an order without end and a coding to single cells"));
        }
    }

    /** {@return whether the digits of n drive this law, as they do for every uniform rule} */
    public boolean hasBase() {
        return base.isPresent();
    }

    /**
     * {@return the rule's factor}
     *
     * @throws InvalidInputException unless the law {@link #hasBase}
     */
    public int base() {
        return base.orElseThrow(() -> new InvalidInputException("the law of an uneven word has no base"));
    }

    /**
     * {@return the term a(n)} It costs one product of a vector and a sparse matrix for each digit.
     *
     * @param n from 0
     * @throws InvalidInputException if it is negative
     */
    public BigInteger at(BigInteger n) {
        if (n.signum() < 0) {
            throw new InvalidInputException("the terms start at a(0), so there is no a(" + Numbers.abbreviate(n) + ")");
        }
        return terms.apply(n);
    }

    /**
     * {@return equations such as <code>a(4*n+3) = 2*a(2*n+1) + a(n)</code>} Every large enough argument fits exactly one left
     * side. A right side is a rational combination of terms with smaller arguments.
     */
    public List<String> recurrences() {
        return proven.recurrences();
    }

    /** {@return the least n from which all recurrences hold} */
    public long validFrom() {
        return proven.validFrom();
    }

    /** {@return a(0), a(1), ..., enough that they and the recurrences fix every term} */
    public List<BigInteger> firstTerms() {
        return proven.firstTerms();
    }

    /** {@return a polynomial such as <code>4*n^2 - 6*n + 4</code>, if one gives all terms from some n on} */
    public Optional<String> closedForm() {
        return Optional.ofNullable(proven.closedForm());
    }

    /** {@return the least n from which the closed form holds, if there is one} */
    public OptionalLong closedFrom() {
        return proven.closedForm() == null ? OptionalLong.empty() : OptionalLong.of(proven.closedFrom());
    }

    /** {@return whether another law has the same recurrences and first terms, and so the same terms} */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Law that && proven.equals(that.proven);
    }

    @Override
    public int hashCode() {
        return proven.hashCode();
    }

    /**
     * {@return the law as lines for people to read} Where it is a polynomial in n and a power of the base on a few intervals, they
     * give those pieces too.
     */
    @Override
    public String toString() {
        return proven.describe();
    }
}
