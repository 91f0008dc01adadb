package org.fracgrid;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;
import org.fracgrid.internal.exact.base.Vectors;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Region;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.grid.tile.Ray;
import org.fracgrid.internal.question.count.Query;
import org.fracgrid.model.Line;
import org.fracgrid.model.Position;
import org.fracgrid.model.Window;

/** The part of a sample that a count or a search needs, built as a grid of its own. Positions going in and out are the sample's. */
final class SamplePart {
    private final Rule layout;
    private final BigInteger[] origin;
    private final Grid built;

    SamplePart(Grid grid, Window window) {
        layout = grid.fractal().layout();
        origin = grid.region(window).start();
        built = grid.window(window).built();
    }

    /** Takes the box around a line, with room on every side for a pattern that starts on it. */
    static SamplePart around(Grid grid, Line line, Stencil pattern) {
        Rule layout = grid.fractal().layout();
        Region box = Ray.inside(layout, grid.depth(), line).box();
        Region whole = grid.region(grid.whole().bounds());
        List<Query.Term> images = pattern.inCodes(grid.fractal()).terms();
        BigInteger[] first = new BigInteger[Shape.AXES];
        BigInteger[] last = new BigInteger[Shape.AXES];
        for (int axis = 0; axis < Shape.AXES; axis++) {
            BigInteger room = ZERO;
            for (Query.Term image : images) {
                room = room.max(image.length(axis).subtract(ONE));
            }
            first[axis] = box.start()[axis].subtract(room).max(ZERO);
            last[axis] = box.last(axis).add(room).min(whole.last(axis));
        }
        return new SamplePart(grid, Window.between(position(layout, first), position(layout, last)));
    }

    BigInteger count(Stencil pattern) {
        return built.count(pattern);
    }

    BigInteger count(Stencil pattern, Line line) {
        return built.count(pattern, inside(line));
    }

    Stream<Position> find(Stencil pattern, BigInteger skip) {
        return built.find(pattern, built.bounds(), skip).map(this::inSample);
    }

    Stream<Position> find(Stencil pattern, Line line, BigInteger skip) {
        return built.find(pattern, inside(line), skip).map(this::inSample);
    }

    private Line inside(Line line) {
        return new Line(position(layout, Ray.of(layout, line).relativeTo(origin).start()), line.step(), line.length());
    }

    private Position inSample(Position at) {
        return position(layout, Vectors.sum(origin, Region.widen(layout, at)));
    }

    private static Position position(Rule layout, BigInteger[] cell) {
        return new Position(Region.narrow(layout, cell));
    }
}
