package org.fracgrid;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.function.Function;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.limit.Settling;
import org.fracgrid.internal.grid.rule.Region;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.grid.tile.Ray;
import org.fracgrid.internal.grid.tile.Repeat;
import org.fracgrid.internal.question.count.Query;
import org.fracgrid.model.Hint;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Limit;
import org.fracgrid.model.LimitException;
import org.fracgrid.model.Line;
import org.fracgrid.model.Position;
import org.fracgrid.model.Window;
import org.jspecify.annotations.Nullable;

/**
 * The grid that large depths tend to, such as the infinite Fibonacci word. A window of it is what that window holds at every
 * large enough depth. Some windows may settle while others never do.
 */
public final class LimitGrid {
    private static final int FIRST_DEPTH = 8;

    private final Fractal fractal;

    LimitGrid(Fractal fractal) {
        this.fractal = fractal;
    }

    /**
     * {@return whether every window settles}
     *
     * @throws LimitException for the few rules where the corner settles, but there is no proof for the rest
     */
    public boolean exists() {
        return settling().everywhere();
    }

    /**
     * {@return a grid in which a window has settled} Ask it about that window or any part of it. Its depth is about the digits of
     * the window's last cell.
     *
     * @param window any window with no negative coordinate
     * @throws InvalidInputException if the window never settles, or the grid never reaches it
     */
    public Grid gridFor(Window window) {
        return settled(settling()
                .depthFor(
                        new Region(
                                Region.widen(rule(), window.at()),
                                Region.widen(window.size().lengths(), ONE)),
                        "window"));
    }

    /**
     * {@return a grid in which the box around a line has settled}
     *
     * @param line any line with no negative coordinate
     * @throws InvalidInputException if that box never settles, or the grid never reaches it
     */
    public Grid gridFor(Line line) {
        return settled(settling().depthFor(Ray.of(rule(), line).box(), "line"));
    }

    /**
     * {@return a grid in which the box around a line has settled, with room for a pattern that starts on it}
     *
     * @param line any line with no negative coordinate
     * @param pattern what will be counted or searched for along it
     * @throws InvalidInputException if that box never settles, or the grid never reaches the line
     */
    public Grid gridFor(Line line, Stencil pattern) {
        Region box = Ray.of(rule(), line).box();
        BigInteger[] start = new BigInteger[Shape.AXES];
        BigInteger[] size = new BigInteger[Shape.AXES];
        List<Query.Term> images = pattern.toQuery(fractal).terms();
        for (int axis = 0; axis < Shape.AXES; axis++) {
            BigInteger corner = box.start()[axis].subtract(pattern.anchor()[axis]);
            start[axis] = corner.max(ZERO);
            size[axis] = ONE;
            for (Query.Term image : images) {
                size[axis] = size[axis].max(corner.add(box.size()[axis])
                        .add(image.length(axis))
                        .subtract(ONE)
                        .subtract(start[axis]));
            }
        }
        Settling settling = settling();
        return settled(
                Math.max(settling.depthFor(box, "line"), settling.depthForPartInside(new Region(start, size), "line")));
    }

    /**
     * {@return the positions of a pattern in the whole limit of a rule with one axis, found as they are read} The stream may be
     * endless. If it ends, that proves that there are no more.
     *
     * @param pattern what to find
     * @param skip how many occurrences to pass over, from 0
     * @throws InvalidInputException if the rule has more axes, or no limit
     * @throws LimitException if the next occurrence lies past {@link Limit#WALK_DEPTH}
     */
    public Stream<Position> find(Stencil pattern, BigInteger skip) {
        if (fractal.axes() > 1) {
            throw new InvalidInputException(
                            "the limit grid's rows never end, so a search in it needs a window, or a depth")
                    .withHint(Hint.WINDOW);
        }
        return Series.stream(new Search(fractal.withRule(settling().prefixes()), pattern, skip));
    }

    /**
     * {@return a pattern's occurrences in one window of each grid on the way to the limit, found as they are read} Once the
     * window's contents come round again, a further depth costs nothing. The window need not settle.
     *
     * @param pattern what to count
     * @param window inside the grid of every depth
     * @param from the first depth
     * @param to the last depth, no less than the first, up to {@link Limit#WALK_DEPTH}
     */
    public Stream<BigInteger> countsByDepth(Stencil pattern, Window window, long from, long to) {
        fractal.requireRange(from, to);
        return byDepth(Region.of(rule(), from, window).lastCell(), from, to, grid -> grid.count(pattern, window));
    }

    /**
     * {@return the same for the occurrences that start on a line}
     *
     * @param pattern what to count
     * @param line inside the grid of every depth
     * @param from the first depth
     * @param to the last depth, no less than the first, up to {@link Limit#WALK_DEPTH}
     */
    public Stream<BigInteger> countsByDepth(Stencil pattern, Line line, long from, long to) {
        fractal.requireRange(from, to);
        return byDepth(
                new Locator(fractal, from, pattern).lastCellNear(line), from, to, grid -> grid.count(pattern, line));
    }

    private Stream<BigInteger> byDepth(BigInteger[] last, long from, long to, Function<Grid, BigInteger> count) {
        Repeat repeat = Repeat.ifNear(rule(), last, fractal.budget());
        Map<Long, BigInteger> known = new HashMap<>();
        return Series.stream(LongStream.rangeClosed(from, to)
                .mapToObj(depth ->
                        known.computeIfAbsent(repeat.earliest(depth), unused -> count.apply(fractal.atDepth(depth))))
                .iterator());
    }

    private Grid settled(int depth) {
        return fractal.atDepth(depth).ofLimit();
    }

    private Settling settling() {
        return new Settling(rule(), fractal.budget());
    }

    private Rule rule() {
        if (fractal.isRandom()) {
            throw new InvalidInputException("a random rule has no limit grid").withHint(Hint.DEPTH);
        }
        return fractal.rule();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof LimitGrid that && fractal.equals(that.fractal);
    }

    @Override
    public int hashCode() {
        return fractal.hashCode();
    }

    /** {@return the rule, for people to read} */
    @Override
    public String toString() {
        return "the limit of\n" + fractal;
    }

    /** Reads ever longer beginnings of the limit. */
    private static final class Search implements Iterator<Position> {
        private final Fractal prefixes;
        private final Stencil pattern;
        private BigInteger rank;
        private long depth = FIRST_DEPTH;
        private Iterator<Position> found;
        private boolean ended;

        Search(Fractal prefixes, Stencil pattern, BigInteger skip) {
            this.prefixes = prefixes;
            this.pattern = pattern;
            rank = skip;
            found = open();
        }

        private Iterator<Position> open() {
            Grid grid = prefixes.atDepth(depth);
            return grid.find(pattern, grid.bounds(), rank).iterator();
        }

        @Override
        public boolean hasNext() {
            while (!ended && !found.hasNext()) {
                long last = Limit.WALK_DEPTH.max();
                long deeper = depth < last ? Math.min(2 * depth, last) : depth + 1;
                ended = hasNoMore(deeper);
                if (!ended) {
                    Limit.WALK_DEPTH.check(deeper, "the depth of the next occurrence");
                    depth = deeper;
                    found = open();
                }
            }
            return !ended;
        }

        private boolean hasNoMore(long deeper) {
            Series counts = prefixes.count(pattern);
            return counts.at(depth).equals(counts.at(deeper)) && counts.isConstantFrom(depth);
        }

        @Override
        public Position next() {
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            rank = rank.add(ONE);
            return found.next();
        }
    }
}
