package org.fracgrid;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Region;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.question.count.Query;
import org.fracgrid.internal.question.patch.PatchCounts;
import org.fracgrid.internal.question.patch.Sameness;
import org.fracgrid.internal.question.patch.Survey;
import org.fracgrid.model.Hint;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Limit;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.Numbers;
import org.fracgrid.model.Patch;
import org.fracgrid.model.PatchFrequency;
import org.fracgrid.model.Size;
import org.fracgrid.model.Symmetry;
import org.jspecify.annotations.Nullable;

/**
 * The distinct patches of a fractal, at one depth or at all depths together. A patch is what a window of some size holds.
 *
 * <pre>{@code
 * Patches.of(Fractal.named("carpet")).count(Size.of(100))                      // 89426
 * Patches.of(Fractal.named("carpet")).upTo(Symmetry.FULL).count(Size.of(2))    // 4
 * }</pre>
 *
 * <p>Time and memory are about proportional to the number of patches, with two exceptions for patches that are not taken in
 * classes. For all depths of a uniform rule or a primitive word they depend on the rule, and hardly on the size, which may have a thousand digits.
 * With one axis, a range of sizes costs about as much as its last.
 */
public final class Patches {
    private final Fractal fractal;
    private final int depth;
    private final Sameness sameness;

    private Patches(Fractal fractal, int depth, Sameness sameness) {
        this.fractal = fractal;
        this.depth = depth;
        this.sameness = sameness;
    }

    /**
     * {@return the patches that occur at any depth, 0 included}
     *
     * @param fractal any fractal
     */
    public static Patches of(Fractal fractal) {
        return new Patches(Objects.requireNonNull(fractal), PatchCounts.ANY_DEPTH, Sameness.EQUAL);
    }

    /**
     * {@return the patches that occur at one depth}
     *
     * @param grid the fractal at that depth
     * @throws LimitException past {@link Limit#WALK_DEPTH}
     */
    public static Patches of(Grid grid) {
        Grid plain = grid.plain();
        return new Patches(plain.fractal(), (int) Fractal.checked(plain.depth(), Limit.WALK_DEPTH), Sameness.EQUAL);
    }

    /**
     * {@return these patches in classes, where two are the same if one is an image of the other} Only the images of the same
     * shape count. This replaces any earlier choice of classes.
     *
     * @param symmetry which images
     */
    public Patches upTo(Symmetry symmetry) {
        return new Patches(
                fractal,
                depth,
                switch (symmetry) {
                    case ROTATION -> Sameness.ROTATED;
                    case FULL -> Sameness.REFLECTED;
                });
    }

    /**
     * {@return these patches in classes, where two are the same if they hold each symbol equally often} Their number is the
     * abelian complexity. This replaces any earlier choice of classes.
     */
    public Patches upToLetterCounts() {
        return new Patches(fractal, depth, Sameness.REARRANGED);
    }

    /**
     * {@return the number of patches or classes of a size}
     *
     * @param size the patches' lengths
     */
    public BigInteger count(Size size) {
        BigInteger[] lengths = widened(size.lengths());
        return counter(lengths, lengths).of(lengths);
    }

    /**
     * {@return the numbers of patches or classes for a range of sizes, each found as it is read} From {@code [2, 1]} to
     * {@code [2, 5]} there are five. A single length stands for every axis. A length may be 0, and then there is one patch.
     *
     * @param first the first size's lengths
     * @param last the last size's, which are the same but for at most one that is larger
     * @throws InvalidInputException if they are not, or a length is negative
     */
    public Stream<BigInteger> counts(List<BigInteger> first, List<BigInteger> last) {
        BigInteger[] from = widened(first);
        BigInteger[] to = widened(last);
        PatchCounts counter = counter(from, to);
        int[] differing = IntStream.range(0, Math.min(first.size(), last.size()))
                .filter(index -> !first.get(index).equals(last.get(index)))
                .toArray();
        int ranging = differing.length == 0 ? 0 : differing[0];
        BigInteger end = last.get(ranging);
        if (first.size() != last.size()
                || differing.length > 1
                || first.get(ranging).compareTo(end) > 0) {
            throw new InvalidInputException("in a range of sizes only one length may change, and it must grow");
        }
        return Series.stream(Stream.iterate(first.get(ranging), length -> length.compareTo(end) <= 0, ONE::add)
                .map(length -> {
                    BigInteger[] lengths = new BigInteger[Shape.AXES];
                    Arrays.setAll(lengths, axis -> from[axis].equals(to[axis]) ? from[axis] : length);
                    return counter.of(lengths);
                })
                .iterator());
    }

    /**
     * {@return the patches of a size in order of first position, in a list that spells each out when it is read} A class shows
     * as its first occurrence, and counts those of all its members.
     *
     * @param size the patches' lengths
     * @throws InvalidInputException if these are the patches of all depths, which have {@link #frequencies} instead
     * @throws LimitException past {@link Limit#PATTERN_CELLS}
     */
    public List<Patch> list(Size size) {
        if (depth == PatchCounts.ANY_DEPTH) {
            throw new InvalidInputException("a patch has a count and a first position only at one depth")
                    .withHint(Hint.DEPTH);
        }
        Survey survey = listing(size);
        return survey == null ? List.of() : survey.listAt(depth);
    }

    /**
     * {@return the patches of a size in code-point order, each with its limiting frequency} One that is only at the grid's edge
     * or at small depths has the frequency 0. A class shows as its first member, and has the frequency of all together.
     *
     * @param size the patches' lengths
     * @throws InvalidInputException if these are the patches of one depth, or the order of steps is finite
     * @throws LimitException past {@link Limit#PATTERN_CELLS}
     */
    public List<PatchFrequency> frequencies(Size size) {
        Rule rule = fractal.rule();
        if (depth != PatchCounts.ANY_DEPTH) {
            throw new InvalidInputException(
                    "a frequency is a limit over all depths, but these patches are those of depth " + depth);
        }
        if (rule.lastDepth() != Long.MAX_VALUE) {
            throw new InvalidInputException(
                            "the order ends at depth " + rule.lastDepth() + ", so there is no limiting frequency")
                    .withHint(Hint.DEPTH);
        }
        Survey survey = listing(size);
        BitSet codes = new BitSet();
        codes.set(0, rule.codes().size());
        return survey == null
                ? List.of()
                : survey.frequencies(
                        fractal.counter().sequence(Query.cellsOf(rule.symbolsCodedAs(codes)), fractal.budget()));
    }

    private @Nullable Survey listing(Size size) {
        Shape shape = PatchCounts.shapeOf(fractal.rule(), depth, widened(size.lengths()));
        if (shape == null) {
            return null;
        }
        Limit.PATTERN_CELLS.check(
                (long) size.inAxes(fractal.axes()).cells().doubleValue(), "a listed patch of size " + size);
        return new Survey(fractal.rule(), shape, sameness, fractal.budget());
    }

    private PatchCounts counter(BigInteger[] first, BigInteger[] last) {
        return new PatchCounts(fractal.rule(), depth, sameness, first, last, fractal.budget());
    }

    /** A {@link Size} has no length 0, so it checks lengths that are one more. */
    private BigInteger[] widened(List<BigInteger> lengths) {
        for (BigInteger length : lengths) {
            if (length.signum() < 0) {
                throw new InvalidInputException("a size must be at least 0, not " + Numbers.abbreviate(length));
            }
        }
        Size larger = new Size(lengths.stream().map(ONE::add).toList()).inAxes(fractal.axes());
        return Region.widen(
                larger.lengths().stream().map(length -> length.subtract(ONE)).toList(), ONE);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Patches that
                && fractal.equals(that.fractal)
                && depth == that.depth
                && sameness == that.sameness;
    }

    @Override
    public int hashCode() {
        return Objects.hash(fractal, depth, sameness);
    }

    /** {@return a text such as <code>the patches of any depth</code>} */
    @Override
    public String toString() {
        return "the patches of " + (depth == PatchCounts.ANY_DEPTH ? "any depth" : "depth " + depth)
                + switch (sameness) {
                    case EQUAL -> "";
                    case ROTATED -> ", up to rotation";
                    case REFLECTED -> ", up to rotation and reflection";
                    case REARRANGED -> ", up to letter counts";
                };
    }
}
