package org.fracgrid;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Region;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.grid.tile.Ray;
import org.fracgrid.internal.grid.tile.Repeat;
import org.fracgrid.internal.question.count.DigitGraph;
import org.fracgrid.internal.question.count.Query;
import org.fracgrid.internal.question.walk.LineWalk;
import org.fracgrid.internal.question.walk.Occurrences;
import org.fracgrid.internal.question.walk.Walk;
import org.fracgrid.model.InvalidInputException;
import org.fracgrid.model.Limit;
import org.fracgrid.model.Line;
import org.fracgrid.model.Numbers;
import org.fracgrid.model.Position;
import org.fracgrid.model.Size;
import org.fracgrid.model.Window;
import org.jspecify.annotations.Nullable;

/** One pattern in one grid: where it occurs in a window or on a line. It keeps its graphs, since a range asks about many windows. */
final class Locator {
    // Up to here a walk through all levels costs no more than finding an earlier depth.
    private static final int SHALLOW = 64;

    private final Fractal fractal;
    private final Rule rule;
    private final long depth;
    private final Stencil pattern;
    private final Query query;
    // Where the occurrence's position lies in the box that holds all its parts.
    private final BigInteger[] anchor;
    // By depth, and then by image.
    private final Map<Long, DigitGraph> graphs = new ConcurrentHashMap<>();

    Locator(Fractal fractal, long depth, Stencil pattern) {
        this.fractal = fractal;
        this.depth = depth;
        this.pattern = pattern;
        rule = fractal.rule();
        query = pattern.toQuery(fractal);
        anchor = pattern.anchor();
    }

    @SuppressWarnings("ReferenceEquality") // Comparing large patterns would cost more than it saves.
    boolean isFor(Stencil other) {
        return pattern == other;
    }

    BigInteger count(Window window) {
        Region region = Region.of(rule, depth, window);
        int walked = walkedDepth(region.lastCell());
        BigInteger count = ZERO;
        for (int image = 0; image < query.terms().size(); image++) {
            count = count.add(count(image, walked, startsIn(image, walked, region)));
        }
        return count;
    }

    private BigInteger count(int image, int walked, @Nullable Region starts) {
        return starts == null ? ZERO : Walk.from(graph(image, walked), starts).count(fractal.budget());
    }

    Stream<Position> find(Window window, BigInteger skip) {
        requirePositions(skip);
        Region region = Region.of(rule, depth, window);
        int walked = walkedDepth(region.lastCell());
        Region starts = startsIn(0, walked, region);
        return starts == null
                ? Stream.empty()
                : positions(new Occurrences(rule, Walk.from(graph(0, walked), starts), skip, fractal.budget()));
    }

    BigInteger rank(Window window, Position at) {
        requirePositions(ZERO);
        BigInteger[] cell = Region.of(rule, depth, new Window(at, Size.of(1))).start();
        Region region = Region.of(rule, depth, window);
        int walked = walkedDepth(region.lastCell());
        Region starts = startsIn(0, walked, region);
        BigInteger rank = ZERO;
        for (int axis = 0; axis < Shape.AXES && starts != null; axis++) {
            BigInteger corner = cell[axis].subtract(anchor[axis]);
            rank = rank.add(count(0, walked, starts.clipped(axis, ZERO, corner.subtract(ONE))));
            starts = starts.clipped(axis, corner, corner);
        }
        return rank;
    }

    BigInteger count(Line line) {
        if (query.terms().size() > 1 && !Vectors.isZero(anchor)) {
            throw new InvalidInputException(
                    "the images of a pattern with a negative offset have no one first cell, so they cannot be counted along a line");
        }
        Ray corners = cornersOn(line);
        int walked = walkedDepth(lastCellNear(line));
        BigInteger count = ZERO;
        for (int image = 0; image < query.terms().size() && corners != null; image++) {
            count = count.add(new LineWalk(rule, graph(image, walked), corners, fractal.budget()).count());
        }
        return count;
    }

    Stream<Position> find(Line line, BigInteger skip) {
        requirePositions(skip);
        Ray corners = cornersOn(line);
        int walked = walkedDepth(lastCellNear(line));
        return corners == null
                ? Stream.empty()
                : positions(new LineWalk(rule, graph(0, walked), corners, fractal.budget()).positions(skip));
    }

    /** Returns a cell that no occurrence which starts on a line reaches past. */
    BigInteger[] lastCellNear(Line line) {
        BigInteger[] end = Ray.inside(rule, depth, line).box().lastCell();
        BigInteger[] last = end.clone();
        for (Query.Term image : query.terms()) {
            for (int axis = 0; axis < Shape.AXES; axis++) {
                last[axis] = last[axis].max(end[axis].add(image.length(axis)).subtract(ONE));
            }
        }
        return last;
    }

    /** Returns a depth, as small as is worth finding, whose grid is the same as this one up to a cell. */
    private int walkedDepth(BigInteger[] last) {
        long earliest = depth <= SHALLOW
                ? depth
                : Repeat.ifNear(rule, last, fractal.budget()).earliest(depth);
        Limit.WALK_DEPTH.check(earliest, "depth " + depth);
        return (int) earliest;
    }

    private @Nullable Ray cornersOn(Line line) {
        return Ray.inside(rule, depth, line).relativeTo(anchor).notNegative();
    }

    private void requirePositions(BigInteger skip) {
        if (skip.signum() < 0) {
            throw new InvalidInputException(
                    "cannot skip " + Numbers.abbreviate(skip) + " occurrences; the first is number 0");
        }
        if (pattern.hasImages()) {
            throw new InvalidInputException(
                    "a pattern with its images can be counted, but not searched for; search for each image");
        }
    }

    private Stream<Position> positions(Iterator<BigInteger[]> corners) {
        return Series.stream(corners).map(corner -> new Position(Region.narrow(rule, Vectors.sum(corner, anchor))));
    }

    /** Returns the cells at which the box of an occurrence inside a region could start, or null if it is too large. */
    private @Nullable Region startsIn(int image, int walked, Region region) {
        BigInteger[] size = region.size().clone();
        for (int axis = 0; axis < Shape.AXES; axis++) {
            BigInteger room = size[axis].subtract(query.terms().get(image).length(axis));
            if (room.signum() < 0) {
                return null;
            }
            // The graph itself stops at the grid's edge, and an absent bound is cheaper.
            size[axis] = rule.geometry().holds(axis, walked, region.last(axis).add(ONE)) ? room.add(ONE) : size[axis];
        }
        return new Region(region.start(), size);
    }

    private DigitGraph graph(int image, int walked) {
        long key = (long) walked << Integer.SIZE | image;
        DigitGraph graph = graphs.get(key);
        if (graph == null) {
            graph = fractal.counter()
                    .graph(new Query(query.sets(), List.of(query.terms().get(image))), walked, fractal.budget());
            graphs.put(key, graph);
        }
        return graph;
    }
}
