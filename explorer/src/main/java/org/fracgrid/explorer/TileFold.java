package org.fracgrid.explorer;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.function.IntFunction;
import org.fracgrid.Fractal;
import org.fracgrid.internal.exact.work.Meter;
import org.fracgrid.internal.exact.work.Work;
import org.fracgrid.internal.grid.cells.Shape;
import org.fracgrid.internal.grid.rule.Rule;
import org.fracgrid.internal.grid.rule.RuleAccess;
import org.fracgrid.internal.grid.tile.Fold;
import org.jspecify.annotations.Nullable;

/**
 * Joins a value over the cells of each symbol's tile, or over those in one slice. For a tile that the slice cannot meet, the
 * value means nothing.
 *
 * @param <T> the value
 */
final class TileFold<T> extends Fold<T> {
    static final Work DRAWING = new Work("drawing the picture", 3e10, 512);

    private final Rule rule;
    private final @Nullable Slice slice;
    private final IntFunction<T> ofCode;
    private final BinaryOperator<T> join;
    private final Meter meter;

    TileFold(Fractal fractal, @Nullable Slice slice, IntFunction<T> ofCode, BinaryOperator<T> join) {
        rule = RuleAccess.of(fractal);
        meter = DRAWING.start(fractal.budget());
        this.slice = slice;
        this.ofCode = ofCode;
        this.join = join;
    }

    /** Returns the values of one level, by symbol. */
    List<T> at(int level) {
        List<T> values = ofCells(rule);
        for (int next = 1; next <= level; next++) {
            values = ofTiles(rule, next, values, meter);
        }
        return values;
    }

    /** Returns those of every level. It is for values that soon repeat, and then costs next to nothing for each further level. */
    List<List<T>> upTo(int top) {
        List<List<T>> levels = new ArrayList<>(List.of(ofCells(rule)));
        Map<List<?>, List<T>> known = new HashMap<>();
        for (int next = 1; next <= top; next++) {
            int level = next;
            List<T> below = levels.get(level - 1);
            List<?> cause = List.of(Math.min(level, Rule.GROWTH), slice == null ? 0 : slice.digits()[level - 1], below);
            levels.add(known.computeIfAbsent(cause, unknown -> ofTiles(rule, level, below, meter)));
        }
        return levels;
    }

    @Override
    protected T ofCell(int symbol) {
        return ofCode.apply(rule.codeOf(symbol));
    }

    @Override
    protected T ofPart(int level, int cut, int symbol, Shape shape, List<T> children) {
        int area = shape.stride(0);
        int first = slice == null ? 0 : Math.min(slice.digits()[level - 1], shape.layers() - 1) * area;
        return children.subList(first, slice == null ? children.size() : first + area).stream()
                .reduce(join)
                .orElseThrow();
    }
}
